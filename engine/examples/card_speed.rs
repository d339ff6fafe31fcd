//! Measures cards a second on one thread, in CPU time, beside the route alone.
//!
//!     cargo run --release -p ninefold-engine --example card_speed -- FILE...

use std::{env, error::Error, fs, hint::black_box, time::Duration};

use cpu_time::ThreadTime;
use ninefold_engine::{Board, grade, route};

const TIME_LIMIT: Duration = Duration::from_secs(60);

fn main() -> Result<(), Box<dyn Error>> {
    if env::args().len() < 2 {
        return Err("name at least one file with a puzzle on each line".into());
    }
    for path in env::args().skip(1) {
        let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
        let puzzle_in = |line: &str| line.split([',', ' ']).find_map(|field| field.parse().ok());
        let puzzles: Vec<Board> = text.lines().filter_map(puzzle_in).collect();
        if puzzles.is_empty() {
            return Err(format!("{path}: no line holds a puzzle of 81 characters").into());
        }
        let (mut in_cards, mut in_routes) = (Duration::ZERO, Duration::ZERO);
        for puzzle in &puzzles {
            let start = ThreadTime::now();
            black_box(grade(puzzle, TIME_LIMIT)?).band.ok_or("a card ran out of time")?;
            in_cards += start.elapsed();
            let start = ThreadTime::now();
            black_box(route(puzzle, TIME_LIMIT));
            in_routes += start.elapsed();
        }
        println!(
            "{path}: {} puzzles, {:.0} cards/s; a card costs {:.1} times its route",
            puzzles.len(),
            puzzles.len() as f64 / in_cards.as_secs_f64(),
            in_cards.div_duration_f64(in_routes),
        );
    }
    Ok(())
}
