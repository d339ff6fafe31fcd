//! The leaderboards' background work, such as folding the deltas into the counts.

use std::{sync::Arc, time::Duration};

use tokio::time::{sleep, timeout};

use super::{Leaderboards, passing::ROUND_EVERY};
use crate::{reply::Result, runtime::every};

const FOLD_EVERY: Duration = Duration::from_secs(1);
const TIDY_EVERY: Duration = Duration::from_secs(10);
/// A small site is swept before it serves. A large one serves meanwhile.
const SWEEP_BEFORE_SERVING: Duration = Duration::from_secs(2);
const RETRY_SWEEP_AFTER: Duration = Duration::from_secs(5);

impl Leaderboards {
    pub async fn start_tasks(self: &Arc<Self>) {
        let this = self.clone();
        let sweeping = tokio::spawn(async move {
            while this.sweep_guests().await.is_err() {
                sleep(RETRY_SWEEP_AFTER).await;
            }
        });
        if timeout(SWEEP_BEFORE_SERVING, sweeping).await.is_err() {
            tracing::info!("the leaderboards are still adapting to --no-guests-on-boards");
        }
        every(FOLD_EVERY, self, |this| async move { this.fold().await });
        // The first call only finds where the moves end, which must come before any connection.
        self.new_moves().await.ok();
        every(ROUND_EVERY, self, Self::tell_the_passed);
        every(TIDY_EVERY, self, |this| async move {
            while this.store.delete_old_rank_moves().await? > 0 {}
            Ok(())
        });
    }

    async fn sweep_guests(&self) -> Result<()> {
        while self.store.is_sweeping_guests().await? {
            self.announce(&self.store.sweep_guests().await?);
            self.fold().await?;
        }
        Ok(())
    }

    async fn fold(&self) -> Result<()> {
        while self.store.fold_standing_deltas().await? {}
        Ok(())
    }
}
