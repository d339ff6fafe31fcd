//! What a solve asks of a person, in amounts that the model puts a price on.

use super::{Card, scan::Scanner};
use crate::{Band, Board, Position, Step, Technique};

/// The measured amounts of one puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effort {
    /// The digits to enter.
    pub cells: f64,
    /// Finding singles.
    pub scanning: f64,
    /// Steps of locked candidates and subsets.
    pub tidying: f64,
    /// Steps past subsets.
    pub breaking: f64,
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
                let size = position.empty_cells().len() as f64 / 40.0;
                match step.technique.band() {
                    _ if is_single(step) => {}
                    Band::Easy | Band::Medium => effort.tidying += size,
                    _ => effort.breaking += size,
                }
                position.apply(step);
            }
        }
        effort
    }
}

fn is_single(step: &Step) -> bool {
    step.technique <= Technique::NakedSingle
}
