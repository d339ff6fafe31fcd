//! Live standings. A node reads a board once for all its subscribers, and sends it if it differs.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
    time::Duration,
};

use ninefold_protocol::{Leaderboard, ServerMessage};
use parking_lot::Mutex;
use tokio::{
    sync::Notify,
    time::{sleep, timeout},
};

use super::read_board;
use crate::{
    failure::Result,
    live::{Hub, Outbox, Outgoing},
    rules::{
        day::{self, DAY_MS},
        leaderboard::Board,
    },
    store::{Place, Selection},
};

const LINES: u32 = 50;
/// The pause after a reading, in which changes gather.
const COALESCE_FOR: Duration = Duration::from_millis(200);
/// Lengthens that pause, so that a board costs a node at most 2,000 messages a second.
const PAUSE_PER_SUBSCRIBER: Duration = Duration::from_micros(500);
/// For what the bus lost, and what `ninefold admin` did.
const CHECK_EVERY: Duration = Duration::from_secs(1);
const CHECK_EVERY_WITHOUT_BUS: Duration = Duration::from_millis(250);

/// The boards that have a subscriber on this node.
#[derive(Default)]
pub struct Watches(Mutex<HashMap<Board, Weak<Watch>>>);

#[derive(Default)]
struct Watch {
    /// What the subscribers were last sent. Held from a reading to its sending, to keep the order.
    latest: tokio::sync::Mutex<String>,
    subscribers: Mutex<HashMap<u64, Outbox>>,
    changed: Notify,
}

/// What one socket follows, until this is dropped.
pub struct Subscriptions {
    id: u64,
    watches: HashMap<Board, Arc<Watch>>,
}

impl Watches {
    /// Takes in what another node's `announce` published.
    pub fn hear(&self, message: &[u8]) {
        if let Some(board) = str::from_utf8(message).ok().and_then(Board::named) {
            self.wake(board);
        }
    }

    pub(super) fn wake(&self, board: Board) {
        if let Some(watch) = self.0.lock().get(&board).and_then(Weak::upgrade) {
            watch.changed.notify_one();
        }
    }

    fn open(&self, hub: &Arc<Hub>, board: Board) -> Arc<Watch> {
        let mut watches = self.0.lock();
        watches.get(&board).and_then(Weak::upgrade).unwrap_or_else(|| {
            let watch = Arc::default();
            watches.retain(|_, watch| watch.strong_count() > 0);
            watches.insert(board, Arc::downgrade(&watch));
            tokio::spawn(follow(hub.clone(), board, Arc::downgrade(&watch)));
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
        hub: &Arc<Hub>,
        outbox: &Outbox,
        leaderboard: Leaderboard,
        date: Option<&str>,
    ) -> Result<()> {
        let now = hub.clock.now();
        let board = read_board(leaderboard, date, now)?;
        // No game can change a daily that is closed or far off. That also bounds the watches.
        if let Some(date) = board.date()
            && !(day::start_of(date) - DAY_MS..day::closes_at(date)).contains(&now)
        {
            outbox.push(Outgoing::Text(read(hub, board).await?));
            return Ok(());
        }
        let watch = hub.watches.open(hub, board);
        let mut latest = watch.latest.lock().await;
        if watch.subscribers.lock().is_empty() {
            *latest = read(hub, board).await?;
        }
        outbox.push(Outgoing::Text(latest.clone()));
        watch.subscribers.lock().insert(self.id, outbox.clone());
        self.watches.insert(board, watch.clone());
        Ok(())
    }

    /// Without a date, it leaves that board for every date.
    pub fn unsubscribe(&mut self, leaderboard: Leaderboard, date: Option<&str>) -> Result<()> {
        let named = read_board(leaderboard, date, 0)?;
        let is_meant = |board: &Board| match date {
            Some(_) => *board == named,
            None => board.to_wire().0 == leaderboard,
        };
        for (_, watch) in self.watches.extract_if(|board, _| is_meant(board)) {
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
async fn follow(hub: Arc<Hub>, board: Board, watch: Weak<Watch>) {
    while let Some(watch) = watch.upgrade() {
        let patience = if hub.bus.is_up() { CHECK_EVERY } else { CHECK_EVERY_WITHOUT_BUS };
        timeout(patience, watch.changed.notified()).await.ok();
        let mut pause = COALESCE_FOR;
        let mut latest = watch.latest.lock().await;
        if let Some(text) = read(&hub, board).await.ok().filter(|text| *text != *latest) {
            for outbox in watch.subscribers.lock().values() {
                outbox.push(Outgoing::Text(text.clone()));
                pause += PAUSE_PER_SUBSCRIBER;
            }
            *latest = text;
        }
        drop(latest);
        sleep(pause).await;
    }
}

async fn read(hub: &Hub, board: Board) -> Result<String> {
    let top = Selection::After { place: Place::START, limit: LINES };
    let (lines, total) = hub.store.standings(board, top, hub.clock.now()).await?;
    let (leaderboard, date) = board.to_wire();
    let items = lines.into_iter().map(|(_, item)| item).collect();
    let message = ServerMessage::Standings { leaderboard, date, items, total };
    Ok(serde_json::to_string(&message).expect("its keys are strings"))
}
