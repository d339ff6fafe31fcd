//! Folds the deltas into the counts, and applies a change of `--no-guests-on-boards`.

use std::{sync::Arc, time::Duration};

use tokio::time::{sleep, timeout};

use super::Leaderboards;
use crate::{reply::Result, runtime::every};

const FOLD_EVERY: Duration = Duration::from_secs(1);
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
