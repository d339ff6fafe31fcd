//! Whose sockets are open on this node.

use std::{collections::HashMap, time::Instant};

use ninefold_protocol::{Code, ServerMessage, close};
use parking_lot::Mutex;
use uuid::Uuid;

use super::{Hub, Outbox};
use crate::{
    bus::Topic,
    failure::{Failure, Result},
};

/// On one node. It leaves room for a phone whose dead sockets have not timed out yet.
const MAX_SOCKETS_PER_PLAYER: usize = 16;

#[derive(Default)]
pub struct Sessions {
    by_player: Mutex<HashMap<Uuid, Vec<Socket>>>,
    /// The store's mark of other writers at the last check for ended sessions, and its time.
    pub(super) last_check: Mutex<Option<(i64, Instant)>>,
}

struct Socket {
    id: u64,
    session: Uuid,
    added_at: Instant,
    outbox: Outbox,
}

impl Sessions {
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

    pub(super) fn ids(&self, added_since: Option<Instant>) -> Vec<Uuid> {
        let by_player = self.by_player.lock();
        let sockets = by_player.values().flatten();
        sockets.filter(|it| Some(it.added_at) >= added_since).map(|it| it.session).collect()
    }

    pub(super) fn close_ended(&self, has_ended: impl Fn(Uuid) -> bool) {
        for socket in self.by_player.lock().values().flatten().filter(|it| has_ended(it.session)) {
            socket
                .outbox
                .close(close::BAD_TOKEN, Failure::new(Code::BadToken, "This session has ended."));
        }
    }
}

impl Hub {
    /// Closes the sockets, on every node, of a session that is gone from the database.
    pub fn session_ended(&self, session: Uuid) {
        self.sessions.close_ended(|it| it == session);
        self.bus.publish(Topic::EndedSessions, || session.as_bytes().to_vec());
    }
}
