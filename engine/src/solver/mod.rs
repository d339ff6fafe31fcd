//! The fast solver: it counts solutions and explains nothing.

mod state;
mod tables;

use crate::{Board, Deadline};
use state::{DeadEnds, State};

const GUESSES_PER_CLOCK_READING: u64 = 1024;

/// The hardest known puzzles need fewer guesses. A longer search is probably meeting one hidden
/// contradiction again and again, so from then on it guesses where the dead ends have been.
const ORDINARY_GUESSES: u64 = 4096;

/// What a board can be completed to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions<T = Board> {
    None,
    Unique(T),
    Multiple,
}

impl<T> Solutions<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Solutions<U> {
        match self {
            Self::None => Solutions::None,
            Self::Unique(solution) => Solutions::Unique(convert(solution)),
            Self::Multiple => Solutions::Multiple,
        }
    }
}

/// Solves a board and proves that the solution is the only one. Clashing digits have no solution.
///
/// ```
/// use ninefold_engine::{Board, Solutions, Tier, generate, solve};
///
/// let puzzle = generate(Tier::Skilled, 7)?;
/// assert_eq!(solve(&puzzle.givens), Solutions::Unique(puzzle.solution));
/// assert_eq!(solve(&Board::EMPTY), Solutions::Multiple);
/// # Ok::<(), ninefold_engine::GenerateError>(())
/// ```
pub fn solve(board: &Board) -> Solutions {
    Search::run(State::new(board), 2, Deadline::NEVER).solutions()
}

/// As [`solve`], for a board that may have been built to be slow. `None` if time ran out.
pub fn solve_before(board: &Board, deadline: Deadline) -> Option<Solutions> {
    let search = Search::run(State::new(board), 2, deadline);
    (!search.timed_out).then(|| search.solutions())
}

/// Counts solutions, and stops at `limit`.
pub fn count_solutions(board: &Board, limit: usize) -> usize {
    Search::run(State::new(board), limit, Deadline::NEVER).count
}

struct Search {
    limit: usize,
    count: usize,
    first: Option<State>,
    deadline: Deadline,
    guesses: u64,
    dead_ends: DeadEnds,
    timed_out: bool,
}

impl Search {
    fn run(mut start: State, limit: usize, deadline: Deadline) -> Self {
        let mut search = Self {
            limit,
            count: 0,
            first: None,
            deadline,
            guesses: 0,
            dead_ends: DeadEnds::default(),
            timed_out: false,
        };
        search.explore(&mut start);
        search
    }

    fn solutions(&self) -> Solutions {
        match (self.count, &self.first) {
            (_, None) => Solutions::None,
            (1, Some(solved)) => Solutions::Unique(solved.board()),
            _ => Solutions::Multiple,
        }
    }

    /// Each level of recursion places a digit, so it is at most 81 deep.
    fn explore(&mut self, state: &mut State) {
        while self.count < self.limit && !self.timed_out {
            let Some(pairs) = state.propagate() else { return };
            let guess = if self.guesses < ORDINARY_GUESSES {
                state.choose_guess(pairs)
            } else {
                state.choose_most_failed(&self.dead_ends)
            };
            let Some(guess) = guess else {
                self.count += 1;
                self.first.get_or_insert(*state);
                return;
            };
            self.guesses += 1;
            if self.guesses.is_multiple_of(GUESSES_PER_CLOCK_READING) {
                self.timed_out = self.deadline.has_passed();
            }
            let mut branch = *state;
            branch.assume(guess);
            let known = self.count;
            self.explore(&mut branch);
            if self.count == known {
                guess.count_dead_end(&mut self.dead_ends);
            }
            state.exclude(guess);
        }
    }
}
