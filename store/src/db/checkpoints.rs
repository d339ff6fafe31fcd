//! Folds SQLite's write-ahead log into the database while moves go on.
//!
//! Left to itself, SQLite does that inside a commit, and every game waits for it. It also goes on
//! writing to a file that has been moved or deleted, so this watches for that.

use std::{
    fs::File,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use sea_orm::{ConnectionTrait, DatabaseConnection, DbBackend, Statement};

use super::{shared_commits::SharedCommits, sqlite};
use crate::Result;

const LOOK_EVERY: Duration = Duration::from_millis(250);
/// A page that is written many times between two checkpoints is copied only once.
const DUE_AT_PAGES: i32 = 24_000;
/// So that a quiet server's log stays small.
const EVERY: Duration = Duration::from_secs(10);
/// SQLite's own checkpoint remains, for when these fall behind.
const OVERDUE_AT_PAGES: i32 = 60_000;
/// Few enough to be copied while the writer waits.
const LAST_PAGES: i32 = 50;
const MAX_PASSES: usize = 5;

pub(crate) struct Checkpoints {
    connection: DatabaseConnection,
    commits: Arc<SharedCommits>,
    /// Never closed, since closing any handle of a file drops the locks that SQLite has on it.
    file: &'static File,
    path: PathBuf,
    is_gone: AtomicBool,
}

impl Checkpoints {
    pub async fn new(
        data_dir: &Path,
        writer: &DatabaseConnection,
        commits: Arc<SharedCommits>,
    ) -> anyhow::Result<Self> {
        let path = sqlite::database_file(data_dir);
        let file = Box::leak(Box::new(File::options().write(true).open(&path)?));
        writer
            .execute_unprepared(&format!("PRAGMA wal_autocheckpoint = {OVERDUE_AT_PAGES}"))
            .await?;
        let connection = sqlite::open_for_writing(&path).await?;
        Ok(Self { connection, commits, file, path, is_gone: AtomicBool::new(false) })
    }

    pub fn start(self: &Arc<Self>) {
        tokio::spawn(self.clone().keep_up());
        tokio::spawn(self.clone().watch_file());
    }

    /// What fails here fails for the writer too, which reports it. A panic costs one round.
    async fn keep_up(self: Arc<Self>) {
        let mut last_at = Instant::now();
        loop {
            tokio::time::sleep(LOOK_EVERY).await;
            let due_at = if last_at.elapsed() < EVERY { DUE_AT_PAGES } else { LAST_PAGES };
            if self.checkpoint("NOOP").await.is_ok_and(|pages| pages >= due_at) {
                let this = self.clone();
                tokio::spawn(async move { this.run().await }).await.ok();
                last_at = Instant::now();
            }
        }
    }

    async fn watch_file(self: Arc<Self>) {
        loop {
            tokio::time::sleep(LOOK_EVERY).await;
            let is_gone = !self.is_in_place();
            let was_gone = self.is_gone.swap(is_gone, Relaxed);
            if is_gone && !was_gone {
                let path = self.path.display();
                tracing::error!(
                    "{path} or its -wal was moved, replaced or deleted, so nothing is stored any more"
                );
            }
        }
    }

    /// Only Unix lets an open file go.
    fn is_in_place(&self) -> bool {
        #[cfg(unix)]
        {
            use std::os::unix::fs::MetadataExt;
            let identity =
                |file: std::io::Result<std::fs::Metadata>| file.ok().map(|it| (it.dev(), it.ino()));
            identity(self.path.metadata()) == identity(self.file.metadata())
                && self.path.with_extension("db-wal").exists()
        }
        #[cfg(not(unix))]
        self.path.exists()
    }

    pub fn file_is_gone(&self) -> bool {
        self.is_gone.load(Relaxed)
    }

    pub async fn close(&self) {
        self.connection.close_by_ref().await.ok();
    }

    async fn run(&self) -> Result<()> {
        for _ in 0..MAX_PASSES {
            self.checkpoint("PASSIVE").await?;
            // SQLite syncs the file only in a pass that nothing overtook, and that would be the last.
            let file = self.file;
            tokio::task::spawn_blocking(|| file.sync_data()).await.ok();
            if self.checkpoint("NOOP").await? <= LAST_PAGES {
                break;
            }
        }
        // The log starts again from its beginning only if it is all copied when a write begins.
        let mut lock = self.commits.urgent_lock().await;
        lock.close_group().await;
        self.checkpoint("PASSIVE").await.map(drop)
    }

    /// Says how many pages are left to copy.
    async fn checkpoint(&self, mode: &str) -> Result<i32> {
        let sql = format!("PRAGMA wal_checkpoint({mode})");
        let row = self.connection.query_one_raw(Statement::from_string(DbBackend::Sqlite, sql));
        let Some(row) = row.await? else { return Ok(0) };
        let (_busy, written, copied): (i32, i32, i32) = row.try_get_many_by_index()?;
        Ok(written - copied)
    }
}
