//! Finds unique and hidden rectangles, even where a corner has lost one of the two digits.

use super::deadly::{Confinement, Frame, Rectangle, RectangleKind};
use crate::{
    Cell, CellSet, DigitSet, House,
    human::{
        Candidates,
        search::{CONTINUE, Flow, Search},
    },
};

pub(crate) fn rectangle(search: &mut Search<'_>) -> Flow {
    each_frame(search, |search, frame| {
        let Frame { roof, pair, .. } = frame;
        let extras = search.position.candidates.among(roof) - pair;
        if roof.len() == 1 {
            return frame.report(search, Candidates::each(pair, roof), RectangleKind::OneRoof);
        }
        if let (Some(extra), 1) = (extras.first(), extras.len()) {
            frame.report(
                search,
                Candidates::of(extra, roof.common_peers()),
                RectangleKind::OneExtra(extra),
            )?;
        }
        let Some([one, other]) = roof.pair() else { return CONTINUE };
        for digit in pair.iter() {
            for house in House::holding(roof) {
                let (houses, fatal) = ([house; 2], pair.without(digit));
                frame.confined(search, Confinement { digit, houses, fatal, corners: roof })?;
            }
            for line_of in [House::row_of, House::column_of].iter().filter(|_| !one.sees(other)) {
                let (houses, fatal) = ([one, other].map(line_of), DigitSet::of(digit));
                frame.confined(search, Confinement { digit, houses, fatal, corners: roof })?;
            }
        }
        House::holding(roof).try_for_each(|house| frame.subsets(search, house, extras))
    })
}

pub(crate) fn hidden_rectangle(search: &mut Search<'_>) -> Flow {
    each_frame(search, |search, frame| {
        let faces_floor = |&corner: &Cell| !(frame.floor - lines_through(corner)).is_empty();
        for corner in
            frame.corners().into_iter().filter(faces_floor).filter(|_| frame.roof.len() > 1)
        {
            for digit in frame.pair.iter() {
                let houses = [House::row_of(corner), House::column_of(corner)];
                let (fatal, corners) = (frame.pair.without(digit), CellSet::of(corner));
                frame.confined(search, Confinement { digit, houses, fatal, corners })?;
            }
        }
        CONTINUE
    })
}

fn lines_through(cell: Cell) -> CellSet {
    House::row_of(cell).cells() | House::column_of(cell).cells()
}

fn each_frame(search: &mut Search<'_>, examine: impl Fn(&mut Search<'_>, Frame) -> Flow) -> Flow {
    let position = search.position;
    let bivalue = position.bivalue_cells();
    for corner in bivalue {
        let pair = position.digits(corner);
        let open = pair.iter().fold(CellSet::EMPTY, |cells, digit| cells | position.places(digit));
        let plain = pair.iter().fold(bivalue, |cells, digit| cells & position.places(digit));
        for opposite in open - lines_through(corner) {
            let one_chute = (corner.row() / 3 == opposite.row() / 3)
                != (corner.column() / 3 == opposite.column() / 3);
            let corners =
                (lines_through(corner) & lines_through(opposite)).with(corner).with(opposite);
            let frame = Frame { floor: corners & plain, roof: corners - plain, pair };
            if one_chute && corners.is_subset(open) && frame.floor.first() == Some(corner) {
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
        let is_confined = |house: &House| {
            let places = search.position.places(digit) & house.cells();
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

    fn subsets(self, search: &mut Search<'_>, house: House, extras: DigitSet) -> Flow {
        for (cells, own_digits) in search.position.selections(house.cells() - self.roof) {
            let digits = own_digits | extras;
            if digits.len() == cells.len() + 1 {
                let mut targets = Candidates::EMPTY;
                for digit in digits.iter() {
                    let places = search.position.places(digit);
                    targets[digit] =
                        (places & (cells | self.roof)).common_peers() - cells - self.roof;
                }
                self.report(search, targets, RectangleKind::Subset { extras, cells, digits })?;
            }
        }
        CONTINUE
    }
}
