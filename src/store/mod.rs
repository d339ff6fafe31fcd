//! The only place with SQL. The database holds the truth; memory and Redis only make it fast.

mod audit;
mod banks;
mod boards;
mod census;
mod checkpoints;
mod copy;
mod corrections;
mod credentials;
mod days;
mod endings;
mod entities;
mod erasure;
mod friend_lists;
mod friendships;
mod games;
mod guesses;
mod history;
mod inboxes;
mod invitations;
mod ledger;
mod list;
mod log;
mod names;
mod new_game;
mod notices;
mod observations;
mod open;
mod personal;
mod players;
mod postgres;
mod preferences;
mod presence;
mod puzzles;
mod queue;
mod ratings;
mod reader;
mod seats;
mod sessions;
mod settings;
mod shared_commits;
mod sqlite;
mod tallies;
mod transaction;
mod twists;
mod webhooks;

use std::{
    fs::File,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

pub use audit::{GameRecord, PlayerRecord};
pub use boards::{BoardNews, Place, Selection};
pub use census::Census;
pub use copy::{backup, restore, transfer};
pub use corrections::Voiding;
pub use credentials::{Credentials, Ending};
pub use days::{AttemptRecord, DayRecord};
use futures_util::future::BoxFuture;
pub use games::GameKey;
pub use guesses::Bucket;
pub use inboxes::Unread;
pub use ledger::Ratings;
pub use log::{LogRow, MAX_BATCH};
pub use new_game::NewGame;
pub use open::{Access, Location};
use parking_lot::Mutex;
pub use personal::{Bookmark, personal_tables};
pub use players::{Account, Name, Naming};
pub use presence::NodeId;
pub use puzzles::{BankPuzzle, Source};
pub use queue::{Matching, Queueing, Ticket, Waiting};
use sea_orm::{
    ConnectionTrait, DatabaseConnection, DbBackend, DbErr, StatementBuilder, TransactionTrait,
};
pub use seats::{MAX_LIVE_GAMES, Transition};
pub use sessions::Session;
pub use tallies::ALL_TIME;
pub use webhooks::TakenWebhook;

use self::{
    checkpoints::Checkpoints,
    reader::Reader,
    shared_commits::{SharedCommits, Turn},
    transaction::Transaction,
};
use crate::rules::BrokenLog;

/// No caller waits longer than this for the database.
pub const TIMEOUT: Duration = Duration::from_secs(5);
/// Longer than a stalled disk holds on to a write that was given up.
const DOUBT_FOR: Duration = Duration::from_secs(10 * 60);
/// Keeps an `IN` list far below either back end's limit on parameters.
const MAX_LIST: usize = 500;

pub struct Store {
    reader: Reader,
    writer: DatabaseConnection,
    /// For the batching writer, so that moves never queue behind other work on PostgreSQL.
    batcher: DatabaseConnection,
    /// On SQLite.
    shared_commits: Option<Arc<SharedCommits>>,
    /// On SQLite, while serving.
    checkpoints: Option<Arc<Checkpoints>>,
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
    #[error("stored data is damaged: {0}")]
    Damaged(BrokenLog),
    #[error("You have {MAX_LIVE_GAMES} games going already. Finish or resign one first.")]
    TooManyGames,
}

impl From<DbErr> for StoreError {
    fn from(error: DbErr) -> Self {
        Self::Database(error)
    }
}

impl From<BrokenLog> for StoreError {
    fn from(error: BrokenLog) -> Self {
        Self::Damaged(error)
    }
}

pub type Result<T> = std::result::Result<T, StoreError>;

impl Store {
    /// Whether no other server can be using this database.
    pub fn is_exclusive(&self) -> bool {
        self.server_lock.is_some()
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
        self.read(async {
            let _turn = self.free_writer().await;
            let rows = list::query(&self.writer, "PRAGMA data_version".to_owned(), []).await?;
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
        if self.last_write_failed.load(Ordering::Relaxed) {
            self.write_probe().await
        } else {
            self.read(async { Ok(self.reader.execute_unprepared("SELECT 1").await.map(drop)?) })
                .await
        }
    }

    /// Lets SQLite fold its write-ahead log into the database file.
    pub async fn close(&self) {
        if let Some(checkpoints) = &self.checkpoints {
            checkpoints.close().await;
        }
        self.reader.close().await;
        let _turn = self.free_writer().await;
        for pool in [&self.batcher, &self.writer] {
            pool.close_by_ref().await.ok();
        }
    }

    fn backend(&self) -> DbBackend {
        self.reader.get_database_backend()
    }

    /// Boxed, since the types of sea-orm's futures, nested in every caller's, are slow to compile.
    fn read<'a, T: 'a>(
        &self,
        work: impl Future<Output = Result<T>> + Send + 'a,
    ) -> BoxFuture<'a, Result<T>> {
        within_timeout(Box::pin(work))
    }

    fn write<'a, T: 'a>(
        &'a self,
        work: impl Future<Output = Result<T>> + Send + 'a,
    ) -> BoxFuture<'a, Result<T>> {
        let work = self.read(work);
        Box::pin(async move {
            let unresolved = Unresolved(self);
            let result = work.await;
            let failed = matches!(result, Err(StoreError::Database(_) | StoreError::TimedOut));
            self.last_write_failed.store(failed, Ordering::Relaxed);
            if !failed {
                std::mem::forget(unresolved);
            }
            result
        })
    }

    /// Commits one statement, and says how many rows it changed.
    async fn execute(&self, statement: impl StatementBuilder) -> Result<u64> {
        let statement = self.backend().build(&statement);
        self.write(async {
            let transaction = self.begin().await?;
            let changed = transaction.execute_raw(statement).await?.rows_affected();
            transaction.commit().await?;
            Ok(changed)
        })
        .await
    }

    /// Hold this while using `writer` outside a transaction.
    async fn free_writer(&self) -> Option<Turn> {
        Some(self.shared_commits.as_ref()?.free_pool().await)
    }

    async fn begin(&self) -> Result<Transaction> {
        Ok(match &self.shared_commits {
            Some(shared) => Transaction::Sqlite(shared.begin().await?),
            None => Transaction::Postgres(self.writer.begin().await?),
        })
    }
}

/// A write whose outcome is not known.
struct Unresolved<'a>(&'a Store);

impl Drop for Unresolved<'_> {
    fn drop(&mut self) {
        self.0.lose_track();
    }
}

fn within_timeout<'a, T: 'a>(work: BoxFuture<'a, Result<T>>) -> BoxFuture<'a, Result<T>> {
    Box::pin(async {
        tokio::time::timeout(TIMEOUT, work).await.unwrap_or(Err(StoreError::TimedOut))
    })
}
