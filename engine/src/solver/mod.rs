//! The fast solver: it counts solutions and explains nothing.

mod state;
mod tables;

use crate::Board;
use state::State;

/// What a board can be completed to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    Unique(Board),
    Multiple,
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
    let search = Search::run(State::new(board), 2);
    match (search.count, search.first) {
        (_, None) => Solutions::None,
        (1, Some(solved)) => Solutions::Unique(solved.board()),
        _ => Solutions::Multiple,
    }
}

/// Counts solutions, and stops at `limit`.
pub fn count_solutions(board: &Board, limit: usize) -> usize {
    Search::run(State::new(board), limit).count
}

/// Some solution of the board; which one may change between releases.
pub(crate) fn any_solution(board: &Board) -> Option<Board> {
    Search::run(State::new(board), 1).first.map(|solved| solved.board())
}

struct Search {
    limit: usize,
    count: usize,
    first: Option<State>,
}

impl Search {
    fn run(mut start: State, limit: usize) -> Self {
        let mut search = Self { limit, count: 0, first: None };
        search.explore(&mut start);
        search
    }

    /// Each level of recursion places a digit, so it is at most 81 deep.
    fn explore(&mut self, state: &mut State) {
        while self.count < self.limit {
            let Some(pairs) = state.propagate() else { return };
            let Some(guess) = state.choose_guess(pairs) else {
                self.count += 1;
                self.first.get_or_insert(*state);
                return;
            };
            let mut branch = *state;
            branch.assume(guess);
            self.explore(&mut branch);
            state.exclude(guess);
        }
    }
}
