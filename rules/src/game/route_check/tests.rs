#[path = "simulation.rs"]
mod simulation;

use self::simulation::{COPIES, HONEST, Solver, puzzle, solve};
use super::*;
use crate::bot;

#[test]
fn copies_are_off_route_and_honest_solves_are_not() {
    for (seed, tier) in (0..).zip(&Tier::ALL[1..5]) {
        for twisted in [false, true] {
            let mut trail = puzzle(*tier, twisted, seed);
            for (solvers, expected) in [(&HONEST[..], false), (&COPIES[..], true)] {
                for &solver in solvers {
                    solve(&mut trail, solver, seed);
                    assert_eq!(trail.is_off_route(), expected, "{solver:?} {tier} {twisted}");
                }
            }
        }
    }
}

#[test]
fn revealed_digits_and_digits_that_were_pencilled_in_order_pass() {
    let mut trail = puzzle(Tier::Expert, false, 0);
    solve(&mut trail, Solver::Bot, 7);
    let pencilled = trail.marks.iter().filter_map(|&mark| match mark {
        Mark::Digit(cell, Some(digit)) => Some(Mark::Pencilled(cell, digit)),
        _ => None,
    });
    let pencilled: Vec<_> = pencilled.collect();
    solve(&mut trail, Solver::ReadingOrder, 0);
    let copied = trail.marks.clone();
    let rewritten = |mark: fn(Cell, Digit) -> Mark| {
        let digits = copied.iter().filter_map(move |it| match *it {
            Mark::Digit(cell, digit) => Some(mark(cell, digit?)),
            _ => None,
        });
        digits.chain(copied.iter().copied()).collect()
    };

    trail.marks = [pencilled, copied.clone()].concat();
    assert!(!trail.is_off_route());
    trail.marks = rewritten(|cell, _| Mark::Revealed(cell));
    assert!(!trail.is_off_route());
    trail.marks = rewritten(Mark::Pencilled);
    assert!(trail.is_off_route(), "copying into the notes first is no way round");
}
