//! Finds unique and hidden rectangles, even where a corner has lost one of the two digits.

use super::deadly::{Confinement, Frame, Rectangle, RectangleKind};
use crate::{
    Cell, CellSet, DigitSet,
    human::{
        AnyHouse, Candidates, Geometry,
        search::{CONTINUE, Flow, Search},
    },
};

pub(crate) fn rectangle(search: &mut Search<'_>) -> Flow {
    each_frame(search, |search, frame| {
        let (Frame { roof, pair, .. }, geometry) = (frame, search.position.geometry);
        let extras = search.position.candidates.among(roof) - pair;
        if roof.len() == 1 {
            return frame.report(search, Candidates::each(pair, roof), RectangleKind::OneRoof);
        }
        if let (Some(extra), 1) = (extras.first(), extras.len()) {
            frame.report(
                search,
                Candidates::of(extra, geometry.common_peers(roof)),
                RectangleKind::OneExtra(extra),
            )?;
        }
        let Some([one, other]) = roof.pair() else { return CONTINUE };
        for digit in pair.iter() {
            for house in geometry.holding(roof) {
                let (houses, fatal) = ([house; 2], pair.without(digit));
                frame.confined(search, Confinement { digit, houses, fatal, corners: roof })?;
            }
            for line in (0..2).filter(|_| !geometry.peers_of(one).contains(other)) {
                let houses = [one, other].map(|corner| geometry.lines_of(corner)[line]);
                let fatal = DigitSet::of(digit);
                frame.confined(search, Confinement { digit, houses, fatal, corners: roof })?;
            }
        }
        geometry.holding(roof).try_for_each(|house| frame.subsets(search, house, extras))
    })
}

pub(crate) fn hidden_rectangle(search: &mut Search<'_>) -> Flow {
    each_frame(search, |search, frame| {
        let faces_floor = |&corner: &Cell| !(frame.floor - lines_through(corner)).is_empty();
        for corner in
            frame.corners().into_iter().filter(faces_floor).filter(|_| frame.roof.len() > 1)
        {
            for digit in frame.pair.iter() {
                let houses = search.position.geometry.lines_of(corner);
                let (fatal, corners) = (frame.pair.without(digit), CellSet::of(corner));
                frame.confined(search, Confinement { digit, houses, fatal, corners })?;
            }
        }
        CONTINUE
    })
}

fn lines_through(cell: Cell) -> CellSet {
    CellSet::row(cell.row()) | CellSet::column(cell.column())
}

/// Whether the two pairs of opposite corners could trade digits unnoticed by any other cell. In a
/// classic, that is when they lie in two boxes.
fn can_swap(geometry: &Geometry, one: CellSet, other: CellSet) -> bool {
    (one | other).is_subset(geometry.plain)
        && geometry.any_peers(one) - other == geometry.any_peers(other) - one
}

fn each_frame(search: &mut Search<'_>, examine: impl Fn(&mut Search<'_>, Frame) -> Flow) -> Flow {
    let position = search.position;
    let bivalue = position.bivalue_cells();
    for corner in bivalue {
        let pair = position.digits(corner);
        let open = pair.iter().fold(CellSet::EMPTY, |cells, digit| cells | position.places(digit));
        let plain = pair.iter().fold(bivalue, |cells, digit| cells & position.places(digit));
        for opposite in open - lines_through(corner) {
            let across = CellSet::of(corner).with(opposite);
            let others = lines_through(corner) & lines_through(opposite);
            let corners = across | others;
            let frame = Frame { floor: corners & plain, roof: corners - plain, pair };
            if corners.is_subset(open)
                && frame.floor.first() == Some(corner)
                && can_swap(position.geometry, across, others)
            {
                examine(search, frame)?;
            }
        }
    }
    CONTINUE
}

impl Frame {
    fn report(self, search: &mut Search<'_>, targets: Candidates, kind: RectangleKind) -> Flow {
        search.eliminate(targets, Rectangle { frame: self, kind })
    }

    fn confined(self, search: &mut Search<'_>, confinement: Confinement) -> Flow {
        let Confinement { digit, houses, fatal, corners } = confinement;
        let is_confined = |house: &AnyHouse| {
            let places = search.position.places(digit) & house.cells;
            // No place at all would mean that the house has the digit already.
            !places.is_empty() && places.is_subset(self.corners())
        };
        if houses.iter().all(is_confined) {
            self.report(
                search,
                Candidates::each(fatal, corners),
                RectangleKind::Confined(confinement),
            )
        } else {
            CONTINUE
        }
    }

    fn subsets(self, search: &mut Search<'_>, house: AnyHouse, extras: DigitSet) -> Flow {
        for (cells, own_digits) in search.position.selections(house.cells - self.roof) {
            let digits = own_digits | extras;
            if digits.len() == cells.len() + 1 {
                let mut targets = Candidates::EMPTY;
                for digit in digits.iter() {
                    let places = search.position.places(digit);
                    targets[digit] =
                        search.position.geometry.common_peers(places & (cells | self.roof))
                            - cells
                            - self.roof;
                }
                self.report(search, targets, RectangleKind::Subset { extras, cells, digits })?;
            }
        }
        CONTINUE
    }
}
