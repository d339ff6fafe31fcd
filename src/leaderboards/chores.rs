//! Folds the deltas into the counts, and applies a change of `--no-guests-on-boards`.

use std::{sync::Arc, time::Duration};

use tokio::time::{sleep, timeout};

use crate::{failure::Result, live::Hub};

const FOLD_EVERY: Duration = Duration::from_secs(1);
/// A small site is swept before it serves. A large one serves meanwhile.
const SWEEP_BEFORE_SERVING: Duration = Duration::from_secs(2);
const RETRY_SWEEP_AFTER: Duration = Duration::from_secs(5);

pub async fn start(hub: &Arc<Hub>, guests_on_boards: bool) -> anyhow::Result<()> {
    hub.store.set_guests_on_boards(guests_on_boards).await?;
    let sweeper = hub.clone();
    let sweeping = tokio::spawn(async move {
        while sweep_guests(&sweeper).await.is_err() {
            sleep(RETRY_SWEEP_AFTER).await;
        }
    });
    if timeout(SWEEP_BEFORE_SERVING, sweeping).await.is_err() {
        tracing::info!("the leaderboards are still adapting to --no-guests-on-boards");
    }
    let hub = hub.clone();
    tokio::spawn(async move {
        loop {
            sleep(FOLD_EVERY).await;
            fold(&hub).await.ok();
        }
    });
    Ok(())
}

async fn sweep_guests(hub: &Hub) -> Result<()> {
    while hub.store.is_sweeping_guests().await? {
        hub.announce(&hub.store.sweep_guests().await?);
        fold(hub).await?;
    }
    Ok(())
}

async fn fold(hub: &Hub) -> Result<()> {
    while hub.store.fold_standing_deltas().await? {}
    Ok(())
}
