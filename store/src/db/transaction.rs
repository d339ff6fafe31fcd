//! A write transaction on either back end.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use sea_orm::{
    ConnectionTrait, DatabaseTransaction, DbBackend, DbErr, ExecResult, QueryResult, RuntimeErr,
    Statement, StatementBuilder, TransactionTrait, prelude::async_trait::async_trait,
};

use super::{Result, Store, StoreError, shared_commits::Member, sqlite};

/// PostgreSQL takes a second to notice a deadlock, so more would not fit in the time limit.
const TRIES: usize = 3;
/// PostgreSQL's codes for a deadlock and a serialisation failure. Nothing was committed.
const RETRIED: [&str; 2] = ["40P01", "40001"];

/// Dropping it rolls it back.
pub struct Transaction(Arc<Open>);

struct Open {
    connection: Connection,
    discarded: AtomicBool,
    deferred: Mutex<Vec<Statement>>,
    webhooks_on: bool,
}

enum Connection {
    Postgres(DatabaseTransaction),
    Sqlite(Member),
}

impl Store {
    /// Runs `work` in a transaction, and again if the database chose it as a deadlock's victim.
    ///
    /// An error rolls it back. Success is returned once other connections can read all that `work`
    /// wrote or saw. The future is boxed, since sea-orm's nested types are slow to compile.
    pub(crate) fn transact<'a, T: Send + 'a, F>(
        &'a self,
        work: impl Fn(Transaction) -> F + Send + Sync + 'a,
    ) -> BoxFuture<'a, Result<T>>
    where
        F: Future<Output = Result<T>> + Send + 'a,
    {
        let tries = async move {
            let mut tries = 0;
            loop {
                tries += 1;
                let tx = self.begin().await?;
                match work(Transaction(tx.0.clone())).await {
                    Ok(value) => return tx.end().await.map(|()| value),
                    Err(error) if tries < TRIES && has_code(&error, &RETRIED) => {}
                    Err(error) => return Err(error),
                }
            }
        };
        Box::pin(self.write(Box::pin(tries)))
    }

    /// For migrating and copying, which have no time limit. All else uses `transact`.
    pub(super) async fn begin(&self) -> Result<Transaction> {
        let connection = match &self.shared_commits {
            Some(shared) => Connection::Sqlite(shared.begin().await?),
            None => Connection::Postgres(self.writer.get().begin().await?),
        };
        let (discarded, deferred, webhooks_on) =
            (AtomicBool::new(false), Mutex::default(), self.webhooks_on.load(Relaxed));
        Ok(Transaction(Arc::new(Open { connection, discarded, deferred, webhooks_on })))
    }
}

pub(super) fn has_code(error: &StoreError, codes: &[&str]) -> bool {
    let StoreError::Database(DbErr::Exec(cause) | DbErr::Query(cause)) = error else {
        return false;
    };
    let RuntimeErr::SqlxError(cause) = cause else { return false };
    cause.as_database_error().and_then(|it| it.code()).is_some_and(|it| codes.contains(&&*it))
}

impl Transaction {
    /// Gives a result that is no error, and yet keeps nothing that the transaction wrote.
    pub fn discard<T>(&self, value: T) -> Result<T> {
        self.0.discarded.store(true, Relaxed);
        Ok(value)
    }

    /// Runs a write whose outcome nobody reads. On SQLite it goes to the connection's thread together
    /// with the next statement, since the trip there and back costs more than most writes.
    pub async fn defer(&self, statement: &impl StatementBuilder) -> Result<()> {
        self.defer_raw(statement.build(&self.get_database_backend())).await
    }

    pub async fn defer_sql(&self, sql: String, values: Vec<sea_orm::Value>) -> Result<()> {
        self.defer_raw(Statement::from_sql_and_values(self.get_database_backend(), sql, values))
            .await
    }

    async fn defer_raw(&self, statement: Statement) -> Result<()> {
        match self.0.connection {
            Connection::Sqlite(_) => self.0.deferred.lock().push(statement),
            Connection::Postgres(_) => _ = self.execute_raw(statement).await?,
        }
        Ok(())
    }

    pub fn has_webhooks(&self) -> bool {
        self.0.webhooks_on
    }

    /// What has been deferred and then `last`, as one script.
    fn take_deferred(&self, last: Option<Statement>) -> Option<Statement> {
        let deferred = std::mem::take(&mut *self.0.deferred.lock());
        if deferred.is_empty() {
            last
        } else {
            Some(sqlite::script(deferred.into_iter().chain(last)))
        }
    }

    async fn flush(&self) -> Outcome<()> {
        let Some(script) = self.take_deferred(None) else { return Ok(()) };
        self.inner().execute_raw(script).await.map(drop)
    }

    pub(super) async fn end(self) -> Result<()> {
        if !self.0.discarded.load(Relaxed) {
            self.flush().await?;
        }
        let open = Arc::into_inner(self.0).expect("no handle outlives its work");
        match (open.connection, open.discarded.into_inner()) {
            (Connection::Postgres(own), false) => Ok(own.commit().await?),
            (Connection::Postgres(own), true) => Ok(own.rollback().await?),
            (Connection::Sqlite(member), false) => member.commit().await,
            (Connection::Sqlite(member), true) => member.rollback().await,
        }
    }

    fn inner(&self) -> &DatabaseTransaction {
        match &self.0.connection {
            Connection::Postgres(own) => own,
            Connection::Sqlite(member) => member.transaction(),
        }
    }
}

type Outcome<T> = std::result::Result<T, DbErr>;

#[async_trait]
impl ConnectionTrait for Transaction {
    fn get_database_backend(&self) -> DbBackend {
        self.inner().get_database_backend()
    }

    async fn execute_raw(&self, statement: Statement) -> Outcome<ExecResult> {
        self.flush().await?;
        self.inner().execute_raw(statement).await
    }

    async fn execute_unprepared(&self, sql: &str) -> Outcome<ExecResult> {
        self.flush().await?;
        self.inner().execute_unprepared(sql).await
    }

    async fn query_one_raw(&self, statement: Statement) -> Outcome<Option<QueryResult>> {
        Ok(self.query_all_raw(statement).await?.into_iter().next())
    }

    async fn query_all_raw(&self, statement: Statement) -> Outcome<Vec<QueryResult>> {
        self.inner()
            .query_all_raw(self.take_deferred(Some(statement)).expect("it has the last"))
            .await
    }
}

#[cfg(test)]
mod tests;
