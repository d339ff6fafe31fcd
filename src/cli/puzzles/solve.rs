use std::process::ExitCode;

use ninefold_engine::{Solutions, formats, solve};

use super::{input::Input, output::Output};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut output = Output::default();
    for entry in formats::read(&args.input.bytes()?) {
        match entry.map(|entry| solve(&entry.puzzle.board())) {
            Ok(Solutions::Unique(solution)) => output.line(solution)?,
            Ok(Solutions::None) => output.line("none")?,
            Ok(Solutions::Multiple) => output.line("multiple")?,
            Err(error) => output.error(error)?,
        }
    }
    Ok(output.status())
}
