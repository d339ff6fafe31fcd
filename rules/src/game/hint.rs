//! What each kind of hint says, and what it costs.

use ninefold_engine::{Cell, Digit, RuledPosition, Step};
use ninefold_protocol::{Hint, HintKind};

use crate::{Millis, learn::describe_all};

fn cost_ms(kind: HintKind) -> Millis {
    match kind {
        HintKind::Nudge => 30_000,
        HintKind::Explain => 60_000,
        HintKind::Check => 90_000,
        HintKind::Reveal => 120_000,
    }
}

pub(super) fn check(wrong_cells: Vec<u8>) -> Hint {
    let names: Vec<String> = wrong_cells
        .iter()
        .filter_map(|&cell| Cell::new(cell))
        .map(|cell| cell.to_string())
        .collect();
    let message = match names.as_slice() {
        [] => "Every digit so far is right.".to_owned(),
        [only] => format!("The digit in {only} is wrong."),
        [most @ .., last] => format!("The digits in {} and {last} are wrong.", most.join(", ")),
    };
    hint(HintKind::Check, message, wrong_cells, None)
}

/// Takes the place of a nudge or an explanation, at the price of the cheaper.
pub(super) fn some_digit_is_wrong() -> Hint {
    let message = "Some digit on your board is wrong. A check shows which.".to_owned();
    Hint { has_mistake: true, ..hint(HintKind::Nudge, message, Vec::new(), None) }
}

/// `steps` lead from `start` up to the next placement. `None` if they do not end in one.
pub fn from_steps(kind: HintKind, start: RuledPosition, steps: &[Step]) -> Option<Hint> {
    let (cell, digit) = steps.last()?.placement()?;
    // The first of the hardest: the player may well have seen the easier ones before it.
    let crux = steps.iter().rev().max_by_key(|step| step.technique.band())?;
    Some(match kind {
        HintKind::Nudge => hint(kind, crux.nudge(), cells(crux), Some(crux)),
        HintKind::Explain => {
            let message = steps.iter().map(Step::explanation).collect::<Vec<_>>().join(" ");
            let steps = describe_all(start, steps);
            Hint { steps, ..hint(kind, message, vec![cell.into()], Some(crux)) }
        }
        HintKind::Reveal => {
            Hint { technique: Some(crux.technique.code().to_owned()), ..reveal(cell, digit) }
        }
        HintKind::Check => check(Vec::new()),
    })
}

pub fn reveal(cell: Cell, digit: Digit) -> Hint {
    hint(HintKind::Reveal, format!("{cell} is {digit}."), vec![cell.into()], None)
}

fn hint(kind: HintKind, message: String, cells: Vec<u8>, step: Option<&Step>) -> Hint {
    let technique = step.map(|step| step.technique.code().to_owned());
    let (cost_ms, steps) = (cost_ms(kind), Vec::new());
    Hint { kind, cost_ms, has_mistake: false, message, cells, technique, steps }
}

fn cells(step: &Step) -> Vec<u8> {
    step.cells().map(u8::from).collect()
}
