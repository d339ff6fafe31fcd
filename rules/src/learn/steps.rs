//! The engine's steps, on the wire.

use ninefold_engine::{Cell, Digit, HouseRole, Marks, Role, RuledPosition, Step};
use ninefold_protocol::{self as wire, Candidate, CandidateRole, HintStep};

use super::lessons;

/// Steps that follow one another from `position`.
pub fn describe_all(mut position: RuledPosition, steps: &[Step]) -> Vec<HintStep> {
    let next = |step| {
        let described = describe(&position, step);
        position.apply(step);
        described
    };
    steps.iter().map(next).collect()
}

pub(super) fn describe(position: &RuledPosition, step: &Step) -> HintStep {
    let candidate =
        |(cell, digit): (Cell, Digit)| Candidate { cell: cell.into(), digit: digit.get() };
    HintStep {
        technique: step.technique.code().to_owned(),
        name: step.technique.name().to_owned(),
        cells: numbers(step.cells()),
        placement: step.placement().map(candidate),
        eliminations: step.eliminations().map(candidate).collect(),
        summary: lessons::paragraphs(step.technique.code()).next(),
        explanation: step.explanation(),
        marks: Some(marks_to_wire(position.marks(step))),
    }
}

fn marks_to_wire(Marks { houses, candidates, links, causes }: Marks) -> wire::Marks {
    let houses = houses.into_iter().map(|house| wire::MarkedHouse {
        name: house.name,
        role: match house.role {
            HouseRole::Base => wire::HouseRole::Base,
            HouseRole::Cover => wire::HouseRole::Cover,
            HouseRole::Clue => wire::HouseRole::Clue,
            HouseRole::Set => wire::HouseRole::Set,
        },
        cells: numbers(house.cells),
    });
    let candidates = candidates.into_iter().map(|(cell, digit, role)| wire::MarkedCandidate {
        cell: cell.into(),
        digit: digit.get(),
        role: match role {
            Role::Pattern => CandidateRole::Pattern,
            Role::Fin => CandidateRole::Fin,
            Role::Blue => CandidateRole::Blue,
            Role::Green => CandidateRole::Green,
            Role::Red => CandidateRole::Red,
            Role::Yellow => CandidateRole::Yellow,
            Role::Removed => CandidateRole::Removed,
            Role::Placed => CandidateRole::Placed,
            Role::Other => CandidateRole::Other,
        },
    });
    let links = links.into_iter().map(|link| {
        let [from, to] = link
            .ends
            .map(|(cells, digit)| wire::LinkEnd { cells: numbers(cells), digit: digit.get() });
        wire::MarkedLink { from, to, strong: link.is_strong }
    });
    wire::Marks {
        houses: houses.collect(),
        candidates: candidates.collect(),
        links: links.collect(),
        causes: numbers(causes),
    }
}

fn numbers(cells: impl IntoIterator<Item = Cell>) -> Vec<u8> {
    cells.into_iter().map(u8::from).collect()
}
