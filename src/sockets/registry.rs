//! Whose sockets are open on this node.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use ninefold_protocol::{Code, ServerMessage, close};
use ninefold_store::Store;
use parking_lot::Mutex;
use uuid::Uuid;

use super::Outbox;
use crate::{
    bus::{Bus, Topic},
    reply::{Failure, Result},
    runtime::every,
};

/// On one node. It leaves room for a phone whose dead sockets have not timed out yet.
const MAX_SOCKETS_PER_PLAYER: usize = 16;

const CHECK_SESSIONS_EVERY: Duration = Duration::from_secs(5);

pub struct Sockets {
    store: Arc<Store>,
    bus: Arc<Bus>,
    by_player: Mutex<HashMap<Uuid, Vec<Socket>>>,
    /// The store's mark of other writers at the last check for ended sessions, and its time.
    last_check: Mutex<Option<(i64, Instant)>>,
}

struct Socket {
    id: u64,
    session: Uuid,
    added_at: Instant,
    outbox: Outbox,
}

impl Sockets {
    pub fn start(store: Arc<Store>, bus: Arc<Bus>) -> Arc<Self> {
        let sockets = Arc::new(Self {
            store,
            bus,
            by_player: Mutex::default(),
            last_check: Mutex::default(),
        });
        every(CHECK_SESSIONS_EVERY, &sockets, Self::check_sessions);
        sockets
    }

    /// `id` is the socket's, and is given to `remove` when it closes.
    pub fn add(&self, player: Uuid, session: Uuid, id: u64, outbox: Outbox) -> Result<()> {
        let mut by_player = self.by_player.lock();
        let sockets = by_player.entry(player).or_default();
        if sockets.len() >= MAX_SOCKETS_PER_PLAYER {
            let message = format!("You have {MAX_SOCKETS_PER_PLAYER} connections open already.");
            return Err(Failure::new(Code::TooManySockets, message));
        }
        sockets.push(Socket { id, session, added_at: Instant::now(), outbox });
        Ok(())
    }

    pub fn remove(&self, player: Uuid, id: u64) {
        let mut by_player = self.by_player.lock();
        let Some(sockets) = by_player.get_mut(&player) else { return };
        sockets.retain(|socket| socket.id != id);
        if sockets.is_empty() {
            by_player.remove(&player);
        }
    }

    pub fn has(&self, player: Uuid) -> bool {
        self.by_player.lock().contains_key(&player)
    }

    /// Those who have a socket on this node.
    pub fn players(&self) -> Vec<Uuid> {
        self.by_player.lock().keys().copied().collect()
    }

    /// Sends a message to the player's sockets on this node only.
    pub fn tell_here(&self, player: Uuid, message: &ServerMessage) {
        for socket in self.by_player.lock().get(&player).into_iter().flatten() {
            socket.outbox.send(message);
        }
    }

    pub fn close_all(&self, close_code: u16, failure: impl Fn() -> Failure) {
        self.by_player
            .lock()
            .values()
            .flatten()
            .for_each(|it| it.outbox.close(close_code, failure()));
    }

    /// Closes the sockets, on every node, of a session that is gone from the database.
    pub fn session_ended(&self, session: Uuid) {
        self.close_ended(|it| it == session);
        self.bus.publish(Topic::EndedSessions, || session.as_bytes().to_vec());
    }

    /// Takes in what another node's `session_ended` published.
    pub fn receive(&self, session: &[u8]) {
        self.close_ended(|it| it.as_bytes() == session);
    }

    /// For what the bus lost, and what `ninefold admin` did.
    async fn check_sessions(self: Arc<Self>) -> Result<()> {
        // A lone node closes what it ends itself, but for a socket that was just saying `hello`.
        let mark = self.store.mark_of_other_writers().await?;
        let last = self.last_check.lock().filter(|&(it, _)| Some(it) == mark);
        let began_at = Instant::now();
        let ended = self.store.ended_sessions(&self.sessions(last.map(|(_, at)| at))).await?;
        self.close_ended(|session| ended.contains(&session));
        *self.last_check.lock() = mark.map(|mark| (mark, began_at));
        Ok(())
    }

    fn sessions(&self, added_since: Option<Instant>) -> Vec<Uuid> {
        let by_player = self.by_player.lock();
        let sockets = by_player.values().flatten();
        sockets.filter(|it| Some(it.added_at) >= added_since).map(|it| it.session).collect()
    }

    fn close_ended(&self, has_ended: impl Fn(Uuid) -> bool) {
        for socket in self.by_player.lock().values().flatten().filter(|it| has_ended(it.session)) {
            socket
                .outbox
                .close(close::BAD_TOKEN, Failure::new(Code::BadToken, "This session has ended."));
        }
    }
}
