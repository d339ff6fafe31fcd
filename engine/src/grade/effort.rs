//! The amounts of work in a solve, which the model turns into minutes.

use super::{Card, scan::Scanner, stall};
use crate::{Band, Board, Position, Step, Technique};

/// The measured amounts of one puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effort {
    /// The digits to enter.
    pub cells: f64,
    /// Finding singles.
    pub scanning: f64,
    /// Finding locked candidates and subsets.
    pub tidying: f64,
    /// Getting past the first position that needs more than subsets.
    pub breakthrough: f64,
    /// Minutes for following each pattern past subsets.
    pub pattern_minutes: f64,
}

impl Effort {
    pub const fn of(card: &Card) -> Self {
        card.effort
    }

    pub(super) fn measure(givens: &Board, solution: &Board, steps: &[Step]) -> Self {
        let mut position = Position::new(givens);
        let mut scanner = Scanner::new(givens, solution);
        let mut effort = Self { cells: position.empty_cells().len() as f64, ..Self::default() };
        for run in steps.chunk_by(|a, b| is_single(a) == is_single(b)) {
            if is_single(&run[0]) {
                effort.scanning += scanner.work_from(&position);
            }
            for step in run {
                if !is_single(step) {
                    effort.add_stall(step.technique, &position, solution);
                }
                position.apply(step);
            }
        }
        effort
    }

    fn add_stall(&mut self, technique: Technique, position: &Position, solution: &Board) {
        if technique.band() <= Band::Medium {
            self.tidying += stall::tidying(position);
            return;
        }
        // Human times follow the first such position, and hardly the later ones.
        if self.breakthrough == 0.0 {
            self.breakthrough = stall::breakthrough(position, solution);
        }
        self.pattern_minutes += stall::pattern_minutes(technique, position);
    }
}

fn is_single(step: &Step) -> bool {
    step.technique <= Technique::NakedSingle
}
