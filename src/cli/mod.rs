//! The command line: a file a command.

mod admin;
mod audit;
mod bank;
mod completions;
mod copy;
mod database;
mod environment;
mod health;
mod logging;
mod puzzles;
mod schedule;
mod serve;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::serve::flags::ServeFlags;
use crate::api::WebFiles;

/// A realtime Sudoku server. Without a command, it serves.
#[derive(Parser)]
#[command(name = "ninefold", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: ServeFlags,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server and its web client
    Serve(Box<ServeFlags>),
    #[command(flatten)]
    Puzzles(puzzles::Command),
    /// Print the daily's tier for each day of a month
    Schedule(schedule::Flags),
    /// Stock and inspect the puzzles that games are drawn from
    #[command(subcommand)]
    Bank(bank::Command),
    /// Let people in, name admins and look after players, beside a running server or without one
    Admin(admin::Flags),
    /// Replay every game's log and check it against the stored results
    Audit(audit::Flags),
    /// Copy a SQLite database to a file, even while its server runs
    Backup(copy::BackupFlags),
    /// Make a backup the database of an empty data folder
    Restore(copy::RestoreFlags),
    /// Copy a stopped server's SQLite database into an empty PostgreSQL one
    Transfer(copy::TransferFlags),
    /// Exit with 0 if the server on this machine is ready, for health checks
    Health(health::Flags),
    /// Print a script that lets a shell complete these commands
    Completions(completions::Flags),
}

/// `web_files` is called only by the server.
pub fn run(web_files: fn() -> WebFiles) -> anyhow::Result<ExitCode> {
    let matches = environment::ignoring_empty_variables(Cli::command()).get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let command = cli.command.unwrap_or(Command::Serve(cli.serve.into()));
    if let Command::Bank(_) | Command::Admin(_) | Command::Audit(_) | Command::Transfer(_) = command
    {
        logging::start_for_command();
    }
    match command {
        Command::Serve(flags) => block_on(serve::run(*flags, web_files())),
        Command::Puzzles(command) => puzzles::run(command),
        Command::Schedule(flags) => schedule::run(&flags),
        Command::Bank(command) => block_on(bank::run(command)),
        Command::Admin(flags) => block_on(admin::run(flags)),
        Command::Audit(flags) => block_on(audit::run(flags)),
        Command::Backup(flags) => block_on(copy::backup(flags)),
        Command::Restore(flags) => block_on(copy::restore(flags)),
        Command::Transfer(flags) => block_on(copy::transfer(flags)),
        Command::Health(flags) => block_on(health::run(flags)),
        Command::Completions(flags) => completions::run(&flags, Cli::command()),
    }
}

fn block_on(command: impl Future<Output = anyhow::Result<ExitCode>>) -> anyhow::Result<ExitCode> {
    use tokio::runtime::Builder;
    let has_cores = std::thread::available_parallelism().is_ok_and(|cores| cores.get() > 1);
    let mut builder =
        if has_cores { Builder::new_multi_thread() } else { Builder::new_current_thread() };
    let runtime = builder.enable_all().build()?;
    let result = runtime.block_on(command);
    // A puzzle that is still being made must not delay the exit.
    runtime.shutdown_background();
    result
}
