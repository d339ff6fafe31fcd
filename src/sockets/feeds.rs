//! Live tables. A node reads each once for all its subscribers, and sends each of them what differs.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Arc, Weak},
    time::Duration,
};

use bytestring::ByteString;
use futures_util::future::BoxFuture;
use ninefold_protocol::ServerMessage;
use parking_lot::Mutex;
use tokio::{
    sync::Notify,
    time::{sleep, timeout},
};
use uuid::Uuid;

use super::Outbox;
use crate::{bus::Bus, reply::Result};

/// The pause after a reading, in which changes gather.
const COALESCE_FOR: Duration = Duration::from_millis(200);
/// Lengthens that pause, so that a table costs a node at most 2,000 messages a second.
const PAUSE_PER_SUBSCRIBER: Duration = Duration::from_micros(500);
/// For changes that nothing announces, or that the bus lost.
const CHECK_EVERY: Duration = Duration::from_secs(1);
const CHECK_EVERY_WITHOUT_BUS: Duration = Duration::from_millis(250);

/// The message for each player, or none if they may not see the table.
pub type Reading = Box<dyn Fn(Uuid) -> Option<ByteString> + Send + Sync>;

pub struct Source {
    pub read: Box<dyn Fn() -> BoxFuture<'static, Result<Reading>> + Send + Sync>,
    /// The last message for a player who may no longer see the table.
    pub farewell: Option<ServerMessage>,
}

/// Those that have a subscriber on this node.
pub struct Feeds<K> {
    bus: Arc<Bus>,
    open: Mutex<HashMap<K, Weak<Feed>>>,
}

struct Feed {
    source: Source,
    /// Held from a reading to its sending, to keep the order.
    latest: tokio::sync::Mutex<Option<Reading>>,
    subscribers: Mutex<HashMap<u64, Subscriber>>,
    changed: Notify,
}

struct Subscriber {
    player: Uuid,
    outbox: Outbox,
    sent: ByteString,
}

/// Unsubscribes when dropped.
pub struct Subscription(u64, Arc<Feed>);

impl<K: Eq + Hash> Feeds<K> {
    pub fn new(bus: Arc<Bus>) -> Self {
        Self { bus, open: Mutex::default() }
    }

    /// Has a table read again soon. It never waits.
    pub fn wake(&self, key: &K) {
        if let Some(feed) = self.open.lock().get(key).and_then(Weak::upgrade) {
            feed.changed.notify_one();
        }
    }

    /// Sends the table now, and whenever it changes.
    pub async fn subscribe(
        &self,
        key: K,
        source: Source,
        player: Uuid,
        outbox: &Outbox,
    ) -> Result<Subscription> {
        let feed = self.feed(key, source);
        let mut latest = feed.latest.lock().await;
        // The player may have been let in since the last reading.
        if latest.as_ref().is_none_or(|it| it(player).is_none())
            || feed.subscribers.lock().is_empty()
        {
            *latest = Some((feed.source.read)().await?);
        }
        let id = rand::random();
        let mut subscriber = Subscriber { player, outbox: outbox.clone(), sent: ByteString::new() };
        if latest.as_ref().is_some_and(|reading| feed.serve(&mut subscriber, reading)) {
            feed.subscribers.lock().insert(id, subscriber);
        }
        drop(latest);
        Ok(Subscription(id, feed))
    }

    fn feed(&self, key: K, source: Source) -> Arc<Feed> {
        let mut open = self.open.lock();
        open.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            let (latest, subscribers, changed) = Default::default();
            let feed = Arc::new(Feed { source, latest, subscribers, changed });
            open.retain(|_, feed| feed.strong_count() > 0);
            open.insert(key, Arc::downgrade(&feed));
            tokio::spawn(follow(self.bus.clone(), Arc::downgrade(&feed)));
            feed
        })
    }
}

impl Feed {
    /// False if that was the subscriber's last message.
    fn serve(&self, subscriber: &mut Subscriber, reading: &Reading) -> bool {
        let Some(text) = reading(subscriber.player) else {
            self.source.farewell.iter().for_each(|it| subscriber.outbox.send(it));
            return false;
        };
        if text != subscriber.sent {
            subscriber.outbox.send_text(text.clone());
        }
        subscriber.sent = text;
        true
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.1.subscribers.lock().remove(&self.0);
    }
}

/// Ends once nobody else holds the feed.
async fn follow(bus: Arc<Bus>, feed: Weak<Feed>) {
    while let Some(feed) = feed.upgrade() {
        let patience = if bus.is_up() { CHECK_EVERY } else { CHECK_EVERY_WITHOUT_BUS };
        timeout(patience, feed.changed.notified()).await.ok();
        let mut latest = feed.latest.lock().await;
        if let Ok(reading) = (feed.source.read)().await {
            feed.subscribers.lock().retain(|_, it| feed.serve(it, &reading));
            *latest = Some(reading);
        }
        drop(latest);
        let subscribers = feed.subscribers.lock().len() as u32;
        sleep(COALESCE_FOR + PAUSE_PER_SUBSCRIBER * subscribers).await;
    }
}
