//! A backup of SQLite each day, without being asked.

use std::{
    sync::Arc,
    time::{Duration, UNIX_EPOCH},
};

use anyhow::Context;
use jiff::civil::Date;
use ninefold_protocol::BackupStatus;
use ninefold_rules::{Millis, daily::day};
use ninefold_store::BackupPlan;
use parking_lot::Mutex;
use tokio::time::sleep;

use crate::runtime::{Clock, Metrics, supervise};

/// Everyone reconnects first.
const FIRST_LOOK_AFTER: Duration = Duration::from_secs(5);
const LOOK_EVERY: Duration = Duration::from_secs(30);
const RETRY_AFTER_MS: Millis = 15 * 60 * 1000;
/// Into the day. At midnight everyone starts the daily.
const DUE_AFTER_MS: Millis = 3 * 60 * 60 * 1000;

pub struct Backups {
    pub plan: BackupPlan,
    clock: Clock,
    metrics: Arc<Metrics>,
    error: Mutex<Option<String>>,
}

impl Backups {
    pub fn start(plan: BackupPlan, clock: Clock, metrics: Arc<Metrics>) -> Arc<Self> {
        let backups = Arc::new(Self { plan, clock, metrics, error: Mutex::default() });
        backups.measure();
        supervise(backups.clone(), |it| Box::pin(it.keep_up()));
        backups
    }

    pub fn status(&self) -> BackupStatus {
        let error = self.error.lock().clone();
        BackupStatus { on: self.plan.daily > 0, last_at: self.last_at(), error }
    }

    async fn keep_up(&self) {
        sleep(FIRST_LOOK_AFTER).await;
        // A server that is on for only an hour each night gets its backup too.
        let mut due_at = Millis::MIN;
        loop {
            let now = self.clock.now();
            let today = day::date_of(now);
            // The second is for a clock that has been set back.
            if self.plan.daily > 0 && (now >= due_at || due_at > now + 2 * day::DAY_MS) {
                let tomorrow = day::start_of(today) + day::DAY_MS + DUE_AFTER_MS;
                let is_done = self.plan.file_of(today).is_file() || self.write(today).await;
                due_at = if is_done { tomorrow } else { now + RETRY_AFTER_MS };
            }
            self.measure();
            sleep(LOOK_EVERY).await;
        }
    }

    async fn write(&self, today: Date) -> bool {
        let written = write_aside(self.plan.clone(), today).await;
        let error = written.err().map(|error| format!("{error:#}"));
        self.error.lock().clone_from(&error);
        match &error {
            None => tracing::info!("backed up to {}", self.plan.file_of(today).display()),
            Some(error) => {
                self.metrics.backup_failures.inc();
                tracing::error!(
                    "the daily backup failed, and is tried again in 15 minutes: {error}"
                );
            }
        }
        error.is_none()
    }

    fn last_at(&self) -> Option<Millis> {
        let written_at = |date| self.plan.file_of(date).metadata().ok()?.modified().ok();
        let last = self.plan.dates().into_iter().filter_map(written_at).max()?;
        Some(last.duration_since(UNIX_EPOCH).ok()?.as_millis() as Millis)
    }

    fn measure(&self) {
        self.metrics.last_backup_seconds.set(self.last_at().unwrap_or(0) / 1000);
        self.metrics.disk_free_bytes.set(self.plan.free_bytes().unwrap_or(0).cast_signed());
    }
}

/// On a thread of its own, since it waits for the disk, and may have only the CPU that moves leave.
async fn write_aside(plan: BackupPlan, today: Date) -> anyhow::Result<()> {
    let (sender, written) = tokio::sync::oneshot::channel();
    let write = move || {
        // On Linux this is for the thread, and for those that it starts.
        #[cfg(target_os = "linux")]
        rustix::process::nice(10).ok();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(plan.write_daily(today))
    };
    std::thread::Builder::new().name("backup".to_owned()).spawn(move || sender.send(write()))?;
    written.await.context("its thread panicked")?
}
