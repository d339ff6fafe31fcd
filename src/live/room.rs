//! One game in this node's memory, and who is watching it.

use std::{
    ops::{Deref, DerefMut},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
    time::Instant,
};

use ninefold_protocol::ServerMessage;
use ninefold_rules::{
    Millis,
    game::{ConnectionId, Game, SeatIndex, view::Roster},
};
use ninefold_store::{GameKey, LogEnd};
use tokio::sync::{Mutex, MutexGuard};
use tokio_util::task::AbortOnDropHandle;
use uuid::Uuid;

use super::{Rooms, ephemeral::EphemeralState, spectators::Spectators};
use crate::{
    bus::{Subscription, Topic},
    leaderboards::Following,
    reply::Result,
    sockets::Outbox,
};

pub struct Room {
    pub(super) rooms: Arc<Rooms>,
    pub(super) id: Uuid,
    pub(super) key: GameKey,
    /// Tells this room's ephemeral messages on the bus from those of the game's rooms on other nodes.
    pub(super) origin: u64,
    pub(super) is_cooperative: bool,
    /// How often the database had gone back when it was made.
    rewinds: u64,
    state: Mutex<RoomState>,
    // Copies of the state, so that the background tasks can look at every room without waiting.
    position: AtomicU32,
    watched: AtomicBool,
    attended: AtomicBool,
    in_doubt: AtomicBool,
    /// A background task is already waiting for the lock.
    pub(super) refreshing: AtomicBool,
}

pub(super) struct RoomState {
    pub game: Game,
    pub end: LogEnd,
    pub roster: Roster,
    /// Those who have a seat.
    pub viewers: Vec<Viewer>,
    pub spectators: Spectators,
    pub ephemeral: EphemeralState,
    /// The log may hold more than was folded in, so read it before deciding anything.
    pub stale: bool,
    pub failed_at: Option<Instant>,
    /// The last pair that was found to be within its daily limit, and when.
    pub within_limit: Option<([Uuid; 2], Instant)>,
    timer: Option<(Millis, AbortOnDropHandle<()>)>,
    subscription: Option<Subscription>,
}

pub(super) struct Viewer {
    pub connection: ConnectionId,
    pub seat: SeatIndex,
    pub outbox: Outbox,
    /// Events from the start on, until the log says that this seat is sent the givens.
    pub held: Vec<ServerMessage>,
    /// When it joined, or was last asked for a sign of life ahead of the start.
    pub asked_at: Instant,
    /// From the countdown until the seat ends.
    pub undisturbed: Option<Following>,
}

/// Sole use of a room's state. The lock is fair, and a game has one entry in flight at a time.
pub(super) struct LockedRoom<'a> {
    pub room: &'a Arc<Room>,
    pub began_at: Instant,
    state: MutexGuard<'a, RoomState>,
}

impl Room {
    /// `game` has either none of its log folded in, or all that is stored.
    pub(super) fn new(rooms: Arc<Rooms>, end: LogEnd, game: Game, roster: Roster) -> Self {
        let (header, position) = (game.header(), game.position());
        let stale = position == 0;
        Self {
            rewinds: rooms.uptime.rewind_count(),
            rooms,
            id: header.id,
            key: end.game,
            origin: rand::random(),
            is_cooperative: header.is_cooperative(),
            state: Mutex::new(RoomState {
                game,
                end,
                roster,
                viewers: Vec::new(),
                spectators: Spectators::default(),
                ephemeral: EphemeralState::default(),
                stale,
                failed_at: None,
                within_limit: None,
                timer: None,
                subscription: None,
            }),
            position: AtomicU32::new(position),
            watched: AtomicBool::new(false),
            attended: AtomicBool::new(false),
            in_doubt: AtomicBool::new(stale),
            refreshing: AtomicBool::new(false),
        }
    }

