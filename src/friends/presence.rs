//! Who is online. Each node works that out in rounds, and tells its own sockets, without the bus.
//!
//! Opening or closing a socket costs nothing here: a round looks at who has one.

use std::{collections::HashSet, sync::Arc, time::Duration};

use ninefold_protocol::ServerMessage;
use parking_lot::RwLock;
use uuid::Uuid;

use super::roll::Roll;
use crate::{failure::Result, live::Hub};

const ROUND_EVERY: Duration = Duration::from_millis(500);

/// As of the last round, so that a list and the messages after it never disagree.
#[derive(Clone, Default)]
pub struct Presence(Arc<RwLock<HashSet<Uuid>>>);

impl Presence {
    pub fn start(hub: Arc<Hub>) -> Self {
        let presence = Self::default();
        tokio::spawn(presence.clone().keep_up(hub));
        presence
    }

    pub fn is_online(&self, player: Uuid) -> bool {
        self.0.read().contains(&player)
    }

    /// A step that fails has had its cause logged, and is made up for in the next round.
    async fn keep_up(self, hub: Arc<Hub>) {
        let (mut roll, mut untold) = (Roll::new(), HashSet::new());
        loop {
            tokio::time::sleep(ROUND_EVERY).await;
            let here = hub.sessions.players();
            if !hub.store.is_exclusive() {
                roll.write(&hub.store, &here, hub.clock.now()).await.ok();
                roll.read(&hub.store, hub.clock.now()).await.ok();
            }
            let online: HashSet<_> = roll.elsewhere().chain(here.iter().copied()).collect();
            untold.extend(online.symmetric_difference(&self.0.read()));
            *self.0.write() = online;
            if here.is_empty() || self.tell_friends(&hub, &untold).await.is_ok() {
                untold = HashSet::new();
            }
        }
    }

    async fn tell_friends(&self, hub: &Hub, changed: &HashSet<Uuid>) -> Result<()> {
        let changed: Vec<_> = changed.iter().copied().collect();
        for (player_id, friend) in hub.store.friend_pairs(&changed).await? {
            if self.is_online(friend) {
                let online = self.is_online(player_id);
                hub.sessions.tell_here(friend, &ServerMessage::Presence { player_id, online });
            }
            tokio::task::consume_budget().await;
        }
        Ok(())
    }
}
