//! Posts stored webhooks to the host's own service, at least once each and in no game's way.

mod endpoint;

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use ninefold_rules::Millis;
use ninefold_store::{Store, TakenWebhook};

use crate::{
    reply::Result,
    runtime::{Clock, Metrics, every},
};

pub use endpoint::Endpoint;

const LOOK_EVERY: Duration = Duration::from_millis(250);
const AT_ONCE: u64 = 32;
/// Longer than a try and the writes around it. After a crash, another node takes over this late.
const HOLD_MS: Millis = 20_000;
const MAX_TRIES: u32 = 12;
const LONGEST_WAIT_MS: Millis = 60 * 60 * 1000;
const MAX_WAITING: i64 = 100_000;

pub struct Webhooks {
    store: Arc<Store>,
    clock: Clock,
    metrics: Arc<Metrics>,
    endpoint: Endpoint,
}

impl Webhooks {
    pub fn start(
        store: Arc<Store>,
        clock: Clock,
        metrics: Arc<Metrics>,
        endpoint: Option<Endpoint>,
    ) {
        if let Some(endpoint) = endpoint {
            every(
                LOOK_EVERY,
                &Arc::new(Self { store, clock, metrics, endpoint }),
                |this| async move {
                    while this.send_some().await? {}
                    Ok(())
                },
            );
        }
    }

    /// False when none was due.
    async fn send_some(&self) -> Result<bool> {
        let now = self.clock.now();
        let taken = self.store.take_webhooks(now, now + HOLD_MS, AT_ONCE).await?;
        if taken.is_empty() {
            return Ok(false);
        }
        let tries = taken.iter().map(async |it| (it.serial, self.send(it).await));
        let dropped = self.store.reschedule_webhooks(&join_all(tries).await, MAX_WAITING).await?;
        if dropped > 0 {
            self.count("dropped", dropped);
            tracing::warn!("dropped {dropped} webhooks, since {MAX_WAITING} newer ones have come");
        }
        Ok(true)
    }

    /// When to try again, if at all.
    async fn send(&self, taken: &TakenWebhook) -> Option<Millis> {
        let webhook = taken.webhook.as_ref()?;
        let Err(error) = self.endpoint.post(webhook).await else {
            self.count("delivered", 1);
            return None;
        };
        let wait_ms = wait_after(taken.tries);
        self.count(if wait_ms.is_some() { "failed" } else { "dropped" }, 1);
        tracing::warn!(id = %webhook.id, tries = taken.tries, "a webhook failed: {error:#}");
        // Spread out, so that a service that comes back does not get them all at once.
        wait_ms.map(|wait_ms| self.clock.now() + rand::random_range(wait_ms..=wait_ms * 5 / 4))
    }

    fn count(&self, result: &'static str, webhooks: u64) {
        self.metrics.webhooks.get_or_create(&[("result", result)]).inc_by(webhooks);
    }
}

fn wait_after(tries: u32) -> Option<Millis> {
    (tries < MAX_TRIES).then(|| (1000 << (2 * tries.saturating_sub(1))).min(LONGEST_WAIT_MS))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_wait_grows_fourfold_up_to_an_hour_and_then_ends() {
        let seconds: Vec<_> = (1..).map_while(super::wait_after).map(|it| it / 1000).collect();
        assert_eq!(seconds, [1, 4, 16, 64, 256, 1024, 3600, 3600, 3600, 3600, 3600]);
    }
}
