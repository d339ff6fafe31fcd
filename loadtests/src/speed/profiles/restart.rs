use futures_util::future::try_join_all;
use ninefold_harness::Backend;
use tokio::time::{Duration, Instant};

use crate::speed::{
    crowd::Pace,
    machine::{CpuTime, resident_kib},
    meter::Times,
    options::{Options, socket_count},
    report::{Bound, Report},
    server::{Server, Target},
    stage::Stage,
    steady::seat,
    table::Table,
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
    let pace = Pace { tables: flags.sockets / 2, rate, whole_duels: false };
    let (mut crowd, kib_before) = seat(&server, pace, 0).await?;
    let played = |index: usize| index * 2 * usize::from(flags.moves) / pace.tables;
    let lengths: Vec<_> = crowd.tables.iter().map(Table::moves_left).collect();
    let left = |index: usize| lengths[index].saturating_sub(played(index)).max(20);
    crowd.fast_forward(FAST_FORWARD_RATE, left).await?;
    let held = measure(HELD, (&server, &mut crowd), pace, Duration::ZERO, HELD_SECONDS).await?;
    let mut sheet = report.sheet(HELD, Target::Ninefold);
    sheet.add("sockets", flags.sockets as f64);
    sheet.add("memory per socket, KiB", held.kib_per_socket(kib_before, flags.sockets));
    held.describe(&mut sheet);

    let (stage, began_at) = (Stage::begin("restarting", pace.tables), Instant::now());
    if !flags.crash {
        server.site().node_mut(0).terminate().await;
    }
    server.site().kill();
    let stopped_after = began_at.elapsed();
    server.site().restart().await;
    let up_after = began_at.elapsed();
    stage.bar.suspend(|| server.announce());
    // Or the first new sockets would be open beside the last old ones.
    let players = crowd.tables.iter_mut().flat_map(|table| &mut table.players);
    players.for_each(|player| player.link = None);
    tokio::task::yield_now().await;
    let resume = async |table: &mut Table| {
        table.resume(&crowd.venue).await?;
        stage.bar.inc(1);
        anyhow::Ok(began_at.elapsed())
    };
    let resumed = try_join_all(crowd.tables.iter_mut().map(resume)).await?;
    let seconds = began_at.elapsed().as_secs_f64();
    drop(stage);
    let (cpu, kib) = (CpuTime::of(&server.pids)?, resident_kib(&server.pids)?);
    crowd.check()?;

    let mut times = Times::default();
    resumed.into_iter().for_each(|time| times.record(time));
    let mut sheet = report.sheet("from the signal", Target::Ninefold);
    sheet.add("until it had stopped, s", stopped_after.as_secs_f64());
    sheet.add("until it served again, s", up_after.as_secs_f64());
    sheet.add("until half were playing, s", times.ms_at(50.0) / 1e3);
    sheet.add("connections tried again", crowd.venue.meter.borrow().counts.retries as f64);
    sheet.add("CPU of the new process, s", cpu.total());
    sheet.add("its memory, MiB", kib / 1024.0);
    report.judge("until all have had a move acknowledged again, s", seconds, Bound::AtMost(15.0));
    Ok(())
}
