//! A bot's whole game, worked out before it starts, so that nothing its rival does can change it.

mod random;
mod sight;
mod strength;
#[cfg(test)]
mod tests;
mod walk;

use std::time::Duration;

use ninefold_engine::{Cell, Digit, Puzzle, Rules, Step};

use self::{random::Random, strength::Strength, walk::PlannedEdit};
use crate::Millis;

pub use strength::{STRENGTHS, matched_ms, strength_for};

/// A route takes milliseconds. Past the end of one that is cut short, the bot guesses right.
const ROUTE_WITHIN: Duration = Duration::from_secs(2);
/// Nobody taps a cell and a digit faster.
const MIN_GAP_MS: u32 = 300;
/// What the predicted time allows for one move in a novice puzzle, which has nothing but singles.
const SINGLE_MS: f64 = 3500.0;
/// However short the prediction, this much of it can go on stalls.
const STALLS_MAY_TAKE: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BotMove {
    /// From the start, and later than the move before.
    pub at_ms: u32,
    pub cell: Cell,
    /// `None` erases.
    pub digit: Option<Digit>,
}

/// Legal moves that end on the solution. It blocks. A strength out of range is taken as the nearest.
pub fn script(
    puzzle: &Puzzle,
    rules: &Rules,
    predicted_ms: Millis,
    strength: u8,
    secret: [u8; 32],
) -> Vec<BotMove> {
    let steps = rules.route(&puzzle.givens, ROUTE_WITHIN).steps;
    perform(puzzle, rules, &steps, predicted_ms, Strength::nearest(strength), secret)
}

fn perform(
    puzzle: &Puzzle,
    rules: &Rules,
    route: &[Step],
    predicted_ms: Millis,
    strength: Strength,
    secret: [u8; 32],
) -> Vec<BotMove> {
    let mut random = Random::new(secret);
    let duration_ms = strength.duration_ms(predicted_ms, &mut random);
    let mut edits = walk::through(puzzle, rules, route, strength.mistakes, &mut random);
    leave_time_for_singles(&mut edits, predicted_ms);
    share_out(duration_ms, &edits)
}

/// Shortens stalls that would eat the whole game, and leave the rest to be typed in a burst.
fn leave_time_for_singles(edits: &mut [PlannedEdit], predicted_ms: Millis) {
    let singles_ms = SINGLE_MS * edits.len() as f64;
    let share = (1.0 - singles_ms / predicted_ms.max(1) as f64).max(STALLS_MAY_TAKE);
    let (stalls, singles): (Vec<_>, Vec<_>) = edits.iter_mut().partition(|it| it.ends_stall);
    let effort = |edits: &[&mut PlannedEdit]| edits.iter().map(|it| it.effort).sum::<f64>();
    let scale = effort(&singles) * share / (1.0 - share) / effort(&stalls);
    if !singles.is_empty() && scale < 1.0 {
        stalls.into_iter().for_each(|stall| stall.effort *= scale);
    }
}

/// The grader knows how long a puzzle takes, and the walk knows where that time goes.
fn share_out(duration_ms: u32, edits: &[PlannedEdit]) -> Vec<BotMove> {
    let thinking_ms = f64::from(duration_ms.saturating_sub(MIN_GAP_MS * edits.len() as u32));
    let all_effort: f64 = edits.iter().map(|edit| edit.effort).sum();
    let mut effort = 0.0;
    let timed = |(edit, count): (&PlannedEdit, u32)| {
        effort += edit.effort;
        let at_ms = count * MIN_GAP_MS + (thinking_ms * effort / all_effort).round() as u32;
        BotMove { at_ms, cell: edit.cell, digit: edit.digit }
    };
    edits.iter().zip(1..).map(timed).collect()
}
