//! The fast solver for any rules: it counts solutions and explains nothing.
//!
//! [`propagation`] removes what the rules exclude, [`branching`] chooses a guess, and [`search`]
//! backtracks and restarts. From sigh's Interactive Sudoku Solver come the ideas of guessing where
//! the dead ends have been, of guessing between a digit's two places in a house, of deriving
//! [`sums`] from the rule of 45, and of removing a digit that a cage must hold from the cells
//! around it.

mod branching;
mod cells;
mod constraint;
mod propagation;
mod search;
mod sets;
mod sums;
#[cfg(test)]
mod tests;

use search::Search;

use super::{Layout, Shape};
use crate::{Deadline, Solutions, rng::Rng};

/// When a search gives up. A number of guesses gives the same outcome on every machine.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub deadline: Deadline,
    pub guesses: u64,
}

impl From<Deadline> for Budget {
    fn from(deadline: Deadline) -> Self {
        Self { deadline, guesses: u64::MAX }
    }
}

#[derive(Default)]
pub(super) struct Count {
    pub count: usize,
    pub first: Option<Vec<u8>>,
}

/// `None` if the budget ran out.
pub(super) fn solve(layout: &Layout, grid: &[u8], budget: Budget) -> Option<Solutions<Vec<u8>>> {
    Some(match count(layout, grid, 2, budget, None)? {
        Count { first: None, .. } => Solutions::None,
        Count { count: 1, first: Some(solution) } => Solutions::Unique(solution),
        _ => Solutions::Multiple,
    })
}

/// Counts up to `limit`. With `rng`, digits are tried in a random order.
pub(super) fn count(
    layout: &Layout,
    grid: &[u8],
    limit: usize,
    budget: Budget,
    rng: Option<&mut Rng>,
) -> Option<Count> {
    const MOST_WORDS: usize = Shape::MAX_SIDE.pow(2).div_ceil(64);
    // A set of cells takes two words for one grid, and seven for a samurai.
    match layout.shape.area().div_ceil(64) {
        ..=2 => Search::<2>::new(layout, limit, budget, rng).count(grid),
        3..=7 => Search::<7>::new(layout, limit, budget, rng).count(grid),
        _ => Search::<MOST_WORDS>::new(layout, limit, budget, rng).count(grid),
    }
}
