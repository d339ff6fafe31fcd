//! Injects the faults. Each is repaired before the next, so that a freeze is measured by itself.

use std::{
    ops::Range,
    time::{Duration, Instant},
};

use ninefold_harness::{Link, Node, PATIENCE, Reply, Signal, Site};
use rand::{
    RngExt,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};
use reqwest::Method;
use tokio::time::sleep;

use super::{
    Fault, FaultLog, Freeze, Injected, Plan,
    cluster::{Cluster, DAY_MS, HOUR_MS, NODES},
};
use crate::players::Control;

const DOWN_MS: Range<u64> = 100..1_500;
const PAUSE_MS: Range<u64> = 500..1_500;
/// Lets the players come back from the fault before.
const PAUSE_BEFORE_FREEZE: Duration = Duration::from_secs(1);
/// On either side of the 3 s after which the database ends an idle transaction.
const SHORT_FREEZE_MS: Range<u64> = 2_400..2_800;
const LONG_FREEZE_MS: Range<u64> = 4_000..6_000;
const TRIES_AT_A_TRANSACTION: usize = 10;
/// How long a link is silent, a clock is wrong, or play goes on after a copy.
const SHORT_WHILE_MS: Range<u64> = 1_500..4_000;
/// Long enough for the node to send its players away.
const CUT_OFF_MS: Range<u64> = 11_000..14_000;
/// On either side of the 30 s after which a race moves no rating.
const SHORT_OUTAGE_MS: Range<u64> = 10_500..13_000;
const LONG_OUTAGE_MS: Range<u64> = 31_000..34_000;
const CLOCK_ERRORS_MS: [i64; 8] =
    [5_000, 100_000, HOUR_MS, 2 * DAY_MS, 400 * DAY_MS, -100_000, -HOUR_MS, -2 * DAY_MS];
/// A node looks at the database's clock twice a second.
const CLOCK_SETTLES: Duration = Duration::from_millis(1_500);

#[derive(Clone, Copy, Debug)]
enum OutageCause {
    NodesKilled,
    NodesStopped,
    MachineAsleep,
    PostgresDown,
    LinksSilent,
}

pub async fn inject_rounds(
    cluster: &mut Cluster,
    control: &Control,
    plan: &Plan,
    mut rng: StdRng,
) -> FaultLog {
    let mut fault_log = FaultLog::default();
    for _ in 0..plan.rounds {
        let mut round = plan.faults.clone();
        round.shuffle(&mut rng);
        for fault in round {
            let (number, total) = (fault_log.faults.len() + 1, plan.rounds * plan.faults.len());
            let (games_going, began) = (control.live_games().len(), Instant::now());
            eprintln!("fault {number} of {total}, {games_going} games going: {fault:?}");
            fault_log.inject(fault, cluster, control, &mut rng).await;
            let repaired_at = Instant::now();
            fault_log.recover(&mut cluster.site).await;
            let (during, recovery) = (began..Instant::now(), repaired_at.elapsed());
            fault_log.faults.push(Injected { fault, games_going, during, recovery });
            sleep(draw(&mut rng, PAUSE_MS)).await;
        }
    }
    fault_log
}

