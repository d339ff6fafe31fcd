//! Connections, transactions, migrating and copying.

pub mod backups;
mod checkpoints;
pub mod copy;
pub mod list;
pub mod names;
pub mod open;
mod pool;
mod postgres;
mod reader;
pub mod settings;
mod shared_commits;
pub mod sqlite;
pub mod table;
mod transaction;

use std::{
    fs::File,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use futures_util::future::BoxFuture;
use ninefold_rules::{CorruptLog, uptime::Outages};
use parking_lot::Mutex;
use sea_orm::{
    AccessMode, ConnAcquireErr, ConnectionTrait, DatabaseTransaction, DbBackend, DbErr,
    IsolationLevel, StatementBuilder, TransactionTrait,
};

use self::{
    checkpoints::Checkpoints,
    pool::Pool,
    reader::Reader,
    shared_commits::{SharedCommits, WriterLock},
};
use crate::MAX_LIVE_GAMES;

pub use transaction::Transaction;

/// No caller waits longer than this for the database.
pub const TIMEOUT: Duration = Duration::from_secs(5);
/// Longer than a stalled disk holds on to a write that was given up.
const DOUBT_FOR: Duration = Duration::from_secs(10 * 60);
/// Keeps an `IN` list far below either back end's limit on parameters.
pub const MAX_LIST: usize = 500;

const DISK_FULL: &str = "53100";

pub struct Store {
    pub(crate) reader: Reader,
    pub(crate) writer: Arc<Pool>,
    /// For the batching writer, so that moves never queue behind other work on PostgreSQL.
    pub(crate) batcher: Pool,
    /// On SQLite.
    pub(crate) shared_commits: Option<Arc<SharedCommits>>,
    /// On SQLite, while serving.
    checkpoints: Option<Arc<Checkpoints>>,
    pub(crate) outages: Mutex<Arc<Outages>>,
    /// The stored setting, as of the last heartbeat.
    pub(crate) webhooks_on: AtomicBool,
    /// PostgreSQL has refused a write for want of space.
    pub(crate) was_full: AtomicBool,
    last_write_failed: AtomicBool,
    /// When a write last failed, or was abandoned. It may be committed all the same, and later.
    lost_track_at: Mutex<Option<Instant>>,
    /// Held by the one server on a SQLite file.
    server_lock: Option<File>,
}

/// After `Database` or `TimedOut`, a write may or may not have been committed.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database failed: {0}")]
    Database(DbErr),
    #[error("the database did not answer within {} s", TIMEOUT.as_secs())]
    TimedOut,
    #[error(
        "The server's database file was moved or deleted. Its host must put it back, or restart."
    )]
    FileGone,
    #[error("the database has gone back in time, as after a restore")]
    Rewound,
    #[error("stored data is damaged: {0}")]
    Damaged(CorruptLog),
    #[error("You have {MAX_LIVE_GAMES} games going already. Finish or resign one first.")]
    TooManyGames,
}

impl From<DbErr> for StoreError {
    fn from(error: DbErr) -> Self {
        match error {
            DbErr::ConnectionAcquire(ConnAcquireErr::Timeout) => Self::TimedOut,
            error => Self::Database(error),
        }
    }
}

impl From<CorruptLog> for StoreError {
    fn from(error: CorruptLog) -> Self {
        Self::Damaged(error)
    }
}

pub type Result<T> = std::result::Result<T, StoreError>;

impl Store {
    /// Whether no other server can be using this database.
    pub fn is_exclusive(&self) -> bool {
        self.server_lock.is_some()
    }

    pub fn has_webhooks(&self) -> bool {
        self.webhooks_on.load(Ordering::Relaxed)
    }

    /// Whether this node has learnt of every entry that has gone into a log.
    pub fn has_seen_every_write(&self) -> bool {
        self.is_exclusive() && self.lost_track_at.lock().is_none_or(|at| at.elapsed() > DOUBT_FOR)
    }

