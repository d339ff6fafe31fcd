//! XY- and XYZ-Wings: whichever digit a pivot takes, one of two or three cells holds Z.

use super::{
    Candidates, Sketch, View,
    marks::end,
    search::{CONTINUE, Flow, Search},
    step::Pattern,
    words,
};
use crate::{Cell, CellSet, Digit, DigitSet};

#[derive(Clone, Copy, Debug)]
pub(super) struct Wing {
    pivot: Cell,
    pivot_digits: DigitSet,
    /// Each with its candidate other than `shared`.
    pincers: [(Cell, Digit); 2],
    shared: Digit,
}

pub(super) fn xy_wing(search: &mut Search<'_>) -> Flow {
    find(search, search.position.bivalue_cells())
}

pub(super) fn xyz_wing(search: &mut Search<'_>) -> Flow {
    let [_, _, three, four] = search.position.candidates.at_least();
    find(search, three - four)
}

fn find(search: &mut Search<'_>, pivots: CellSet) -> Flow {
    let position = search.position;
    let bivalue = position.bivalue_cells();
    for pivot in pivots {
        let pivot_digits = position.digits(pivot);
        let near = bivalue & position.geometry.peers_of(pivot);
        for shared in Digit::all() {
            let mut others = pivot_digits.without(shared).iter();
            let (Some(x), Some(y), None) = (others.next(), others.next(), others.next()) else {
                continue;
            };
            let places = position.places(shared);
            for first in near & places & position.places(x) {
                for second in near & places & position.places(y) {
                    let wing =
                        Wing { pivot, pivot_digits, pincers: [(first, x), (second, y)], shared };
                    let targets = position.geometry.common_peers(wing.cells() & places);
                    search.eliminate(Candidates::of(shared, targets), wing)?;
                }
            }
        }
    }
    CONTINUE
}

impl Pattern for Wing {
    fn cells(&self) -> CellSet {
        CellSet::of(self.pivot).with(self.pincers[0].0).with(self.pincers[1].0)
    }

    fn premises(&self) -> Candidates {
        let [first, second] = self.pincers.map(|(cell, digit)| {
            Candidates::other_than(DigitSet::of(digit).with(self.shared), CellSet::of(cell))
        });
        first | second | Candidates::other_than(self.pivot_digits, CellSet::of(self.pivot))
    }

    fn draw(&self, _: View<'_>, sketch: &mut Sketch) {
        sketch.whole_cells(self.cells());
        if !self.pivot_digits.contains(self.shared) {
            let [one, other] = self.pincers.map(|(_, digit)| end((self.pivot, digit)));
            sketch.strong(one, other);
        }
        for (cell, digit) in self.pincers {
            sketch.weak(end((self.pivot, digit)), end((cell, digit)));
            sketch.strong(end((cell, digit)), end((cell, self.shared)));
        }
    }

    fn argument(&self) -> String {
        let Self { pivot, pivot_digits, pincers, shared } = *self;
        let [first, second] = pincers.map(|(cell, digit)| {
            format!(
                "If it is {digit}, then {cell}, which is {digit} or {shared}, must be {shared}."
            )
        });
        let holders =
            if pivot_digits.contains(shared) { self.cells() } else { self.cells().without(pivot) };
        format!(
            "{pivot} is {}. {first} {second} In every case {} is {shared}, so no cell that sees \
             them all can be.",
            words::or(pivot_digits.iter()),
            words::or(holders)
        )
    }
}
