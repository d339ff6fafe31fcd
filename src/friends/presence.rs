//! Who is online. Each node works that out in rounds, and tells its own sockets, without the bus.
//!
//! Opening or closing a socket costs nothing here: a round looks at who has one.

use std::{collections::HashSet, sync::Arc, time::Duration};

use ninefold_protocol::ServerMessage;
use ninefold_store::Store;
use parking_lot::RwLock;
use uuid::Uuid;

use super::presence_table::PresenceTable;
use crate::{reply::Result, runtime::Clock, sockets::Sockets};

const ROUND_EVERY: Duration = Duration::from_millis(500);

pub struct Presence {
    store: Arc<Store>,
    clock: Clock,
    sockets: Arc<Sockets>,
    /// As of the last round, so that a list and the messages after it never disagree.
    online: RwLock<HashSet<Uuid>>,
}

impl Presence {
    pub fn start(store: Arc<Store>, clock: Clock, sockets: Arc<Sockets>) -> Arc<Self> {
        let presence = Arc::new(Self { store, clock, sockets, online: RwLock::default() });
        tokio::spawn(presence.clone().keep_up());
        presence
    }

    pub fn is_online(&self, player: Uuid) -> bool {
        self.online.read().contains(&player)
    }

    /// A step that fails has had its cause logged, and is made up for in the next round.
    async fn keep_up(self: Arc<Self>) {
        let (mut table, mut untold) = (PresenceTable::new(), HashSet::new());
        loop {
            tokio::time::sleep(ROUND_EVERY).await;
            let here = self.sockets.players();
            if !self.store.is_exclusive() {
                table.write(&self.store, &here, self.clock.now()).await.ok();
                table.read(&self.store, self.clock.now()).await.ok();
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
