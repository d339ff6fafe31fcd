//! Hints: a short series of steps from a player's board to its next digit.

use super::{CONTINUE, Flow, SearchOptions, State, Step, up_to};
use crate::{Band, Deadline};

/// The steps up to and including the next placement. Each earlier one removes a candidate that a
/// later one needs gone.
pub(in crate::variant) fn next_placement(start: &State, deadline: Deadline) -> Option<Vec<Step>> {
    let options = SearchOptions { deadline, explains: true };
    let mut state = start.clone();
    let mut earlier = Vec::new();
    let last = loop {
        let step = state.next_step(Band::Extreme, options)?;
        if step.placement.is_some() {
            break step;
        }
        state.apply(&step);
        earlier.push(step);
    };
    let chain = needed_for(last, &earlier);
    let hardest = chain.iter().map(|step| step.technique.band()).max()?;
    Some(if chain.len() > 2 {
        shortcut(start, hardest.min(Band::Medium), options).unwrap_or(chain)
    } else {
        chain
    })
}

/// `last`, after those of the `earlier` steps that it depends on.
fn needed_for(last: Step, earlier: &[Step]) -> Vec<Step> {
    let mut premises = last.words.premises.clone();
    let mut chain = vec![last];
    for step in earlier.iter().rev() {
        let is_premise = |&(cell, digits): &(usize, u16)| {
            premises.iter().any(|&(own, gone)| own == cell && gone & digits != 0)
        };
        if step.eliminated.iter().any(is_premise) {
            premises.extend(&step.words.premises);
            chain.push(step.clone());
        }
    }
    chain.reverse();
    chain
}

/// The easiest step that uncovers a single all by itself, and that single.
fn shortcut(start: &State, hardest: Band, options: SearchOptions) -> Option<Vec<Step>> {
    up_to(hardest).find_map(|technique| {
        let mut found = None;
        let _ = start.visit(technique, options, |step| {
            let mut after = start.clone();
            after.apply(&step);
            let mut singles = up_to(Band::Easy).filter(|technique| technique.is_single());
            found = singles
                .find_map(|single| after.find(single, options))
                .map(|single| vec![step, single]);
            if found.is_some() { Flow::Break(()) } else { CONTINUE }
        });
        found
    })
}
