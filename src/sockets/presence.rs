//! Who is online, and on which nodes. Each node works that out in rounds, and tells its own sockets, without the bus.
//!
//! Opening or closing a socket costs nothing here: a round looks at who has one.

use std::{
    collections::HashSet,
    ops::Range,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use ninefold_protocol::ServerMessage;
use ninefold_rules::{Millis, game::ConnectionId};
use ninefold_store::{NodeId, Store};
use parking_lot::RwLock;
use uuid::Uuid;

use super::{
    Sockets,
    presence_table::{PresenceTable, SILENT_AFTER_MS},
};
use crate::{
    reply::Result,
    runtime::{Clock, supervise},
};

const ROUND_EVERY: Duration = Duration::from_millis(500);
const LONGEST_GAP_MS: Millis = 3_000;

pub struct Presence {
    store: Arc<Store>,
    clock: Clock,
    sockets: Arc<Sockets>,
    /// As of the last round, so that a list and the messages after it never disagree.
    online: RwLock<HashSet<Uuid>>,
    node: NodeId,
    connections: AtomicU32,
    /// The other nodes that have sockets, and the stretch in which the table has been read without a gap.
    other_nodes: RwLock<(Vec<NodeId>, Range<Millis>)>,
}

impl Presence {
    pub fn start(store: Arc<Store>, clock: Clock, sockets: Arc<Sockets>) -> Arc<Self> {
        let (online, connections, other_nodes) = Default::default();
        let node = rand::random();
        let presence =
            Arc::new(Self { store, clock, sockets, online, node, connections, other_nodes });
        supervise(presence.clone(), |it| Box::pin(it.keep_up()));
        presence
    }

    pub fn is_online(&self, player: Uuid) -> bool {
        self.online.read().contains(&player)
    }

    /// As `is_online`, but without its lag for a socket on this node.
    pub fn is_connected(&self, player: Uuid) -> bool {
        self.sockets.has(player) || (!self.store.is_exclusive() && self.is_online(player))
    }

    /// Its upper half is that of this node's id, so that others can tell when it has died with its node.
    pub fn new_connection(&self) -> ConnectionId {
        ConnectionId(
            self.node as u64 >> 32 << 32 | u64::from(self.connections.fetch_add(1, Relaxed)),
        )
    }

    /// For a connection that was alive at `alive_at`, and that this node does not have.
    pub fn has_gone(&self, connection: ConnectionId, alive_at: Millis) -> bool {
        let is_on = |node: &NodeId| *node as u64 >> 32 == connection.0 >> 32;
        let (others, read) = &*self.other_nodes.read();
        // After an outage of the database, every node seems to have been silent.
        let has_had_time = read.end > alive_at.max(read.start) + SILENT_AFTER_MS;
        let is_silent = has_had_time && !others.iter().any(is_on);
        self.store.is_exclusive() || is_on(&self.node) || is_silent
    }

    /// A step that fails has had its cause logged, and is made up for in the next round.
    async fn keep_up(&self) {
        let (mut table, mut untold) = (PresenceTable::new(self.node), HashSet::new());
        loop {
            tokio::time::sleep(ROUND_EVERY).await;
            let here = self.sockets.players();
            if !self.store.is_exclusive() {
                table.write(&self.store, &here, self.clock.now()).await.ok();
                let now = self.clock.now();
                if table.read(&self.store, now).await.is_ok() {
                    let (others, read) = &mut *self.other_nodes.write();
                    let start = if now - read.end > LONGEST_GAP_MS { now } else { read.start };
                    (*others, *read) = (table.other_nodes().collect(), start..now);
                }
            }
            let online: HashSet<_> = table.elsewhere().chain(here.iter().copied()).collect();
            untold.extend(online.symmetric_difference(&self.online.read()));
            *self.online.write() = online;
            if here.is_empty() || self.tell_friends(&untold).await.is_ok() {
                untold = HashSet::new();
            }
        }
    }

    async fn tell_friends(&self, changed: &HashSet<Uuid>) -> Result<()> {
        let changed: Vec<_> = changed.iter().copied().collect();
        for (player_id, friend) in self.store.friend_pairs(&changed).await? {
            if self.is_online(friend) {
                let online = self.is_online(player_id);
                self.sockets.tell_here(friend, &ServerMessage::Presence { player_id, online });
            }
            tokio::task::consume_budget().await;
        }
        Ok(())
    }
}
