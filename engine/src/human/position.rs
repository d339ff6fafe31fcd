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

    /// For a grid of another [`Geometry`](super::Geometry).
    pub(crate) const fn from_parts(board: Board, empty: CellSet, candidates: Candidates) -> Self {
        Self { candidates, empty, board }
    }

    pub const fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) const fn empty_cells(&self) -> CellSet {
        self.empty
    }

    pub const fn is_solved(&self) -> bool {
        self.empty.is_empty()
    }

    /// The empty cells where `digit` is a candidate.
    pub(crate) fn places(&self, digit: Digit) -> CellSet {
        self.candidates[digit]
    }

    /// The candidates of `cell`; none once it is filled.
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.candidates.at(cell)
    }

    /// The cells with exactly one candidate.
    pub(crate) fn naked_singles(&self) -> CellSet {
        let [once, twice] = self.candidates.at_least();
        once - twice
    }

    /// The cells with exactly two candidates.
    pub(super) fn bivalue_cells(&self) -> CellSet {
        let [_, twice, thrice] = self.candidates.at_least();
        twice - thrice
    }

    /// Every choice of one or more empty cells from `within`, which is part of a house, with the
    /// candidates that they have between them.
    pub(super) fn selections(&self, within: CellSet) -> Vec<(CellSet, DigitSet)> {
        let cells = within & self.empty;
        let mut selections = Vec::with_capacity((1 << cells.len()) - 1);
        for cell in cells {
            let (digits, earlier) = (self.digits(cell), selections.len());
            selections.push((CellSet::of(cell), digits));
            for index in 0..earlier {
                let (others, their_digits) = selections[index];
                selections.push((others.with(cell), their_digits | digits));
            }
        }
        selections
    }

    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.place_among(cell, digit, CellSet::peers_of(cell));
    }

    #[inline]
    pub(super) fn place_among(&mut self, cell: Cell, digit: Digit, peers: CellSet) {
        self.candidates.remove(&Candidates::each(DigitSet::ALL, CellSet::of(cell)));
        self.candidates[digit] -= peers;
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
