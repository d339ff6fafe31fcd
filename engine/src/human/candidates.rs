use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

use super::Geometry;
use crate::{Cell, CellSet, Digit, DigitSet};

/// A set of candidates: for each digit, some cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Candidates([CellSet; 9]);

impl Candidates {
    pub(crate) const EMPTY: Self = Self([CellSet::EMPTY; 9]);

    pub(crate) fn of(digit: Digit, cells: CellSet) -> Self {
        Self::each(DigitSet::of(digit), cells)
    }

    /// Each of `digits` in each of `cells`.
    pub(crate) fn each(digits: DigitSet, cells: CellSet) -> Self {
        let mut all = Self::EMPTY;
        digits.iter().for_each(|digit| all[digit] = cells);
        all
    }

    /// Every candidate of `cells` but `digits`.
    pub(crate) fn other_than(digits: DigitSet, cells: CellSet) -> Self {
        Self::each(DigitSet::ALL - digits, cells)
    }

    /// The candidates that clash with at least one of these.
    pub(super) fn conflicts(&self, geometry: &Geometry) -> Self {
        let [once, twice] = self.at_least();
        Self(self.0.map(|cells| geometry.any_peers(cells) | (once - cells) | twice))
    }

    pub(crate) fn cells(&self) -> CellSet {
        self.at_least::<1>()[0]
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().filter(|cells| !cells.is_empty()).map(|cells| cells.len()).sum()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(|cells| cells.is_empty())
    }

    pub(crate) fn intersects(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).any(|(own, other)| own.intersects(other))
    }

    pub(crate) fn retain(&mut self, kept: &Self) {
        self.0.iter_mut().zip(kept.0).for_each(|(own, kept)| *own &= kept);
    }

    pub(crate) fn remove(&mut self, removed: &Self) {
        self.0.iter_mut().zip(removed.0).for_each(|(own, removed)| *own -= removed);
    }

    pub(crate) fn at(&self, cell: Cell) -> DigitSet {
        self.among(CellSet::of(cell))
    }

    /// The digits that any of `cells` has.
    pub(crate) fn among(&self, cells: CellSet) -> DigitSet {
        DigitSet::from_fn(|index| self.0[index].intersects(cells))
    }

    /// The cells with at least one candidate, at least two, and so on up to `N`.
    pub(crate) fn at_least<const N: usize>(&self) -> [CellSet; N] {
        let mut counts = [CellSet::EMPTY; N];
        for cells in self.0 {
            for level in (1..N).rev() {
                counts[level] |= counts[level - 1] & cells;
            }
            counts[0] |= cells;
        }
        counts
    }

    /// By cell, then digit.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        self.cells()
            .into_iter()
            .flat_map(|cell| self.at(cell).iter().map(move |digit| (cell, digit)))
    }
}

impl Index<Digit> for Candidates {
    type Output = CellSet;

    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for Candidates {
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

macro_rules! operator {
    ($operator:ident $method:ident) => {
        impl $operator for Candidates {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|digit| self.0[digit].$method(other.0[digit])))
            }
        }
    };
}

operator!(BitAnd bitand);
operator!(BitOr bitor);
operator!(Sub sub);
