//! Candidates joined by either-or links fall into two colours: one is all true, the other all false.

use crate::{
    Cell, CellSet, Digit, DigitSet,
    human::{Candidates, Role, Sketch, View, marks::end},
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cluster {
    pub(super) colours: [Candidates; 2],
    /// What each colour rules out if it is the true one.
    pub(super) conflicts: [Candidates; 2],
    /// The candidates that must be gone for the links to hold.
    pub(super) premises: Candidates,
}

impl Cluster {
    /// The clusters among `digits`. Links run through houses, and through the two-candidate cells
    /// in `bivalue`.
    pub(super) fn all(position: View<'_>, digits: DigitSet, bivalue: CellSet) -> Vec<Self> {
        let mut unseen = position.candidates & Candidates::each(digits, CellSet::ALL);
        let mut clusters = Vec::new();
        let mut queue = Vec::new();
        for digit in digits.iter() {
            while let Some(cell) = unseen[digit].first() {
                let (mut colours, mut premises) = ([Candidates::EMPTY; 2], Candidates::EMPTY);
                let mut size = 0;
                queue.push((cell, digit, 0));
                while let Some((cell, digit, colour)) = queue.pop() {
                    if unseen[digit].contains(cell) {
                        unseen[digit] -= CellSet::of(cell);
                        colours[colour][digit] |= CellSet::of(cell);
                        size += 1;
                        let found = |cell, digit| queue.push((cell, digit, 1 - colour));
                        partners(position, (cell, digit), bivalue, &mut premises, found);
                    }
                }
                if size > 1 {
                    let conflicts = colours
                        .map(|colour| colour.conflicts(position.geometry) & position.candidates);
                    clusters.push(Self { colours, conflicts, premises });
                }
            }
        }
        clusters
    }

    pub(super) fn draw(&self, position: View<'_>, roles: [Role; 2], sketch: &mut Sketch) {
        roles.into_iter().zip(self.colours).for_each(|(role, colour)| sketch.mark(role, colour));
        let (bivalue, mut premises) = (position.bivalue_cells(), Candidates::EMPTY);
        for own in self.colours[0].iter() {
            partners(position, own, bivalue, &mut premises, |cell, digit| {
                if self.colours[1][digit].contains(cell) {
                    sketch.strong(end(own), end((cell, digit)));
                }
            });
        }
    }

    pub(super) fn cells(&self) -> CellSet {
        (self.colours[0] | self.colours[1]).cells()
    }
}

fn partners(
    position: View<'_>,
    (cell, digit): (Cell, Digit),
    bivalue: CellSet,
    premises: &mut Candidates,
    mut found: impl FnMut(Cell, Digit),
) {
    let others = position.places(digit).without(cell);
    for house in position.geometry.houses_of(cell) {
        if let Some(other) = (others & house.cells).only() {
            premises[digit] |= house.cells.without(cell).without(other);
            found(other, digit);
        }
    }
    if bivalue.contains(cell) {
        let digits = position.digits(cell);
        *premises = *premises | Candidates::other_than(digits, CellSet::of(cell));
        digits.without(digit).iter().for_each(|other| found(cell, other));
    }
}
