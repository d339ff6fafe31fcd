use std::collections::BTreeSet;

use ninefold_engine::{Board, Rules, Solutions, Technique};

use super::*;
use crate::learn::lessons;

/// As a client would rebuild it, from the reply alone.
fn read(drill: &Drill) -> (RuledPosition, Board) {
    let rules =
        drill.rules.as_ref().map(|it| serde_json::from_value(serde_json::json!(it)).unwrap());
    let (rules, board): (Rules, Board) = (rules.unwrap_or_default(), drill.board.parse().unwrap());
    let Some(Solutions::Unique(solution)) = rules.solve(&board, Deadline::NEVER) else {
        panic!("{drill:?} has no one solution")
    };
    let mut position = rules.position(&board);
    for note in &drill.candidates {
        let cell = Cell::new(note.cell).unwrap();
        assert!(note.digits.contains(&solution.get(cell).unwrap().get()), "{drill:?}");
        Digit::all()
            .filter(|it| !note.digits.contains(&it.get()))
            .for_each(|it| position.eliminate(cell, it));
    }
    (position, solution)
}

fn with_drills() -> impl Iterator<Item = Technique> {
    lessons::path()
        .into_iter()
        .filter(|it| it.drill)
        .map(|it| lessons::technique(&it.code).unwrap())
}

#[test]
fn in_every_position_the_technique_applies_and_nothing_easier_does() {
    for technique in with_drills() {
        let is_on_routes = !matches!(technique, Technique::RemotePairs | Technique::MultiColouring);
        for seed in 0..positions::of_lesson(technique.code()).count() as u64 {
            let drill = make(technique.code(), seed).unwrap();
            let (position, solution) = read(&drill);
            assert_eq!(
                position.easiest(Deadline::NEVER) == Some(technique),
                is_on_routes,
                "{drill:?}"
            );

            let (cell, digit) =
                answers(&position, &position.find(technique, Deadline::NEVER).unwrap())[0];
            assert_eq!(solution.get(cell) == Some(digit), drill.action == DrillAction::Place);
            let wrong = match drill.action {
                DrillAction::Place => Digit::all().find(|&it| it != digit),
                _ => solution.get(cell),
            };
            let verdict = judge(drill.id, (cell, wrong.unwrap())).unwrap();
            assert!(!verdict.right && verdict.step.technique == technique.code(), "{drill:?}");
        }
    }
}

#[test]
fn any_instance_is_right_and_is_the_one_that_is_shown() {
    let mut with_several = 0;
    for technique in with_drills() {
        let drill = make(technique.code(), 1).unwrap();
        let (position, _) = read(&drill);
        let mut all = BTreeSet::new();
        let _ = position.visit(technique, Deadline::NEVER, |step| {
            all.extend(answers(&position, &step));
            ControlFlow::Continue(())
        });
        let first = answers(&position, &position.find(technique, Deadline::NEVER).unwrap());
        with_several += usize::from(all.len() > first.len());
        for &(cell, digit) in all.iter().step_by(all.len().div_ceil(6)) {
            let DrillVerdict { right, step } = judge(drill.id, (cell, digit)).unwrap();
            let named = Candidate { cell: cell.into(), digit: digit.get() };
            let is_shown = if technique.is_single() {
                step.placement == Some(named)
            } else {
                step.eliminations.contains(&named)
            };
            assert!(right && is_shown, "{cell} {digit} in {drill:?}");
        }
    }
    assert!(with_several >= 10, "{with_several}");
}

#[test]
fn drills_vary_and_an_unknown_one_is_not_judged() {
    let boards: BTreeSet<_> = (0..50).map(|seed| make("x_wing", seed).unwrap().board).collect();
    assert_eq!(boards.len(), 50);
    assert!(make("killer", 1).is_none() && make("guessing", 1).is_none());
    assert!(judge(Uuid::nil(), (Cell::new(0).unwrap(), Digit::new(1).unwrap())).is_none());
}
