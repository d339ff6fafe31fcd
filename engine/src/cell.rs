use std::fmt;

use serde::{Deserialize, Serialize};

/// One of the 81 cells, numbered from 0 in reading order. It prints as `r1c1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Cell(u8);

impl Cell {
    pub const COUNT: usize = 81;

    pub const fn new(index: u8) -> Option<Self> {
        if (index as usize) < Self::COUNT { Some(Self(index)) } else { None }
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// From 0, top to bottom.
    pub const fn row(self) -> u8 {
        self.0 / 9
    }

    /// From 0, left to right.
    pub const fn column(self) -> u8 {
        self.0 % 9
    }

    /// The 3×3 box, from 0 in reading order.
    pub const fn block(self) -> u8 {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// Where a half turn of the grid takes it.
    pub(crate) const fn opposite(self) -> Self {
        Self(80 - self.0)
    }

    /// Whether the two are different cells of one row, column or box.
    pub const fn sees(self, other: Self) -> bool {
        self.0 != other.0
            && (self.row() == other.row()
                || self.column() == other.column()
                || self.block() == other.block())
    }

    /// The 20 cells that this one sees, in reading order.
    pub fn peers(self) -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(move |&other| self.sees(other))
    }
}

impl From<Cell> for u8 {
    fn from(cell: Cell) -> Self {
        cell.0
    }
}

impl TryFrom<u8> for Cell {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        Self::new(index).ok_or("cells are numbered from 0 to 80")
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}
