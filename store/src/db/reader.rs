//! What queries outside a transaction run on. Each has the time limit.

use std::sync::Arc;

use parking_lot::Mutex;
use sea_orm::{
    ConnAcquireErr, ConnectionTrait, DbBackend, DbErr, ExecResult, QueryResult, Statement,
    prelude::async_trait::async_trait,
    sqlx::{self, Connection, SqliteConnection},
};
use tokio::sync::Semaphore;

use super::{TIMEOUT, pool::Pool, sqlite};

const KEPT_CONNECTIONS: usize = 4;

/// Keeps SQLite's connections between queries. The pool would ping each as it came back, which
/// costs as much as a small query does, and would hand out the one whose cache is coldest.
pub(crate) struct Reader {
    pub pool: Arc<Pool>,
    idle: Mutex<Vec<SqliteConnection>>,
    free: Semaphore,
}

impl Reader {
    pub fn new(pool: Arc<Pool>) -> Self {
        Self { pool, idle: Mutex::default(), free: Semaphore::new(KEPT_CONNECTIONS) }
    }

    pub async fn close(&self) {
        let _all = self.free.acquire_many(KEPT_CONNECTIONS as u32).await;
        self.free.close();
        let idle = std::mem::take(&mut *self.idle.lock());
        for connection in idle {
            connection.close().await.ok();
        }
        self.pool.get().close_by_ref().await.ok();
    }

    /// A connection whose query is abandoned is closed.
    async fn query_sqlite(&self, statement: Statement) -> sqlx::Result<Vec<QueryResult>> {
        let _permit = self.free.acquire().await.or(Err(sqlx::Error::PoolClosed))?;
        let idle = self.idle.lock().pop();
        let mut connection = match idle {
            Some(connection) => connection,
            None => self.pool.get().get_sqlite_connection_pool().acquire().await?.detach(),
        };
        let rows = sqlite::run(&mut connection, statement).await?;
        self.idle.lock().push(connection);
        Ok(rows)
    }
}

type Outcome<T> = Result<T, DbErr>;

impl Reader {
    async fn limited<T>(&self, query: impl Future<Output = Outcome<T>>) -> Outcome<T> {
        let outcome = tokio::time::timeout(TIMEOUT, query).await;
        let outcome = outcome.unwrap_or(Err(DbErr::ConnectionAcquire(ConnAcquireErr::Timeout)));
        if matches!(outcome, Err(DbErr::ConnectionAcquire(_))) {
            self.pool.replace();
        }
        outcome
    }
}

#[async_trait]
impl ConnectionTrait for Reader {
    fn get_database_backend(&self) -> DbBackend {
        self.pool.backend
    }

    async fn execute_raw(&self, statement: Statement) -> Outcome<ExecResult> {
        self.limited(self.pool.get().execute_raw(statement)).await
    }

    async fn execute_unprepared(&self, sql: &str) -> Outcome<ExecResult> {
        self.limited(self.pool.get().execute_unprepared(sql)).await
    }

    async fn query_one_raw(&self, statement: Statement) -> Outcome<Option<QueryResult>> {
        Ok(self.query_all_raw(statement).await?.into_iter().next())
    }

    async fn query_all_raw(&self, statement: Statement) -> Outcome<Vec<QueryResult>> {
        if self.get_database_backend() != DbBackend::Sqlite {
            return self.limited(self.pool.get().query_all_raw(statement)).await;
        }
        self.limited(async { self.query_sqlite(statement).await.map_err(sqlite::failed) }).await
    }
}
