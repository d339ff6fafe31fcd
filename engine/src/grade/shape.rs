//! Where on the easiest-first route a puzzle resists. A bank uses it to rank like puzzles.

use crate::{Board, CellSet, Digit, Position, Step};

/// So many digits in a row, placed by easier means, feel like an opening.
const OPENING_RUN: usize = 3;
/// With so few cells left, one way forward is no obstacle.
const ENDGAME_CELLS: usize = 9;

/// Whether an opening lies between two uses of the hardest technique.
pub(super) fn has_late_step(steps: &[Step]) -> bool {
    let hardest = steps.iter().map(|step| step.technique).max();
    let is_hardest = |step: &Step| Some(step.technique) == hardest;
    let before_last_use = &steps[..steps.iter().rposition(is_hardest).unwrap_or(0)];
    let mut between_uses = before_last_use.split(is_hardest).skip(1);
    between_uses.any(|run| run.iter().filter_map(Step::placement).count() >= OPENING_RUN)
}

/// The share of the empty cells filled at the first position with exactly one hidden single.
pub(super) fn first_bottleneck(givens: &Board, steps: &[Step]) -> Option<f64> {
    let mut position = Position::new(givens);
    let at_first = position.empty_cells().len();
    for step in steps {
        let empty = position.empty_cells().len();
        if empty > ENDGAME_CELLS && hidden_singles(&position).len() == 1 {
            return Some((at_first - empty) as f64 / at_first as f64);
        }
        position.apply(step);
    }
    None
}

fn hidden_singles(position: &Position) -> CellSet {
    Digit::all().map(|digit| position.places(digit)).fold(CellSet::EMPTY, |singles, places| {
        singles | places.alone_in_block() | places.alone_in_row() | places.alone_in_column()
    })
}
