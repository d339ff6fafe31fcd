use std::fmt;

use crate::{Cell, CellSet};

/// A house of the classic grid. It prints as `row 1`, `column 1` or `box 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct House(u8);

static CELLS: [CellSet; House::COUNT] = {
    let mut cells = [CellSet::EMPTY; House::COUNT];
    let mut number = 0;
    while number < 9 {
        cells[number as usize] = CellSet::block(number);
        cells[number as usize + 9] = CellSet::row(number);
        cells[number as usize + 18] = CellSet::column(number);
        number += 1;
    }
    cells
};

impl House {
    pub const COUNT: usize = 27;

    /// Boxes first, where people see things soonest, then rows, then columns.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    pub fn blocks() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self)
    }

    /// Rows, then columns.
    pub fn lines() -> impl Iterator<Item = Self> + Clone {
        (9..27).map(Self)
    }

    /// The houses that hold every one of `cells`; none if there are no cells.
    pub fn holding(cells: CellSet) -> impl Iterator<Item = Self> + Clone {
        let of_first = cells.first().into_iter().flat_map(Self::of);
        of_first.filter(move |house| cells.is_subset(house.cells()))
    }

    pub const fn block_of(cell: Cell) -> Self {
        Self(cell.block())
    }

    pub const fn row_of(cell: Cell) -> Self {
        Self(9 + cell.row())
    }

    pub const fn column_of(cell: Cell) -> Self {
        Self(18 + cell.column())
    }

    /// The box, row and column of `cell`.
    pub const fn of(cell: Cell) -> [Self; 3] {
        [Self::block_of(cell), Self::row_of(cell), Self::column_of(cell)]
    }

    /// Its place in [`House::all`], for tables.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn is_block(self) -> bool {
        self.0 < 9
    }

    pub fn cells(self) -> CellSet {
        CELLS[self.index()]
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", ["box", "row", "column"][self.index() / 9], self.0 % 9 + 1)
    }
}
