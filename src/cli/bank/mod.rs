//! `ninefold bank`. Its transactions are short, so it works beside a running server.

mod audit;
mod fill;
mod import;

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
    time::Duration,
};

use indicatif::ProgressBar;
use ninefold_store::Store;

/// Puzzles in one transaction, which a server on SQLite has to wait for.
const BATCH: usize = 100;
/// SQLite has no queue for writers, so a server gets in only through a gap.
const GAP: Duration = Duration::from_millis(10);

#[derive(clap::Subcommand)]
pub enum Command {
    /// Generate puzzles and add them to the bank
    Fill(fill::Flags),
    /// Grade the puzzles in a file and add them to the bank
    ///
    /// A puzzle that cannot be read, does not have exactly one solution or runs out of time is
    /// refused with its line and the cause; the rest go in, and the exit status is then 1. Repeats
    /// are skipped, and a puzzle that fits no tier is named and left out.
    Import(import::Flags),
    /// Show how many puzzles of each tier are hard, and by which criterion
    Audit(audit::Flags),
}

pub async fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Fill(flags) => fill::run(flags).await,
        Command::Import(flags) => import::run(flags).await,
        Command::Audit(flags) => audit::run(flags).await,
    }
}

/// Brings item difficulty up to date. A server would do the same, so this is safe to interrupt.
async fn review_and_close(store: Store) -> anyhow::Result<()> {
    let spinner = ProgressBar::new_spinner().with_message("comparing puzzles with their banks");
    while store.review_banks().await? {
        spinner.tick();
        tokio::time::sleep(GAP).await;
    }
    spinner.finish_and_clear();
    store.close().await;
    Ok(())
}

/// A closed pipe, as with `| head`, must not stop the work halfway.
fn say(line: impl Display) {
    writeln!(io::stdout(), "{line}").ok();
}
