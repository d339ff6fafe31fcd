//! The shortest honest way from a player's board to its next digit.

use std::time::Duration;

use crate::{Band, Board, Deadline, Position, Step};

/// The steps up to and including the next placement, ignoring the player's notes. The last step
/// places a digit, and each earlier one removes a candidate that a later one needs gone.
///
/// `board` must hold no wrong digit. `None` means that it is full or that time ran out.
pub fn next_placement(board: &Board, solution: &Board, time_limit: Duration) -> Option<Vec<Step>> {
    let deadline = Deadline::after(time_limit);
    let mut position = Position::new(board);
    let mut steps = Vec::new();
    loop {
        let step = position.next_step(Band::Extreme, deadline)?;
        if let Some((cell, digit)) = step.placement() {
            return (solution.get(cell) == Some(digit)).then(|| needed_for(step, &steps));
        }
        position.apply(&step);
        steps.push(step);
    }
}

/// `last`, after those of the `earlier` steps that it depends on.
fn needed_for(last: Step, earlier: &[Step]) -> Vec<Step> {
    let mut premises = last.premises();
    let mut chain = vec![last];
    for step in earlier.iter().rev() {
        if step.eliminated().intersects(&premises) {
            premises = premises | step.premises();
            chain.push(step.clone());
        }
    }
    chain.reverse();
    chain
}
