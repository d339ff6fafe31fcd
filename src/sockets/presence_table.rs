//! The table of who is online that the nodes keep together, in SQL.
//!
//! A node's players are dealt into 256 rows, and a round rewrites those that have changed. So a
//! round is one statement of bounded size, whether one player has come or all have at once.

use std::collections::HashMap;

use ninefold_rules::Millis;
use ninefold_store::{NodeId, Store};
use uuid::Uuid;

use crate::reply::Result;

const SIGN_OF_LIFE_EVERY_MS: Millis = 2_000;
/// Longer than a write may take, so that one slow commit does not empty a node.
pub const SILENT_AFTER_MS: Millis = 8_000;
const DELETE_AFTER_MS: Millis = 60_000;

/// One node's players. A shard that is absent has none.
#[derive(Default)]
struct Page {
    written_at: Millis,
    shards: HashMap<u8, Vec<Uuid>>,
}

pub struct PresenceTable {
    node: NodeId,
    own: Page,
    /// The last write went through, so `own` is what the others can read.
    own_is_stored: bool,
    others: HashMap<NodeId, Page>,
}

impl PresenceTable {
    pub fn new(node: NodeId) -> Self {
        let (own, others) = Default::default();
        Self { node, own, own_is_stored: true, others }
    }

    pub fn other_nodes(&self) -> impl Iterator<Item = NodeId> {
        self.others.keys().copied()
    }

    pub fn elsewhere(&self) -> impl Iterator<Item = Uuid> {
        self.others.values().flat_map(|page| page.shards.values()).flatten().copied()
    }

    pub async fn write(&mut self, store: &Store, here: &[Uuid], now: Millis) -> Result<()> {
        let mut shards = HashMap::<u8, Vec<Uuid>>::new();
        for &player in here {
            shards.entry(player.as_bytes()[15]).or_default().push(player);
        }
        shards.values_mut().for_each(|players| players.sort_unstable());

        let silence_ms = now - self.own.written_at;
        let unchanged = self.own_is_stored && shards == self.own.shards;
        if unchanged && (here.is_empty() || silence_ms < SIGN_OF_LIFE_EVERY_MS) {
            return Ok(());
        }
        // After a long silence, the others may have deleted this node's rows.
        let all = !self.own_is_stored || silence_ms >= SILENT_AFTER_MS;
        let is_due = |shard: &u8| {
            all || (unchanged && *shard == 0) || shards.get(shard) != self.own.shards.get(shard)
        };
        let due: Vec<_> = (0..=u8::MAX)
            .filter(is_due)
            .map(|shard| (shard, shards.get(&shard).cloned().unwrap_or_default()))
            .collect();
        self.own = Page { written_at: now.max(self.own.written_at + 1), shards };
        self.own_is_stored = false;
        store.write_presence(self.node, self.own.written_at, &due).await?;
        self.own_is_stored = true;
        Ok(())
    }

    pub async fn read(&mut self, store: &Store, now: Millis) -> Result<()> {
        let heads = store.presence_heads().await?.into_iter().filter(|it| it.0 != self.node);
        let (living, silent): (HashMap<_, _>, HashMap<_, _>) =
            heads.partition(|&(_, written_at)| now - written_at < SILENT_AFTER_MS);
        self.others.retain(|node, _| living.contains_key(node));
        for (node, written_at) in living {
            let page = self.others.entry(node).or_default();
            if page.written_at < written_at {
                page.shards.extend(store.presence_after(node, page.written_at).await?);
                page.written_at = written_at;
            }
        }
        for (node, written_at) in silent {
            if now - written_at >= DELETE_AFTER_MS {
                store.delete_presence(node, written_at).await?;
            }
        }
        Ok(())
    }
}
