use super::{Candidates, Step};
use crate::{Board, Cell, CellSet, Digit, DigitSet};

/// A board with the candidates of its empty cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) candidates: Candidates,
    empty: CellSet,
    board: Board,
}

impl Position {
    /// Every empty cell starts with the digits that it does not see.
    pub fn new(board: &Board) -> Self {
        let mut candidates = Candidates::each(DigitSet::ALL, CellSet::ALL);
        let mut empty = CellSet::ALL;
        for cell in Cell::all() {
            if let Some(digit) = board.get(cell) {
                candidates[digit] -= CellSet::peers_of(cell);
                empty = empty.without(cell);
            }
        }
        candidates.retain(&Candidates::each(DigitSet::ALL, empty));
        Self { candidates, empty, board: *board }
    }

    pub const fn board(&self) -> &Board {
        &self.board
    }

    pub const fn empty_cells(&self) -> CellSet {
        self.empty
    }

    pub const fn is_solved(&self) -> bool {
        self.empty.is_empty()
    }

    /// The empty cells where `digit` is a candidate.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.candidates[digit]
    }

    /// The candidates of `cell`; none once it is filled.
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.candidates.at(cell)
    }

    /// The cells with exactly one candidate.
    pub fn naked_singles(&self) -> CellSet {
        let [once, twice] = self.candidates.at_least();
        once - twice
    }

    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.candidates.remove(&Candidates::each(DigitSet::ALL, CellSet::of(cell)));
        self.candidates[digit] -= CellSet::peers_of(cell);
        self.empty = self.empty.without(cell);
        self.board.set(cell, Some(digit));
    }

    pub fn eliminate(&mut self, cell: Cell, digit: Digit) {
        self.candidates[digit] -= CellSet::of(cell);
    }

    pub fn apply(&mut self, step: &Step) {
        match step.placement() {
            Some((cell, digit)) => self.place(cell, digit),
            None => self.candidates.remove(step.eliminated()),
        }
    }
}
