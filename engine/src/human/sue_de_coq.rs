//! Sue de Coq: cells where a box meets a line, with a few more from each, that have only just
//! enough digits to fill them.

use super::{
    AnyHouse, Candidates, Geometry, HouseRole, Sketch, View,
    search::{CONTINUE, Flow, Search},
    step::Pattern,
    words,
};
use crate::{CellSet, DigitSet};

#[derive(Clone, Copy, Debug)]
pub(super) struct SueDeCoq {
    core: CellSet,
    core_digits: DigitSet,
    /// The line's, then the box's.
    wings: [Wing; 2],
}

#[derive(Clone, Copy, Debug)]
struct Wing {
    house: AnyHouse,
    cells: CellSet,
    digits: DigitSet,
    /// How many of the core's digits it must take.
    takes: usize,
}

pub(super) fn find(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    let houses = position.geometry.houses();
    for (index, block) in houses.clone().enumerate().filter(|(_, house)| !house.is_line()) {
        search.check_time()?;
        // Two houses that are not lines, such as a box and a diagonal, serve as well.
        for (_, line) in
            houses.clone().enumerate().filter(|(other, house)| house.is_line() || *other > index)
        {
            for (core, digits) in position.selections(block.cells & line.cells) {
                if core.len() >= 2 && digits.len() >= core.len() + 2 {
                    around_core(search, core, digits, [line, block])?;
                }
            }
        }
    }
    CONTINUE
}

fn around_core(
    search: &mut Search<'_>,
    core: CellSet,
    core_digits: DigitSet,
    houses: [AnyHouse; 2],
) -> Flow {
    let surplus = core_digits.len() - core.len();
    let [in_line, in_block] = houses.map(|house| -> Vec<Wing> {
        let wing = |(cells, digits): (CellSet, DigitSet)| {
            let takes = cells.len().saturating_sub((digits - core_digits).len());
            (1..surplus).contains(&takes).then_some(Wing { house, cells, digits, takes })
        };
        search.position.selections(house.cells - core).into_iter().filter_map(wing).collect()
    });
    for &one in &in_line {
        for &other in in_block.iter().filter(|other| one.takes + other.takes == surplus) {
            if !one.cells.intersects(other.cells)
                && (one.digits & other.digits & core_digits).is_empty()
            {
                let pattern = SueDeCoq { core, core_digits, wings: [one, other] };
                let [from_line, from_block] = [0, 1].map(|side| {
                    let wing = pattern.wings[side];
                    Candidates::each(pattern.claimed(side), wing.house.cells - core - wing.cells)
                });
                search.eliminate_with(from_line | from_block, || Box::new(pattern))?;
            }
        }
    }
    CONTINUE
}

impl SueDeCoq {
    /// The digits that the pattern uses up in the house of one of its wings.
    fn claimed(&self, side: usize) -> DigitSet {
        self.wings[side].digits | (self.core_digits - self.wings[1 - side].digits)
    }
}

/// Boxed, so that the common steps stay small.
impl Pattern for Box<SueDeCoq> {
    fn cells(&self) -> CellSet {
        self.core | self.wings[0].cells | self.wings[1].cells
    }

    fn premises(&self) -> Candidates {
        let [line, block] = self.wings.map(|wing| Candidates::other_than(wing.digits, wing.cells));
        line | block | Candidates::other_than(self.core_digits, self.core)
    }

    fn location(&self, _: &Geometry) -> String {
        format!("where {} meets {}", self.wings[1].house, self.wings[0].house)
    }

    fn draw(&self, _: View<'_>, sketch: &mut Sketch) {
        self.wings.iter().for_each(|it| sketch.house(HouseRole::Base, it.house, it.house.cells));
        sketch.whole_cells(self.cells());
    }

    fn argument(&self) -> String {
        let [line, block] = self.wings.map(|wing| {
            format!(
                "in {}, {} can only be {}",
                wing.house,
                words::and(wing.cells),
                words::or(wing.digits.iter())
            )
        });
        let [in_line, in_block] = [0, 1].map(|side| {
            format!("{} in {}", words::and(self.claimed(side).iter()), self.wings[side].house)
        });
        format!(
            "{} can only be {}; {line}; and {block}. No digit can repeat within a house, so there \
             are only just enough to fill these {} cells. They use up {in_line}, and {in_block}.",
            words::and(self.core),
            words::or(self.core_digits.iter()),
            self.cells().len()
        )
    }
}
