//! Games in memory, and the path that every change to one takes.
//!
//! No node owns a game. Each keeps a [`Room`] for the games that it is serving, which may be behind
//! the database at any time. That is safe because every answer rests on an entry that was stored at
//! the next position of the log, which only an up-to-date node can do.

mod attendance;
mod commit;
mod ephemeral;
mod hints;
mod play;
mod requests;
mod room;
mod route_check;
mod spectators;
mod tasks;
mod writer;

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::{Arc, Weak},
    time::Duration,
};

use ninefold_rules::game::{Game, view::Roster};
use ninefold_store::{GameKey, Store};
use parking_lot::Mutex;
use uuid::Uuid;

use self::writer::Writer;
use crate::{
    bus::Bus,
    leaderboards::Leaderboards,
    notices::Notices,
    reply::{Failure, Result},
    runtime::{Clock, CpuPool, Metrics},
    sockets::Presence,
};

pub use play::Joined;
pub use room::Room;

const AWAIT_FIRST_JOIN: Duration = Duration::from_secs(2);

pub struct Rooms {
    store: Arc<Store>,
    bus: Arc<Bus>,
    clock: Clock,
    metrics: Arc<Metrics>,
    notices: Arc<Notices>,
    leaderboards: Arc<Leaderboards>,
    presence: Arc<Presence>,
    writer: Writer,
    /// For hints and route checks.
    cpu_pool: CpuPool,
    open: Mutex<HashMap<Uuid, Weak<Room>>>,
}

impl Rooms {
    pub fn start(
        store: Arc<Store>,
        bus: Arc<Bus>,
        clock: Clock,
        metrics: Arc<Metrics>,
        notices: Arc<Notices>,
        leaderboards: Arc<Leaderboards>,
        presence: Arc<Presence>,
    ) -> Arc<Self> {
        let writer = Writer::start(store.clone(), metrics.batch_size.clone());
        let (cpu_pool, open) = (CpuPool::new(), Mutex::default());
        let rooms = Arc::new(Self {
            store,
            bus,
            clock,
            metrics,
            notices,
            leaderboards,
            presence,
            writer,
            cpu_pool,
            open,
        });
        tasks::start(&rooms);
        rooms
    }

    /// The game's room, which stays in memory for as long as anyone holds it.
    pub async fn get(self: &Arc<Self>, id: Uuid) -> Result<Arc<Room>> {
        if let Some(room) = self.open_room(id) {
            return Ok(room);
        }
        let (key, header) = self.store.header(id).await?.ok_or_else(Failure::game_not_found)?;
        let mut rooms = self.open.lock();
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
        let mut rooms = self.open.lock();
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
        self.open.lock().get(&id)?.upgrade()
    }

    fn open_rooms(&self) -> Vec<Arc<Room>> {
        self.open.lock().values().filter_map(Weak::upgrade).collect()
    }

    /// A new room for the same game may have taken the place already.
    fn forget_room(&self, id: Uuid) {
        let mut rooms = self.open.lock();
        if rooms.get(&id).is_some_and(|room| room.strong_count() == 0) {
            rooms.remove(&id);
        }
        self.metrics.games.set(rooms.len() as i64);
    }
}
