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
use tokio::{sync::Notify, time::timeout};

use uuid::Uuid;

use crate::{
    reply::{Failure, Result},
    runtime::{Clock, CpuPool, Priority, SERVER, Slot},
};

/// How long a game may wait its turn at an empty tier.
const WAIT_AT_MOST: Duration = Duration::from_secs(20);
/// No two puzzles in the bank have the same givens, and a twist can have next to none.
const TRIES: usize = 5;

pub struct Bank {
    store: Arc<Store>,
    clock: Clock,
    cpu_pool: CpuPool,
    /// Whether a draw has had a preference since the filler last made extra puzzles for the tier.
    preferred: [AtomicBool; Tier::ALL.len()],
    /// The twists' banks that the filler has yet to top up.
    wanted: Mutex<BTreeSet<BankKey>>,
    drawn: Notify,
}

impl Bank {
    pub fn new(store: Arc<Store>, clock: Clock, cpu_pool: CpuPool) -> Arc<Self> {
        let (preferred, wanted, drawn) = Default::default();
        Arc::new(Self { store, clock, cpu_pool, preferred, wanted, drawn })
    }

    /// A puzzle that has never been served: of the preferred kind if one is ready, or else any.
    /// If none is, it is made in `owner`'s turn.
    pub async fn draw(
        &self,
        owner: Uuid,
        bank_key: BankKey,
        preference: Option<ItemDifficulty>,
    ) -> Result<BankPuzzle> {
        let drawn = match self.store.take_puzzle(bank_key, preference, self.clock.now()).await? {
            Some(ready) => ready,
            None => self.generate_on_demand(owner, bank_key, WAIT_AT_MOST).await?,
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
        owner: Uuid,
        bank_key: BankKey,
        patience: Duration,
    ) -> Result<BankPuzzle> {
        let not_ready =
            || Failure::new(Code::Unavailable, "No puzzle is ready. Try again in a moment.");
        for _ in 0..TRIES {
            let Ok(Ok(slot)) = timeout(patience, self.cpu_pool.slot(Priority::Normal, owner)).await
            else {
                // The filler may have caught up meanwhile.
                let ready = self.store.take_puzzle(bank_key, None, self.clock.now()).await?;
                return ready.ok_or_else(not_ready);
            };
            let made = generate(slot, bank_key).await?;
            if let Some(new) =
                self.store.add_served_puzzle(bank_key, &made, self.clock.now()).await?
            {
                return Ok(new);
            }
        }
        Err(not_ready())
    }

    async fn stock(&self, bank_key: BankKey, count: u64) -> Result<()> {
        let mut made = Vec::new();
        for _ in 0..count {
            made.push(
                generate(self.cpu_pool.slot(Priority::Background, SERVER).await?, bank_key).await?,
            );
        }
        self.store.add_puzzles(bank_key, &made, Source::Generated, self.clock.now()).await?;
        Ok(())
    }
}

async fn generate(slot: Slot, bank_key: BankKey) -> Result<Graded> {
    let made = slot.run(move || Graded::generate(bank_key, rand::random())).await?;
    made.map_err(|error| Failure::new(Code::Unavailable, error.to_string()))
}
