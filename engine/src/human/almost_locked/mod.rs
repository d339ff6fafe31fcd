//! Almost locked sets: N cells of a house with N + 1 digits between them. Such a set lacks exactly
//! one of its digits, so once it loses one it holds all the others.

mod blossom;
mod set_chain;

pub(super) use blossom::{Blossom, death_blossom};
pub(super) use set_chain::{SetChain, chain, xy_wing, xz};

use super::{Candidates, HouseRole, Sketch, View, words};
use crate::{CellSet, Digit, DigitSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct AlmostLocked {
    pub(super) cells: CellSet,
    pub(super) digits: DigitSet,
}

impl AlmostLocked {
    /// Smallest first.
    pub(super) fn all(position: View<'_>) -> Vec<Self> {
        let mut sets = Vec::new();
        for house in position.geometry.houses() {
            for (cells, digits) in position.selections(house.cells) {
                let is_new = || {
                    position.geometry.holding(cells).next().map(|first| first.cells)
                        == Some(house.cells)
                };
                if digits.len() == cells.len() + 1 && is_new() {
                    sets.push(Self { cells, digits });
                }
            }
        }
        sets.sort_by_key(|set| set.cells.len());
        sets
    }

    /// The candidates that go if the set holds all of `digits`.
    pub(super) fn conflicts(self, position: View<'_>, digits: DigitSet) -> Candidates {
        let mut conflicts = Candidates::EMPTY;
        for digit in digits.iter() {
            let places = position.places(digit);
            conflicts[digit] = position.geometry.common_peers(places & self.cells) & places;
        }
        conflicts
    }

    /// Its places for a digit, as the end of a link.
    fn end(self, position: View<'_>, digit: Digit) -> (CellSet, Digit) {
        (self.cells & position.places(digit), digit)
    }

    /// Such as `A (r1c1 and r1c2, with 3, 4 and 7)`.
    fn introduced(self, index: usize) -> String {
        let digits = words::and(self.digits.iter());
        format!("{} ({}, with {digits})", label(index), words::and(self.cells))
    }
}

fn label(index: usize) -> char {
    ('A'..='Z').nth(index).unwrap_or('Z')
}

fn cells_of(sets: &[AlmostLocked]) -> CellSet {
    sets.iter().fold(CellSet::EMPTY, |cells, set| cells | set.cells)
}

fn draw_sets(sets: &[AlmostLocked], sketch: &mut Sketch) {
    for (index, set) in sets.iter().enumerate() {
        sketch.house(HouseRole::Set, label(index), set.cells);
        sketch.whole_cells(set.cells);
    }
}

fn introduction(sets: &[AlmostLocked]) -> String {
    let sets = sets.iter().enumerate().map(|(index, set)| set.introduced(index));
    format!(
        "The sets {} each have one more digit than cells, so each lacks exactly one of its digits.",
        words::and(sets)
    )
}
