use std::{fmt::Display, io, process::ExitCode, time::Duration};

use ninefold_engine::{
    Deadline, Solutions,
    formats::{self, AnyPuzzle, Entry},
    solve,
};

use super::{input::Input, output::Output};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// Give up on a variant after this long
    #[arg(long, value_name = "MS", default_value_t = 10_000)]
    time_limit_ms: u64,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut output = Output::default();
    for entry in formats::read_any(&args.input.bytes()?) {
        match entry {
            Ok(Entry { puzzle: AnyPuzzle::Classic(puzzle), .. }) => {
                print(&output, solve(&puzzle.board()))?
            }
            Ok(Entry { puzzle: AnyPuzzle::Variant(puzzle), line, .. }) => {
                match puzzle.solve(Deadline::after(Duration::from_millis(args.time_limit_ms))) {
                    Some(solutions) => print(&output, solutions)?,
                    None => output.error(format_args!(
                        "line {line}: not solved in time; raise --time-limit-ms"
                    ))?,
                }
            }
            Err(error) => output.error(error)?,
        }
    }
    Ok(output.status())
}

fn print(output: &Output, solutions: Solutions<impl Display>) -> io::Result<()> {
    match solutions {
        Solutions::Unique(solution) => output.line(solution),
        Solutions::None => output.line("none"),
        Solutions::Multiple => output.line("multiple"),
    }
}
