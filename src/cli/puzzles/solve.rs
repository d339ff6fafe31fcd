use std::{fmt::Display, io, process::ExitCode, time::Duration};

use ninefold_engine::{
    Deadline, GradeError, Solutions,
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
            Ok(entry) => match &entry.puzzle {
                AnyPuzzle::Classic(puzzle) => print(&mut output, &entry, solve(&puzzle.board()))?,
                AnyPuzzle::Variant(puzzle) => {
                    match puzzle.solve(Deadline::after(Duration::from_millis(args.time_limit_ms))) {
                        Some(solutions) => print(&mut output, &entry, solutions)?,
                        None => output.error(format_args!(
                            "line {}: not solved in time; raise --time-limit-ms",
                            entry.line
                        ))?,
                    }
                }
            },
            Err(error) => output.error(error)?,
        }
    }
    Ok(output.status())
}

fn print(
    output: &mut Output,
    entry: &Entry<AnyPuzzle>,
    solutions: Solutions<impl Display>,
) -> io::Result<()> {
    let (answer, error) = match solutions {
        Solutions::Unique(solution) => return output.line(solution),
        Solutions::None => ("none", GradeError::NoSolution),
        Solutions::Multiple => ("multiple", GradeError::SeveralSolutions),
    };
    match entry.unread_rule(error) {
        Some(error) => output.error(error),
        None => output.line(answer),
    }
}
