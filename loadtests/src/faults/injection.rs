//! Injects the faults. Each is repaired before the next, so that a freeze is measured by itself.

use std::{
    ops::Range,
    time::{Duration, Instant},
};

use ninefold_harness::{Node, Reply, Signal, Site, until};
use rand::{RngExt, rngs::StdRng, seq::SliceRandom};
use reqwest::Method;
use tokio::time::sleep;

use crate::players::Control;

const OUTAGE_MS: Range<u64> = 100..1_500;
const PAUSE_MS: Range<u64> = 500..1_500;
/// Lets the players come back from the fault before.
const PAUSE_BEFORE_FREEZE: Duration = Duration::from_secs(1);
/// On either side of the 3 s after which the database ends an idle transaction.
const SHORT_FREEZE_MS: Range<u64> = 2_400..2_800;
const LONG_FREEZE_MS: Range<u64> = 4_000..6_000;
const TRIES_AT_A_TRANSACTION: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    KillNode,
    TerminateNode,
    ShortFreeze,
    LongFreeze,
    RestartRedis,
    FlushRedis,
    CrashPostgres,
    CutSockets,
    KillEverything,
}

impl Fault {
    pub const ALL: [Self; 9] = [
        Self::KillNode,
        Self::TerminateNode,
        Self::ShortFreeze,
        Self::LongFreeze,
        Self::RestartRedis,
        Self::FlushRedis,
        Self::CrashPostgres,
        Self::CutSockets,
        Self::KillEverything,
    ];
}

/// The faults that were injected, and how the nodes exited.
#[derive(Default)]
pub struct FaultLog {
    /// Each with the number of games that were going at the time.
    pub faults: Vec<(Fault, usize)>,
    pub freezes: Vec<Freeze>,
    /// Nodes that died unasked, or failed when asked to stop.
    pub bad_exits: Vec<String>,
}

pub struct Freeze {
    pub node: usize,
    pub during: Range<Instant>,
    pub in_transaction: bool,
}

pub async fn inject_rounds(
    site: &mut Site,
    control: &Control,
    rounds: usize,
    mut rng: StdRng,
) -> FaultLog {
    let mut fault_log = FaultLog::default();
    for _ in 0..rounds {
        let mut round = Fault::ALL;
        round.shuffle(&mut rng);
        for fault in round {
            let (number, total) = (fault_log.faults.len() + 1, rounds * round.len());
            let live = control.live_games().len();
            eprintln!("fault {number} of {total}, {live} games going: {fault:?}");
            fault_log.faults.push((fault, live));
            fault_log.inject(fault, site, control, &mut rng).await;
            fault_log.recover(site).await;
            sleep(draw(&mut rng, PAUSE_MS)).await;
        }
    }
    fault_log
}

impl FaultLog {
    async fn inject(&mut self, fault: Fault, site: &mut Site, control: &Control, rng: &mut StdRng) {
        let node = rng.random_range(0..site.nodes.len());
        let outage = draw(rng, OUTAGE_MS);
        match fault {
            Fault::KillNode => {
                site.nodes[node].kill();
                sleep(outage).await;
                site.nodes[node].start().await;
            }
            Fault::TerminateNode => {
                self.terminate(&mut site.nodes[node]).await;
                sleep(outage).await;
                site.nodes[node].start().await;
            }
            Fault::ShortFreeze => self.freeze(site, node, draw(rng, SHORT_FREEZE_MS)).await,
            Fault::LongFreeze => self.freeze(site, node, draw(rng, LONG_FREEZE_MS)).await,
            Fault::RestartRedis => {
                site.redis[0].kill();
                sleep(outage).await;
                site.redis[0].restart().await;
            }
            Fault::FlushRedis => {
                assert_eq!(site.redis[0].command(&["FLUSHALL"]), "OK");
                // The nodes keep no keys there, so take their subscriptions away too.
                site.redis[0].command(&["CLIENT", "KILL", "TYPE", "pubsub"]);
            }
            Fault::CrashPostgres => {
                site.postgres().crash();
                sleep(outage).await;
                site.postgres().restart().await;
            }
            Fault::CutSockets => control.cut_sockets(),
            Fault::KillEverything => {
                site.postgres().crash();
                site.kill();
                site.redis[0].restart().await;
                site.postgres().restart().await;
                site.restart().await;
            }
        }
    }

    /// Tries to catch the node in a transaction, since its locks are what could stall the others.
    async fn freeze(&mut self, site: &mut Site, node: usize, length: Duration) {
        sleep(PAUSE_BEFORE_FREEZE).await;
        for _ in 0..TRIES_AT_A_TRANSACTION {
            site.nodes[node].process().signal(Signal::STOP);
            if has_idle_transaction(site, Duration::from_millis(10)) {
                break;
            }
            site.nodes[node].process().signal(Signal::CONT);
            sleep(Duration::from_millis(10)).await;
        }
        site.nodes[node].process().signal(Signal::STOP);
        let began = Instant::now();
        sleep(length / 3).await;
        let in_transaction = has_idle_transaction(site, length / 3);
        sleep(length.saturating_sub(began.elapsed())).await;
        self.freezes.push(Freeze { node, during: began..Instant::now(), in_transaction });
        site.nodes[node].process().signal(Signal::CONT);
    }

    pub(super) async fn terminate(&mut self, node: &mut Node) {
        let status = node.terminate().await;
        if !status.success() {
            self.bad_exits.push(format!("{} met SIGTERM with {status}", node.address()));
        }
    }

    async fn recover(&mut self, site: &mut Site) {
        for node in &mut site.nodes {
            if let Some(status) = node.process().exit_status() {
                self.bad_exits.push(format!("{} died with {status}", node.address()));
                node.start().await;
            }
            until("a node to be ready", async || is_ready(node).await).await;
        }
    }
}

/// Just after a freeze, a node can send its 408 before the request, which fails the connection.
async fn is_ready(node: &Node) -> bool {
    Reply::try_to(node.request(Method::GET, "/readyz")).await.is_ok_and(|reply| reply.status == 200)
}

fn has_idle_transaction(site: &mut Site, at_least: Duration) -> bool {
    let query = format!(
        "SELECT count(*) > 0 FROM pg_stat_activity WHERE state = 'idle in transaction'
         AND state_change < now() - interval '{} ms'",
        at_least.as_millis()
    );
    site.postgres().sql(&query) == "t"
}

fn draw(rng: &mut StdRng, range_ms: Range<u64>) -> Duration {
    Duration::from_millis(rng.random_range(range_ms))
}
