//! The fault run: play while things fail, then compare the players' ledger with the database.

mod checks;
mod injection;
mod report;
mod stored;

use std::{
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

pub use injection::{Fault, FaultLog, Freeze};
use ninefold_harness::{Backend, Site, until};
use rand::{SeedableRng, rngs::StdRng};
pub use report::{Finding, Report};
pub use stored::Stored;
use tokio::task::JoinSet;

use crate::players::{Control, Ledger, Workload};

const NODES: usize = 3;
const STARTING_AT_ONCE: usize = 16;
/// Every solve counts, and no fault outlasts a ready check.
const NODE_FLAGS: [&str; 5] = [
    "--no-rate-limits",
    "--countdown-ms=1000",
    "--bank-depth=0",
    "--min-ms-per-cell=0",
    "--ready-check-ms=60000",
];
/// The workloads of each table, in turn. A match takes two, since each queues one player.
const MIX: [&[Workload]; 8] = {
    use Workload::*;
    [&[Duels], &[Matches; 2], &[Coop], &[Duels], &[Bots], &[Matches; 2], &[Dailies], &[Duels]]
};

#[derive(Clone, Copy)]
pub struct Plan {
    pub seed: u64,
    /// Each has one game after another.
    pub tables: usize,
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
    pub fault_log: FaultLog,
    pub took: Duration,
}

impl Run {
    /// Shows progress on standard error.
    pub async fn play(server: &Path, plan: Plan) -> Self {
        let began = Instant::now();
        let mut rng = StdRng::seed_from_u64(plan.seed);
        eprintln!("starting PostgreSQL, Redis, {NODES} nodes and {} tables", plan.tables);
        let mut site = Site::start(server, Backend::Cluster, NODES, &NODE_FLAGS).await;
        let control = Arc::new(Control::new(&site.nodes, plan.pace));

        let mut workloads = JoinSet::new();
        for (seated, table) in MIX.into_iter().cycle().take(plan.tables).enumerate() {
            // All at once, they would time out on a busy machine, and their retries keep it busy.
            until("a table to start", async || {
                control.live_games().len() + STARTING_AT_ONCE > seated
            })
            .await;
            for workload in table {
                workloads.spawn(workload.run(control.clone(), StdRng::from_rng(&mut rng)));
            }
        }
        until("the games to start", async || control.live_games().len() >= plan.tables).await;

        let mut fault_log = injection::inject_rounds(&mut site, &control, plan.rounds, rng).await;
        eprintln!("finishing the games");
        control.stop();
        let mut ledger = Ledger::default();
        workloads.join_all().await.into_iter().for_each(|part| ledger.merge(part));
        for node in &mut site.nodes {
            fault_log.terminate(node).await;
        }
        Self { plan, site, ledger, fault_log, took: began.elapsed() }
    }

    /// Reads the database anew each time.
    pub fn check(&self) -> anyhow::Result<Report> {
        Ok(self.check_against(&Stored::read(&self.site)?))
    }

    pub fn check_against(&self, stored: &Stored) -> Report {
        Report::new(self, checks::all(self, stored))
    }
}
