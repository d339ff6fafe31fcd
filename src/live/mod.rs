//! Games in memory, and the path that every change to one takes.
//!
//! No node owns a game. Each keeps a [`Room`] for the games that it is serving, which may be behind
//! the database at any time. That is safe because every answer rests on an entry that was stored at
//! the next position of the log, which only an up-to-date node can do.

mod advice;
mod chores;
mod commit;
mod gallery;
mod gestures;
mod outbox;
mod play;
mod room;
mod sessions;
mod visits;
mod writer;

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::{Arc, Weak},
    time::Duration,
};

pub use chores::start_chores;
pub use outbox::{Farewell, Outbox, OutboxReader, Outgoing};
use parking_lot::Mutex;
pub use play::Joined;
pub use room::Room;
pub use sessions::Sessions;
use uuid::Uuid;
use writer::Writer;

use crate::{
    bus::Bus,
    clock::Clock,
    failure::{Failure, Result},
    leaderboards::Watches,
    metrics::Metrics,
    notices::Inboxes,
    rules::{Game, view::Roster},
    store::{GameKey, Store},
    workshop::Workshop,
};

const AWAIT_FIRST_JOIN: Duration = Duration::from_secs(2);

pub struct Hub {
    pub store: Arc<Store>,
    pub clock: Clock,
    pub metrics: Arc<Metrics>,
    pub sessions: Sessions,
    pub inboxes: Inboxes,
    pub watches: Watches,
    pub bus: Bus,
    writer: Writer,
    workshop: Workshop,
    rooms: Mutex<HashMap<Uuid, Weak<Room>>>,
}

impl Hub {
    pub fn new(store: Arc<Store>, bus: Bus, clock: Clock, metrics: Arc<Metrics>) -> Arc<Self> {
        Arc::new(Self {
            writer: Writer::start(store.clone(), metrics.batch_size.clone()),
            workshop: Workshop::new(),
            sessions: Sessions::default(),
            inboxes: Inboxes::default(),
            watches: Watches::default(),
            rooms: Mutex::default(),
            store,
            clock,
            metrics,
            bus,
        })
    }

    /// The game's room, which stays in memory for as long as anyone holds it.
    pub async fn room(self: &Arc<Self>, id: Uuid) -> Result<Arc<Room>> {
        if let Some(room) = self.open_room(id) {
            return Ok(room);
        }
        let (key, header) = self.store.header(id).await?.ok_or_else(Failure::game_not_found)?;
        let mut rooms = self.rooms.lock();
        if let Some(room) = rooms.get(&id).and_then(Weak::upgrade) {
            return Ok(room);
        }
        let room = Arc::new(Room::new(self.clone(), key, Game::new(header), Roster::default()));
        rooms.insert(id, Arc::downgrade(&room));
        self.metrics.games.set(rooms.len() as i64);
        Ok(room)
    }

    /// Keeps a game that has just been stored in memory for a moment, which saves reading it back.
    pub fn await_first_join(self: &Arc<Self>, key: GameKey, game: Game, roster: Roster) {
        let mut rooms = self.rooms.lock();
        let Entry::Vacant(place) = rooms.entry(game.header().id) else { return };
        let room = Arc::new(Room::new(self.clone(), key, game, roster));
        place.insert(Arc::downgrade(&room));
        self.metrics.games.set(rooms.len() as i64);
        drop(rooms);
        tokio::spawn(async move {
            tokio::time::sleep(AWAIT_FIRST_JOIN).await;
            drop(room);
        });
    }

    fn open_room(&self, id: Uuid) -> Option<Arc<Room>> {
        self.rooms.lock().get(&id)?.upgrade()
    }

    fn open_rooms(&self) -> Vec<Arc<Room>> {
        self.rooms.lock().values().filter_map(Weak::upgrade).collect()
    }

    /// A new room for the same game may have taken the place already.
    fn forget_room(&self, id: Uuid) {
        let mut rooms = self.rooms.lock();
        if rooms.get(&id).is_some_and(|room| room.strong_count() == 0) {
            rooms.remove(&id);
        }
        self.metrics.games.set(rooms.len() as i64);
    }
}
