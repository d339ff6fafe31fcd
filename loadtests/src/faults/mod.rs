//! The fault run: play while things fail, then compare the players' ledger with the database.

mod checks;
mod havoc;
mod report;
mod stored;

use std::{
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

pub use havoc::{Damage, Fault, Freeze};
use ninefold_harness::{Backend, Site, until};
use rand::{SeedableRng, rngs::StdRng};
pub use report::{Finding, Report};
use tokio::task::JoinSet;

use crate::players::{Arena, Ledger, keep_duelling};

const NODES: usize = 3;
const NODE_FLAGS: [&str; 5] = ["--no-rate-limits", "--countdown-ms", "1000", "--bank-depth", "0"];

#[derive(Clone, Copy)]
pub struct Plan {
    pub seed: u64,
    /// Pairs of players, who each play one duel after another.
    pub pairs: usize,
    /// A round has one fault of every kind.
    pub rounds: usize,
    /// The mean time between one player's turns.
    pub pace: Duration,
}

/// A run that has been played. Its nodes are stopped, and its database is still up.
pub struct Run {
    pub plan: Plan,
    pub site: Site,
    pub ledger: Ledger,
    pub damage: Damage,
    pub took: Duration,
}

impl Run {
    /// Shows progress on standard error.
    pub async fn play(server: &Path, plan: Plan) -> Self {
        let began = Instant::now();
        let mut rng = StdRng::seed_from_u64(plan.seed);
        eprintln!("starting PostgreSQL, Redis, {NODES} nodes and {} pairs", plan.pairs);
        let mut site = Site::start(server, Backend::Cluster, NODES, &NODE_FLAGS).await;
        let arena = Arc::new(Arena::new(&site.nodes, plan.pace));

        // A workload is any task that plays until the arena closes, and returns its ledger.
        let mut workloads = JoinSet::new();
        for _ in 0..plan.pairs {
            workloads.spawn(keep_duelling(arena.clone(), StdRng::from_rng(&mut rng)));
        }
        until("the duels to start", async || arena.live_games() * 10 >= plan.pairs * 9).await;

        let mut damage = havoc::wreak(&mut site, &arena, plan.rounds, rng).await;
        eprintln!("finishing the games");
        arena.close();
        let mut ledger = Ledger::default();
        workloads.join_all().await.into_iter().for_each(|part| ledger.merge(part));
        for node in &mut site.nodes {
            damage.terminate(node).await;
        }
        Self { plan, site, ledger, damage, took: began.elapsed() }
    }

    /// Reads the database anew each time.
    pub fn check(&self) -> anyhow::Result<Report> {
        let stored = stored::Stored::read(&self.site)?;
        Ok(Report::new(self, checks::all(self, &stored)))
    }
}
