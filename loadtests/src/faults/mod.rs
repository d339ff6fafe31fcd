//! The fault run: play while things fail, then compare the players' ledger with the database.

mod checks;
mod cluster;
mod corruption;
mod injection;
mod kinds;
mod log;
mod report;
mod stored;

use std::{
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use cluster::{Cluster, NODES};
pub use kinds::Fault;
use log::{FaultLog, Freeze, Injected};
use ninefold_harness::{raise_open_file_limit, until};
use rand::{SeedableRng, rngs::StdRng};
pub use report::{Finding, Report};
use stored::Stored;
use tokio::task::JoinSet;

use crate::players::{Control, Ledger, Workload};

const STARTING_AT_ONCE: usize = 16;
/// The workloads of each table, in turn. A match takes two, since each queues one player.
const MIX: [&[Workload]; 8] = {
    use Workload::*;
    [&[Duels], &[Matches; 2], &[Coop], &[Duels], &[Bots], &[Matches; 2], &[Dailies], &[Duels]]
};

pub struct Plan {
    pub seed: u64,
    /// Each has one game after another.
    pub tables: usize,
    /// A round has each of these once.
    pub faults: Vec<Fault>,
    pub rounds: usize,
    /// The mean time between one player's turns.
    pub pace: Duration,
}

/// A run that has been played. Its nodes are stopped, and its database is still up.
pub struct Run {
    plan: Plan,
    cluster: Cluster,
    ledger: Ledger,
    fault_log: FaultLog,
    took: Duration,
}

impl Run {
    /// Shows progress on standard error.
    pub async fn play(server: &Path, plan: Plan) -> Self {
        let began = Instant::now();
        let mut rng = StdRng::seed_from_u64(plan.seed);
        eprintln!("starting PostgreSQL, Redis, {NODES} nodes and {} tables", plan.tables);
        raise_open_file_limit();
        let mut cluster = Cluster::start(server).await;
        let control = Arc::new(Control::new(&cluster.site.nodes, plan.pace));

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

        let mut fault_log = injection::inject_rounds(&mut cluster, &control, &plan, rng).await;
        eprintln!("finishing the games");
        control.stop();
        let mut ledger = Ledger::default();
        workloads.join_all().await.into_iter().for_each(|part| ledger.merge(part));
        ledger.losses = control.losses().clone();
        fault_log.terminate_all(&mut cluster.site).await;
        Self { plan, cluster, ledger, fault_log, took: began.elapsed() }
    }

    /// Reads the database anew each time.
    pub fn check(&self) -> anyhow::Result<Report> {
        Ok(self.check_against(&Stored::read(&self.cluster.site)?))
    }

    /// Writes each node's log, and the log of every game, into a folder.
    pub fn save_logs(&self, folder: &Path) -> std::io::Result<()> {
        let site = &self.cluster.site;
        std::fs::create_dir_all(folder)?;
        for (number, node) in site.nodes.iter().enumerate() {
            std::fs::write(folder.join(format!("node-{number}.log")), node.log())?;
        }
        std::fs::write(folder.join("games.jsonl"), site.run(&["audit", "--logs"]).stdout)
    }

    fn check_against(&self, stored: &Stored) -> Report {
        Report::new(self, checks::all(self, stored))
    }
}