impl FaultLog {
    async fn inject(
        &mut self,
        fault: Fault,
        cluster: &mut Cluster,
        control: &Control,
        rng: &mut StdRng,
    ) {
        let node = rng.random_range(0..NODES);
        let (down, short_while) = (draw(rng, DOWN_MS), draw(rng, SHORT_WHILE_MS));
        let clock_error_ms = *CLOCK_ERRORS_MS.choose(rng).expect("there are some");
        let site = &mut cluster.site;
        match fault {
            Fault::KillNode => {
                site.nodes[node].kill();
                sleep(down).await;
                site.nodes[node].start().await;
            }
            Fault::TerminateNode => {
                self.terminate(&mut site.nodes[node]).await;
                sleep(down).await;
                site.nodes[node].start().await;
            }
            Fault::ShortFreeze => self.freeze(site, node, draw(rng, SHORT_FREEZE_MS)).await,
            Fault::LongFreeze => self.freeze(site, node, draw(rng, LONG_FREEZE_MS)).await,
            Fault::RestartRedis => {
                site.redis[0].kill();
                sleep(down).await;
                site.redis[0].restart().await;
            }
            Fault::FlushRedis => {
                assert_eq!(site.redis[0].command(&["FLUSHALL"]), "OK");
                // The nodes keep no keys there, so take their subscriptions away too.
                site.redis[0].command(&["CLIENT", "KILL", "TYPE", "pubsub"]);
            }
            Fault::CrashPostgres => {
                site.postgres().crash();
                sleep(down).await;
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
            Fault::SilencePostgres => silence(&cluster.postgres_links, short_while).await,
            Fault::SilenceRedis => silence(&cluster.redis_links, short_while).await,
            Fault::CutOffNode => {
                silence(&cluster.postgres_links[node..=node], draw(rng, CUT_OFF_MS)).await
            }
            Fault::ShortOutage => self.outage(cluster, draw(rng, SHORT_OUTAGE_MS), rng).await,
            Fault::LongOutage => self.outage(cluster, draw(rng, LONG_OUTAGE_MS), rng).await,
            // It is never repaired, so the node meets the later faults with a wrong clock.
            Fault::SkewNode => cluster.set_node_clock(node, clock_error_ms),
            Fault::StepClock => {
                eprintln!("  by {} s", clock_error_ms / 1000);
                control.set_clock_is_wrong(true);
                cluster.set_postgres_clock(clock_error_ms);
                sleep(short_while).await;
                cluster.set_postgres_clock(0);
                sleep(CLOCK_SETTLES).await;
                control.set_clock_is_wrong(false);
            }
            Fault::PromoteReplica => {
                let replica = site.postgres().synchronous_replica().await;
                sleep(down).await;
                site.postgres().crash();
                replica.promote();
                cluster.move_to(replica);
            }
            Fault::Rewind => {
                let began = Instant::now();
                let mut copy = site.postgres().copy();
                sleep(short_while).await;
                site.postgres().crash();
                copy.restart().await;
                self.rewinds.push(began..Instant::now());
                cluster.move_to(copy);
            }
        }
    }

    async fn outage(&mut self, cluster: &mut Cluster, length: Duration, rng: &mut StdRng) {
        use OutageCause::*;
        let causes = [NodesKilled, NodesStopped, MachineAsleep, PostgresDown, LinksSilent];
        let (cause, site) = (*causes.choose(rng).expect("there are some"), &mut cluster.site);
        eprintln!("  {cause:?}");
        match cause {
            NodesKilled => site.kill(),
            NodesStopped => self.terminate_all(site).await,
            MachineAsleep => signal_everything(site, Signal::STOP),
            PostgresDown => site.postgres().crash(),
            LinksSilent => cluster.postgres_links.iter().for_each(Link::go_silent),
        }
        let began = Instant::now();
        sleep(length).await;
        self.outages.push(began..Instant::now());
        match cause {
            NodesKilled | NodesStopped => site.restart().await,
            MachineAsleep => signal_everything(site, Signal::CONT),
            PostgresDown => site.postgres().restart().await,
            LinksSilent => cluster.postgres_links.iter().for_each(Link::come_back),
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

    pub(super) async fn terminate_all(&mut self, site: &mut Site) {
        for node in &mut site.nodes {
            self.terminate(node).await;
        }
    }

    async fn terminate(&mut self, node: &mut Node) {
        let status = node.terminate().await;
        if !status.success() {
            self.bad_exits.push(format!("{} met SIGTERM with {status}", node.address()));
        }
    }

    /// A node that has died, or does not get ready, is started again so that the run can go on.
    async fn recover(&mut self, site: &mut Site) {
        let began = Instant::now();
        for node in &mut site.nodes {
            while !is_ready(node).await {
                if let Some(status) = node.process().exit_status() {
                    self.bad_exits.push(format!("{} died with {status}", node.address()));
                    node.start().await;
                } else if began.elapsed() > PATIENCE {
                    node.start().await;
                    break;
                }
                sleep(Duration::from_millis(50)).await;
            }
        }
    }
}

/// Just after a freeze, a node can send its 408 before the request, which fails the connection.
async fn is_ready(node: &Node) -> bool {
    Reply::try_to(node.request(Method::GET, "/readyz")).await.is_ok_and(|reply| reply.status == 200)
}

async fn silence(links: &[Link], length: Duration) {
    links.iter().for_each(Link::go_silent);
    sleep(length).await;
    links.iter().for_each(Link::come_back);
}

fn signal_everything(site: &mut Site, signal: Signal) {
    site.postgres().signal_all(signal);
    site.redis[0].signal(signal);
    site.nodes.iter_mut().for_each(|node| node.process().signal(signal));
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
