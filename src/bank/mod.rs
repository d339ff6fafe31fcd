//! Puzzles made and graded ahead of need.

mod graded;
mod item;
#[cfg(test)]
mod tests;
mod upkeep;

use std::{
    collections::BTreeSet,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

pub use graded::{Graded, Unfit};
pub use item::{Basis, Facts, ItemDifficulty, Shelf, Thresholds};
use ninefold_engine::Tier;
use ninefold_protocol::Code;
use parking_lot::Mutex;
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
/// No two puzzles in the bank have the same givens, and a killer can have next to none.
const TRIES: usize = 5;

pub struct Bank {
    store: Arc<Store>,
    clock: Clock,
    /// For games that find their tier empty. Upkeep has its own, so that it is never ahead in line.
    urgent: Lines,
    /// A twist can take a second to make, and no classic game should wait behind it.
    urgent_twists: Lines,
    /// Whether a draw has had a preference since the filler last made extra puzzles for the tier.
    preferred: [AtomicBool; Tier::ALL.len()],
    /// The twists' banks that the filler has yet to top up.
    wanted: Mutex<BTreeSet<Shelf>>,
    drawn: Notify,
}

struct Lines {
    workshop: Workshop,
    /// A line for each tier, so that a rush on one does not hold up the others.
    turns: [Semaphore; Tier::ALL.len()],
}

impl Lines {
    fn new() -> Self {
        let workshop = Workshop::new();
        Self { turns: Tier::ALL.map(|_| Semaphore::new(workshop.free_benches())), workshop }
    }
}

impl Bank {
    pub fn new(store: Arc<Store>, clock: Clock) -> Arc<Self> {
        let (urgent, urgent_twists) = (Lines::new(), Lines::new());
        let (preferred, wanted, drawn) = Default::default();
        Arc::new(Self { store, clock, urgent, urgent_twists, preferred, wanted, drawn })
    }

    /// A puzzle that has never been served: of the preferred kind if one is ready, or else any.
    pub async fn draw(
        &self,
        shelf: Shelf,
        preference: Option<ItemDifficulty>,
    ) -> Result<BankPuzzle> {
        let drawn = match self.store.take_puzzle(shelf, preference, self.clock.now()).await? {
            Some(ready) => ready,
            None => self.make_to_order(shelf, WAIT_AT_MOST).await?,
        };
        if shelf.twist.is_some() {
            self.expect(shelf);
        } else {
            self.preferred[shelf.tier as usize].fetch_or(preference.is_some(), Ordering::Relaxed);
        }
        self.drawn.notify_one();
        Ok(drawn)
    }

    /// Has a few puzzles of a twist made ahead.
    pub fn expect(&self, shelf: Shelf) {
        self.wanted.lock().insert(shelf);
    }

    /// The puzzle is stored as served, so no other game can take it first.
    async fn make_to_order(&self, shelf: Shelf, patience: Duration) -> Result<BankPuzzle> {
        let not_ready =
            || Failure::new(Code::Unavailable, "No puzzle is ready. Try again in a moment.");
        let lines = if shelf.twist.is_some() { &self.urgent_twists } else { &self.urgent };
        let line = &lines.turns[shelf.tier as usize];
        for _ in 0..TRIES {
            let Ok(Ok(turn)) = timeout(patience, line.acquire()).await else {
                // The filler may have caught up meanwhile.
                let ready = self.store.take_puzzle(shelf, None, self.clock.now()).await?;
                return ready.ok_or_else(not_ready);
            };
            let made = generate(&lines.workshop, shelf, 1).await?;
            // A turn that waited for a busy database would slow the line just when it is longest.
            drop(turn);
            if let Some(new) =
                self.store.add_served_puzzle(shelf, &made[0], self.clock.now()).await?
            {
                return Ok(new);
            }
        }
        Err(not_ready())
    }

    async fn stock(&self, workshop: &Workshop, shelf: Shelf, count: u64) -> Result<()> {
        let made = generate(workshop, shelf, count).await?;
        self.store.add_puzzles(shelf, &made, Source::Generated, self.clock.now()).await?;
        Ok(())
    }
}

async fn generate(workshop: &Workshop, shelf: Shelf, count: u64) -> Result<Vec<Graded>> {
    let job = move || (0..count).map(|_| Graded::generate(shelf)).collect::<anyhow::Result<_>>();
    workshop.run(job).await?.map_err(|error| Failure::new(Code::Unavailable, error.to_string()))
}
