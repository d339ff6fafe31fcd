use futures_util::future::try_join_all;
use ninefold_harness::Backend;
use tokio::time::{Duration, Instant};

use crate::speed::{
    machine::{CpuTime, resident_kib},
    meter::Times,
    options::{Options, socket_count},
    pair::Pair,
    phase::Phase,
    population::Pace,
    report::{Bound, Report},
    server::{Server, Target},
    steady::seat,
    window::measure,
};

const HELD: &str = "before the restart";
const HELD_SECONDS: u32 = 4;
const FAST_FORWARD_RATE: f64 = 20_000.0;

#[derive(clap::Args)]
pub struct Flags {
    /// Players in live duels
    #[arg(long, default_value_t = 18_000, value_parser = socket_count)]
    sockets: usize,
    /// The mean length of a game's log at the restart; half a duel is 100
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u8).range(0..=100))]
    moves: u8,
    /// Stop the server with SIGKILL, and not SIGTERM
    #[arg(long)]
    crash: bool,
}

pub async fn run(flags: Flags, options: &Options, report: &mut Report) -> anyhow::Result<()> {
    options.targets(&[Target::Ninefold])?;
    let mut server = Server::start(Target::Ninefold, options, Backend::Sqlite, &[]).await?;
    // Each socket moves once in the window.
    let rate = flags.sockets as f64 / f64::from(HELD_SECONDS);
    let pace = Pace { pairs: flags.sockets / 2, rate, whole_duels: false };
    let (mut population, kib_before) = seat(&server, pace, 0).await?;
    let played = |index: usize| index * 2 * usize::from(flags.moves) / pace.pairs;
    let lengths: Vec<_> = population.pairs.iter().map(Pair::moves_left).collect();
    let left = |index: usize| lengths[index].saturating_sub(played(index)).max(20);
    population.fast_forward(FAST_FORWARD_RATE, left).await?;
    let held =
        measure(HELD, (&server, &mut population), pace, Duration::ZERO, HELD_SECONDS).await?;
    let mut column = report.column(HELD, Target::Ninefold);
    column.add("sockets", flags.sockets as f64);
    column.add("memory per socket, KiB", held.kib_per_socket(kib_before, flags.sockets));
    held.describe(&mut column);

    let (phase, began_at) = (Phase::begin("restarting", pace.pairs), Instant::now());
    if !flags.crash {
        server.site().node_mut(0).terminate().await;
    }
    server.site().kill();
    let stopped_after = began_at.elapsed();
    server.site().restart().await;
    let up_after = began_at.elapsed();
    phase.bar.suspend(|| server.announce());
    // Or the first new sockets would be open beside the last old ones.
    let players = population.pairs.iter_mut().flat_map(|pair| &mut pair.players);
    players.for_each(|player| player.socket = None);
    tokio::task::yield_now().await;
    let resume = async |pair: &mut Pair| {
        pair.resume(&population.client).await?;
        phase.bar.inc(1);
        anyhow::Ok(began_at.elapsed())
    };
    let resumed = try_join_all(population.pairs.iter_mut().map(resume)).await?;
    let seconds = began_at.elapsed().as_secs_f64();
    drop(phase);
    let (cpu, kib) = (CpuTime::of(&server.pids)?, resident_kib(&server.pids)?);
    population.check()?;

    let mut times = Times::default();
    resumed.into_iter().for_each(|time| times.record(time));
    let mut column = report.column("from the signal", Target::Ninefold);
    column.add("until it had stopped, s", stopped_after.as_secs_f64());
    column.add("until it served again, s", up_after.as_secs_f64());
    column.add("until half were playing, s", times.ms_at(50.0) / 1e3);
    column.add("connections tried again", population.client.meter.borrow().counts.retries as f64);
    column.add("CPU of the new process, s", cpu.total());
    column.add("its memory, MiB", kib / 1024.0);
    report.judge("until all have had a move acknowledged again, s", seconds, Bound::AtMost(15.0));
    Ok(())
}
