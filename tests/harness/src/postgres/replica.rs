//! Copies of a running server.

use super::Postgres;
use crate::until;

impl Postgres {
    /// A server with all that this one has committed so far. It has not been started.
    pub fn copy(&self) -> Self {
        self.base_backup(&[])
    }

    /// A running standby that has every commit which this server acknowledges, earlier or later.
    pub async fn synchronous_replica(&self) -> Self {
        let mut replica = self.base_backup(&["--write-recovery-conf"]);
        replica.restart().await;
        self.sql("ALTER SYSTEM SET synchronous_standby_names = '*'");
        self.sql("SELECT pg_reload_conf()");
        let state = "SELECT sync_state FROM pg_stat_replication WHERE state = 'streaming'";
        until("the replica to be synchronous", async || self.sql(state) == "sync").await;
        let written = self.sql("SELECT pg_current_wal_flush_lsn()");
        let has_it = format!("SELECT flush_lsn >= '{written}' FROM pg_stat_replication");
        until("the replica to catch up", async || self.sql(&has_it) == "t").await;
        replica
    }

    /// Returns once this standby takes writes.
    pub fn promote(&self) {
        assert_eq!(self.sql("SELECT pg_promote()"), "t", "the standby was not promoted");
    }

    fn base_backup(&self, flags: &[&str]) -> Self {
        let mut copy = Self::empty();
        (copy.environment, copy.settings) = (self.environment.clone(), self.settings.clone());
        let mut backup = copy.command("pg_basebackup");
        backup.args(["-D", "data", "--checkpoint=fast", "--no-sync", "--no-manifest"]);
        let made = backup.args(["-d", &self.url()]).args(flags).output();
        let made = made.expect("cannot run pg_basebackup");
        assert!(made.status.success(), "pg_basebackup: {}", String::from_utf8_lossy(&made.stderr));
        copy
    }
}
