//! Four empty cells in two rows, two columns and two boxes cannot end up with just two digits
//! between them, because swapping the two would give a second solution.
//!
//! The *floor* is the corners that have no other candidate, and the *roof* is the rest.

use crate::{
    Cell, CellSet, Digit, DigitSet, House,
    human::{
        Candidates,
        search::{Flow, GO_ON, Search},
        step::Pattern,
        words,
    },
};

#[derive(Clone, Copy, Debug)]
struct Frame {
    floor: CellSet,
    roof: CellSet,
    pair: DigitSet,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rectangle {
    frame: Frame,
    escape: Escape,
}

#[derive(Clone, Copy, Debug)]
enum Escape {
    /// Type 1.
    OneRoof,
    /// Types 2 and 5.
    OneExtra(Digit),
    /// Type 3: the roof acts as one cell of a naked subset.
    Subset { extras: DigitSet, cells: CellSet, digits: DigitSet },
    /// Types 4 and 6, and the hidden rectangle: in these houses `digit` must take a corner.
    Confined { digit: Digit, houses: [House; 2] },
}

pub(crate) fn rectangle(search: &mut Search<'_>) -> Flow {
    each_frame(search, |search, frame| {
        let Frame { roof, pair, .. } = frame;
        let extras = search.position.candidates.among(roof) - pair;
        if roof.len() == 1 {
            return frame.report(search, Candidates::each(pair, roof), Escape::OneRoof);
        }
        if let (Some(extra), 1) = (extras.first(), extras.len()) {
            frame.report(
                search,
                Candidates::of(extra, roof.common_peers()),
                Escape::OneExtra(extra),
            )?;
        }
        let Some([one, other]) = roof.pair() else { return GO_ON };
        for digit in pair.iter() {
            for house in House::holding(roof) {
                frame.confined(
                    search,
                    digit,
                    [house; 2],
                    Candidates::each(pair.without(digit), roof),
                )?;
            }
            for line_of in [House::row_of, House::column_of].iter().filter(|_| !one.sees(other)) {
                frame.confined(
                    search,
                    digit,
                    [one, other].map(line_of),
                    Candidates::of(digit, roof),
                )?;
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
                let targets = Candidates::each(frame.pair.without(digit), CellSet::of(corner));
                frame.confined(
                    search,
                    digit,
                    [House::row_of(corner), House::column_of(corner)],
                    targets,
                )?;
            }
        }
        GO_ON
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
    GO_ON
}

impl Frame {
    fn corners(self) -> CellSet {
        self.floor | self.roof
    }

    fn report(self, search: &mut Search<'_>, targets: Candidates, escape: Escape) -> Flow {
        search.eliminate(targets, Rectangle { frame: self, escape })
    }

    fn confined(
        self,
        search: &mut Search<'_>,
        digit: Digit,
        houses: [House; 2],
        targets: Candidates,
    ) -> Flow {
        let is_confined = |house: &House| {
            let places = search.position.places(digit) & house.cells();
            // No place at all would mean that the house has the digit already.
            !places.is_empty() && places.is_subset(self.corners())
        };
        if houses.iter().all(is_confined) {
            self.report(search, targets, Escape::Confined { digit, houses })
        } else {
            GO_ON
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
                self.report(search, targets, Escape::Subset { extras, cells, digits })?;
            }
        }
        GO_ON
    }
}

impl Pattern for Rectangle {
    fn cells(&self) -> CellSet {
        match self.escape {
            Escape::Subset { cells, .. } => self.frame.corners() | cells,
            _ => self.frame.corners(),
        }
    }

    fn premises(&self) -> Candidates {
        let Frame { floor, roof, pair } = self.frame;
        Candidates::other_than(pair, floor)
            | match self.escape {
                Escape::OneRoof => Candidates::EMPTY,
                Escape::OneExtra(extra) => Candidates::other_than(pair.with(extra), roof),
                Escape::Subset { cells, .. } => Candidates::each(DigitSet::ALL, roof | cells),
                Escape::Confined { digit, houses: [one, other] } => {
                    Candidates::of(digit, (one.cells() | other.cells()) - floor - roof)
                }
            }
    }

    fn whereabouts(&self) -> String {
        words::around(self.frame.corners())
    }

    fn argument(&self) -> String {
        let Frame { floor, roof, pair } = self.frame;
        let roof = words::or(roof);
        let escape = match self.escape {
            Escape::OneRoof => format!("That leaves {roof} to be something else."),
            Escape::OneExtra(extra) => format!("The only way out is a {extra} in {roof}."),
            Escape::Subset { extras, cells, digits } => format!(
                "The only way out is a {} in {roof}. That cell and {} then use up {}.",
                words::or(extras.iter()),
                words::and(cells),
                words::and(digits.iter())
            ),
            Escape::Confined { digit, houses: [one, other] } => format!(
                "In {}, {digit} must take a corner, so some candidates would force exactly that pattern.",
                if one == other { one.to_string() } else { format!("{one} and in {other}") }
            ),
        };
        format!(
            "If {} held only {}, the two digits could be swapped, and the puzzle would have two \
             solutions. Already {} can be nothing else. {escape}",
            words::and(self.frame.corners()),
            words::and(pair.iter()),
            words::and(floor)
        )
    }
}
