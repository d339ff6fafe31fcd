//! Hints: a short series of steps from a player's board to its next digit.

use std::{ops::ControlFlow, time::Duration};

use crate::{Band, Board, Deadline, Position, Step, Technique};

const SINGLES: [Technique; 3] =
    [Technique::FullHouse, Technique::HiddenSingle, Technique::NakedSingle];

/// Harder techniques have too many instances to try them all for the sake of a shorter hint.
const HARDEST_SHORTCUT: Band = Band::VeryHard;

/// The steps up to and including the next placement, ignoring the player's notes. The last step
/// places a digit, and each earlier one removes a candidate that a later one needs gone.
///
/// `board` must hold no wrong digit. `None` means that it is full or that time ran out.
pub fn next_placement(board: &Board, solution: &Board, time_limit: Duration) -> Option<Vec<Step>> {
    let chain = way_on(Position::new(board), Deadline::after(time_limit))?;
    // A board with a wrong digit can lead anywhere, and no hint is better than a false one.
    let (cell, digit) = chain.last()?.placement()?;
    (solution.get(cell) == Some(digit)).then_some(chain)
}

pub(crate) fn way_on(start: Position, deadline: Deadline) -> Option<Vec<Step>> {
    let mut position = start;
    let mut earlier = Vec::new();
    let last = loop {
        let step = position.next_step(Band::Extreme, deadline)?;
        if step.placement().is_some() {
            break step;
        }
        position.apply(&step);
        earlier.push(step);
    };
    let mut chain = needed_for(last, &earlier);
    for single in SINGLES {
        let _ = position.visit(single, deadline, |step| {
            if chain.len() <= 2 {
                return ControlFlow::Break(());
            }
            let other = needed_for(step, &earlier);
            if other.len() < chain.len() {
                chain = other;
            }
            ControlFlow::Continue(())
        });
    }
    if chain.len() > 2 {
        let hardest = chain.iter().map(|step| step.technique.band()).max()?;
        chain = shortcut(&start, hardest.min(HARDEST_SHORTCUT), deadline).unwrap_or(chain);
    }
    Some(chain)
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

/// The easiest step that uncovers a single all by itself, and that single.
fn shortcut(start: &Position, hardest: Band, deadline: Deadline) -> Option<Vec<Step>> {
    Technique::up_to(hardest).find_map(|technique| {
        let mut found = None;
        let _ = start.visit(technique, deadline, |step| {
            let mut after = *start;
            after.apply(&step);
            let single = SINGLES.into_iter().find_map(|single| after.find(single, deadline));
            found = single.filter(|_| step.placement().is_none()).map(|single| vec![step, single]);
            if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        found
    })
}
