//! BUG+1: one candidate away from a "bivalue universal grave", which has two solutions or none.

use crate::{
    Cell, CellSet, Digit, DigitSet,
    human::{
        AnyHouse, Candidates, Role, Sketch, View,
        search::{CONTINUE, Flow, Search},
        step::Pattern,
    },
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Grave {
    cell: Cell,
    digit: Digit,
}

pub(crate) fn bug_plus_one(search: &mut Search<'_>) -> Flow {
    let (position, geometry) = (search.position, search.position.geometry);
    let Some(cell) = (position.empty_cells() - position.bivalue_cells()).only() else {
        return CONTINUE;
    };
    let digits = position.digits(cell);
    for digit in digits.iter().filter(|_| digits.len() == 3) {
        let rest = position.candidates - Candidates::of(digit, CellSet::of(cell));
        let is_paired = |house: AnyHouse| {
            Digit::all().all(|digit| matches!((rest[digit] & house.cells).len(), 0 | 2))
        };
        if position.empty_cells().is_subset(geometry.plain) && geometry.houses().all(is_paired) {
            search.place(cell, digit, Grave { cell, digit })?;
        }
    }
    CONTINUE
}

impl Pattern for Grave {
    fn cells(&self) -> CellSet {
        CellSet::of(self.cell)
    }

    fn premises(&self) -> Candidates {
        Candidates::each(DigitSet::ALL, CellSet::ALL)
    }

    fn draw(&self, _: View<'_>, sketch: &mut Sketch) {
        sketch.mark(Role::Fin, Candidates::of(self.digit, self.cells()));
        sketch.mark(Role::Other, self.premises());
    }

    fn argument(&self) -> String {
        let Self { cell, digit } = *self;
        format!(
            "Without the {digit} in {cell}, every empty cell would have two candidates, and every \
             digit two places in each house that lacks it. Any solution could then be flipped \
             into a second one, but the puzzle has only one."
        )
    }
}
