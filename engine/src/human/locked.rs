//! Locked candidates: within one house, a digit is confined to where another house crosses it.

use super::{
    Candidates, Geometry, HouseRole, Role, Sketch, View,
    search::{CONTINUE, Flow, Search},
    step::Pattern,
    words,
};
use crate::{CellSet, Digit, House};

#[derive(Clone, Copy, Debug)]
pub(super) struct Locked {
    digit: Digit,
    cells: CellSet,
    base: House,
    cover: House,
}

pub(super) fn pointing(search: &mut Search<'_>) -> Flow {
    find(search, House::blocks())
}

pub(super) fn claiming(search: &mut Search<'_>) -> Flow {
    find(search, House::lines())
}

fn find(search: &mut Search<'_>, bases: impl Iterator<Item = House> + Clone) -> Flow {
    for digit in Digit::all() {
        let places = search.position.places(digit);
        for base in bases.clone() {
            let cells = places & base.cells();
            let Some(first) = cells.first() else { continue };
            for cover in House::of(first) {
                let targets = (places & cover.cells()) - cells;
                let crosses = cover.is_block() != base.is_block();
                if cells.is_subset(cover.cells()) && !targets.is_empty() && crosses {
                    let locked = Locked { digit, cells, base, cover };
                    search.eliminate(Candidates::of(digit, targets), locked)?;
                }
            }
        }
    }
    CONTINUE
}

impl Pattern for Locked {
    fn cells(&self) -> CellSet {
        self.cells
    }

    fn premises(&self) -> Candidates {
        Candidates::of(self.digit, self.base.cells() - self.cells)
    }

    fn location(&self, _: &Geometry) -> String {
        format!("where {} meets {}", self.base, self.cover)
    }

    fn draw(&self, _: View<'_>, sketch: &mut Sketch) {
        sketch.house(HouseRole::Base, self.base, self.base.cells());
        sketch.house(HouseRole::Cover, self.cover, self.cover.cells());
        sketch.mark(Role::Pattern, Candidates::of(self.digit, self.cells));
    }

    fn argument(&self) -> String {
        let Self { digit, cells, base, cover } = *self;
        format!(
            "In {base}, {digit} can only go in {}. Whichever it is, that is also the {digit} of \
             {cover}.",
            words::or(cells)
        )
    }
}
