//! A bot's whole game, worked out before it starts, so that nothing its rival does can change it.

mod dice;
mod sight;
mod strength;
#[cfg(test)]
mod tests;
mod walk;

use std::time::Duration;

use dice::Dice;
use ninefold_engine::{Cell, Digit, Puzzle, Step, route};
use strength::Strength;
pub use strength::{STRENGTHS, matched_ms, strength_for};
use walk::Stroke;

use super::Millis;

/// A route takes milliseconds. Past the end of one that is cut short, the bot guesses right.
const ROUTE_WITHIN: Duration = Duration::from_secs(2);
/// Nobody taps a cell and a digit faster.
const MIN_GAP_MS: u32 = 300;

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
    predicted_ms: Millis,
    strength: u8,
    secret: [u8; 32],
) -> Vec<BotMove> {
    let steps = route(&puzzle.givens, ROUTE_WITHIN).steps;
    perform(puzzle, &steps, predicted_ms, Strength::nearest(strength), secret)
}

fn perform(
    puzzle: &Puzzle,
    route: &[Step],
    predicted_ms: Millis,
    strength: Strength,
    secret: [u8; 32],
) -> Vec<BotMove> {
    let mut dice = Dice::new(secret);
    let duration_ms = strength.duration_ms(predicted_ms, &mut dice);
    let strokes = walk::through(puzzle, route, strength.mistakes, &mut dice);
    share_out(duration_ms, &strokes)
}

/// The grader knows how long a puzzle takes, and the walk knows where that time goes.
fn share_out(duration_ms: u32, strokes: &[Stroke]) -> Vec<BotMove> {
    let thinking_ms = f64::from(duration_ms.saturating_sub(MIN_GAP_MS * strokes.len() as u32));
    let all_effort: f64 = strokes.iter().map(|stroke| stroke.effort).sum();
    let mut effort = 0.0;
    let timed = |(stroke, count): (&Stroke, u32)| {
        effort += stroke.effort;
        let at_ms = count * MIN_GAP_MS + (thinking_ms * effort / all_effort).round() as u32;
        BotMove { at_ms, cell: stroke.cell, digit: stroke.digit }
    };
    strokes.iter().zip(1..).map(timed).collect()
}
