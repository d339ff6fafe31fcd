//! Fills a grid at random, then empties cells for as long as its solution stays the only one.

use super::Puzzle;
use crate::{Board, Cell, Digit, House, Position, Solutions, count_solutions, rng::Rng, solve};

const REFILLED_PAIRS: usize = 4;

/// The solver is asked only whether a digit fits, so the grid does not depend on its search order.
/// `None` if the random start could not be completed.
pub(super) fn random_solution(rng: &mut Rng) -> Option<Board> {
    let mut position = Position::new(&Board::EMPTY);
    // The boxes on the diagonal share no line, so they cannot clash.
    for block in House::blocks().step_by(4) {
        for (cell, digit) in block.cells().into_iter().zip(rng.shuffled(Digit::all())) {
            position.place(cell, digit);
        }
    }
    for cell in rng.shuffled(position.empty_cells()) {
        for digit in rng.shuffled(position.digits(cell).iter()) {
            let mut fuller = position;
            fuller.place(cell, digit);
            match solve(fuller.board()) {
                Solutions::None => continue,
                Solutions::Unique(solution) => return Some(solution),
                Solutions::Multiple => position = fuller,
            }
            break;
        }
    }
    None
}

/// The same puzzle with a few more givens, so that digging again gives a similar one.
pub(super) fn refill(puzzle: &Puzzle, rng: &mut Rng) -> Board {
    let mut givens = puzzle.givens;
    let empty = Cell::all().filter(|&cell| givens.get(cell).is_none());
    for cell in rng.shuffled(empty).into_iter().take(REFILLED_PAIRS) {
        givens.set(cell, puzzle.solution.get(cell));
        givens.set(cell.opposite(), puzzle.solution.get(cell.opposite()));
    }
    givens
}

/// `givens` must have one solution, and keep it.
pub(super) fn dig(mut givens: Board, fewest_givens: usize, rng: &mut Rng) -> Board {
    for cell in rng.shuffled(Cell::all().filter(|&cell| cell <= cell.opposite())) {
        let mut fewer = givens;
        fewer.set(cell, None);
        fewer.set(cell.opposite(), None);
        if fewer != givens && fewer.filled() >= fewest_givens && count_solutions(&fewer, 2) == 1 {
            givens = fewer;
        }
    }
    givens
}
