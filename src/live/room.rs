//! One game in this node's memory, and who is watching it.

use std::{
    ops::{Deref, DerefMut},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
    time::Instant,
};

use tokio::sync::{Mutex, MutexGuard};
use tokio_util::task::AbortOnDropHandle;
use uuid::Uuid;

use super::{Hub, Outbox, gallery::Gallery, gestures::Gestures};
use crate::{
    bus::{Subscription, Topic},
    failure::Result,
    rules::{ConnectionId, Game, Millis, SeatIndex, view::Roster},
    store::GameKey,
};

pub struct Room {
    pub(super) hub: Arc<Hub>,
    pub(super) id: Uuid,
    pub(super) key: GameKey,
    /// Tells this room's gestures on the bus from those of the game's rooms on other nodes.
    pub(super) origin: u64,
    pub(super) shares_board: bool,
    table: Mutex<Table>,
    // Copies of the table's state, so that the chores can look at every room without waiting.
    position: AtomicU32,
    watched: AtomicBool,
    attended: AtomicBool,
    in_doubt: AtomicBool,
    /// A chore is already waiting for a turn here.
    pub(super) refreshing: AtomicBool,
}

pub(super) struct Table {
    pub game: Game,
    pub roster: Roster,
    /// Those who have a seat.
    pub viewers: Vec<Viewer>,
    pub gallery: Gallery,
    pub gestures: Gestures,
    /// The log may hold more than was folded in, so read it before deciding anything.
    pub stale: bool,
    pub failed_at: Option<Instant>,
    timer: Option<(Millis, AbortOnDropHandle<()>)>,
    subscription: Option<Subscription>,
}

pub(super) struct Viewer {
    pub connection: ConnectionId,
    pub seat: SeatIndex,
    pub outbox: Outbox,
}

/// Sole use of a room's table. Turns come in order, so a game has one entry in flight at a time.
pub(super) struct Turn<'a> {
    pub room: &'a Arc<Room>,
    pub began_at: Instant,
    table: MutexGuard<'a, Table>,
}

impl Room {
    /// `game` has either none of its log folded in, or all that is stored.
    pub(super) fn new(hub: Arc<Hub>, key: GameKey, game: Game, roster: Roster) -> Self {
        let (header, position) = (game.header(), game.position());
        let stale = position == 0;
        Self {
            hub,
            id: header.id,
            key,
            origin: rand::random(),
            shares_board: header.shares_board(),
            table: Mutex::new(Table {
                game,
                roster,
                viewers: Vec::new(),
                gallery: Gallery::default(),
                gestures: Gestures::default(),
                stale,
                failed_at: None,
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

    pub(super) async fn turn(self: &Arc<Self>) -> Turn<'_> {
        let table = self.table.lock().await;
        Turn { room: self, began_at: Instant::now(), table }
    }

    /// A turn with all that any node has committed so far, and the instant to decide at.
    ///
    /// Where others are connected, the database is asked before the turn is taken, so that a crowd
    /// coming in does not hold up the players with a query each.
    pub(super) async fn fresh_turn(self: &Arc<Self>) -> Result<(Turn<'_>, Millis)> {
        let mut head = None;
        if !self.may_be_behind() {
            head = Some(0);
        } else if self.is_watched() {
            head = self.hub.store.log_heads(&[self.key]).await?.pop().map(|(_, head)| head);
        }
        let mut turn = self.turn().await;
        turn.stale |= head.is_none_or(|head| turn.game.position() < head);
        let now = turn.settle().await?;
        Ok((turn, now))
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
        !self.hub.store.has_seen_every_write() || self.in_doubt.load(Relaxed)
    }

    /// The game has one seat, its clock runs, and its player is connected to this node.
    pub(super) fn is_attended(&self) -> bool {
        self.attended.load(Relaxed)
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.hub.forget_room(self.id);
    }
}

impl Table {
    pub fn viewer(&self, connection: ConnectionId) -> Option<&Viewer> {
        self.viewers.iter().find(|viewer| viewer.connection == connection)
    }
}

impl Turn<'_> {
    /// Fires the deadline on time. If that fails, or nobody is watching, the sweep gets to it.
    fn set_timer(&mut self, deadline: Option<Millis>) {
        if self.timer.as_ref().map(|(at, _)| *at) == deadline {
            return;
        }
        self.timer = deadline.map(|at| {
            let (room, clock) = (Arc::downgrade(self.room), self.room.hub.clock);
            let timer = tokio::spawn(async move {
                clock.sleep_until(at).await;
                // A task of its own, since entering the deadline replaces and aborts this one.
                if let Some(room) = room.upgrade() {
                    tokio::spawn(async move { room.turn().await.settle().await.ok() });
                }
            });
            (at, AbortOnDropHandle::new(timer))
        });
    }
}

/// Whatever a turn changed, and however it ended, the room is left in step with its table.
impl Drop for Turn<'_> {
    fn drop(&mut self) {
        let room = self.room;
        let has_audience = !self.viewers.is_empty() || !self.gallery.is_empty();
        let watched = has_audience && !self.game.is_finished();
        // Emotes go on after the end.
        let listens = watched || (has_audience && !self.game.header().is_played_alone());
        let attended = self.game.attendant().is_some_and(|it| self.viewer(it).is_some());
        room.position.store(self.game.position(), Relaxed);
        room.watched.store(watched, Relaxed);
        room.attended.store(attended, Relaxed);
        room.in_doubt.store(self.stale, Relaxed);
        self.set_timer(self.game.deadline_at().filter(|_| watched));
        if listens != self.subscription.is_some() {
            self.subscription = listens.then(|| room.hub.bus.subscribe(Topic::Game(room.id)));
        }
    }
}

impl Deref for Turn<'_> {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.table
    }
}

impl DerefMut for Turn<'_> {
    fn deref_mut(&mut self) -> &mut Table {
        &mut self.table
    }
}
