//! The houses of one grid of up to 9×9, and which of its cells see each other.
//!
//! The techniques from the Hard band up read these, so they run on jigsaws, small grids and
//! diagonals too. A small grid takes the top left corner of the 81 cells.

use std::{fmt, ops::Deref, sync::LazyLock};

use super::{Position, fish::FinLines, words};
use crate::{Cell, CellSet, Digit, House, HouseKind};

/// Cells of any shape that hold every digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AnyHouse {
    pub cells: CellSet,
    pub kind: HouseKind,
    pub name: HouseName,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HouseName {
    /// Such as `row 1`, counted from 0.
    Numbered(u8),
    /// Such as `the window at r2c2`, from this noun and the first cell.
    At(&'static str),
    Diagonal,
}

impl AnyHouse {
    pub(super) const fn is_line(self) -> bool {
        matches!(self.kind, HouseKind::Row | HouseKind::Column)
    }
}

impl fmt::Display for AnyHouse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = self.cells.first().ok_or(fmt::Error)?;
        match (self.name, self.kind) {
            (HouseName::Numbered(index), HouseKind::Row) => write!(f, "row {}", index + 1),
            (HouseName::Numbered(index), HouseKind::Column) => write!(f, "column {}", index + 1),
            (HouseName::Numbered(index), _) => write!(f, "box {}", index + 1),
            (HouseName::At(noun), _) => write!(f, "the {noun} at {first}"),
            (HouseName::Diagonal, _) => write!(f, "the diagonal from {first}"),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Geometry {
    side: u8,
    pub(super) cells: CellSet,
    /// Boxes, rows, columns, then other regions.
    houses: Vec<AnyHouse>,
    houses_of: [Vec<AnyHouse>; Cell::COUNT],
    peers: [CellSet; Cell::COUNT],
    /// The cells that answer to no rule but these houses.
    pub(super) plain: CellSet,
    pub(super) fin_lines: FinLines,
}

impl Geometry {
    pub(super) fn classic() -> &'static Self {
        static CLASSIC: LazyLock<Geometry> = LazyLock::new(|| {
            let boxes = House::blocks().zip(0..).map(|(house, index)| AnyHouse {
                cells: house.cells(),
                kind: HouseKind::Box,
                name: HouseName::Numbered(index),
            });
            Geometry::new(9, boxes.collect(), CellSet::peers_of, CellSet::ALL)
        });
        &CLASSIC
    }

    /// It adds the rows and columns to `houses`. `peers` may have more than the houses give.
    /// `unclued` are the cells that are in no clue and see nothing beyond the grid.
    pub fn new(
        side: u8,
        mut houses: Vec<AnyHouse>,
        peers: impl Fn(Cell) -> CellSet,
        unclued: CellSet,
    ) -> Self {
        let cells = Cell::all().filter(|cell| cell.row() < side && cell.column() < side).collect();
        houses.extend((0..side).flat_map(|index| [row(cells, index), column(cells, index)]));
        houses.sort_by_key(|house| house.kind);
        let mut houses_of = [const { Vec::new() }; Cell::COUNT];
        let (mut all_peers, mut plain) = ([CellSet::EMPTY; Cell::COUNT], CellSet::EMPTY);
        for cell in cells {
            let own = &mut houses_of[cell.index()];
            own.extend(houses.iter().copied().filter(|house| house.cells.contains(cell)));
            all_peers[cell.index()] = peers(cell);
            if own.iter().fold(peers(cell), |others, house| others - house.cells).is_empty() {
                plain = plain.with(cell);
            }
        }
        let fin_lines = FinLines::new(&all_peers);
        Self { side, cells, houses, houses_of, peers: all_peers, plain: plain & unclued, fin_lines }
    }

    pub(super) fn digits(&self) -> impl Iterator<Item = Digit> + use<> {
        Digit::all().take(self.side.into())
    }

    pub(super) fn houses(&self) -> impl Iterator<Item = AnyHouse> + Clone {
        self.houses.iter().copied()
    }

    pub(super) fn houses_of(&self, cell: Cell) -> impl Iterator<Item = AnyHouse> + Clone {
        self.houses_of[cell.index()].iter().copied()
    }

    /// The houses that hold every one of `cells`; none if there are no cells.
    pub(super) fn holding(&self, cells: CellSet) -> impl Iterator<Item = AnyHouse> + Clone {
        let of_first = cells.first().map_or(&[][..], |first| &self.houses_of[first.index()]);
        of_first.iter().filter(move |house| cells.is_subset(house.cells)).copied()
    }

    /// The row and the column of `cell`.
    pub(super) fn lines_of(&self, cell: Cell) -> [AnyHouse; 2] {
        [row(self.cells, cell.row()), column(self.cells, cell.column())]
    }

    pub(super) fn peers_of(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// The cells that see every one of `cells`.
    pub(super) fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.into_iter().fold(CellSet::ALL, |common, cell| common & self.peers_of(cell))
    }

    /// The cells that see some of `cells`.
    pub(super) fn any_peers(&self, cells: CellSet) -> CellSet {
        cells.into_iter().fold(CellSet::EMPTY, |seen, cell| seen | self.peers_of(cell))
    }

    /// `in row 3` if a house holds all the cells, or else the boxes, or the rows, that they touch.
    pub(super) fn around(&self, cells: CellSet) -> String {
        if let Some(house) = self.holding(cells).next() {
            return format!("in {house}");
        }
        let touched = |kind| {
            self.houses().filter(move |house| house.kind == kind && house.cells.intersects(cells))
        };
        let numbers = |kind| {
            let numbered = touched(kind).filter_map(|house| match house.name {
                HouseName::Numbered(index) => Some(index + 1),
                _ => None,
            });
            numbered.collect::<Vec<_>>()
        };
        match numbers(HouseKind::Box)[..] {
            [] => format!("in rows {}", words::and(numbers(HouseKind::Row))),
            ref boxes => format!("in boxes {}", words::and(boxes)),
        }
    }
}

fn row(grid: CellSet, index: u8) -> AnyHouse {
    AnyHouse {
        cells: grid & CellSet::row(index),
        kind: HouseKind::Row,
        name: HouseName::Numbered(index),
    }
}

fn column(grid: CellSet, index: u8) -> AnyHouse {
    AnyHouse {
        cells: grid & CellSet::column(index),
        kind: HouseKind::Column,
        name: HouseName::Numbered(index),
    }
}

/// A position on a grid of some geometry.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub position: &'a Position,
    pub geometry: &'a Geometry,
}

impl Deref for View<'_> {
    type Target = Position;

    fn deref(&self) -> &Position {
        self.position
    }
}
