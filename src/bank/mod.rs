//! Puzzles made and graded ahead of need.

mod graded;
mod item;
#[cfg(test)]
mod tests;
mod upkeep;

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

pub use graded::{Graded, Unfit};
pub use item::{Basis, Facts, ItemDifficulty, Thresholds};
use ninefold_engine::Tier;
use ninefold_protocol::Code;
use tokio::{
    sync::{Notify, Semaphore},
    time::timeout,
};

use crate::{
    clock::Clock,
    failure::{Failure, Result},
    store::{BankPuzzle, Source, Store},
    workshop::Workshop,
};

/// How long a game may stand in line at an empty tier.
const WAIT_AT_MOST: Duration = Duration::from_secs(20);

pub struct Bank {
    store: Arc<Store>,
    clock: Clock,
    /// For games that find their tier empty. Upkeep has its own, so that it is never ahead in line.
    urgent: Workshop,
    /// A line for each tier in front of `urgent`, so that a rush on one does not hold up the others.
    turns: [Semaphore; Tier::ALL.len()],
    /// Whether a draw has had a preference since the filler last made extra puzzles for the tier.
    preferred: [AtomicBool; Tier::ALL.len()],
    drawn: Notify,
}

impl Bank {
    pub fn new(store: Arc<Store>, clock: Clock) -> Arc<Self> {
        let urgent = Workshop::new();
        let turns = Tier::ALL.map(|_| Semaphore::new(urgent.free_benches()));
        let (preferred, drawn) = Default::default();
        Arc::new(Self { store, clock, urgent, turns, preferred, drawn })
    }

    /// A puzzle that has never been served: of the preferred kind if one is ready, or else any.
    pub async fn draw(&self, tier: Tier, preference: Option<ItemDifficulty>) -> Result<BankPuzzle> {
        let drawn = match self.store.take_puzzle(tier, preference, self.clock.now()).await? {
            Some(ready) => ready,
            None => self.make_to_order(tier).await?,
        };
        self.preferred[tier as usize].fetch_or(preference.is_some(), Ordering::Relaxed);
        self.drawn.notify_one();
        Ok(drawn)
    }

    /// The puzzle is stored as served, so no other game can take it first.
    async fn make_to_order(&self, tier: Tier) -> Result<BankPuzzle> {
        let not_ready =
            || Failure::new(Code::Unavailable, "No puzzle is ready. Try again in a moment.");
        let line = &self.turns[tier as usize];
        let turn = match line.try_acquire() {
            Ok(turn) => turn,
            Err(_) => {
                let turn = timeout(WAIT_AT_MOST, line.acquire()).await.ok();
                let turn = turn.and_then(|turn| turn.ok()).ok_or_else(not_ready)?;
                // The filler may have caught up meanwhile.
                if let Some(ready) = self.store.take_puzzle(tier, None, self.clock.now()).await? {
                    return Ok(ready);
                }
                turn
            }
        };
        let made = generate(&self.urgent, tier, 1).await?;
        drop(turn);
        self.store.add_served_puzzle(tier, &made[0], self.clock.now()).await?.ok_or_else(not_ready)
    }

    async fn stock(&self, workshop: &Workshop, tier: Tier, count: u64) -> Result<()> {
        let made = generate(workshop, tier, count).await?;
        self.store.add_puzzles(tier, &made, Source::Generated, self.clock.now()).await?;
        Ok(())
    }
}

async fn generate(workshop: &Workshop, tier: Tier, count: u64) -> Result<Vec<Graded>> {
    let job = move || (0..count).map(|_| Graded::generate(tier)).collect::<anyhow::Result<_>>();
    workshop.run(job).await?.map_err(|error| Failure::new(Code::Unavailable, error.to_string()))
}
