//! Prints the CPU time that the solver takes for each variant in a file, on one thread.
//!
//!     cargo run --release -p ninefold-engine --example variant_speed -- FILE
//!
//! The file may be in any format that `ninefold solve` reads. It fails if a puzzle takes over ten
//! seconds, or if the solver's verdict contradicts the puzzle's `meta.answer`.

use std::{error::Error, fs, process::ExitCode, time::Duration};

use cpu_time::ProcessTime;
use ninefold_engine::{
    Deadline, Solutions,
    formats::{self, AnyPuzzle},
};
use serde_json::Value;

const TIME_LIMIT: Duration = Duration::from_secs(10);

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: variant_speed FILE")?;
    let text = fs::read(&path).map_err(|error| format!("{path}: {error}"))?;
    let (mut times, mut failures) = (Vec::new(), 0);
    for entry in formats::read_any(&text[..]) {
        let AnyPuzzle::Variant(puzzle) = entry?.puzzle else { continue };
        let started = ProcessTime::now();
        let solutions = puzzle.solve(Deadline::after(TIME_LIMIT));
        let seconds = started.elapsed().as_secs_f64();
        times.push(seconds);
        let meta = |key| puzzle.meta.get(key).and_then(Value::as_str);
        let (verdict, is_right) = match solutions {
            None => ("out of time", false),
            Some(Solutions::None) => ("no solution", meta("answer").is_none()),
            Some(Solutions::Multiple) => ("several solutions", true),
            Some(Solutions::Unique(found)) => match meta("answer") {
                Some(answer) if answer != found.to_string() => ("not the answer given", false),
                _ => ("one solution", true),
            },
        };
        failures += u32::from(!is_right);
        println!(
            "{:>4} {seconds:7.3} s  {verdict:<20} {}",
            times.len(),
            meta("title").unwrap_or_default()
        );
    }
    let slowest = times.iter().copied().reduce(f64::max).ok_or("the file has no variant")?;
    let total: f64 = times.iter().sum();
    println!(
        "{} puzzles in {total:.2} s; the slowest took {slowest:.2} s; {failures} failed",
        times.len()
    );
    Ok(if failures == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
