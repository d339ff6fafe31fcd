//! Posts stored webhooks to the host's own service, at least once each and in no game's way.

mod endpoint;

use std::{sync::Arc, time::Duration};

pub use endpoint::Endpoint;
use futures_util::future::join_all;

use crate::{failure::Result, live::Hub, rules::Millis, store::TakenWebhook};

const LOOK_EVERY: Duration = Duration::from_millis(250);
const AT_ONCE: u64 = 32;
/// Longer than a try and the writes around it. After a crash, another node takes over this late.
const HOLD_MS: Millis = 20_000;
const MAX_TRIES: u32 = 12;
const LONGEST_WAIT_MS: Millis = 60 * 60 * 1000;
const MAX_WAITING: i64 = 100_000;

pub async fn start(hub: &Arc<Hub>, endpoint: Option<Endpoint>) -> Result<()> {
    hub.store.set_webhooks_on(endpoint.is_some()).await?;
    let (hub, Some(endpoint)) = (hub.clone(), endpoint) else { return Ok(()) };
    tokio::spawn(async move {
        loop {
            if !send_some(&hub, &endpoint).await.unwrap_or(false) {
                tokio::time::sleep(LOOK_EVERY).await;
            }
        }
    });
    Ok(())
}

/// False when none was due.
async fn send_some(hub: &Hub, endpoint: &Endpoint) -> Result<bool> {
    let now = hub.clock.now();
    let taken = hub.store.take_webhooks(now, now + HOLD_MS, AT_ONCE).await?;
    if taken.is_empty() {
        return Ok(false);
    }
    let tries = taken.iter().map(async |it| (it.serial, send(hub, endpoint, it).await));
    let dropped = hub.store.settle_webhooks(&join_all(tries).await, MAX_WAITING).await?;
    if dropped > 0 {
        count(hub, "dropped", dropped);
        tracing::warn!("dropped {dropped} webhooks, since {MAX_WAITING} newer ones have come");
    }
    Ok(true)
}

/// When to try again, if at all.
async fn send(hub: &Hub, endpoint: &Endpoint, taken: &TakenWebhook) -> Option<Millis> {
    let webhook = taken.webhook.as_ref()?;
    let Err(error) = endpoint.post(webhook).await else {
        count(hub, "delivered", 1);
        return None;
    };
    let wait_ms = wait_after(taken.tries);
    count(hub, if wait_ms.is_some() { "failed" } else { "dropped" }, 1);
    tracing::warn!(id = %webhook.id, tries = taken.tries, "a webhook failed: {error:#}");
    // Spread out, so that a service that comes back does not get them all at once.
    wait_ms.map(|wait_ms| hub.clock.now() + rand::random_range(wait_ms..=wait_ms * 5 / 4))
}

fn wait_after(tries: u32) -> Option<Millis> {
    (tries < MAX_TRIES).then(|| (1000 << (2 * tries.saturating_sub(1))).min(LONGEST_WAIT_MS))
}

fn count(hub: &Hub, result: &'static str, webhooks: u64) {
    hub.metrics.webhooks.get_or_create(&[("result", result)]).inc_by(webhooks);
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_wait_grows_fourfold_up_to_an_hour_and_then_ends() {
        let seconds: Vec<_> = (1..).map_while(super::wait_after).map(|it| it / 1000).collect();
        assert_eq!(seconds, [1, 4, 16, 64, 256, 1024, 3600, 3600, 3600, 3600, 3600]);
    }
}
