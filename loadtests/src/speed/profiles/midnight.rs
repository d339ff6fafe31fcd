use anyhow::{Context, ensure};
use futures_util::future::join_all;
use ninefold_harness::Backend;
use serde_json::json;
use tokio::time::{Duration, Instant, sleep_until};

use crate::speed::{
    client::{Player, text},
    machine::{CpuTime, require_open_files},
    meter::Times,
    options::{Options, socket_count},
    phase::Phase,
    population::Population,
    report::{Bound, Report},
    server::{Server, Target},
};

const EVE: &str = "2027-02-28";
const DATE: &str = "2027-03-01";

#[derive(clap::Args)]
pub struct Flags {
    /// Each has a socket, and opens a connection for its request
    #[arg(long, default_value_t = 5_000, value_parser = socket_count)]
    players: usize,
    /// From the server's start to its midnight, in which all must connect
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=59), value_name = "SECONDS")]
    lead_seconds: u64,
    /// A binary of 0.1.0, which is measured too and must take twice as long
    #[arg(long, value_name = "FILE")]
    against: Option<std::path::PathBuf>,
}

pub async fn run(flags: Flags, options: &Options, report: &mut Report) -> anyhow::Result<()> {
    options.targets(&[Target::Ninefold])?;
    require_open_files(2 * flags.players)?;
    let (seconds, errors) = measure(&flags, "ninefold", options, report).await?;
    report.judge("until all have the daily's snapshot, s", seconds, Bound::AtMost(5.0));
    report.judge("players who got an error", errors as f64, Bound::AtMost(0.0));
    if flags.against.is_some() {
        let options = Options { server: flags.against.clone(), ..options.clone() };
        let (theirs, _) = measure(&flags, "0.1.0", &options, report).await?;
        report.judge("the time / 0.1.0's", seconds / theirs, Bound::AtMost(0.5));
    }
    Ok(())
}

/// Gives the seconds until all have their snapshots, and how many got an error instead.
async fn measure(
    flags: &Flags,
    subject: &str,
    options: &Options,
    report: &mut Report,
) -> anyhow::Result<(f64, usize)> {
    let evening = ["--clock-start", &format!("{EVE}T23:50:00Z")];
    let mut server = Server::start(Target::Ninefold, options, Backend::Sqlite, &evening).await?;
    let mut population = Population::sign_up(&server, flags.players).await?;

    // The server's clock starts at some moment of its start-up.
    let (lead, launched_at) = (Duration::from_secs(flags.lead_seconds), Instant::now());
    let clock = format!("{EVE}T23:59:{:02}Z", 60 - flags.lead_seconds);
    server.site().restart_with("--clock-start", &clock).await;
    let past_midnight = Instant::now() + lead;
    server.announce();
    population.connect().await?;
    ensure!(
        launched_at.elapsed() < lead,
        "midnight came before all had connected; raise --lead-seconds"
    );
    sleep_until(past_midnight).await;

    let (phase, client) = (Phase::begin("starting the daily", flags.players), &population.client);
    let (cpu_before, began_at) = (CpuTime::of(&server.pids)?, Instant::now());
    let start = async |player: &mut Player| {
        let game = client.post(player, "/v1/games", json!({"mode": "daily"})).await?;
        ensure!(game["date"] == DATE && game["status"] == "playing", "not today's daily: {game}");
        player.join(text(&game, "id")?).await.context("cannot join the daily")?;
        phase.bar.inc(1);
        Ok(began_at.elapsed())
    };
    let outcomes =
        join_all(population.pairs.iter_mut().flat_map(|it| &mut it.players).map(start)).await;
    let (seconds, cpu) = (began_at.elapsed().as_secs_f64(), CpuTime::of(&server.pids)?);
    drop(phase);

    let mut times = Times::default();
    outcomes.iter().flatten().for_each(|&time| times.record(time));
    let errors: Vec<_> = outcomes.iter().filter_map(|outcome| outcome.as_ref().err()).collect();
    errors.iter().take(3).for_each(|error| eprintln!("error: {error:#}"));
    let mut column = report.column("midnight", subject);
    column.add("players", flags.players as f64);
    column.add("to a snapshot, p50 ms", times.ms_at(50.0));
    column.add("to a snapshot, p99 ms", times.ms_at(99.0));
    column.add("CPU per player, µs", 1e6 * cpu.since(cpu_before).total() / flags.players as f64);
    column.add("until all have it, s", seconds);
    Ok((seconds, errors.len()))
}
