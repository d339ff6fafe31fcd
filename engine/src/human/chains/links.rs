//! The either-or links of a position.

use crate::{
    Cell, CellSet, Digit, DigitSet,
    human::{
        AnyHouse, Candidates, Geometry, HouseRole, Sketch, View, almost_locked::AlmostLocked, words,
    },
};

/// The claim that one of `cells` holds `digit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Claim {
    pub(super) digit: Digit,
    pub(super) cells: CellSet,
}

impl Claim {
    /// The candidates that would make it false.
    pub(super) fn conflicts(self, geometry: &Geometry) -> Candidates {
        let own_cell = self.cells.only().map_or(CellSet::EMPTY, CellSet::of);
        let mut conflicts = Candidates::each(DigitSet::ALL, own_cell);
        conflicts[self.digit] = geometry.common_peers(self.cells);
        conflicts
    }

    pub(super) fn end(self) -> (CellSet, Digit) {
        (self.cells, self.digit)
    }

    pub(super) fn affirmed(self) -> String {
        format!("{} is {}", words::or(self.cells), self.digit)
    }

    pub(super) fn denied(self) -> String {
        let verb = if self.cells.len() == 1 { "is" } else { "are" };
        format!("{} {verb} not {}", words::and(self.cells), self.digit)
    }
}

/// If `off` is false then `on` is true.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub(super) off: Claim,
    pub(super) on: Claim,
    via: Via,
}

#[derive(Clone, Copy, Debug)]
enum Via {
    House(AnyHouse),
    /// A cell with two candidates is the smallest such set.
    Set(AlmostLocked),
    /// A set that, if it lacks `entry`, leaves `cell` with only one of its `digits`.
    SetAndCell {
        set: AlmostLocked,
        entry: Digit,
        cell: Cell,
        digits: DigitSet,
    },
}

impl Link {
    pub(super) fn in_house(house: AnyHouse, digit: Digit, off: CellSet, on: CellSet) -> Self {
        let [off, on] = [off, on].map(|cells| Claim { digit, cells });
        Self { off, on, via: Via::House(house) }
    }

    pub(super) fn in_cell(cell: Cell, off: Digit, on: Digit) -> Self {
        let cells = CellSet::of(cell);
        let via = Via::Set(AlmostLocked { cells, digits: DigitSet::of(off).with(on) });
        Self { off: Claim { digit: off, cells }, on: Claim { digit: on, cells }, via }
    }

    pub(super) fn reversed(self) -> Self {
        Self { off: self.on, on: self.off, via: self.via }
    }

    pub(super) fn house(&self) -> Option<AnyHouse> {
        match self.via {
            Via::House(house) => Some(house),
            _ => None,
        }
    }

    pub(super) fn passes_through_a_set(&self) -> bool {
        self.house().is_none() && self.cells().len() > 1
    }

    pub(super) fn cells(&self) -> CellSet {
        match self.via {
            Via::House(_) => self.off.cells | self.on.cells,
            Via::Set(set) => set.cells,
            Via::SetAndCell { set, cell, .. } => set.cells.with(cell),
        }
    }

    /// What goes once it is known that only one side of the link is true.
    pub(super) fn locked_out(&self, position: View<'_>) -> Candidates {
        match self.via {
            Via::House(_) => Candidates::EMPTY,
            Via::Set(set) => {
                set.conflicts(position, set.digits.without(self.off.digit).without(self.on.digit))
            }
            Via::SetAndCell { set, entry, digits, .. } => {
                set.conflicts(position, set.digits.without(entry) - digits)
            }
        }
    }

    pub(super) fn premises(&self, in_loop: bool) -> Candidates {
        match self.via {
            Via::House(house) => Candidates::of(self.on.digit, house.cells - self.cells()),
            Via::SetAndCell { .. } => Candidates::each(DigitSet::ALL, self.cells()),
            Via::Set(set) if in_loop => Candidates::each(DigitSet::ALL, set.cells),
            Via::Set(set) => {
                let elsewhere = |claim: Claim| Candidates::of(claim.digit, set.cells - claim.cells);
                Candidates::other_than(set.digits, set.cells)
                    | elsewhere(self.off)
                    | elsewhere(self.on)
            }
        }
    }

