//! Backtracking, in runs that grow longer.
//!
//! The first guesses decide how long a search takes, and are made when least is known. So each run
//! starts again from the top, with the weights that the earlier runs have learned. It skips what
//! they have searched, so no solution is counted twice.

use super::{
    Budget, Count,
    branching::{Guess, Weights},
    propagation::Propagator,
    sums,
};
use crate::{
    rng::Rng,
    variant::{
        Layout,
        mask::{Mask, bit, lowest},
    },
};

const FIRST_RUN_GUESSES: u64 = 100;
const GUESSES_PER_CLOCK_READING: u64 = 32;

/// One step on the path from the top of the search.
#[derive(Clone, Copy)]
enum Decision {
    Assumed(Guess),
    /// Every solution with the guess, and with the decisions before it, has been counted.
    Searched(Guess),
}

pub(super) struct Search<'a, const WORDS: usize> {
    layout: &'a Layout,
    propagator: Propagator<'a, WORDS>,
    weights: Weights,
    /// Where each earlier run stopped.
    earlier_paths: Vec<Vec<Decision>>,
    found: Count,
    limit: usize,
    guesses: u64,
    budget: Budget,
    rng: Option<&'a mut Rng>,
}

impl<'a, const WORDS: usize> Search<'a, WORDS> {
    pub fn new(layout: &'a Layout, limit: usize, budget: Budget, rng: Option<&'a mut Rng>) -> Self {
        Self {
            layout,
            propagator: Propagator::new(layout),
            weights: Weights::new(layout.shape.area()),
            earlier_paths: Vec::new(),
            found: Count::default(),
            limit,
            guesses: 0,
            budget,
            rng,
        }
    }

    /// `None` if the budget ran out.
    pub fn count(mut self, grid: &[u8]) -> Option<Count> {
        let mut givens = self.layout.shape.cells().filter(|&cell| grid[cell] != 0);
        if givens.try_for_each(|cell| self.propagator.restrict(cell, bit(grid[cell]))).is_none() {
            return Some(self.found);
        }
        while self.found.count < self.limit && self.propagate().is_some() {
            if self.guesses >= self.budget.guesses || self.budget.deadline.has_passed() {
                return None;
            }
            let top = self.propagator.candidates;
            let Some(path) = self.run(self.guesses + FIRST_RUN_GUESSES.max(self.guesses / 2))
            else {
                break;
            };
            self.propagator.restore(&top);
            // Most puzzles are solved in less time than it takes to derive the sums.
            if self.earlier_paths.is_empty() {
                self.propagator.add(sums::derive(self.layout));
            }
            self.earlier_paths.push(path);
        }
        Some(self.found)
    }

    /// Returns where it stopped, or `None` if the count is complete.
    fn run(&mut self, until_guesses: u64) -> Option<Vec<Decision>> {
        let (mut path, mut untried) = (Vec::new(), Vec::new());
        loop {
            let candidates = &self.propagator.candidates;
            if let Some(guess) =
                self.weights.choose(self.layout, candidates, self.rng.as_deref_mut())
            {
                let reads_clock = self.guesses.is_multiple_of(GUESSES_PER_CLOCK_READING);
                if self.guesses >= until_guesses.min(self.budget.guesses)
                    || (reads_clock && self.budget.deadline.has_passed())
                {
                    return Some(path);
                }
                self.guesses += 1;
                untried.push((*candidates, guess, path.len()));
                path.push(Decision::Assumed(guess));
                if self.assume(guess.cell, guess.digit) {
                    continue;
                }
            } else {
                let digit =
                    |cell| Some(candidates.of(cell)).filter(|&mask| mask != 0).map_or(0, lowest);
                self.found
                    .first
                    .get_or_insert_with(|| (0..self.layout.shape.area()).map(digit).collect());
                self.found.count += 1;
                if self.found.count == self.limit {
                    return None;
                }
            }
            loop {
                let (candidates, guess, depth) = untried.pop()?;
                self.propagator.restore(&candidates);
                path.truncate(depth);
                path.push(Decision::Searched(guess));
                if self.assume(guess.cell, !guess.digit) {
                    break;
                }
            }
        }
    }

    /// False at a dead end.
    fn assume(&mut self, cell: usize, kept: Mask) -> bool {
        let open = self.propagator.candidates.open;
        let holds = self.propagator.restrict(cell, kept).and_then(|()| self.propagate()).is_some();
        if !holds {
            self.weights.blame(cell, self.propagator.last_scope & open);
        }
        holds
    }

    /// `None` at a dead end, or where an earlier run has been.
    fn propagate(&mut self) -> Option<()> {
        loop {
            self.propagator.propagate()?;
            for path in &self.earlier_paths {
                for &decision in path {
                    match decision {
                        Decision::Searched(guess) => {
                            self.propagator.restrict(guess.cell, !guess.digit)?
                        }
                        Decision::Assumed(guess)
                            if self.propagator.candidates.of(guess.cell) == guess.digit => {}
                        Decision::Assumed(_) => break,
                    }
                }
            }
            if self.propagator.is_at_rest() {
                return Some(());
            }
        }
    }
}
