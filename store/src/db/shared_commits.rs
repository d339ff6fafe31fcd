//! Lets the transactions that are queued for SQLite's one writer share a commit, which costs more
//! than most of them do. Each is a savepoint in its group's transaction, and waits for its end.
//!
//! Batches of moves pass the queue, so other work delays them by one transaction at most. That
//! leaves the queue one transaction for each commit, too few on a slow disk, so they give way when
//! it is behind.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
    time::{Duration, Instant},
};

use sea_orm::{
    ConnectionTrait, DatabaseConnection, DatabaseTransaction, DbErr, SqliteTransactionMode,
    Statement, TransactionOptions, TransactionTrait,
    sqlx::{Sqlite, pool::PoolConnection},
};
use tokio::sync::{Mutex, OwnedMutexGuard, oneshot};

use super::sqlite;
use crate::Result;

/// A group takes no more members after this long, unless the queue is behind.
const GATHER_FOR: Duration = Duration::from_millis(12);
/// The queue is behind when its head has waited this long, a tenth of the way to being refused.
const BEHIND_AFTER: Duration = Duration::from_millis(500);
/// How long a batch of moves then lets the queue go first.
const GIVE_WAY_FOR: Duration = Duration::from_millis(20);
/// Longer than that, so that the queue does not spend the time on commits.
const GATHER_WHILE_BEHIND_FOR: Duration = GIVE_WAY_FOR.saturating_mul(2);

pub(crate) struct SharedCommits {
    writer: DatabaseConnection,
    queue: Arc<Mutex<()>>,
    /// Whether the latest to reach the head of the queue had waited for `BEHIND_AFTER`.
    head_was_late: AtomicBool,
    open_group: Arc<Mutex<Option<Group>>>,
    /// Locks that have been asked for and have not ended. The last one closes the group.
    locks: AtomicUsize,
    /// The writer's connection, from one batch of moves to the next. The pool would ping it.
    kept: parking_lot::Mutex<Option<PoolConnection<Sqlite>>>,
}

struct Group {
    transaction: DatabaseTransaction,
    began_at: Instant,
    waiting: Vec<oneshot::Sender<std::result::Result<(), DbErr>>>,
    /// The latest member has not committed, so what it wrote must not be kept.
    unfinished: bool,
    /// The first member needs no savepoint, having nobody's work to spare.
    has_savepoint: bool,
}

/// Sole use of the writer. However it ends, even while it waits, no group is left unattended.
pub struct WriterLock {
    commits: Arc<SharedCommits>,
    open_group: Option<OwnedMutexGuard<Option<Group>>>,
    /// `None` for one that passed the queue, and whose group is therefore closed at once.
    place_in_queue: Option<OwnedMutexGuard<()>>,
}

/// One transaction in a group.
pub(crate) struct Member(WriterLock);

impl SharedCommits {
    pub fn new(writer: DatabaseConnection) -> Arc<Self> {
        let (queue, head_was_late, open_group, locks, kept) = Default::default();
        Arc::new(Self { writer, queue, head_was_late, open_group, locks, kept })
    }

    pub async fn begin(self: &Arc<Self>) -> Result<Member> {
        self.begin_since(Instant::now()).await
    }

    async fn begin_since(self: &Arc<Self>, asked_at: Instant) -> Result<Member> {
        let mut lock = self.reserve();
        lock.place_in_queue = Some(self.queue.clone().lock_owned().await);
        self.head_was_late.store(asked_at.elapsed() >= BEHIND_AFTER, SeqCst);
        lock.acquire().await;
        lock.join().await
    }

    fn is_behind(&self) -> bool {
        self.head_was_late.load(SeqCst) && self.queue.try_lock().is_err()
    }

    fn gathers_for(&self) -> Duration {
        if self.is_behind() { GATHER_WHILE_BEHIND_FOR } else { GATHER_FOR }
    }

    /// A lock ahead of the queue, after a moment's wait if that is behind.
    pub async fn lock_for_moves(self: &Arc<Self>) -> WriterLock {
        let mut lock = self.reserve();
        if self.is_behind() {
            tokio::time::sleep(GIVE_WAY_FOR).await;
        }
        lock.acquire().await;
        lock
    }

    /// A lock ahead of the queue.
    pub async fn urgent_lock(self: &Arc<Self>) -> WriterLock {
        let mut lock = self.reserve();
        lock.acquire().await;
        lock
    }

    /// While this lock lasts, the writer's pool can be used directly.
    pub async fn free_pool(self: &Arc<Self>) -> WriterLock {
        let mut lock = self.urgent_lock().await;
        lock.close_group().await;
        self.kept.lock().take();
        lock
    }

