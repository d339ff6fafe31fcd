//! Look-up tables over a chute: three rows of the grid, as 27 bits in reading order.
//!
//! A *triad* is the three cells that a row shares with a box. A chute has nine, numbered in
//! reading order, and a digit takes exactly one triad in each row and in each box.

pub(super) const ALL_CELLS: u32 = (1 << 27) - 1;
const FIRST_ROW: u32 = 0x1ff;
pub(super) const FIRST_COLUMN: u32 = 1 | 1 << 9 | 1 << 18;

macro_rules! table {
    ($length:expr, $entry:ident) => {{
        let mut table = [0; $length];
        let mut index = 0;
        while index < $length {
            table[index] = $entry(index as u32) as _;
            index += 1;
        }
        table
    }};
}

/// From the cells of a row to the triads that they touch.
pub(super) static TRIADS_OF_ROW: [u8; 512] = table!(512, triads_of_row);
/// From a digit's triads to the cells of those that belong to some complete arrangement.
pub(super) static VIABLE_CELLS: [u32; 512] = table!(512, viable_cells);
/// From a digit's triads to the cells of those that belong to every complete arrangement.
pub(super) static CERTAIN_CELLS: [u32; 512] = table!(512, certain_cells);
/// From a digit's columns to the cells outside any column that is the only one in its box.
pub(super) static UNCLAIMED_CELLS: [u32; 512] = table!(512, unclaimed_cells);
/// From a cell to the cells that share its row or box. The length spares a bounds check.
pub(super) static PEERS: [u32; 33] = table!(33, peers);

/// The six ways to choose one triad in each row and box.
const ARRANGEMENTS: [u32; 6] = [0o421, 0o241, 0o412, 0o142, 0o214, 0o124];

const fn triads_of_row(cells: u32) -> u32 {
    (cells & 0o7 != 0) as u32 | ((cells & 0o70 != 0) as u32) << 1 | ((cells > 0o77) as u32) << 2
}

const fn cells_of_triads(triads: u32) -> u32 {
    let (mut cells, mut triad) = (0, 0);
    while triad < 9 {
        cells |= ((triads >> triad & 1) * 7) << (3 * triad);
        triad += 1;
    }
    cells
}

/// The union and the intersection of the arrangements that fit in `triads`.
const fn fitting_arrangements(triads: u32) -> (u32, u32) {
    let (mut some, mut every, mut index) = (0, 0o777, 0);
    while index < ARRANGEMENTS.len() {
        if ARRANGEMENTS[index] & !triads == 0 {
            some |= ARRANGEMENTS[index];
            every &= ARRANGEMENTS[index];
        }
        index += 1;
    }
    (some, every)
}

const fn viable_cells(triads: u32) -> u32 {
    cells_of_triads(fitting_arrangements(triads).0)
}

const fn certain_cells(triads: u32) -> u32 {
    cells_of_triads(fitting_arrangements(triads).1)
}

const fn unclaimed_cells(columns: u32) -> u32 {
    let (mut claimed, mut block) = (0, 0);
    while block < 3 {
        let in_block = columns & 7 << (3 * block);
        if in_block.is_power_of_two() {
            claimed |= in_block;
        }
        block += 1;
    }
    ALL_CELLS & !(claimed * FIRST_COLUMN)
}

const fn peers(cell: u32) -> u32 {
    if cell >= 27 {
        return 0;
    }
    let row = FIRST_ROW << (cell / 9 * 9);
    let block = (7 * FIRST_COLUMN) << (cell % 9 / 3 * 3);
    (row | block) & !(1 << cell)
}
