//! A cell with one digit left, or a digit with one cell left.

use super::{
    Candidates, Geometry, HouseRole, Sketch, View,
    search::{CONTINUE, Flow, Search},
    step::Pattern,
};
use crate::{Cell, CellSet, Digit, DigitSet, House};

#[derive(Clone, Copy, Debug)]
pub(super) struct Single {
    cell: Cell,
    digit: Digit,
    kind: Kind,
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    FullHouse(House),
    Hidden(House),
    Naked,
}

/// For boxes, rows and columns: the cells that are alone in such a house, and a cell's house.
type HouseKind = (fn(CellSet) -> CellSet, fn(Cell) -> House);
const HOUSE_KINDS: [HouseKind; 3] = [
    (CellSet::alone_in_block, House::block_of),
    (CellSet::alone_in_row, House::row_of),
    (CellSet::alone_in_column, House::column_of),
];

pub(super) fn full_house(search: &mut Search<'_>) -> Flow {
    for (alone, house_of) in HOUSE_KINDS {
        for cell in alone(search.position.empty_cells()) {
            if let Some(digit) = search.position.digits(cell).first() {
                let kind = Kind::FullHouse(house_of(cell));
                search.place(cell, digit, Single { cell, digit, kind })?;
            }
        }
    }
    CONTINUE
}

pub(super) fn hidden(search: &mut Search<'_>) -> Flow {
    for (alone, house_of) in HOUSE_KINDS {
        for digit in Digit::all() {
            for cell in alone(search.position.places(digit)) {
                let kind = Kind::Hidden(house_of(cell));
                search.place(cell, digit, Single { cell, digit, kind })?;
            }
        }
    }
    CONTINUE
}

pub(super) fn naked(search: &mut Search<'_>) -> Flow {
    for cell in search.position.naked_singles() {
        if let Some(digit) = search.position.digits(cell).first() {
            search.place(cell, digit, Single { cell, digit, kind: Kind::Naked })?;
        }
    }
    CONTINUE
}

impl Pattern for Single {
    fn cells(&self) -> CellSet {
        CellSet::of(self.cell)
    }

    fn premises(&self) -> Candidates {
        match self.kind {
            Kind::FullHouse(_) => Candidates::EMPTY,
            Kind::Hidden(house) => Candidates::of(self.digit, house.cells().without(self.cell)),
            Kind::Naked => Candidates::each(DigitSet::ALL.without(self.digit), self.cells()),
        }
    }

    fn location(&self, geometry: &Geometry) -> String {
        match self.kind {
            Kind::FullHouse(house) | Kind::Hidden(house) => format!("in {house}"),
            Kind::Naked => geometry.around(self.cells()),
        }
    }

    fn draw(&self, _: View<'_>, sketch: &mut Sketch) {
        if let Kind::FullHouse(house) | Kind::Hidden(house) = self.kind {
            sketch.house(HouseRole::Base, house, house.cells());
        }
    }

    fn argument(&self) -> String {
        let Self { cell, digit, kind } = *self;
        match kind {
            Kind::FullHouse(house) => {
                format!("{cell} is the last empty cell of {house}, which still needs its {digit}.")
            }
            Kind::Hidden(house) => {
                format!("In {house}, {digit} is ruled out of every empty cell but {cell}.")
            }
            Kind::Naked => format!("Every digit but {digit} is ruled out of {cell}."),
        }
    }
}
