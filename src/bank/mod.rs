//! Puzzles made and graded ahead of need.

mod maintenance;
#[cfg(test)]
mod tests;

use std::{
    collections::BTreeSet,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use ninefold_engine::Tier;
use ninefold_protocol::Code;
use ninefold_rules::bank::{BankKey, Graded, ItemDifficulty};
use ninefold_store::{BankPuzzle, Source, Store};
use parking_lot::Mutex;
use tokio::{
    sync::{Notify, Semaphore},
    time::timeout,
};

use crate::{
    reply::{Failure, Result},
    runtime::{Clock, CpuPool},
};

/// How long a game may wait its turn at an empty tier.
const WAIT_AT_MOST: Duration = Duration::from_secs(20);
/// No two puzzles in the bank have the same givens, and a killer can have next to none.
const TRIES: usize = 5;

pub struct Bank {
    store: Arc<Store>,
    clock: Clock,
    /// For games that find their tier empty. Maintenance has its own, so that they never wait for it.
    on_demand: OnDemand,
    /// A twist can take a second to make, and no classic game should wait behind it.
    twists_on_demand: OnDemand,
    /// Whether a draw has had a preference since the filler last made extra puzzles for the tier.
    preferred: [AtomicBool; Tier::ALL.len()],
    /// The twists' banks that the filler has yet to top up.
    wanted: Mutex<BTreeSet<BankKey>>,
    drawn: Notify,
}

struct OnDemand {
    cpu_pool: CpuPool,
    /// A queue for each tier, so that heavy demand for one does not hold up the others.
    queues: [Semaphore; Tier::ALL.len()],
}

impl OnDemand {
    fn new() -> Self {
        let cpu_pool = CpuPool::new();
        Self { queues: Tier::ALL.map(|_| Semaphore::new(cpu_pool.free_threads())), cpu_pool }
    }
}

impl Bank {
    pub fn new(store: Arc<Store>, clock: Clock) -> Arc<Self> {
        let (on_demand, twists_on_demand) = (OnDemand::new(), OnDemand::new());
        let (preferred, wanted, drawn) = Default::default();
        Arc::new(Self { store, clock, on_demand, twists_on_demand, preferred, wanted, drawn })
    }

    /// A puzzle that has never been served: of the preferred kind if one is ready, or else any.
    pub async fn draw(
        &self,
        bank_key: BankKey,
        preference: Option<ItemDifficulty>,
    ) -> Result<BankPuzzle> {
        let drawn = match self.store.take_puzzle(bank_key, preference, self.clock.now()).await? {
            Some(ready) => ready,
            None => self.generate_on_demand(bank_key, WAIT_AT_MOST).await?,
        };
        if bank_key.twist.is_some() {
            self.want(bank_key);
        } else {
            self.preferred[bank_key.tier as usize]
                .fetch_or(preference.is_some(), Ordering::Relaxed);
        }
        self.drawn.notify_one();
        Ok(drawn)
    }

    /// Has a few puzzles of a twist made ahead.
    pub fn want(&self, bank_key: BankKey) {
        self.wanted.lock().insert(bank_key);
    }

    /// The puzzle is stored as served, so no other game can take it first.
    async fn generate_on_demand(
        &self,
        bank_key: BankKey,
        patience: Duration,
    ) -> Result<BankPuzzle> {
        let not_ready =
            || Failure::new(Code::Unavailable, "No puzzle is ready. Try again in a moment.");
        let on_demand =
            if bank_key.twist.is_some() { &self.twists_on_demand } else { &self.on_demand };
        let queue = &on_demand.queues[bank_key.tier as usize];
        for _ in 0..TRIES {
            let Ok(Ok(permit)) = timeout(patience, queue.acquire()).await else {
                // The filler may have caught up meanwhile.
                let ready = self.store.take_puzzle(bank_key, None, self.clock.now()).await?;
                return ready.ok_or_else(not_ready);
            };
            let made = generate(&on_demand.cpu_pool, bank_key, 1).await?;
            // A permit that waited for a busy database would slow the queue just when it is longest.
            drop(permit);
            if let Some(new) =
                self.store.add_served_puzzle(bank_key, &made[0], self.clock.now()).await?
            {
                return Ok(new);
            }
        }
        Err(not_ready())
    }

    async fn stock(&self, cpu_pool: &CpuPool, bank_key: BankKey, count: u64) -> Result<()> {
        let made = generate(cpu_pool, bank_key, count).await?;
        self.store.add_puzzles(bank_key, &made, Source::Generated, self.clock.now()).await?;
        Ok(())
    }
}

async fn generate(cpu_pool: &CpuPool, bank_key: BankKey, count: u64) -> Result<Vec<Graded>> {
    let job = move || {
        (0..count)
            .map(|_| Graded::generate(bank_key, rand::random()))
            .collect::<anyhow::Result<_>>()
    };
    cpu_pool.run(job).await?.map_err(|error| Failure::new(Code::Unavailable, error.to_string()))
}
