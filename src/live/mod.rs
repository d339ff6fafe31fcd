//! Games in memory, and the path that every change to one takes.
//!
//! No node owns a game. Each keeps a [`Room`] for the games that it is serving, which may be behind
//! the database at any time. That is safe because every answer rests on an entry that was stored at
//! the next position of the log, which only an up-to-date node can do.

mod attendance;
mod commit;
mod delivery;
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
    collections::HashMap,
    ops::Deref,
    sync::{Arc, Weak},
    time::Duration,
};

use ninefold_protocol::Code;
use ninefold_rules::{
    CorruptLog,
    game::{Game, Header, view::Roster},
};
use ninefold_store::{LogEnd, Store, StoreError};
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
    uptime::Uptime,
};

pub use play::Joined;
pub use room::Room;

const AWAIT_FIRST_JOIN: Duration = Duration::from_secs(2);

/// What rooms use of the rest of the node.
pub struct Services {
    pub store: Arc<Store>,
    pub bus: Arc<Bus>,
    pub clock: Clock,
    pub metrics: Arc<Metrics>,
    pub notices: Arc<Notices>,
    pub leaderboards: Arc<Leaderboards>,
    pub presence: Arc<Presence>,
    pub uptime: Arc<Uptime>,
    pub cpu_pool: CpuPool,
}

pub struct Rooms {
    services: Services,
    writer: Writer,
    open: Mutex<HashMap<Uuid, Weak<Room>>>,
}

impl Deref for Rooms {
    type Target = Services;

    fn deref(&self) -> &Services {
        &self.services
    }
}

impl Rooms {
    pub fn start(services: Services) -> Arc<Self> {
        let writer = Writer::start(services.store.clone(), services.metrics.batch_size.clone());
        let rooms = Arc::new(Self { services, writer, open: Mutex::default() });
        tasks::start(&rooms);
        rooms
    }

    /// The game's room, which stays in memory for as long as anyone holds it.
    pub async fn get(self: &Arc<Self>, id: Uuid) -> Result<Arc<Room>> {
        if let Some(room) = self.open_room(id) {
            return Ok(room);
        }
        let found = self.store.header(id).await;
        if let Err(StoreError::Damaged(damage)) = found
            && damage != Header::NEWER
        {
            self.set_aside(id, damage).await?;
            return Err(Failure::new(Code::Internal, "This game can no longer be read."));
        }
        let (key, header) = found?.ok_or_else(Failure::game_not_found)?;
        Ok(self.keep(LogEnd::new(key, id, 0, &[]), Game::new(header), Roster::default()))
    }

    /// `None` for a game that cannot be read, and has therefore been set aside.
    pub async fn get_unless_damaged(self: &Arc<Self>, id: Uuid) -> Result<Option<Arc<Room>>> {
        match self.get(id).await {
            Err(Failure { code: Code::Internal, .. }) => Ok(None),
            room => room.map(Some),
        }
    }

    /// Keeps a game that has just been stored in memory for a moment, which saves reading it back.
    pub fn await_first_join(self: &Arc<Self>, end: LogEnd, game: Game, roster: Roster) {
        let room = self.keep(end, game, roster);
        tokio::spawn(async move {
            tokio::time::sleep(AWAIT_FIRST_JOIN).await;
            drop(room);
        });
    }

    /// Gives the room that is open already, if there is one.
    fn keep(self: &Arc<Self>, end: LogEnd, game: Game, roster: Roster) -> Arc<Room> {
        // Declared before the lock is taken, since dropping a room takes it too.
        let (earlier, room);
        let mut rooms = self.open.lock();
        earlier = rooms.get(&end.id).and_then(Weak::upgrade);
        if let Some(current) = earlier.as_ref().filter(|it| it.is_current()) {
            return current.clone();
        }
        room = Arc::new(Room::new(self.clone(), end, game, roster));
        rooms.insert(end.id, Arc::downgrade(&room));
        self.metrics.games.set(rooms.len() as i64);
        room
    }

    /// Ends a live game that cannot be read, at no cost to anyone.
    async fn set_aside(&self, game_id: Uuid, damage: CorruptLog) -> Result<()> {
        if self.store.set_aside(game_id, damage, self.clock.now()).await? {
            self.metrics.damaged_games.inc();
            tracing::error!(%game_id, "a game is set aside as aborted, since {damage}");
        }
        Ok(())
    }

    fn open_room(&self, id: Uuid) -> Option<Arc<Room>> {
        let room = self.open.lock().get(&id)?.upgrade();
        room.filter(|it| it.is_current())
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
