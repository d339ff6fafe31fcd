//! Which singles a position offers, and how easily each catches the eye.

use ninefold_engine::{Cell, Digit, DigitSet, HouseKind, RuledPosition, Rules};

pub(super) type Placement = (Cell, Digit);

/// People cross-hatch boxes far more readily than lines.
const HIDDEN_IN_BOX: f64 = 2.0;
const HIDDEN_ELSEWHERE: f64 = 1.0;
const NAKED: f64 = 0.6;

/// People follow a digit round the grid, or finish the house that they are in.
const SAME_DIGIT: f64 = 6.0;
const SAME_BOX: f64 = 5.0;
const SAME_LINE: f64 = 3.0;

/// A puzzle's houses, as the eye goes over them.
pub(super) struct Sight<'a> {
    rules: &'a Rules,
    /// How well a hidden single shows in each house.
    clarity: Vec<f64>,
    /// The houses of each cell, its box first.
    homes: [Vec<usize>; Cell::COUNT],
}

#[derive(Clone, Copy, Default)]
struct House {
    empty: f64,
    /// The digits with a place in it, and those with more than one.
    once: DigitSet,
    twice: DigitSet,
}

impl<'a> Sight<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let (mut clarity, mut homes) = (Vec::new(), [const { Vec::new() }; Cell::COUNT]);
        for (house, (kind, cells)) in rules.houses().enumerate() {
            clarity.push(if kind == HouseKind::Box { HIDDEN_IN_BOX } else { HIDDEN_ELSEWHERE });
            cells.iter().for_each(|cell| homes[cell.index()].push(house));
        }
        Self { rules, clarity, homes }
    }

    /// Each single with its visibility. Every way to see it counts, and more so in a fuller house.
    pub fn singles(&self, position: &RuledPosition) -> Vec<(Placement, f64)> {
        let open: Vec<_> = Cell::all()
            .filter(|&cell| position.board().get(cell).is_none())
            .map(|cell| (cell, position.digits(cell)))
            .collect();
        let mut houses = vec![House::default(); self.clarity.len()];
        for &(cell, digits) in &open {
            for &home in &self.homes[cell.index()] {
                let house = &mut houses[home];
                house.empty += 1.0;
                house.twice = house.twice | (house.once & digits);
                house.once = house.once | digits;
            }
        }
        let single = |&(cell, digits): &(Cell, DigitSet)| {
            let mut found = digits.first().filter(|_| digits.len() == 1);
            let naked = if found.is_some() { NAKED } else { 0.0 };
            let mut visibility = 0.0;
            for &home in &self.homes[cell.index()] {
                let house = houses[home];
                visibility += naked / house.empty;
                if let Some(digit) = (digits - house.twice).first() {
                    found = Some(digit);
                    visibility += self.clarity[home] / house.empty;
                }
            }
            Some(((cell, found?), visibility))
        };
        open.iter().filter_map(single).collect()
    }

    /// How much likelier `next` is to be noticed, for the eye being on `last`.
    pub fn attention(&self, last: Option<Placement>, next: Placement) -> f64 {
        let Some(last) = last else { return 1.0 };
        let nearness = if self.homes[last.0.index()].first() == self.homes[next.0.index()].first() {
            SAME_BOX
        } else if self.rules.sees(last.0, next.0) {
            SAME_LINE
        } else {
            1.0
        };
        if last.1 == next.1 { nearness * SAME_DIGIT } else { nearness }
    }
}
