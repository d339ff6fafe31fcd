use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use crate::Cell;

/// A set of cells, with bit 0 for r1c1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CellSet(u128);

const ROW: u128 = 0x1ff;
const COLUMN: u128 = spaced(9, 9);
const BLOCK: u128 = 7 * spaced(3, 9);
const BLOCK_CORNERS: u128 = spaced(3, 3) * spaced(3, 27);

static PEERS: [CellSet; Cell::COUNT] = {
    let mut peers = [CellSet::EMPTY; Cell::COUNT];
    let mut index = 0;
    while let Some(cell) = Cell::new(index) {
        let lines = CellSet::row(cell.row()).0 | CellSet::column(cell.column()).0;
        peers[cell.index()] = CellSet((lines | CellSet::block(cell.block()).0) & !(1 << index));
        index += 1;
    }
    peers
};

/// `count` bits, `gap` apart.
const fn spaced(count: u32, gap: u32) -> u128 {
    ((1 << (count * gap)) - 1) / ((1 << gap) - 1)
}

impl CellSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << Cell::COUNT) - 1);

    pub const fn row(row: u8) -> Self {
        Self(ROW << (9 * row))
    }

    pub const fn column(column: u8) -> Self {
        Self(COLUMN << column)
    }

    pub const fn block(block: u8) -> Self {
        Self(BLOCK << (block / 3 * 27 + block % 3 * 3))
    }

    pub const fn of(cell: Cell) -> Self {
        Self(1 << cell.index())
    }

    /// The 20 cells that `cell` sees.
    pub fn peers_of(cell: Cell) -> Self {
        PEERS[cell.index()]
    }

    /// The cells that see every cell of this set.
    pub fn common_peers(self) -> Self {
        self.into_iter().fold(Self::ALL, |common, cell| common & Self::peers_of(cell))
    }

    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.index() & 1 == 1
    }

    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    #[must_use]
    pub const fn with(self, cell: Cell) -> Self {
        Self(self.0 | 1 << cell.index())
    }

    #[must_use]
    pub const fn without(self, cell: Cell) -> Self {
        Self(self.0 & !(1 << cell.index()))
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The first in reading order.
    pub const fn first(self) -> Option<Cell> {
        Cell::new(self.0.trailing_zeros() as u8)
    }

    /// The cell, if there is exactly one.
    pub const fn only(self) -> Option<Cell> {
        if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
    }

    /// The two cells, if there are exactly two.
    pub fn pair(self) -> Option<[Cell; 2]> {
        Some([self.first()?, Self(self.0 & (self.0 - 1)).only()?])
    }

    /// The cells that are the set's only one in their row.
    pub const fn alone_in_row(self) -> Self {
        self.alone(1, 3, COLUMN, ROW)
    }

    /// The cells that are the set's only one in their column.
    pub const fn alone_in_column(self) -> Self {
        self.alone(9, 27, ROW, COLUMN)
    }

    /// The cells that are the set's only one in their box.
    pub const fn alone_in_block(self) -> Self {
        self.alone(1, 9, BLOCK_CORNERS, BLOCK)
    }

    /// Counts nine houses at once. Each is three runs, `far` apart, of three cells, `near` apart;
    /// the counts gather at `starts`, and multiplying by `shape` spreads them over the houses.
    #[inline(always)]
    const fn alone(self, near: u32, far: u32, starts: u128, shape: u128) -> Self {
        let (a, b, c) = (self.0, self.0 >> near, self.0 >> (2 * near));
        let (once, twice) = (a | b | c, a & b | (a | b) & c);
        let (a, b, c) = (once, once >> far, once >> (2 * far));
        let twice = twice | twice >> far | twice >> (2 * far) | a & b | (a | b) & c;
        Self(((a | b | c) & !twice & starts).wrapping_mul(shape) & self.0)
    }
}

/// The cells of a set, in reading order.
#[derive(Clone, Debug)]
pub(crate) struct Cells(CellSet);

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let first = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(first)
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        Cells(self)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, Self::with)
    }
}

macro_rules! operator {
    ($plain:ident $method:ident, $assign:ident $assign_method:ident, $bits:expr) => {
        impl $plain for CellSet {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self($bits(self.0, other.0))
            }
        }

        impl $assign for CellSet {
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, u128::bitand);
operator!(BitOr bitor, BitOrAssign bitor_assign, u128::bitor);
operator!(Sub sub, SubAssign sub_assign, |kept: u128, removed: u128| kept & !removed);
