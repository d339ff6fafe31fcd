//! Whose sockets are open on this node.

use std::collections::HashMap;

use ninefold_protocol::{Code, ServerMessage, close};
use parking_lot::Mutex;
use uuid::Uuid;

use super::{Hub, Outbox, Outgoing};
use crate::{
    bus::Topic,
    failure::{Failure, Result},
};

/// On one node. It leaves room for a phone whose dead sockets have not timed out yet.
const MAX_SOCKETS_PER_PLAYER: usize = 16;

/// What `tell` publishes: the node that it came from, the players, and the message.
type Told<'a> = (u64, Vec<Uuid>, &'a str);

pub struct Sessions {
    /// A publisher may hear its own message, and has served its sockets already.
    node_id: u64,
    by_player: Mutex<HashMap<Uuid, Vec<Socket>>>,
}

struct Socket {
    id: u64,
    session: Uuid,
    outbox: Outbox,
}

impl Default for Sessions {
    fn default() -> Self {
        Self { node_id: rand::random(), by_player: Mutex::default() }
    }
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
        sockets.push(Socket { id, session, outbox });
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

    pub(super) fn hear(&self, message: &[u8]) {
        if let Ok((node_id, players, text)) = postcard::from_bytes::<Told>(message)
            && node_id != self.node_id
        {
            self.send(&players, text);
        }
    }

    fn send(&self, players: &[Uuid], text: &str) {
        let by_player = self.by_player.lock();
        for socket in players.iter().filter_map(|player| by_player.get(player)).flatten() {
            socket.outbox.push(Outgoing::Text(text.to_owned()));
        }
    }

    pub(super) fn ids(&self) -> Vec<Uuid> {
        self.by_player.lock().values().flatten().map(|socket| socket.session).collect()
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
    /// Sends a message to the players' sockets on every node. It is not stored, so it is lost if
    /// the bus loses it.
    pub fn tell(&self, players: &[Uuid], message: &ServerMessage) {
        if players.is_empty() {
            return;
        }
        let text = serde_json::to_string(message).expect("its keys are strings");
        self.sessions.send(players, &text);
        self.bus.publish(Topic::Told, || {
            let told: Told = (self.sessions.node_id, players.to_vec(), &text);
            postcard::to_stdvec(&told).expect("a vector takes any write")
        });
    }

    /// Closes the sockets, on every node, of a session that is gone from the database.
    pub fn session_ended(&self, session: Uuid) {
        self.sessions.close_ended(|it| it == session);
        self.bus.publish(Topic::EndedSessions, || session.as_bytes().to_vec());
    }
}
