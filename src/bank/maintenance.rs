//! The bank's background work. Each step is small, and safe for several nodes to take at once.

use std::{
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use ninefold_engine::{GRADER_VERSION, Tier};
use ninefold_rules::bank::{GRADE_AGAIN_WITHIN, Graded};
use ninefold_store::BankPuzzle;
use tokio::time::{sleep, timeout};

use super::Bank;
use crate::{
    reply::Result,
    runtime::{Metrics, Priority, SERVER, supervise},
};

/// Finds what other nodes have taken, and tries again after a failure.
const LOOK_EVERY: Duration = Duration::from_secs(5);
/// Lets a run of draws be answered by one look.
const LOOK_AT_MOST_EVERY: Duration = Duration::from_millis(300);
/// Small, so that an empty tier gets its turn soon.
pub(super) const FILL_AT_ONCE: u64 = 8;
const REGRADE_AT_ONCE: u64 = 50;
/// Counting stops here, or at the depth if that is more, so that a huge bank costs no more.
const COUNT_UP_TO: u64 = 1000;
/// A twist is played for a day, so its banks are this much shallower than the classic ones.
const TWIST_DEPTH_DIVISOR: u64 = 10;

impl Bank {
    /// Keeps `depth` puzzles of each tier ready and every grade current, while the node runs.
    pub fn start_filling(self: &Arc<Self>, depth: u64, metrics: Arc<Metrics>) {
        supervise((self.clone(), metrics), move |(bank, metrics)| {
            Box::pin(bank.keep_filled(depth, metrics))
        });
    }

    async fn keep_filled(&self, depth: u64, metrics: &Metrics) {
        loop {
            let filled = self.fill_emptiest(depth, metrics).await.unwrap_or(false);
            let filled = filled || self.fill_twist(depth).await.unwrap_or(false);
            if !self.revise().await.unwrap_or(false) && !filled {
                sleep(LOOK_AT_MOST_EVERY).await;
                timeout(LOOK_EVERY, self.drawn.notified()).await.ok();
            }
        }
    }

    /// False when no tier is short.
    pub(super) async fn fill_emptiest(&self, depth: u64, metrics: &Metrics) -> Result<bool> {
        let up_to = depth.max(COUNT_UP_TO);
        let mut short = Vec::new();
        for tier in Tier::ALL {
            let [standard, hard] = self.store.ready_puzzles(tier.into(), up_to).await?;
            let ready = (standard + hard).min(up_to);
            metrics.bank_depth.get_or_create(&[("tier", tier.name())]).set(ready as i64);
            // Draws that prefer one kind would leave a full tier of the other. Each such draw
            // pays for one more batch at most, so a tier that lacks a kind cannot keep us busy.
            let one_sided = standard.min(hard) < depth / 5;
            if ready < depth {
                short.push((ready, tier, FILL_AT_ONCE.min(depth - ready)));
            } else if self.preferred[tier as usize].fetch_and(one_sided, Ordering::Relaxed)
                && one_sided
            {
                short.push((ready, tier, FILL_AT_ONCE));
            }
        }
        let Some((ready, tier, count)) = short.into_iter().min() else { return Ok(false) };
        self.preferred[tier as usize].fetch_and(ready < depth, Ordering::Relaxed);
        self.stock(tier.into(), count).await?;
        Ok(true)
    }

    /// Adds one puzzle to a twist's bank that is wanted and short. False when none is.
    pub(super) async fn fill_twist(&self, depth: u64) -> Result<bool> {
        let depth = depth / TWIST_DEPTH_DIVISOR;
        loop {
            let Some(bank_key) = self.wanted.lock().pop_first() else { return Ok(false) };
            if self.store.ready_puzzles(bank_key, depth).await?.iter().sum::<u64>() < depth {
                self.stock(bank_key, 1).await?;
                self.want(bank_key);
                return Ok(true);
            }
        }
    }

    /// Grades come first, since thresholds are measured on them. False when all is current.
    pub(super) async fn revise(&self) -> Result<bool> {
        // Not a newer one: two releases in one cluster would undo each other's work.
        let versions = self.store.grader_versions().await?;
        let Some(old) = versions.into_iter().find(|it| numbers(it) < numbers(GRADER_VERSION))
        else {
            return Ok(self.store.review_banks().await?);
        };
        let stale = self.store.puzzles_graded_by(&old, REGRADE_AT_ONCE).await?;
        let regrade = move || {
            let grade = |it: BankPuzzle| {
                Graded::under(it.variant, it.puzzle.givens, GRADE_AGAIN_WITHIN).ok()
            };
            stale
                .into_iter()
                .map(|(id, readable)| (id, readable.and_then(grade)))
                .collect::<Vec<_>>()
        };
        self.store
            .replace_grades(&old, &self.cpu_pool.run(Priority::Background, SERVER, regrade).await?)
            .await?;
        Ok(true)
    }
}

fn numbers(version: &str) -> Vec<u64> {
    version.split('.').map_while(|number| number.parse().ok()).collect()
}
