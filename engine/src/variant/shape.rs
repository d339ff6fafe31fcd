use super::mask::{self, Mask};

/// Which cells a board has, and which digits they take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub rows: usize,
    pub columns: usize,
    pub digits: u8,
    /// False in the gaps of a board of several grids.
    pub exists: Vec<bool>,
}

impl Shape {
    /// Enough for thirteen overlapping grids.
    pub const MAX_SIDE: usize = 33;
    pub const MAX_DIGITS: u8 = 9;

    pub fn square(digits: u8) -> Self {
        let side = usize::from(digits);
        Self { rows: side, columns: side, digits, exists: vec![true; side * side] }
    }

    /// The cells and the gaps.
    pub fn area(&self) -> usize {
        self.exists.len()
    }

    /// The side of one grid.
    pub fn side(&self) -> usize {
        usize::from(self.digits)
    }

    pub fn all_digits(&self) -> Mask {
        mask::between(1, self.digits.into())
    }

    pub fn cells(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.area()).filter(|&cell| self.exists[cell])
    }

    /// The row and the column, from 0.
    pub fn locate(&self, cell: usize) -> (usize, usize) {
        (cell / self.columns, cell % self.columns)
    }

    pub fn at(&self, row: usize, column: usize) -> Option<usize> {
        let inside = row < self.rows && column < self.columns;
        inside.then(|| row * self.columns + column).filter(|&cell| self.exists[cell])
    }

    pub fn step(&self, cell: usize, (down, across): (isize, isize)) -> Option<usize> {
        let (row, column) = self.locate(cell);
        self.at(row.checked_add_signed(down)?, column.checked_add_signed(across)?)
    }

    /// The cells of a rectangle that exist, in reading order.
    pub fn rectangle(&self, top: usize, left: usize, height: usize, width: usize) -> Vec<usize> {
        let row = |row| (left..left + width).filter_map(move |column| self.at(row, column));
        (top..top + height).flat_map(row).collect()
    }

    fn distance(&self, one: usize, other: usize) -> (usize, usize) {
        let (one, other) = (self.locate(one), self.locate(other));
        (one.0.abs_diff(other.0), one.1.abs_diff(other.1))
    }

    pub fn share_side(&self, one: usize, other: usize) -> bool {
        matches!(self.distance(one, other), (0, 1) | (1, 0))
    }

    /// At a side or a corner.
    pub fn touch(&self, one: usize, other: usize) -> bool {
        matches!(self.distance(one, other), (0 | 1, 1) | (1, 0))
    }

    pub fn name(&self, cell: usize) -> String {
        cell_name(cell, self.columns)
    }

    pub fn names(&self, cells: &[usize]) -> Vec<String> {
        cells.iter().map(|&cell| self.name(cell)).collect()
    }

    /// The cell that has exactly this name.
    pub fn named(&self, name: &str) -> Option<usize> {
        let (row, column) = name.strip_prefix('r')?.split_once('c')?;
        let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        self.at(index(row)?, index(column)?).filter(|&cell| self.name(cell) == name)
    }
}

pub(super) fn cell_name(cell: usize, columns: usize) -> String {
    format!("r{}c{}", cell / columns + 1, cell % columns + 1)
}