    /// A number that changes when another process writes, as `ninefold admin` does. `None` if this
    /// node cannot tell.
    pub async fn mark_of_other_writers(&self) -> Result<Option<i64>> {
        if !self.has_seen_every_write() {
            return Ok(None);
        }
        within_timeout(async {
            let _lock = self.free_writer().await;
            let rows =
                list::query(&self.writer.get(), "PRAGMA data_version".to_owned(), []).await?;
            Ok(rows.first().map(|row| row.try_get_by_index(0)).transpose()?)
        })
        .await
    }

    /// A write may be committed without its room's knowing.
    pub fn lose_track(&self) {
        *self.lost_track_at.lock() = Some(Instant::now());
    }

    /// Whether moves can be stored. A full disk still answers reads, so after a failed write only
    /// a write will do.
    pub async fn check(&self) -> Result<()> {
        self.check_file()?;
        self.check_space().await?;
        if self.last_write_failed.load(Ordering::Relaxed) {
            self.write_probe().await
        } else {
            Ok(self.reader.execute_unprepared("SELECT 1").await.map(drop)?)
        }
    }

    fn check_file(&self) -> Result<()> {
        let is_gone = self.checkpoints.as_ref().is_some_and(|it| it.file_is_gone());
        if is_gone { Err(StoreError::FileGone) } else { Ok(()) }
    }

    /// Lets SQLite fold its write-ahead log into the database file.
    pub async fn close(&self) {
        if let Some(checkpoints) = &self.checkpoints {
            checkpoints.close().await;
        }
        self.reader.close().await;
        let _lock = self.free_writer().await;
        for pool in [self.batcher.get(), self.writer.get()] {
            pool.close_by_ref().await.ok();
        }
    }

    pub(crate) fn backend(&self) -> DbBackend {
        self.reader.get_database_backend()
    }

    /// Limits a write's time, and notes whether its outcome is known. Most go through `transact`.
    pub(crate) async fn write<T>(&self, work: BoxFuture<'_, Result<T>>) -> Result<T> {
        self.check_file()?;
        let unresolved = Unresolved(self);
        let result = within_timeout(work).await;
        if matches!(result, Err(StoreError::TimedOut)) {
            self.writer.replace();
            self.batcher.replace();
        }
        if result.as_ref().is_err_and(|error| transaction::has_code(error, &[DISK_FULL])) {
            self.was_full.store(true, Ordering::Relaxed);
        }
        let failed = matches!(result, Err(StoreError::Database(_) | StoreError::TimedOut));
        self.last_write_failed.store(failed, Ordering::Relaxed);
        if !failed {
            std::mem::forget(unresolved);
        }
        result
    }

    /// Commits one statement, and says how many rows it changed.
    pub(crate) fn execute(&self, statement: &dyn StatementBuilder) -> BoxFuture<'_, Result<u64>> {
        let statement = statement.build(&self.backend());
        Box::pin(async move {
            self.transact(async |tx| Ok(tx.execute_raw(statement.clone()).await?.rows_affected()))
                .await
        })
    }

    /// Hold this while using `writer` outside a transaction.
    pub(crate) async fn free_writer(&self) -> Option<WriterLock> {
        Some(self.shared_commits.as_ref()?.free_pool().await)
    }

    /// For several reads that must agree, while servers go on writing.
    pub(crate) async fn snapshot(&self) -> Result<DatabaseTransaction> {
        let postgres = self.backend() == DbBackend::Postgres;
        let isolation = postgres.then_some(IsolationLevel::RepeatableRead);
        let access = postgres.then_some(AccessMode::ReadOnly);
        Ok(self.reader.pool.get().begin_with_config(isolation, access).await?)
    }
}

/// A write whose outcome is not known.
struct Unresolved<'a>(&'a Store);

impl Drop for Unresolved<'_> {
    fn drop(&mut self) {
        self.0.lose_track();
    }
}

pub async fn within_timeout<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(TIMEOUT, work).await.unwrap_or(Err(StoreError::TimedOut))
}
