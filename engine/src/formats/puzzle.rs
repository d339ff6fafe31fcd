use std::collections::BTreeMap;

use serde_json::{Map, Value};

use crate::{Board, Cell, DigitSet};

/// Text that a file shares between its puzzles is copied into each, so it has to be short.
const MAX_NOTE_CHARS: usize = 200;

/// A puzzle as a file describes it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    pub givens: Board,
    /// Digits entered after the start, in cells that have no given.
    pub placed: Board,
    /// Pencil marks. The reader refuses marks that the puzzle depends on, so a solver may
    /// leave these out.
    pub candidates: BTreeMap<Cell, DigitSet>,
    /// The file's own solution. The reader has checked that it is one, not that it is the only one.
    pub solution: Option<Board>,
    /// `title`, `author` and whatever else the file says. For a table, its other columns as
    /// text, under their names in lower case.
    pub meta: Map<String, Value>,
}

impl Puzzle {
    pub fn new(givens: Board) -> Self {
        Self {
            givens,
            placed: Board::EMPTY,
            candidates: BTreeMap::new(),
            solution: None,
            meta: Map::new(),
        }
    }

    /// The position to solve: the givens and the placed digits.
    pub fn board(&self) -> Board {
        let mut board = self.givens;
        for cell in Cell::all() {
            board.set(cell, self.givens.get(cell).or(self.placed.get(cell)));
        }
        board
    }

    /// The text under `key` in [`meta`](Self::meta), unless it is blank.
    pub fn meta_text(&self, key: &str) -> Option<&str> {
        self.meta.get(key)?.as_str().map(str::trim).filter(|text| !text.is_empty())
    }

    pub(super) fn is_solved_by(&self, solution: &Board) -> bool {
        let board = self.board();
        // The digits seen in each row, column and box.
        let mut seen = [[DigitSet::EMPTY; 9]; 3];
        Cell::all().all(|cell| {
            let Some(digit) = solution.get(cell) else { return false };
            for (houses, house) in seen.iter_mut().zip([cell.row(), cell.column(), cell.block()]) {
                houses[usize::from(house)] = houses[usize::from(house)].with(digit);
            }
            board.get(cell).is_none_or(|given| given == digit)
                && self.candidates.get(&cell).is_none_or(|marks| marks.contains(digit))
        }) && seen == [[DigitSet::ALL; 9]; 3]
    }
}

/// Records `text` under `key`, unless it is blank.
pub(super) fn note(meta: &mut Map<String, Value>, key: &str, text: &str) {
    let text: String = text.trim().chars().take(MAX_NOTE_CHARS).collect();
    if !text.is_empty() {
        meta.insert(key.to_owned(), text.into());
    }
}
