//! The work of finding singles, averaged over random solves.
//!
//! A simulated player takes one of the singles on offer, more often one that is easy to see, and
//! takes longer when fewer are visible. The constants were tuned on human times.

use crate::{Board, Cell, CellSet, Digit, House, Position, rng::Rng};

/// Simulated solves per puzzle. Most of a card's time goes here.
const WALKS: u32 = 48;

// How easy a single is to see, by the empty cells in its house. Whole numbers, so that every
// platform draws the same moves.

/// 2000 / √empty: cross-hatching a box works even when the box is nearly empty.
pub(crate) const IN_BOX: [u32; 10] = [0, 2000, 1414, 1155, 1000, 894, 816, 756, 707, 667];
/// 1680 / empty.
pub(crate) const IN_LINE: [u32; 10] = [0, 1680, 840, 560, 420, 336, 280, 240, 210, 187];
/// 960 / empty, in the fullest of the cell's three houses.
pub(crate) const NAKED: [u32; 10] = [0, 960, 480, 320, 240, 192, 160, 137, 120, 107];
/// Even a well-hidden single is found in the end, by going through everything.
const BASE_VISIBILITY: u32 = 700;
/// Brings an easy newspaper puzzle's work near 1.
const WORK_SCALE: f64 = 20.0;

/// The same digits always give the same walks.
pub(crate) fn seeded(digits: impl Iterator<Item = u8>) -> Rng {
    let fnv1a = |hash: u64, digit| (hash ^ u64::from(digit)).wrapping_mul(0x100_0000_01b3);
    Rng::new(digits.fold(0xcbf2_9ce4_8422_2325, fnv1a))
}

/// The work of finding one of the singles `in_sight`.
#[inline]
pub(crate) fn work_among(distractors: f64, in_sight: u32) -> f64 {
    // The power 3/4, without the cost of `powf`.
    WORK_SCALE * (distractors * distractors.sqrt()).sqrt() / f64::from(in_sight + BASE_VISIBILITY)
}

pub(super) struct Scanner<'a> {
    solution: &'a Board,
    rng: Rng,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(givens: &Board, solution: &'a Board) -> Self {
        let digits = Cell::all().map(|cell| givens.get(cell).map_or(0, Digit::get));
        Self { solution, rng: seeded(digits) }
    }

    /// The mean work of placing singles from `start` until none is left. Every order of singles
    /// ends in the same position, so the stretches between stalls can be sampled one by one.
    pub(super) fn work_from(&mut self, start: &Position) -> f64 {
        let start = Walk::new(start);
        (0..WALKS).map(|_| self.walk(start)).sum::<f64>() / f64::from(WALKS)
    }

    fn walk(&mut self, mut walk: Walk) -> f64 {
        let mut work = 0.0;
        let mut offers = Vec::with_capacity(Cell::COUNT);
        loop {
            offers.clear();
            let mut in_sight = 0;
            for cell in walk.singles() {
                in_sight += walk.visibility(cell);
                offers.push((cell, in_sight));
            }
            let drawn = self.rng.below(in_sight as usize) as u32;
            let passed = offers.iter().filter(|&&(_, up_to)| up_to <= drawn).count();
            let Some(&(cell, _)) = offers.get(passed) else { return work };
            let Some(digit) = self.solution.get(cell) else { return work };
            work += walk.work_to_find(in_sight);
            walk.place(cell, digit);
        }
    }
}

/// A position with its singles kept up to date.
#[derive(Clone, Copy)]
struct Walk {
    position: Position,
    in_box: CellSet,
    in_row: CellSet,
    in_column: CellSet,
    naked: CellSet,
    empty_in: [u8; House::COUNT],
    empty: usize,
    candidates: usize,
}

impl Walk {
    fn new(position: &Position) -> Self {
        let mut walk = Self {
            position: *position,
            in_box: CellSet::EMPTY,
            in_row: CellSet::EMPTY,
            in_column: CellSet::EMPTY,
            naked: position.naked_singles(),
            empty_in: [0; House::COUNT],
            empty: position.empty_cells().len(),
            candidates: Digit::all().map(|digit| position.places(digit).len()).sum(),
        };
        for house in House::all() {
            walk.empty_in[house.index()] = (position.empty_cells() & house.cells()).len() as u8;
        }
        Digit::all().for_each(|digit| walk.note_hidden_singles(digit));
        walk
    }

    fn singles(&self) -> CellSet {
        (self.in_box | self.in_row | self.in_column | self.naked) & self.position.empty_cells()
    }

    /// Each way of seeing that `cell` is a single adds to the chance of noticing it.
    fn visibility(&self, cell: Cell) -> u32 {
        let [block, row, column] = House::of(cell).map(|house| self.empty_in[house.index()]);
        let seen = |singles: CellSet, weights: &[u32; 10], empty: u8| {
            u32::from(singles.contains(cell)) * weights[usize::from(empty)]
        };
        seen(self.in_box, &IN_BOX, block)
            + seen(self.in_row, &IN_LINE, row)
            + seen(self.in_column, &IN_LINE, column)
            + seen(self.naked, &NAKED, block.min(row).min(column))
    }

    /// It grows with the cells to look through. It also grows as their candidates get fewer,
    /// since more of them then look like singles and are not.
    fn work_to_find(&self, in_sight: u32) -> f64 {
        let distractors = (self.empty * self.empty) as f64 / self.candidates as f64;
        work_among(distractors, in_sight)
    }

    fn place(&mut self, cell: Cell, digit: Digit) {
        let changed = self.position.digits(cell);
        let seen = self.position.places(digit) & CellSet::peers_of(cell);
        self.candidates -= changed.len() + seen.len();
        self.empty -= 1;
        for house in House::of(cell) {
            self.empty_in[house.index()] -= 1;
        }
        self.position.place(cell, digit);
        self.naked = self.position.naked_singles();
        changed.iter().for_each(|digit| self.note_hidden_singles(digit));
    }

    fn note_hidden_singles(&mut self, digit: Digit) {
        let places = self.position.places(digit);
        self.in_box |= places.alone_in_block();
        self.in_row |= places.alone_in_row();
        self.in_column |= places.alone_in_column();
    }
}
