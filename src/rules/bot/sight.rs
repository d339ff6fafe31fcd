//! Which singles a position offers, and how easily each catches the eye.

use ninefold_engine::{Cell, Digit, DigitSet, Position};

pub(super) type Placement = (Cell, Digit);

/// For a box, a row and a column: people cross-hatch boxes far more readily than lines.
const HIDDEN: [f64; 3] = [2.0, 1.0, 1.0];
const NAKED: f64 = 0.6;

/// People follow a digit round the grid, or finish the house that they are in.
const SAME_DIGIT: f64 = 6.0;
const SAME_BOX: f64 = 5.0;
const SAME_LINE: f64 = 3.0;

#[derive(Clone, Copy)]
struct House {
    empty: f64,
    /// The digits with a place in it, and those with more than one.
    once: DigitSet,
    twice: DigitSet,
}

/// Each single with its visibility. Every way to see it counts, and more so in a fuller house.
pub(super) fn singles(position: &Position) -> Vec<(Placement, f64)> {
    let open: Vec<_> = Cell::all()
        .filter(|&cell| position.board().get(cell).is_none())
        .map(|cell| {
            let homes = [cell.block(), 9 + cell.row(), 18 + cell.column()];
            (cell, position.digits(cell), homes)
        })
        .collect();
    let mut houses = [House { empty: 0.0, once: DigitSet::EMPTY, twice: DigitSet::EMPTY }; 27];
    for &(_, digits, homes) in &open {
        for home in homes {
            let house = &mut houses[usize::from(home)];
            house.empty += 1.0;
            house.twice = house.twice | (house.once & digits);
            house.once = house.once | digits;
        }
    }
    let single = |&(cell, digits, homes): &(Cell, DigitSet, [u8; 3])| {
        let mut found = digits.first().filter(|_| digits.len() == 1);
        let naked = if found.is_some() { NAKED } else { 0.0 };
        let mut visibility = 0.0;
        for kind in 0..3 {
            let house = houses[usize::from(homes[kind])];
            visibility += naked / house.empty;
            if let Some(digit) = (digits - house.twice).first() {
                found = Some(digit);
                visibility += HIDDEN[kind] / house.empty;
            }
        }
        Some(((cell, found?), visibility))
    };
    open.iter().filter_map(single).collect()
}

/// How much likelier `next` is to be noticed, for the eye being on `last`.
pub(super) fn attention(last: Option<Placement>, next: Placement) -> f64 {
    let Some(last) = last else { return 1.0 };
    let nearness = if last.0.block() == next.0.block() {
        SAME_BOX
    } else if last.0.sees(next.0) {
        SAME_LINE
    } else {
        1.0
    };
    if last.1 == next.1 { nearness * SAME_DIGIT } else { nearness }
}
