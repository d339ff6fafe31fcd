use std::{path::PathBuf, process::ExitCode, time::Duration};

use anyhow::{Context, ensure};
use clap::{Parser, value_parser};
use ninefold_loadtests::{
    arena,
    faults::{Fault, Plan, Run},
    leaderboards, queue, spectators, until_interrupted,
};

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Play games over three nodes while things fail, then check that nothing was lost
    Faults(FaultFlags),
    /// Time the leaderboards with a million players on each
    #[command(name = "boards")]
    Leaderboards(leaderboards::Flags),
    /// Time a duel's players with and without a thousand spectators
    Spectators(spectators::Flags),
    /// Time how long a pair waits in the queue, alone and in a crowd
    Queue(queue::Flags),
    /// Time the pairings of 1,000 players in one arena, and recount its standings
    Arena(arena::Flags),
}

#[derive(clap::Args)]
struct FaultFlags {
    /// The path of the `ninefold` binary
    server: PathBuf,
    /// Decides the faults, and the players' choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Each has one game after another, so the default keeps over 200 going
    #[arg(long, default_value_t = 220, value_parser = value_parser!(u16).range(1..=400))]
    tables: u16,
    /// Rounds of faults; a round has one fault of each kind
    #[arg(long, default_value_t = 6, value_parser = value_parser!(u16).range(1..=200))]
    rounds: u16,
    /// The mean time between one player's turns
    #[arg(long, default_value_t = 1500, value_parser = value_parser!(u64).range(50..=3000), value_name = "MS")]
    pace_ms: u64,
    /// Leave out these kinds of fault, with commas between
    #[arg(long, value_delimiter = ',', value_name = "KINDS")]
    without: Vec<Fault>,
    /// Write the logs of the nodes and of the games into this folder
    #[arg(long, value_name = "DIR")]
    logs: Option<PathBuf>,
    /// Afterwards, corrupt the records in many ways, and make sure that the checks notice
    #[arg(long)]
    test_checks: bool,
}

#[tokio::main]
async fn main() -> anyhow::Result<ExitCode> {
    ninefold_harness::contract::waive();
    let run = async {
        match Command::parse() {
            Command::Faults(flags) => faults(flags).await,
            Command::Leaderboards(flags) => leaderboards::run(flags).await,
            Command::Spectators(flags) => spectators::run(flags).await,
            Command::Queue(flags) => queue::run(flags).await,
            Command::Arena(flags) => arena::run(flags).await,
        }
    };
    until_interrupted(run).await
}

async fn faults(flags: FaultFlags) -> anyhow::Result<ExitCode> {
    let FaultFlags { server, seed, tables, rounds, pace_ms, without, logs, test_checks } = flags;
    let server =
        server.canonicalize().with_context(|| format!("cannot find {}", server.display()))?;
    ensure!(server.is_file(), "{} is not a file; give the `ninefold` binary", server.display());
    let pace = Duration::from_millis(pace_ms);
    let mut faults = Fault::all();
    faults.retain(|fault| !without.contains(fault));
    let plan = Plan { seed, tables: tables.into(), faults, rounds: rounds.into(), pace };
    let mut run = Run::play(&server, plan).await;
    let report = run.check()?;
    print!("{report}");
    if let Some(folder) = logs {
        run.save_logs(&folder).with_context(|| format!("cannot write to {}", folder.display()))?;
    }
    if !report.failed().is_empty() {
        return Ok(ExitCode::FAILURE);
    }
    if test_checks {
        run.test_checks()?;
        println!("the checks noticed every corruption");
    }
    Ok(ExitCode::SUCCESS)
}
