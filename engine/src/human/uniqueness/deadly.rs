//! Four empty cells that pair up in each of their houses cannot end up with just two digits
//! between them, because swapping the two would give a second solution.
//!
//! The *floor* is the corners that have no other candidate, and the *roof* is the rest.

use crate::{
    CellSet, Digit, DigitSet,
    human::{AnyHouse, Candidates, Geometry, HouseRole, Role, Sketch, View, step::Pattern, words},
};

#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub(super) floor: CellSet,
    pub(super) roof: CellSet,
    pub(super) pair: DigitSet,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rectangle {
    pub(super) frame: Frame,
    pub(super) kind: RectangleKind,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum RectangleKind {
    /// Type 1.
    OneRoof,
    /// Types 2 and 5.
    OneExtra(Digit),
    /// Type 3: the roof acts as one cell of a naked subset.
    Subset { extras: DigitSet, cells: CellSet, digits: DigitSet },
    /// Types 4 and 6, and the hidden rectangle.
    Confined(Confinement),
}

/// In `houses`, `digit` must take a corner, so `fatal` in any of `corners` would force all four.
#[derive(Clone, Copy, Debug)]
pub(super) struct Confinement {
    pub(super) digit: Digit,
    pub(super) houses: [AnyHouse; 2],
    pub(super) fatal: DigitSet,
    pub(super) corners: CellSet,
}

impl Frame {
    pub(super) fn corners(self) -> CellSet {
        self.floor | self.roof
    }
}

impl Pattern for Rectangle {
    fn cells(&self) -> CellSet {
        match self.kind {
            RectangleKind::Subset { cells, .. } => self.frame.corners() | cells,
            _ => self.frame.corners(),
        }
    }

    fn premises(&self) -> Candidates {
        let Frame { floor, roof, pair } = self.frame;
        Candidates::other_than(pair, floor)
            | match self.kind {
                RectangleKind::OneRoof => Candidates::EMPTY,
                RectangleKind::OneExtra(extra) => Candidates::other_than(pair.with(extra), roof),
                RectangleKind::Subset { cells, .. } => {
                    Candidates::each(DigitSet::ALL, roof | cells)
                }
                RectangleKind::Confined(Confinement { digit, houses: [one, other], .. }) => {
                    Candidates::of(digit, (one.cells | other.cells) - floor - roof)
                }
            }
    }

    fn location(&self, geometry: &Geometry) -> String {
        geometry.around(self.frame.corners())
    }

    fn draw(&self, _: View<'_>, sketch: &mut Sketch) {
        let Frame { roof, pair, .. } = self.frame;
        sketch.mark(Role::Pattern, Candidates::each(pair, self.frame.corners()));
        sketch.mark(Role::Fin, Candidates::other_than(pair, roof));
        match self.kind {
            RectangleKind::Subset { cells, .. } => sketch.whole_cells(cells),
            RectangleKind::Confined(Confinement { houses, .. }) => {
                houses.iter().for_each(|house| sketch.house(HouseRole::Base, house, house.cells));
            }
            RectangleKind::OneRoof | RectangleKind::OneExtra(_) => {}
        }
    }

    fn argument(&self) -> String {
        let Frame { floor, roof, pair } = self.frame;
        let roof = words::or(roof);
        let conclusion = match self.kind {
            RectangleKind::OneRoof => format!("That leaves {roof} to be something else."),
            RectangleKind::OneExtra(extra) => {
                format!("The only way out is for {roof} to be {extra}.")
            }
            RectangleKind::Subset { extras, cells, digits } => format!(
                "The only way out is for {roof} to be {}. That cell and {} then use up {}.",
                words::or(extras.iter()),
                words::and(cells),
                words::and(digits.iter())
            ),
            RectangleKind::Confined(Confinement {
                digit,
                houses: [one, other],
                fatal,
                corners,
            }) => {
                format!(
                    "In {}, {digit} must take a corner. If {} were {}, that would force the pattern.",
                    if one == other { one.to_string() } else { format!("{one} and in {other}") },
                    words::or(corners),
                    words::or(fatal.iter())
                )
            }
        };
        format!(
            "If {} held only {}, the two digits could be swapped, and the puzzle would have two \
             solutions. Already {} can be nothing else. {conclusion}",
            words::and(self.frame.corners()),
            words::and(pair.iter()),
            words::and(floor)
        )
    }
}
