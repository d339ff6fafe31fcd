use std::{
    io::{self, IsTerminal},
    process::ExitCode,
};

use indicatif::ProgressBar;
use ninefold_engine::{
    Technique, Tier,
    formats::{Puzzle, write_puzzle_file},
    generate, generate_with,
};

use super::output::Output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// One of novice, skilled, advanced, expert, fiendish and ultimate
    #[arg(long)]
    tier: Tier,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// A number that makes the output repeatable [default: random]
    ///
    /// With the same version and options, a seed always gives the same puzzles in the same order.
    #[arg(long)]
    seed: Option<u64>,
    /// A technique that each puzzle must need, by code or name, such as x_wing
    ///
    /// It must belong to the tier or to an easier one. A rare technique can take seconds for each
    /// puzzle, and then fail.
    #[arg(long)]
    technique: Option<Technique>,
    /// How to print each puzzle
    #[arg(long, value_enum, default_value_t = Format::Line)]
    format: Format,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    /// 81 characters, with . for an empty cell
    Line,
    /// The puzzle file, with the solution, as one line of JSON
    PuzzleFile,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let seed = args.seed.unwrap_or_else(rand::random);
    let output = Output::default();
    // On a terminal, the puzzles themselves show the progress.
    let progress = if io::stdout().is_terminal() {
        ProgressBar::hidden()
    } else {
        ProgressBar::new(args.count)
    };
    for index in 0..args.count {
        let made = match args.technique {
            Some(technique) => generate_with(args.tier, technique, puzzle_seed(seed, index))?,
            None => generate(args.tier, puzzle_seed(seed, index))?,
        };
        let line = match args.format {
            Format::Line => made.givens.to_string(),
            Format::PuzzleFile => {
                let mut puzzle = Puzzle::new(made.givens);
                puzzle.solution = Some(made.solution);
                puzzle.meta.insert("tier".to_owned(), args.tier.name().into());
                write_puzzle_file(&puzzle)
            }
        };
        progress.suspend(|| output.line(line))?;
        progress.inc(1);
    }
    Ok(output.status())
}

/// With `seed + index`, seed 2 would repeat seed 1 from its second puzzle on.
fn puzzle_seed(seed: u64, index: u64) -> u64 {
    scramble(scramble(seed).wrapping_add(index))
}

/// SplitMix64's finaliser, spelled out so that no library update changes what a seed gives.
fn scramble(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
