//! Brings the notices that are stored for a player to their sockets.
//!
//! The bus only says whose notices have changed. One task on each node then reads them, and sends
//! each socket the difference from what it has been sent, so nothing comes twice or out of order.

mod delivery;
mod reads;

use std::{collections::HashMap, sync::Arc, time::Instant};

use ninefold_protocol::ServerMessage;
use ninefold_store::Store;
use parking_lot::Mutex;
use tokio::sync::{Notify, oneshot};
use uuid::Uuid;

use crate::{
    bus::{Bus, Topic},
    reply::Failure,
    runtime::{Clock, supervise},
    sockets::Outbox,
};

pub use reads::Reading;

pub struct Notices {
    store: Arc<Store>,
    bus: Arc<Bus>,
    clock: Clock,
    /// The sockets on this node, and what each has been sent.
    by_player: Mutex<HashMap<Uuid, Vec<Inbox>>>,
    /// The players to look at next, each with those who wait for that. A wait ends by a drop.
    due: Mutex<HashMap<Uuid, Vec<oneshot::Sender<()>>>>,
    wake: Notify,
    reads: reads::Reads,
}

struct Inbox {
    socket_id: u64,
    outbox: Outbox,
    opened_at: Instant,
    sent: Vec<Uuid>,
    /// Those of `sent` that this socket has read, and need not be told are gone.
    read: Vec<Uuid>,
}

impl Notices {
    pub fn start(store: Arc<Store>, bus: Arc<Bus>, clock: Clock) -> Arc<Self> {
        let (by_player, due, wake, reads) = Default::default();
        let notices = Arc::new(Self { store, bus, clock, by_player, due, wake, reads });
        delivery::start(&notices);
        supervise(notices.clone(), |it| Box::pin(reads::store_in_batches(it)));
        notices
    }

    /// Call it after committing a notice for these players, or withdrawing one. It never waits.
    pub fn changed(&self, players: &[Uuid]) {
        if !players.is_empty() {
            self.mark_due(players.iter().copied());
            let message = || players.iter().flat_map(|player| player.into_bytes()).collect();
            self.bus.publish(Topic::Notices, message);
        }
    }

    /// Returns once the unread notices have been sent, or are left to the next check.
    pub async fn open(&self, player: Uuid, socket_id: u64, outbox: Outbox) {
        let inbox = Inbox {
            socket_id,
            outbox,
            opened_at: Instant::now(),
            sent: Vec::new(),
            read: Vec::new(),
        };
        self.by_player.lock().entry(player).or_default().push(inbox);
        let (waiter, done) = oneshot::channel();
        self.due.lock().entry(player).or_default().push(waiter);
        self.wake.notify_one();
        done.await.ok();
    }

    pub fn close(&self, player: Uuid, socket_id: u64) {
        let mut by_player = self.by_player.lock();
        let Some(inboxes) = by_player.get_mut(&player) else { return };
        inboxes.retain(|inbox| inbox.socket_id != socket_id);
        if inboxes.is_empty() {
            by_player.remove(&player);
        }
    }

    /// Takes in what another node's `changed` published.
    pub fn receive(&self, message: &[u8]) {
        self.mark_due(message.as_chunks().0.iter().copied().map(Uuid::from_bytes));
    }

    fn mark_due(&self, players: impl Iterator<Item = Uuid>) {
        let by_player = self.by_player.lock();
        for player in players.filter(|player| by_player.contains_key(player)) {
            self.due.lock().entry(player).or_default();
            self.wake.notify_one();
        }
    }

    fn has_several(&self, player: Uuid) -> bool {
        self.by_player.lock().get(&player).is_some_and(|inboxes| inboxes.len() > 1)
    }

    fn report(&self, player: Uuid, socket_id: u64, failure: &Failure) {
        let by_player = self.by_player.lock();
        let mut inboxes = by_player.get(&player).into_iter().flatten();
        if let Some(inbox) = inboxes.find(|inbox| inbox.socket_id == socket_id) {
            let (code, message) = (failure.code, failure.message.to_string());
            inbox.outbox.send(&ServerMessage::Error { code, message, game_id: None });
        }
    }

    fn mark_read(&self, player: Uuid, socket_id: u64, id: Uuid) {
        let mut by_player = self.by_player.lock();
        for inbox in by_player.get_mut(&player).into_iter().flatten() {
            if inbox.socket_id == socket_id && inbox.sent.contains(&id) && !inbox.read.contains(&id)
            {
                inbox.read.push(id);
            }
        }
    }
}
