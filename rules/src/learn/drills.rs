//! Drills. An id names a shipped position and one of its symmetries, so nothing is stored.

#[cfg(test)]
mod tests;

use std::{ops::ControlFlow, time::Duration};

use ninefold_engine::{Cell, Deadline, Digit, RuledPosition, Step};
use ninefold_protocol::{
    Candidate, CandidateRole, Drill, DrillAction, DrillVerdict, HintStep, MarkedCandidate,
};
use uuid::Uuid;

use super::{positions, steps::describe};

/// It only guards against a hang: the tests go through all instances in every position.
const TIME_LIMIT: Duration = Duration::from_secs(5);
/// The searches for chains depend a little on the order of the cells, so a symmetry can be unfit.
const TRIES: u64 = 20;

/// It blocks. `None` if no technique of that code has a drill.
pub fn make(code: &str, seed: u64) -> Option<Drill> {
    let found: Vec<_> =
        positions::of_lesson(code).filter(|it| it.technique.code() == code).collect();
    let stored = found[(seed as usize).checked_rem(found.len())?];
    let (technique, deadline) = (stored.technique, Deadline::after(TIME_LIMIT));
    (0..TRIES).map(|retry| seed.wrapping_add(retry)).find_map(|seed| {
        let shown = stored.shuffled(seed);
        let easiest = shown.position.easiest(deadline);
        let is_as_found = || {
            easiest == stored.as_found().position.easiest(deadline)
                && shown.position.find(technique, deadline).is_some()
        };
        let (board, candidates, rules) = shown.to_wire();
        (easiest == Some(technique) || is_as_found()).then(|| Drill {
            id: Uuid::from_u64_pair(stored.key, seed),
            technique: code.to_owned(),
            action: if technique.is_single() { DrillAction::Place } else { DrillAction::Remove },
            board,
            candidates,
            rules,
        })
    })
}

/// It blocks. `None` if there is no such drill.
pub fn judge(id: Uuid, answer: (Cell, Digit)) -> Option<DrillVerdict> {
    let (key, seed) = id.as_u64_pair();
    let stored = positions::ALL.iter().find(|stored| stored.key == key)?;
    let (position, deadline) = (stored.shuffled(seed).position, Deadline::after(TIME_LIMIT));
    let (mut shown, mut right) = (None, false);
    let _ = position.visit(stored.technique, deadline, |step| {
        right = answers(&position, &step).contains(&answer);
        if right || shown.is_none() {
            shown = Some(step);
        }
        if right { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    Some(DrillVerdict { right, step: as_asked(&position, &shown?) })
}

/// What a single places, or what any other step removes.
fn answers(position: &RuledPosition, step: &Step) -> Vec<(Cell, Digit)> {
    match step.placement() {
        Some(placement) if step.technique.is_single() => vec![placement],
        Some((cell, digit)) => {
            position.digits(cell).without(digit).iter().map(|it| (cell, it)).collect()
        }
        None => step.eliminations().collect(),
    }
}

/// A BUG+1 or a chain can place a digit. Its drill asks for a removal, so it is told as one.
fn as_asked(position: &RuledPosition, step: &Step) -> HintStep {
    let mut told = describe(position, step);
    if step.technique.is_single() || told.placement.take().is_none() {
        return told;
    }
    let removed = answers(position, step).into_iter();
    told.eliminations =
        removed.map(|(cell, digit)| Candidate { cell: cell.into(), digit: digit.get() }).collect();
    told.explanation += " That removes its other candidates.";
    if let Some(marks) = &mut told.marks {
        let is_removed = |cell, digit| told.eliminations.contains(&Candidate { cell, digit });
        marks.candidates.retain(|it| !is_removed(it.cell, it.digit));
        let removed = told.eliminations.iter();
        marks.candidates.extend(removed.map(|&Candidate { cell, digit }| MarkedCandidate {
            cell,
            digit,
            role: CandidateRole::Removed,
        }));
    }
    told
}