    pub(super) fn draw(&self, sketch: &mut Sketch) {
        sketch.strong(self.off.end(), self.on.end());
        match self.house() {
            Some(house) => sketch.house(HouseRole::Base, house, house.cells),
            None => sketch.whole_cells(self.cells()),
        }
    }

    pub(super) fn justification(&self) -> String {
        match self.via {
            Via::House(house) => format!("there is no other place for it in {house}"),
            Via::Set(set) if set.cells.len() == 1 => "its only other candidate".to_owned(),
            Via::Set(set) => format!(
                "{} are left with just {}",
                words::and(set.cells),
                words::and(set.digits.without(self.off.digit).iter())
            ),
            Via::SetAndCell { set, entry, cell, digits } => format!(
                "without {entry}, {} hold {}, which leaves {cell} only one of {}",
                words::and(set.cells),
                words::and(set.digits.without(entry).iter()),
                words::and(digits.iter())
            ),
        }
    }
}

/// In both directions, the houses where `digit` has two places.
pub(super) fn between_places(position: View<'_>, digit: Digit) -> impl Iterator<Item = Link> {
    let places = position.places(digit);
    position
        .geometry
        .houses()
        .filter_map(move |house| {
            let [off, on] = (places & house.cells).pair()?.map(CellSet::of);
            Some(Link::in_house(house, digit, off, on))
        })
        .flat_map(|link| [link, link.reversed()])
}

/// In both directions, the cells with two candidates.
pub(super) fn within_cells(position: View<'_>) -> impl Iterator<Item = Link> {
    let link = move |cell| {
        let mut digits = position.digits(cell).iter();
        Some(Link::in_cell(cell, digits.next()?, digits.next()?))
    };
    position.bivalue_cells().into_iter().filter_map(link).flat_map(|link| [link, link.reversed()])
}

/// Those of `houses` whose places for `digit` fall into two groups, each where another house
/// crosses it. Two lines cross in one cell, which is no group.
pub(super) fn between_groups(
    position: View<'_>,
    digit: Digit,
    houses: impl Iterator<Item = AnyHouse>,
) -> impl Iterator<Item = Link> {
    let (places, geometry) = (position.places(digit), position.geometry);
    houses.filter(move |house| house.cells.intersects(places)).flat_map(move |house| {
        let in_house = places & house.cells;
        let crosses = move |other: &AnyHouse| {
            !(other.is_line() && house.is_line()) && other.cells != house.cells
        };
        geometry.houses().filter_map(move |crossing| {
            let (off, on) = (in_house & crossing.cells, in_house - crossing.cells);
            let splits = !off.is_empty()
                && crosses(&crossing)
                && geometry.holding(on).any(|other| crosses(&other));
            splits.then(|| Link::in_house(house, digit, off, on))
        })
    })
}

/// Any two digits of an almost locked set, which cannot lack them both.
pub(super) fn within_set(position: View<'_>, set: AlmostLocked) -> impl Iterator<Item = Link> {
    let claim = move |digit| Claim { digit, cells: set.cells & position.places(digit) };
    set.digits.iter().flat_map(move |off| {
        let link = move |on| Link { off: claim(off), on: claim(on), via: Via::Set(set) };
        set.digits.without(off).iter().map(link)
    })
}

/// In both directions, the cells that `set` would leave with one candidate, having taken two or
/// more. A cell of the set's own house would merely make a larger set.
pub(super) fn beyond_set(position: View<'_>, set: AlmostLocked) -> Vec<Link> {
    let taken = set.conflicts(position, set.digits);
    let [_, twice_taken] = taken.at_least();
    let [kept, twice_kept] = (position.candidates - taken).at_least();
    let mut links = Vec::new();
    for cell in (twice_taken & (kept - twice_kept)) - position.geometry.common_peers(set.cells) {
        let (digits, lost) = (position.digits(cell), taken.at(cell));
        let Some(left) = (digits - lost).first() else { continue };
        for entry in (set.digits - lost).iter() {
            let link = Link {
                off: Claim { digit: entry, cells: set.cells & position.places(entry) },
                on: Claim { digit: left, cells: CellSet::of(cell) },
                via: Via::SetAndCell { set, entry, cell, digits },
            };
            links.extend([link, link.reversed()]);
        }
    }
    links
}
