//! A write transaction on either back end.

use std::ops::Deref;

use sea_orm::{
    ConnectionTrait, DatabaseTransaction, DbBackend, DbErr, ExecResult, QueryResult, Statement,
    prelude::async_trait::async_trait,
};

use super::{Result, shared_commits::Member};

/// Dropping it rolls it back.
pub(super) enum Transaction {
    Postgres(DatabaseTransaction),
    Sqlite(Member),
}

impl Transaction {
    /// Returns once the changes are on disk.
    pub async fn commit(self) -> Result<()> {
        match self {
            Self::Postgres(own) => Ok(own.commit().await?),
            Self::Sqlite(member) => member.commit().await,
        }
    }

    /// Returns once other connections can read whatever stood in this transaction's way.
    pub async fn rollback(self) -> Result<()> {
        match self {
            Self::Postgres(own) => Ok(own.rollback().await?),
            Self::Sqlite(member) => member.rollback().await,
        }
    }
}

impl Deref for Transaction {
    type Target = DatabaseTransaction;

    fn deref(&self) -> &DatabaseTransaction {
        match self {
            Self::Postgres(own) => own,
            Self::Sqlite(member) => member.transaction(),
        }
    }
}

type Outcome<T> = std::result::Result<T, DbErr>;

#[async_trait]
impl ConnectionTrait for Transaction {
    fn get_database_backend(&self) -> DbBackend {
        (**self).get_database_backend()
    }

    async fn execute_raw(&self, statement: Statement) -> Outcome<ExecResult> {
        (**self).execute_raw(statement).await
    }

    async fn execute_unprepared(&self, sql: &str) -> Outcome<ExecResult> {
        (**self).execute_unprepared(sql).await
    }

    async fn query_one_raw(&self, statement: Statement) -> Outcome<Option<QueryResult>> {
        (**self).query_one_raw(statement).await
    }

    async fn query_all_raw(&self, statement: Statement) -> Outcome<Vec<QueryResult>> {
        (**self).query_all_raw(statement).await
    }
}
