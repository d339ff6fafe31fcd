use std::sync::Arc;

use super::{Removals, Step};
use crate::variant::{
    Layout,
    mask::{Mask, bit},
};

/// A board with the candidates of its empty cells.
#[derive(Clone, Debug)]
pub(in crate::variant) struct State {
    pub layout: Arc<Layout>,
    pub grid: Vec<u8>,
    /// None in a filled cell or a gap.
    open: Vec<Mask>,
    pub empty: usize,
}

impl State {
    /// Every empty cell starts with the digits that visibly break no rule.
    pub fn new(layout: &Arc<Layout>, grid: &[u8]) -> Self {
        let (mut open, mut empty) = (vec![0; grid.len()], 0);
        for cell in layout.shape.cells().filter(|&cell| grid[cell] == 0) {
            let seen = layout.peers(cell).fold(0, |seen: Mask, peer| seen | 1 << grid[peer]) >> 1;
            let allowed = layout.clues_of[cell]
                .iter()
                .map(|&clue| layout.clues[clue].allows(grid, cell, layout.shape.digits));
            open[cell] =
                allowed.fold(layout.shape.all_digits() & !seen, |left, allowed| left & allowed);
            empty += 1;
        }
        Self { layout: layout.clone(), grid: grid.to_vec(), open, empty }
    }

    /// The candidates of `cell`; none once it is filled.
    pub fn open(&self, cell: usize) -> Mask {
        self.open[cell]
    }

    /// Its candidates, or the digit that it holds.
    pub fn possible(&self, cell: usize) -> Mask {
        self.open[cell] | (1 << self.grid[cell]) >> 1
    }

    pub fn candidates(&self) -> usize {
        self.open.iter().map(|mask| mask.count_ones() as usize).sum()
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> + Clone {
        self.layout.shape.cells().filter(|&cell| self.grid[cell] == 0)
    }

    /// Those of `cells` where `digit` is a candidate.
    pub fn places(&self, cells: &[usize], digit: u8) -> impl Iterator<Item = usize> + Clone {
        cells.iter().copied().filter(move |&cell| self.open[cell] & bit(digit) != 0)
    }

    /// The digits with exactly one place among `cells`.
    pub fn hidden_singles(&self, cells: &[usize]) -> Mask {
        let count = |(once, twice): (Mask, Mask), &cell: &usize| {
            (once | self.open[cell], twice | once & self.open[cell])
        };
        let (once, twice) = cells.iter().fold((0, 0), count);
        once & !twice
    }

    /// The candidates among `digits` of the cells that see all of `cells`.
    pub(super) fn seen_by_all(&self, cells: &[usize], digits: Mask) -> Removals {
        let Some((&first, rest)) = cells.split_first() else { return Vec::new() };
        let peers = self.layout.peers(first).filter(|&peer| self.open[peer] & digits != 0);
        let common = peers.filter(|&peer| rest.iter().all(|&cell| self.layout.sees(cell, peer)));
        common.map(|peer| (peer, self.open[peer] & digits)).collect()
    }

    pub fn place(&mut self, cell: usize, digit: u8) {
        let Self { layout, grid, open, empty } = self;
        *empty -= usize::from(grid[cell] == 0);
        (grid[cell], open[cell]) = (digit, 0);
        layout.peers(cell).for_each(|peer| open[peer] &= !bit(digit));
        for clue in layout.clues_of[cell].iter().map(|&clue| &layout.clues[clue]) {
            for &other in clue.cells.iter().filter(|&&other| grid[other] == 0) {
                open[other] &= clue.allows(grid, other, layout.shape.digits);
            }
        }
    }

    pub fn eliminate(&mut self, cell: usize, digits: Mask) {
        self.open[cell] &= !digits;
    }

    pub fn apply(&mut self, step: &Step) {
        if let Some((cell, digit)) = step.placement {
            self.place(cell, digit);
        }
        step.eliminated.iter().for_each(|&(cell, digits)| self.eliminate(cell, digits));
    }
}
