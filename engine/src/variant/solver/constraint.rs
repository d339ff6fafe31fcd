//! What the search knows about a few cells: a clue, or a sum that follows from the cages.

use super::sets::Sets;
use crate::variant::{
    Layout,
    clue::{Clue, Kind},
    mask::{Mask, digits, is_settled, lowest},
};

/// A sum over more cells costs more time than it saves.
pub(super) const MAX_SUM_CELLS: usize = 10;
/// A sum is worked through only once it has this few open cells, or this little to spare.
const FEW_OPEN_CELLS: usize = 3;
const LITTLE_SLACK: i32 = 4;

pub(super) struct Constraint<'a> {
    pub cells: Vec<usize>,
    test: Test<'a>,
}

enum Test<'a> {
    Sets(Sets),
    /// The first `added` cells, less the others, come to `total`. Their digits may repeat.
    Sum {
        added: usize,
        total: i32,
    },
    Clue(&'a Clue),
}

impl<'a> Constraint<'a> {
    pub fn of_clue(clue: &'a Clue) -> Self {
        let size = clue.cells.len();
        let test = match clue.kind {
            Kind::Sum { sum, all_differ: true } => Test::Sets(Sets::adding_up_to(size, sum as i32)),
            Kind::Renban => Test::Sets(Sets::runs(size)),
            _ => Test::Clue(clue),
        };
        Self { cells: clue.cells.clone(), test }
    }

    /// The `added` cells, less the `subtracted` ones, come to `total`.
    pub fn sum(layout: &Layout, added: &[usize], subtracted: &[usize], total: i32) -> Self {
        let cells = [added, subtracted].concat();
        let test = if (added.is_empty() || subtracted.is_empty()) && layout.all_differ(&cells) {
            Test::Sets(Sets::adding_up_to(
                cells.len(),
                if added.is_empty() { -total } else { total },
            ))
        } else {
            Test::Sum { added: added.len(), total }
        };
        Self { cells, test }
    }

    pub fn impossible(cell: usize) -> Self {
        Self { cells: vec![cell], test: Test::Sum { added: 1, total: 0 } }
    }

    /// Lower for a constraint that is likely to remove more.
    pub fn looseness(&self) -> usize {
        self.cells.len() + if matches!(self.test, Test::Sets(_)) { 0 } else { 2 }
    }

    /// Removes from `masks`, the candidates of the cells, digits that no combination uses, and
    /// returns digits that every combination has. It may miss some of either, but it empties a
    /// mask if the cells are settled and break the constraint.
    #[inline]
    pub fn narrow(&self, masks: &mut [Mask]) -> Mask {
        match self.test {
            Test::Sets(ref sets) => return sets.narrow(masks),
            Test::Clue(clue) => clue.narrow(masks),
            Test::Sum { added, total } => {
                // With the subtracted cells mirrored, every cell is added.
                masks[added..].iter_mut().for_each(|mask| *mask = mirrored(*mask));
                add_up(masks, total + 10 * (masks.len() - added) as i32);
                masks[added..].iter_mut().for_each(|mask| *mask = mirrored(*mask));
            }
        }
        0
    }
}

/// Turns each digit into 10 less itself.
fn mirrored(mask: Mask) -> Mask {
    static TABLE: [Mask; 512] = {
        let (mut table, mut mask) = ([0; 512], 0);
        while mask < 512 {
            table[mask] = (mask as Mask).reverse_bits() >> 7;
            mask += 1;
        }
        table
    };
    TABLE[usize::from(mask) % 512]
}

fn add_up(masks: &mut [Mask], total: i32) {
    let (mut above_least, mut below_most, mut open) = (total, -total, 0);
    for &mask in &*masks {
        above_least -= i32::from(lowest(mask));
        below_most += 10 - i32::from(lowest(mirrored(mask)));
        open += usize::from(!is_settled(mask));
    }
    let slack = above_least.min(below_most);
    if slack < 0 {
        masks[0] = 0;
        return;
    } else if (open > FEW_OPEN_CELLS && slack > LITTLE_SLACK) || above_least >= 64 {
        return;
    }
    // Sets of totals, counted from the least that the cells can have, so that they fit a word.
    let (mut before, mut totals) = ([0; MAX_SUM_CELLS], 1_u64);
    for (&mask, before) in masks.iter().zip(&mut before) {
        *before = totals;
        totals = digits(mask).fold(0, |all, digit| all | totals << (digit - lowest(mask)));
    }
    let mut wanted = 1_u64 << above_least;
    for (mask, &before) in masks.iter_mut().zip(&before).rev() {
        let (mut kept, mut earlier) = (0, 0);
        for digit in digits(*mask) {
            let from = wanted >> (digit - lowest(*mask)) & before;
            kept |= Mask::from(from != 0) << (digit - 1);
            earlier |= from;
        }
        (*mask, wanted) = (kept, earlier);
    }
}
