//! Pairs, triples and quads: in one house, N cells and N digits that belong to each other.

use super::{
    Candidates, Geometry, HouseRole, Role, Sketch, View,
    search::{CONTINUE, Flow, Search},
    step::Pattern,
    words,
};
use crate::{CellSet, Digit, DigitSet, House};

#[derive(Clone, Copy, Debug)]
pub(super) struct Subset {
    house: House,
    cells: CellSet,
    digits: DigitSet,
    hidden: bool,
}

pub(super) fn naked<const SIZE: usize>(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    let counts = position.candidates.at_least::<5>();
    let small = counts[1] - counts[SIZE];
    for house in House::all() {
        let members = small & house.cells();
        if members.len() < SIZE || (position.empty_cells() & house.cells()).len() == SIZE {
            continue;
        }
        let members = members.into_iter().map(|cell| (CellSet::of(cell), position.digits(cell)));
        tight_unions::<SIZE>(members, &mut |cells, digits| {
            // Cells that share a box and a line clear both at once.
            let targets = Candidates::each(digits, cells.common_peers());
            search.eliminate(targets, Subset { house, cells, digits, hidden: false })
        })?;
    }
    CONTINUE
}

pub(super) fn hidden<const SIZE: usize>(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    for house in House::all() {
        if (position.empty_cells() & house.cells()).len() <= SIZE {
            continue;
        }
        let members = Digit::all()
            .map(|digit| (position.places(digit) & house.cells(), DigitSet::of(digit)))
            .filter(|(cells, _)| (2..=SIZE).contains(&cells.len()));
        tight_unions::<SIZE>(members, &mut |cells, digits| {
            let targets = Candidates::each(DigitSet::ALL - digits, cells);
            search.eliminate(targets, Subset { house, cells, digits, hidden: true })
        })?;
    }
    CONTINUE
}

type Member = (CellSet, DigitSet);

/// Finds each choice of `SIZE` members that together have only `SIZE` cells and `SIZE` digits.
fn tight_unions<const SIZE: usize>(
    members: impl Iterator<Item = Member>,
    found: &mut impl FnMut(CellSet, DigitSet) -> Flow,
) -> Flow {
    let mut list = [Member::default(); 9];
    let count = list.iter_mut().zip(members).map(|(slot, member)| *slot = member).count();
    extend::<SIZE>(&list[..count], SIZE, Member::default(), found)
}

fn extend<const SIZE: usize>(
    members: &[Member],
    missing: usize,
    union: Member,
    found: &mut impl FnMut(CellSet, DigitSet) -> Flow,
) -> Flow {
    if missing == 0 {
        return found(union.0, union.1);
    }
    for (index, member) in
        members.iter().enumerate().take((members.len() + 1).saturating_sub(missing))
    {
        let (cells, digits) = (union.0 | member.0, union.1 | member.1);
        if digits.len() <= SIZE && cells.len() <= SIZE {
            extend::<SIZE>(&members[index + 1..], missing - 1, (cells, digits), found)?;
        }
    }
    CONTINUE
}

impl Pattern for Subset {
    fn cells(&self) -> CellSet {
        self.cells
    }

    fn premises(&self) -> Candidates {
        if self.hidden {
            Candidates::each(self.digits, self.house.cells() - self.cells)
        } else {
            Candidates::each(DigitSet::ALL - self.digits, self.cells)
        }
    }

    fn location(&self, _: &Geometry) -> String {
        format!("in {}", self.house)
    }

    fn draw(&self, _: View<'_>, sketch: &mut Sketch) {
        for house in House::holding(self.cells).filter(|&it| !self.hidden || it == self.house) {
            sketch.house(HouseRole::Base, house, house.cells());
        }
        sketch.mark(Role::Pattern, Candidates::each(self.digits, self.cells));
    }

    fn argument(&self) -> String {
        let (cells, digits) = (words::and(self.cells), words::and(self.digits.iter()));
        if self.hidden {
            format!(
                "In {}, the digits {digits} can only go in {cells}. They fill those cells, and \
                 leave no room there for anything else.",
                self.house
            )
        } else {
            let houses = House::holding(self.cells);
            format!(
                "{cells} can hold nothing but {digits}. Between them they use up those digits in {}.",
                words::and(houses)
            )
        }
    }
}
