//! What a player writes beside the digits.

use ninefold_engine::{Cell, Digit, DigitSet};
use serde::{Deserialize, Serialize};

/// One cell's marks. Colours are numbered as digits are. Stored by the order of its fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pencil {
    pub notes: DigitSet,
    pub corners: DigitSet,
    pub colours: DigitSet,
}

impl Pencil {
    /// A digit among the notes and in the corner.
    pub fn of(digit: Digit) -> Self {
        Self { notes: DigitSet::of(digit), corners: DigitSet::of(digit), ..Self::default() }
    }

    #[must_use]
    pub fn with(self, other: Self) -> Self {
        Self {
            notes: self.notes | other.notes,
            corners: self.corners | other.corners,
            colours: self.colours | other.colours,
        }
    }

    #[must_use]
    pub fn without(self, other: Self) -> Self {
        Self {
            notes: self.notes - other.notes,
            corners: self.corners - other.corners,
            colours: self.colours - other.colours,
        }
    }

    #[must_use]
    pub fn colours_only(self) -> Self {
        Self { colours: self.colours, ..Self::default() }
    }
}

/// A bit for each cell. A `u128` would double the size of every command that is kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selection([u8; Cell::COUNT.div_ceil(8)]);

impl Selection {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(move |cell| self.0[cell.index() / 8] >> (cell.index() % 8) & 1 == 1)
    }
}

impl FromIterator<Cell> for Selection {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut selection = Self::default();
        cells.into_iter().for_each(|cell| selection.0[cell.index() / 8] |= 1 << (cell.index() % 8));
        selection
    }
}