    pub(super) async fn lock(self: &Arc<Self>) -> LockedRoom<'_> {
        let state = self.state.lock().await;
        LockedRoom { room: self, began_at: Instant::now(), state }
    }

    /// False once the database has gone back in time, after which nothing in here can be believed.
    pub(super) fn is_current(&self) -> bool {
        self.rewinds == self.rooms.uptime.rewind_count()
    }

    /// Whether someone has come or gone, or an outage has ended, without an entry. False while it is in use.
    pub(super) fn lacks_an_entry(self: &Arc<Self>, now: Millis) -> bool {
        self.state.try_lock().is_ok_and(|state| {
            let locked = LockedRoom { room: self, began_at: Instant::now(), state };
            let outage_at = locked.game.next_outage_at(self.rooms.store.outages().all());
            outage_at.is_some() || locked.attendance_entry(now).is_some()
        })
    }

    /// The locked room with all that any node has committed so far, and the instant to decide at.
    ///
    /// Where others are connected, the database is asked before the lock is taken, so that a crowd
    /// coming in does not hold up the players with a query each.
    pub(super) async fn lock_fresh(self: &Arc<Self>) -> Result<(LockedRoom<'_>, Millis)> {
        let mut head = None;
        if !self.may_be_behind() {
            head = Some(0);
        } else if self.is_watched() {
            let found = self.rooms.store.log_heads(&[self.key]).await?.pop();
            head = found.map(|(_, head)| head).filter(|&it| it > 0);
        }
        let mut locked = self.lock().await;
        locked.stale |= head.is_none_or(|head| head != 0 && locked.game.position() != head);
        let now = locked.apply_deadlines().await?;
        Ok((locked, now))
    }

    pub fn key(&self) -> GameKey {
        self.key
    }

    pub(super) fn position(&self) -> u32 {
        self.position.load(Relaxed)
    }

    /// The game is unfinished, and has a viewer on this node.
    pub(super) fn is_watched(&self) -> bool {
        self.watched.load(Relaxed)
    }

    /// Where this node alone writes, only a commit of unknown outcome leaves a room behind its log.
    pub(super) fn may_be_behind(&self) -> bool {
        !self.rooms.store.has_seen_every_write() || self.in_doubt.load(Relaxed)
    }

    /// The game has one seat, its clock runs, and its player is connected to this node.
    pub(super) fn is_attended(&self) -> bool {
        self.attended.load(Relaxed)
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.rooms.forget_room(self.id);
    }
}

impl RoomState {
    pub fn viewer(&self, connection: ConnectionId) -> Option<&Viewer> {
        self.viewers.iter().find(|viewer| viewer.connection == connection)
    }
}

impl LockedRoom<'_> {
    /// Fires the deadline on time. If that fails, or nobody is watching, the sweep gets to it.
    fn set_timer(&mut self, deadline: Option<Millis>) {
        if self.timer.as_ref().map(|(at, _)| *at) == deadline {
            return;
        }
        self.timer = deadline.map(|at| {
            let (room, clock) = (Arc::downgrade(self.room), self.room.rooms.clock);
            let timer = tokio::spawn(async move {
                clock.sleep_until(at).await;
                // A task of its own, since entering the deadline replaces and aborts this one.
                if let Some(room) = room.upgrade() {
                    tokio::spawn(async move { room.lock().await.apply_deadlines().await.ok() });
                }
            });
            (at, AbortOnDropHandle::new(timer))
        });
    }
}

/// Whatever the holder changed, and however it let go, the room is left in step with its state.
impl Drop for LockedRoom<'_> {
    fn drop(&mut self) {
        let room = self.room;
        let has_audience = !self.viewers.is_empty() || !self.spectators.is_empty();
        let watched = has_audience && !self.game.is_finished();
        // Emotes go on after the end.
        let listens = watched || (has_audience && !self.game.header().is_played_alone());
        let attended = self.game.attendant().is_some_and(|it| self.viewer(it).is_some());
        room.position.store(self.game.position(), Relaxed);
        room.watched.store(watched, Relaxed);
        room.attended.store(attended, Relaxed);
        room.in_doubt.store(self.stale, Relaxed);
        let RoomState { game, viewers, .. } = &mut *self.state;
        for viewer in
            viewers.iter_mut().filter(|it| it.undisturbed.is_some() != game.is_in_play(it.seat))
        {
            let hold = || room.rooms.leaderboards.hold(game.player(viewer.seat));
            viewer.undisturbed = viewer.undisturbed.is_none().then(hold);
        }
        self.set_timer(self.game.deadline_at().filter(|_| watched));
        if listens != self.subscription.is_some() {
            self.subscription = listens.then(|| room.rooms.bus.subscribe(Topic::Game(room.id)));
        }
    }
}

impl Deref for LockedRoom<'_> {
    type Target = RoomState;

    fn deref(&self) -> &RoomState {
        &self.state
    }
}

impl DerefMut for LockedRoom<'_> {
    fn deref_mut(&mut self) -> &mut RoomState {
        &mut self.state
    }
}