    /// Until it is dropped, a group stays open for a lock that is yet to be asked for.
    pub fn reserve(self: &Arc<Self>) -> WriterLock {
        self.locks.fetch_add(1, SeqCst);
        WriterLock { commits: self.clone(), open_group: None, place_in_queue: None }
    }
}

impl WriterLock {
    pub(crate) fn has_group(&self) -> bool {
        self.open_group.as_ref().is_some_and(|open_group| open_group.is_some())
    }

    /// Commits one statement. There must be no group.
    pub(crate) async fn run_alone(&self, statement: Statement) -> std::result::Result<(), DbErr> {
        let SharedCommits { writer, kept, .. } = &*self.commits;
        let from_last_time = kept.lock().take();
        let mut connection = match from_last_time {
            Some(connection) => connection,
            None => writer.get_sqlite_connection_pool().acquire().await.map_err(sqlite::failed)?,
        };
        sqlite::run(&mut connection, statement).await.map_err(sqlite::failed)?;
        *kept.lock() = Some(connection);
        Ok(())
    }

    pub(crate) async fn join(mut self) -> Result<Member> {
        let open_group = self.open_group.as_mut().expect("the lock is held");
        if let Some(group) = &mut **open_group {
            group.transaction.execute_unprepared("SAVEPOINT member").await?;
            (group.unfinished, group.has_savepoint) = (true, true);
            return Ok(Member(self));
        }
        self.commits.kept.lock().take();
        // Takes the write lock at once: a transaction that upgrades later can fail as busy.
        let options = TransactionOptions {
            sqlite_transaction_mode: Some(SqliteTransactionMode::Immediate),
            ..TransactionOptions::default()
        };
        **open_group = Some(Group {
            transaction: self.commits.writer.begin_with_options(options).await?,
            began_at: Instant::now(),
            waiting: Vec::new(),
            unfinished: true,
            has_savepoint: false,
        });
        Ok(Member(self))
    }

    pub(crate) async fn close_group(&mut self) {
        close(self.open_group.as_mut().expect("the lock is held")).await;
    }

    async fn acquire(&mut self) {
        let open_group = self.open_group.insert(self.commits.open_group.clone().lock_owned().await);
        // Only if the task that was to close it never ran, as when a runtime stops.
        if open_group.as_ref().is_some_and(|group| group.unfinished) {
            close(open_group).await;
        }
    }
}

impl Drop for WriterLock {
    fn drop(&mut self) {
        let is_last = self.commits.locks.fetch_sub(1, SeqCst) == 1;
        let (held, open_group) = (self.open_group.take(), self.commits.open_group.clone());
        let must_close = match held.as_deref() {
            None => is_last,
            Some(None) => false,
            Some(Some(group)) => {
                let is_old = group.began_at.elapsed() >= self.commits.gathers_for();
                let is_due = group.unfinished || is_old;
                is_last || is_due || self.place_in_queue.is_none()
            }
        };
        // In a task of its own, so that no member's impatience can cut the others' commit short.
        if must_close && let Ok(runtime) = tokio::runtime::Handle::try_current() {
            runtime.spawn(async move {
                match held {
                    Some(mut held) => close(&mut held).await,
                    None => close(&mut *open_group.lock().await).await,
                }
            });
        }
    }
}

impl Member {
    pub fn transaction(&self) -> &DatabaseTransaction {
        let group = self.0.open_group.as_deref().and_then(Option::as_ref);
        &group.expect("a member has a group").transaction
    }

    pub async fn commit(self) -> Result<()> {
        self.end(true).await
    }

    pub async fn rollback(self) -> Result<()> {
        self.end(false).await
    }

    async fn end(mut self, keep: bool) -> Result<()> {
        let (sender, outcome) = oneshot::channel();
        let group = self.0.open_group.as_deref_mut().and_then(Option::as_mut);
        let group = group.expect("a member has a group");
        group.unfinished = !keep;
        group.waiting.push(sender);
        drop(self);
        let cut_short = || Err(DbErr::Custom("a commit was cut short".to_owned()));
        Ok(outcome.await.unwrap_or_else(|_| cut_short())?)
    }
}

/// If SQLite has rolled the group back by itself, as on a full disk, this fails for every member.
async fn close(open_group: &mut Option<Group>) {
    let Some(Group { transaction, waiting, unfinished, has_savepoint, .. }) = open_group.take()
    else {
        return;
    };
    let outcome = async {
        if unfinished && !has_savepoint {
            return transaction.rollback().await;
        }
        if unfinished {
            transaction.execute_unprepared("ROLLBACK TO member").await?;
        }
        transaction.commit().await
    }
    .await;
    for member in waiting {
        member.send(outcome.clone()).ok();
    }
}

#[cfg(test)]
mod tests;
