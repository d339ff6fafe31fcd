//! The commands that work on puzzles alone. They need no database and no runtime.

mod calibrate;
mod draw;
mod generate;
mod grade;
pub mod input;
pub mod output;
mod solve;
mod times;
mod twists;

use std::{io, process::ExitCode};

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Solve each puzzle in a file
    ///
    /// Prints a line for each puzzle, in order: its solution as a row of digits, `none` if it has no
    /// solution, or `multiple` if it has several. A puzzle that cannot be read gets an `error:`
    /// line, and the exit status is then 1. So does one that seems to lack a rule which its title,
    /// link or rules text mentions.
    Solve(solve::Args),
    /// Grade each puzzle in a file: what you must know, how hard it feels, how long it takes
    ///
    /// Prints a line for each puzzle, in order. A puzzle that cannot be read, or that does not
    /// have exactly one solution, gets an error in its place, and the exit status is then 1.
    Grade(grade::Args),
    /// Make new puzzles, each with exactly one solution
    Generate(generate::Args),
    /// Draw each puzzle in a file as SVG
    ///
    /// Prints one complete SVG document on a line for each puzzle. For a file with several
    /// puzzles, use --out-dir.
    Draw(draw::Args),

    /// Measure sets of variant rules, and say which belong in the pool of daily twists
    ///
    /// Makes puzzles of every tier for each, which takes some minutes in all. Prints the share of
    /// placements that the twist changes, the share of cells that are forced and not given, the
    /// digs for a puzzle of its slowest tier, and the mean seconds for a puzzle.
    Twists(twists::Args),
}

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    let result = match command {
        Command::Solve(args) => solve::run(&args),
        Command::Grade(args) => grade::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Draw(args) => draw::run(&args),
        Command::Twists(args) => twists::run(&args),
    };
    match result {
        // The reader has all that it wants, as with `| head`.
        Err(error) if is_closed_pipe(&error) => Ok(ExitCode::SUCCESS),
        result => result,
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
