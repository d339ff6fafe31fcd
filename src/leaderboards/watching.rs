//! Live standings. A node reads a leaderboard once for all its subscribers, and sends it if it differs.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
    time::Duration,
};

use bytestring::ByteString;
use ninefold_protocol::{Leaderboard, ServerMessage};
use ninefold_rules::{
    daily::day::{self, DAY_MS},
    ratings::leaderboard::LeaderboardId,
};
use ninefold_store::{Place, Selection};
use parking_lot::Mutex;
use tokio::{
    sync::Notify,
    time::{sleep, timeout},
};

use super::{Leaderboards, read_leaderboard};
use crate::{
    reply::Result,
    sockets::{Outbox, to_text},
};

const LINES: u32 = 50;
/// The pause after a reading, in which changes gather.
const COALESCE_FOR: Duration = Duration::from_millis(200);
/// Lengthens that pause, so that a leaderboard costs a node at most 2,000 messages a second.
const PAUSE_PER_SUBSCRIBER: Duration = Duration::from_micros(500);
/// For what the bus lost, and what `ninefold admin` did.
const CHECK_EVERY: Duration = Duration::from_secs(1);
const CHECK_EVERY_WITHOUT_BUS: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(super) struct Watch {
    /// What the subscribers were last sent. Held from a reading to its sending, to keep the order.
    latest: tokio::sync::Mutex<ByteString>,
    subscribers: Mutex<HashMap<u64, Outbox>>,
    changed: Notify,
}

/// What one socket follows, until this is dropped.
pub struct Subscriptions {
    id: u64,
    watches: HashMap<LeaderboardId, Arc<Watch>>,
}

impl Leaderboards {
    /// Takes in what another node's `announce` published.
    pub fn receive(&self, message: &[u8]) {
        if let Some(leaderboard) = str::from_utf8(message).ok().and_then(LeaderboardId::named) {
            self.wake(leaderboard);
        }
    }

    pub(super) fn wake(&self, leaderboard: LeaderboardId) {
        self.has_moved.store(true, std::sync::atomic::Ordering::Relaxed);
        if let Some(watch) = self.watches.lock().get(&leaderboard).and_then(Weak::upgrade) {
            watch.changed.notify_one();
        }
    }

    fn watch(self: &Arc<Self>, leaderboard: LeaderboardId) -> Arc<Watch> {
        let mut watches = self.watches.lock();
        watches.get(&leaderboard).and_then(Weak::upgrade).unwrap_or_else(|| {
            let watch = Arc::default();
            watches.retain(|_, watch| watch.strong_count() > 0);
            watches.insert(leaderboard, Arc::downgrade(&watch));
            tokio::spawn(follow(self.clone(), leaderboard, Arc::downgrade(&watch)));
            watch
        })
    }
}

impl Default for Subscriptions {
    fn default() -> Self {
        Self { id: rand::random(), watches: HashMap::new() }
    }
}

impl Subscriptions {
    pub async fn subscribe(
        &mut self,
        leaderboards: &Arc<Leaderboards>,
        outbox: &Outbox,
        kind: Leaderboard,
        date: Option<&str>,
    ) -> Result<()> {
        let now = leaderboards.clock.now();
        let leaderboard = read_leaderboard(kind, date, now)?;
        // No game can change a daily that is closed or far off. That also bounds the watches.
        if let Some(date) = leaderboard.date()
            && !(day::start_of(date) - DAY_MS..day::closes_at(date)).contains(&now)
        {
            outbox.send_text(read(leaderboards, leaderboard).await?);
            return Ok(());
        }
        let watch = leaderboards.watch(leaderboard);
        let mut latest = watch.latest.lock().await;
        if watch.subscribers.lock().is_empty() {
            *latest = read(leaderboards, leaderboard).await?;
        }
        outbox.send_text(latest.clone());
        watch.subscribers.lock().insert(self.id, outbox.clone());
        self.watches.insert(leaderboard, watch.clone());
        Ok(())
    }

    /// Without a date, it leaves that leaderboard for every date.
    pub fn unsubscribe(&mut self, kind: Leaderboard, date: Option<&str>) -> Result<()> {
        let named = read_leaderboard(kind, date, 0)?;
        let is_meant = |leaderboard: &LeaderboardId| match date {
            Some(_) => *leaderboard == named,
            None => leaderboard.to_wire().0 == kind,
        };
        for (_, watch) in self.watches.extract_if(|leaderboard, _| is_meant(leaderboard)) {
            watch.subscribers.lock().remove(&self.id);
        }
        Ok(())
    }
}

impl Drop for Subscriptions {
    fn drop(&mut self) {
        for watch in self.watches.values() {
            watch.subscribers.lock().remove(&self.id);
        }
    }
}

/// Ends once nobody else holds the watch.
async fn follow(leaderboards: Arc<Leaderboards>, leaderboard: LeaderboardId, watch: Weak<Watch>) {
    while let Some(watch) = watch.upgrade() {
        let patience = if leaderboards.bus.is_up() { CHECK_EVERY } else { CHECK_EVERY_WITHOUT_BUS };
        timeout(patience, watch.changed.notified()).await.ok();
        let mut pause = COALESCE_FOR;
        let mut latest = watch.latest.lock().await;
        if let Some(text) =
            read(&leaderboards, leaderboard).await.ok().filter(|text| *text != *latest)
        {
            for outbox in watch.subscribers.lock().values() {
                outbox.send_text(text.clone());
                pause += PAUSE_PER_SUBSCRIBER;
            }
            *latest = text;
        }
        drop(latest);
        sleep(pause).await;
    }
}

async fn read(leaderboards: &Leaderboards, leaderboard: LeaderboardId) -> Result<ByteString> {
    let top = Selection::After { place: Place::START, limit: LINES };
    let (lines, total) =
        leaderboards.store.standings(leaderboard, top, leaderboards.clock.now()).await?;
    let (kind, date) = leaderboard.to_wire();
    let items = lines.into_iter().map(|(_, item)| item).collect();
    Ok(to_text(&ServerMessage::Standings { leaderboard: kind, date, items, total }))
}
