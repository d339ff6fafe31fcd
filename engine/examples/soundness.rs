//! Checks both solvers on files of puzzles, and fails if either is ever wrong.
//!
//!     cargo run --release -p ninefold-engine --example soundness -- FILE...
//!
//! A line holds a puzzle of 81 characters, which has one solution unless `:count` follows it.

use std::{collections::BTreeMap, env, error::Error, fs, time::Duration};

use ninefold_engine::{Band, Board, Cell, Solutions, count_solutions, route, solve};

const TIME_LIMIT: Duration = Duration::from_secs(60);

fn main() -> Result<(), Box<dyn Error>> {
    if env::args().len() < 2 {
        return Err("name at least one file of puzzles".into());
    }
    for path in env::args().skip(1) {
        let mut tally = BTreeMap::new();
        let mut steps = 0;
        let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
        for (number, line) in (1..).zip(text.lines()) {
            let outcome =
                check(line, &mut steps).map_err(|why| format!("{path}:{number}: {why}"))?;
            *tally.entry(outcome).or_insert(0) += 1;
        }
        println!("{path}: {steps} sound steps; {tally:?}");
    }
    Ok(())
}

fn check(line: &str, steps: &mut usize) -> Result<&'static str, Box<dyn Error>> {
    let mut fields = line.split([':', ' ']);
    let givens: Board = fields.find_map(|field| field.parse().ok()).ok_or("no puzzle")?;
    let expected = line.split(':').nth(1).map_or(Ok(1), str::parse)?;
    let counted = count_solutions(&givens, expected + 1);
    let solution = match solve(&givens) {
        _ if counted != expected => return Err(format!("counted {counted} solutions").into()),
        Solutions::None if expected == 0 => return Ok("no solution"),
        Solutions::Multiple if expected > 1 => return Ok("several solutions"),
        Solutions::Unique(solution) if expected == 1 && completes(&solution, &givens) => solution,
        wrong => return Err(format!("the solver said {wrong:?}").into()),
    };
    let route = route(&givens, TIME_LIMIT);
    for step in &route.steps {
        let is_true = |(cell, digit)| solution.get(cell) == Some(digit);
        if !step.placement().is_none_or(is_true) || step.eliminations().any(is_true) {
            return Err(format!("wrong {}: {}", step.technique, step.explanation()).into());
        }
    }
    *steps += route.steps.len();
    Ok(route.band.map_or("Unknown", Band::name))
}

fn completes(solution: &Board, givens: &Board) -> bool {
    Cell::all().all(|cell| {
        solution.get(cell).is_some_and(|digit| {
            givens.get(cell).is_none_or(|given| given == digit)
                && solution.conflicts(cell, digit).next().is_none()
        })
    })
}
