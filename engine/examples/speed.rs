//! Prints the rates of the generator, and of the fast solver on any files named, on one thread.
//!
//!     cargo run --release -p ninefold-engine --example speed -- [FILE...]
//!
//! A file holds one puzzle of 81 characters on each line.

use std::{
    env,
    error::Error,
    fs,
    hint::black_box,
    time::{Duration, Instant},
};

use ninefold_engine::{Board, Tier, generate, grade, solve};

const PUZZLES_PER_TIER: u64 = 300;
const SOLVER_PASSES: usize = 9;

fn main() -> Result<(), Box<dyn Error>> {
    println!(
        "| Tier | Puzzles/s | Slowest, ms | Givens | Difficulty | Minutes |\n|---|---|---|---|---|---|"
    );
    for tier in Tier::ALL {
        measure_generator(tier)?;
    }
    for path in env::args().skip(1) {
        let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
        let boards: Result<Vec<Board>, _> = text.lines().map(str::parse).collect();
        let boards = boards.map_err(|error| format!("{path}: {error}"))?;
        // The quickest pass is the one that other work on the machine disturbed least.
        let pass = |_| timed(|| boards.iter().for_each(|board| _ = black_box(solve(board)))).1;
        let quickest = (0..SOLVER_PASSES).map(pass).fold(Duration::MAX, Duration::min);
        println!("{path}: {:.0} solved/s", boards.len() as f64 / quickest.as_secs_f64());
    }
    Ok(())
}

fn measure_generator(tier: Tier) -> Result<(), Box<dyn Error>> {
    let (mut total, mut slowest) = (Duration::ZERO, Duration::ZERO);
    let (mut givens, mut difficulties, mut minutes) = (Vec::new(), Vec::new(), Vec::new());
    for seed in 0..PUZZLES_PER_TIER {
        let (puzzle, elapsed) = timed(|| generate(tier, seed));
        (total, slowest) = (total + elapsed, slowest.max(elapsed));
        let board = puzzle?.givens;
        let card = grade(&board, Duration::MAX)?;
        givens.push(board.filled() as f64);
        difficulties.push(card.difficulty);
        minutes.push(card.time);
    }
    println!(
        "| {tier} | {:.0} | {} | {} | {} | {} |",
        PUZZLES_PER_TIER as f64 / total.as_secs_f64(),
        slowest.as_millis(),
        spread(givens, 0),
        spread(difficulties, 1),
        spread(minutes, 1)
    );
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

/// The median, then the 10th and 90th percentiles.
fn spread(mut values: Vec<f64>, decimals: usize) -> String {
    values.sort_by(f64::total_cmp);
    let [median, low, high] = [5, 1, 9].map(|tenths| values[values.len() * tenths / 10]);
    format!("{median:.decimals$} ({low:.decimals$}–{high:.decimals$})")
}
