//! The solvers, hints and generator, on puzzles that the engine makes itself.

mod fast_solver;
mod generator;
mod hints;
mod marks;
mod techniques;

use std::time::Duration;

use ninefold_engine::{Board, Cell, Step};

/// Long enough that no test depends on the machine's speed.
const AMPLE_TIME: Duration = Duration::from_secs(600);

fn board(text: &str) -> Board {
    text.parse().expect("a test board has 81 cells")
}

fn is_valid_and_full(board: &Board) -> bool {
    Cell::all().all(|cell| {
        board.get(cell).is_some_and(|digit| board.conflicts(cell, digit).next().is_none())
    })
}

#[track_caller]
fn assert_sound(step: &Step, solution: &Board) {
    let is_true = |(cell, digit)| solution.get(cell) == Some(digit);
    assert!(
        step.placement().is_none_or(is_true) && !step.eliminations().any(is_true),
        "{} contradicts {solution}: {}",
        step.technique,
        step.explanation()
    );
}
