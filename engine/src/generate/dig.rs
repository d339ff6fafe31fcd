//! Fills a grid at random, then empties cells for as long as its solution stays the only one.

use crate::{Board, Cell, Digit, House, count_solutions, rng::Rng, solver::any_solution};

pub(super) fn random_solution(rng: &mut Rng) -> Board {
    loop {
        // The boxes on the diagonal share no line, so any filling of them is free of clashes.
        let mut board = Board::EMPTY;
        for block in House::blocks().step_by(4) {
            let mut digits: Vec<Digit> = Digit::all().collect();
            rng.shuffle(&mut digits);
            block.cells().into_iter().zip(digits).for_each(|(cell, d)| board.set(cell, Some(d)));
        }
        if let Some(solution) = any_solution(&board) {
            return solution;
        }
    }
}

pub(super) fn dig(solution: &Board, fewest_givens: usize, rng: &mut Rng) -> Board {
    let cells: Vec<Cell> = Cell::all().collect();
    let mut pairs: Vec<_> = cells.iter().zip(cells.iter().rev()).take(41).collect();
    rng.shuffle(&mut pairs);
    let mut givens = *solution;
    for (&cell, &opposite) in pairs {
        let mut fewer = givens;
        fewer.set(cell, None);
        fewer.set(opposite, None);
        if fewer.filled() >= fewest_givens && count_solutions(&fewer, 2) == 1 {
            givens = fewer;
        }
    }
    givens
}
