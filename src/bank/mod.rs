//! Puzzles made ahead of need.

use std::{sync::Arc, time::Duration};

use ninefold_engine::{Puzzle, Tier, generate};
use ninefold_protocol::Code;
use tokio::sync::Notify;

use crate::{
    clock::Clock,
    failure::{Failure, Result},
    metrics::Metrics,
    store::{BankPuzzle, Store},
    workshop::Workshop,
};

/// Finds what other nodes have taken, and tries again after a failure.
const LOOK_EVERY: Duration = Duration::from_secs(5);
/// Small, so that an empty tier gets its turn soon.
const FILL_AT_ONCE: u64 = 4;
/// Each try can lose its puzzle to another request.
const TRIES: usize = 20;

pub struct Bank {
    store: Arc<Store>,
    clock: Clock,
    /// For a game that finds its tier empty. The filler has its own, so that it is never ahead in line.
    urgent: Workshop,
    drawn: Notify,
}

impl Bank {
    pub fn new(store: Arc<Store>, clock: Clock) -> Arc<Self> {
        Arc::new(Self { store, clock, urgent: Workshop::new(), drawn: Notify::new() })
    }

    /// A puzzle that has never been served.
    pub async fn draw(&self, tier: Tier) -> Result<BankPuzzle> {
        self.drawn.notify_one();
        for _ in 0..TRIES {
            if let Some(puzzle) = self.store.take_puzzle(tier, self.clock.now()).await? {
                return Ok(puzzle);
            }
            self.make(&self.urgent, tier, 1).await?;
        }
        Err(Failure::new(Code::Unavailable, "No puzzle is ready. Try again in a moment."))
    }

    /// Keeps `depth` puzzles of each tier ready, for as long as the node runs.
    pub async fn keep_filled(self: Arc<Self>, depth: u64, metrics: Arc<Metrics>) {
        let workshop = Workshop::new();
        loop {
            if !self.fill_emptiest(&workshop, depth, &metrics).await.unwrap_or(false) {
                tokio::time::timeout(LOOK_EVERY, self.drawn.notified()).await.ok();
            }
        }
    }

    /// False when every tier is full.
    async fn fill_emptiest(
        &self,
        workshop: &Workshop,
        depth: u64,
        metrics: &Metrics,
    ) -> Result<bool> {
        let depths = self.store.bank_depths().await?;
        for (tier, ready) in depths {
            metrics.bank_depth.get_or_create(&[("tier", tier.name())]).set(ready as i64);
        }
        let short = depths.into_iter().filter(|&(_, ready)| ready < depth);
        let Some((tier, ready)) = short.min_by_key(|&(_, ready)| ready) else { return Ok(false) };
        self.make(workshop, tier, FILL_AT_ONCE.min(depth - ready)).await?;
        Ok(true)
    }

    async fn make(&self, workshop: &Workshop, tier: Tier, count: u64) -> Result<()> {
        // The seed is secret and kept nowhere: it would give the solution away.
        let job = move || (0..count).map(|_| generate(tier, rand::random())).collect();
        let puzzles: std::result::Result<Vec<Puzzle>, _> = workshop.run(job).await?;
        let puzzles =
            puzzles.map_err(|error| Failure::new(Code::Unavailable, error.to_string()))?;
        self.store.add_puzzles(tier, &puzzles, self.clock.now()).await?;
        Ok(())
    }
}
