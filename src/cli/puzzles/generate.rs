use std::{
    io::{self, IsTerminal},
    process::ExitCode,
};

use indicatif::ProgressBar;
use ninefold_engine::{
    Rules, Technique, Tier, Twist, TwistPuzzle,
    formats::{Dialect, write_variant_file},
    generate, generate_twist, generate_with, variant,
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
    /// Variant rules: one kind, or two joined by +, such as killer or diagonal+thermo
    ///
    /// The kinds are diagonal, window, jigsaw, anti_knight, anti_king, killer, thermo, kropki and
    /// odd_even. A pair that `ninefold twists` leaves out can take a minute, and then fail.
    #[arg(long, conflicts_with = "technique")]
    twist: Option<Twist>,

    /// How to print each puzzle [default: line, or puzzle-file with --twist]
    #[arg(long, value_enum)]
    format: Option<Format>,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
enum Format {
    /// 81 characters, with . for an empty cell
    Line,
    /// The puzzle file, with the solution, as one line of JSON
    PuzzleFile,
    /// The same in the dialect that pencilmark 1.0.0rc1 reads
    Pencilmark,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let format =
        args.format.unwrap_or(if args.twist.is_some() { Format::PuzzleFile } else { Format::Line });
    anyhow::ensure!(
        args.twist.is_none() || format != Format::Line,
        "a line of digits cannot hold a twist's rules; use --format puzzle-file"
    );
    let seed = args.seed.unwrap_or_else(rand::random);
    let output = Output::default();
    // On a terminal, the puzzles themselves show the progress.
    let progress = if io::stdout().is_terminal() {
        ProgressBar::hidden()
    } else {
        ProgressBar::new(args.count)
    };
    for index in 0..args.count {
        let made = make(args, puzzle_seed(seed, index))?;
        let line = match format {
            Format::Line => made.givens.to_string(),
            Format::PuzzleFile => write_variant_file(&file(args, &made), Dialect::Current),
            Format::Pencilmark => write_variant_file(&file(args, &made), Dialect::Pypi),
        };
        progress.suspend(|| output.line(line))?;
        progress.inc(1);
    }
    Ok(output.status())
}

fn make(args: &Args, seed: u64) -> anyhow::Result<TwistPuzzle> {
    let classic = match (args.twist, args.technique) {
        (Some(twist), _) => return Ok(generate_twist(twist, args.tier, seed)?),
        (None, Some(technique)) => generate_with(args.tier, technique, seed)?,
        (None, None) => generate(args.tier, seed)?,
    };
    Ok(TwistPuzzle { rules: Rules::classic(), givens: classic.givens, solution: classic.solution })
}

fn file(args: &Args, made: &TwistPuzzle) -> variant::Puzzle {
    let mut puzzle = variant::Puzzle::of_game(&made.rules, &made.givens, Some(&made.solution));
    puzzle.meta.insert("tier".to_owned(), args.tier.name().into());
    puzzle.meta.extend(args.twist.map(|twist| ("twist".to_owned(), twist.code().into())));
    puzzle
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
