//! Chooses each guess: among few options, in cells that have been part of many dead ends.
//!
//! The constants were tuned on hard published killers and thermos.

use super::{cells::Cells, propagation::Candidates};
use crate::{
    rng::Rng,
    variant::{
        Layout,
        mask::{Mask, bit, digits},
    },
};

/// Each dead end counts this much more than the one before, so old ones fade.
const GROWTH: f32 = 1.001;
/// All weights are scaled down from here, well before they could overflow.
const MOST_INCREMENT: f32 = 1e20;
/// A digit with two places in a house, against a cell with two digits.
const TWO_PLACES_BONUS: f32 = 1.5;

/// For each set of candidates, one over the square of their number.
static SCARCITY: [f32; 512] = {
    let (mut table, mut mask) = ([0.0; 512], 1_usize);
    while mask < 512 {
        table[mask] = 1.0 / mask.count_ones().pow(2) as f32;
        mask += 1;
    }
    table
};

#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub cell: usize,
    /// One digit.
    pub digit: Mask,
}

pub(super) struct Weights {
    of_cell: Vec<f32>,
    increment: f32,
}

impl Weights {
    pub fn new(area: usize) -> Self {
        Self { of_cell: vec![1.0; area], increment: 1.0 }
    }

    /// Half of the blame for a dead end goes to the cell that was guessed, and the open cells of
    /// the house or constraint that broke share the rest.
    pub fn blame<const WORDS: usize>(&mut self, guessed: usize, broken: Cells<WORDS>) {
        self.of_cell[guessed] += self.increment;
        let share = self.increment / broken.count().max(1) as f32;
        broken.for_each(|cell| self.of_cell[cell] += share);
        self.increment *= GROWTH;
        if self.increment > MOST_INCREMENT {
            // The floor keeps a long-unblamed cell's number of candidates in play.
            let scaled = |weight: f32| (weight / self.increment).max(1.0 / MOST_INCREMENT);
            self.of_cell.iter_mut().for_each(|weight| *weight = scaled(*weight));
            self.increment = 1.0;
        }
    }

    /// `None` if every cell is settled.
    pub fn choose<const WORDS: usize>(
        &self,
        layout: &Layout,
        candidates: &Candidates<WORDS>,
        rng: Option<&mut Rng>,
    ) -> Option<Guess> {
        let scored = |cell| (cell, self.of_cell[cell] * SCARCITY[usize::from(candidates.of(cell))]);
        let better =
            |best: (usize, f32), next: (usize, f32)| if next.1 > best.1 { next } else { best };
        let (cell, score) = candidates.open.map(scored).reduce(better)?;
        let mask = candidates.of(cell);
        if let Some(rng) = rng {
            let digit = digits(mask).nth(rng.below(mask.count_ones() as usize))?;
            return Some(Guess { cell, digit: bit(digit) });
        }
        let in_house =
            (mask.count_ones() > 2).then(|| self.between_two_places(layout, candidates, score));
        Some(in_house.flatten().unwrap_or(Guess { cell, digit: mask & mask.wrapping_neg() }))
    }

    /// The best guess of a digit that has two places in a house, if it scores over `score`.
    fn between_two_places<const WORDS: usize>(
        &self,
        layout: &Layout,
        candidates: &Candidates<WORDS>,
        score: f32,
    ) -> Option<Guess> {
        let (mut best, mut weight) = (None, score / (TWO_PLACES_BONUS * SCARCITY[0b11]));
        for house in &layout.houses {
            let (mut once, mut twice, mut thrice) = (0, 0, 0);
            for mask in house.cells.iter().map(|&cell| candidates.of(cell)) {
                (once, twice, thrice) = (once | mask, twice | once & mask, thrice | twice & mask);
            }
            for &cell in &house.cells {
                let paired = candidates.of(cell) & twice & !thrice;
                if self.of_cell[cell] > weight && paired != 0 {
                    weight = self.of_cell[cell];
                    best = Some(Guess { cell, digit: paired & paired.wrapping_neg() });
                }
            }
        }
        best
    }
}
