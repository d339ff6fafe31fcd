//! Measures the route check: `cargo run --release -p ninefold-rules --example route_check -- PUZZLES [SOLVES]`.
//!
//! `PUZZLES` is how many to make of each tier, of which every fourth has a twist. `SOLVES` is a
//! JSON Lines file of real solves, each with its `givens` and the `cells` in the order touched.

#[path = "../src/game/route_check/simulation.rs"]
mod simulation;

use std::time::Instant;

use anyhow::Context;
use ninefold_engine::{Board, Cell, Deadline, Rules, Solutions, Tier};
use ninefold_rules::{
    bot,
    game::route_check::{Mark, Trail},
};

use self::simulation::{COPIES, HONEST, puzzle, solve};

#[derive(serde::Deserialize)]
struct Solve {
    givens: Board,
    cells: Vec<Cell>,
}

fn main() -> anyhow::Result<()> {
    let mut arguments = std::env::args().skip(1);
    let count: u64 = arguments.next().context("give a number of puzzles")?.parse()?;
    if let Some(path) = arguments.next() {
        let text = std::fs::read_to_string(path)?;
        report("real", &text.lines().map(read).collect::<anyhow::Result<Vec<_>>>()?);
    }
    for tier in Tier::ALL {
        let mut trails: Vec<_> =
            (0..count).map(|it| puzzle(tier, it % 4 == 3, 1000 + it)).collect();
        for solver in HONEST.into_iter().chain(COPIES) {
            (0..).zip(&mut trails).for_each(|(seed, trail)| solve(trail, solver, seed));
            report(&format!("{tier} {solver:?}"), &trails);
        }
    }
    Ok(())
}

/// The file has no digits, so each first touch is taken for the right one.
fn read(line: &str) -> anyhow::Result<Trail> {
    let Solve { givens, cells } = serde_json::from_str(line)?;
    let rules = Rules::classic();
    let Some(Solutions::Unique(solution)) = rules.solve(&givens, Deadline::NEVER) else {
        anyhow::bail!("{givens} has no unique solution");
    };
    let marks = cells.into_iter().map(|cell| Mark::Digit(cell, solution.get(cell))).collect();
    Ok(Trail { rules, tier: Tier::Novice, givens, solution, marks })
}

fn report(name: &str, trails: &[Trail]) {
    let began = Instant::now();
    let flagged = trails.iter().filter(|it| it.is_off_route()).count();
    let each = began.elapsed() / trails.len() as u32;
    println!("{name:<24} {flagged:>4} of {} flagged, in {each:.1?} each", trails.len());
}
