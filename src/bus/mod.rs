//! Tells the other nodes what this one has committed.
//!
//! A message reaches the nodes that subscribe to its topic, at most once and perhaps never, and may
//! come back to its publisher. Publishing never waits. So a publisher serves its own clients
//! directly, and a subscriber also checks the database from time to time. Without Redis there are
//! no other nodes, and nothing to do.

mod redis_link;

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::{Notify, mpsc};
use uuid::Uuid;

/// Messages waiting in either direction. More are dropped, as if the bus had lost them.
const QUEUE: usize = 16_384;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// The entries of one game.
    Game(Uuid),
    /// The ids of sessions that have ended.
    EndedSessions,
    /// The ids of players whose notices have changed.
    Notices,
    /// The name of a leaderboard that has changed.
    Standings,
}

pub enum Delivery {
    Message(Topic, Vec<u8>),
    /// These subscriptions have just taken effect. What was published before was missed.
    Listening(Vec<Topic>),
}

type Publisher = mpsc::Sender<(Topic, Vec<u8>)>;

pub struct Bus {
    link: Option<(Publisher, Arc<Interests>)>,
    up: Gauge,
}

/// The topics that this node wants, and which of them have changed since Redis was told.
#[derive(Default)]
struct Interests {
    state: Mutex<(HashMap<Topic, usize>, Vec<Topic>)>,
    changed: Notify,
}

/// Unsubscribes when dropped.
pub struct Subscription(Option<(Topic, Arc<Interests>)>);

impl Bus {
    /// `cluster` keeps apart installations that share a Redis.
    pub async fn start(
        redis_url: Option<&str>,
        cluster: &str,
        up: Gauge,
    ) -> anyhow::Result<(Self, mpsc::Receiver<Delivery>)> {
        let (deliveries, inbox) = mpsc::channel(QUEUE);
        let Some(url) = redis_url else {
            up.set(1);
            return Ok((Self { link: None, up }, inbox));
        };
        let (publisher, outgoing) = mpsc::channel(QUEUE);
        let interests = Arc::<Interests>::default();
        let link = redis_link::Link {
            client: redis_link::client(url)?,
            prefix: format!("ninefold:{cluster}:"),
            interests: interests.clone(),
            deliveries,
            up: up.clone(),
        };
        link.start(outgoing).await?;
        Ok((Self { link: Some((publisher, interests)), up }, inbox))
    }

    pub fn is_up(&self) -> bool {
        self.up.get() == 1
    }

    /// `message` is built only if there is anyone to tell.
    pub fn publish(&self, topic: Topic, message: impl FnOnce() -> Vec<u8>) {
        if let Some((publisher, _)) = self.link.as_ref().filter(|_| self.is_up()) {
            publisher.try_send((topic, message())).ok();
        }
    }

    pub fn subscribe(&self, topic: Topic) -> Subscription {
        Subscription(self.link.as_ref().map(|(_, interests)| {
            interests.change(topic, 1);
            (topic, interests.clone())
        }))
    }
}

impl Interests {
    fn change(&self, topic: Topic, by: isize) {
        let (counts, changes) = &mut *self.state.lock();
        let count = counts.entry(topic).or_default();
        *count = count.saturating_add_signed(by);
        if *count == 0 {
            counts.remove(&topic);
        }
        changes.push(topic);
        self.changed.notify_one();
    }

    /// Every wanted topic, for a new connection.
    fn take_all(&self) -> Vec<Topic> {
        let (counts, changes) = &mut *self.state.lock();
        changes.clear();
        counts.keys().copied().collect()
    }

    /// The topics that have changed: those now wanted, and those no longer.
    fn take_changes(&self) -> (Vec<Topic>, Vec<Topic>) {
        let (counts, changes) = &mut *self.state.lock();
        changes.drain(..).partition(|topic| counts.contains_key(topic))
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        if let Some((topic, interests)) = &self.0 {
            interests.change(*topic, -1);
        }
    }
}
