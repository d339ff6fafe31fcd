//! Prints the CPU time that it takes to generate and grade a killer without givens.

use std::time::Duration;

use cpu_time::ThreadTime;
use ninefold_engine::{Tier, generate_twist};

const SEEDS: usize = 40;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for tier in Tier::ALL.into_iter().filter(|&tier| tier >= Tier::Advanced) {
        let mut times = Vec::new();
        for seed in 0..SEEDS as u64 {
            let start = ThreadTime::now();
            let puzzle = generate_twist("killer".parse()?, tier, seed)?;
            puzzle.rules.grade(&puzzle.givens, Duration::from_secs(60))?;
            times.push(start.elapsed().as_millis());
        }
        times.sort_unstable();
        println!("{tier}: median {} ms, p95 {} ms", times[SEEDS / 2], times[SEEDS * 95 / 100 - 1]);
    }
    Ok(())
}
