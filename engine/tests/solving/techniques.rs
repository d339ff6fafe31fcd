use std::{collections::BTreeMap, ops::ControlFlow, time::Duration};

use ninefold_engine::{Band, Deadline, Position, Step, Technique, Tier, generate, route};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{AMPLE_TIME, assert_sound, board};

fn instances(position: &Position, technique: Technique, most: usize) -> Vec<Step> {
    let mut steps = Vec::new();
    let _ = position.visit(technique, Deadline::NEVER, |step| {
        steps.push(step);
        if steps.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    steps
}

#[test]
fn every_technique_finds_sound_steps_and_explains_them() {
    const POSITIONS_EACH: usize = 3;
    let mut wanted: BTreeMap<_, _> =
        Technique::ALL.iter().map(|&technique| (technique, POSITIONS_EACH)).collect();
    for seed in 0..4000 {
        let puzzle = generate([Tier::Fiendish, Tier::Ultimate][seed as usize % 2], seed).unwrap();
        let mut position = Position::new(&puzzle.givens);
        for taken in route(&puzzle.givens, AMPLE_TIME).steps {
            // The harder techniques are tried where they are needed, so that they meet real cases.
            let is_stalled = taken.technique.band() >= Band::Hard;
            wanted.retain(|&technique, positions| {
                if is_stalled || technique.band() < Band::Hard {
                    let steps = instances(&position, technique, 200);
                    steps.iter().for_each(|step| assert_sound(step, &puzzle.solution));
                    steps.iter().for_each(|step| assert_well_told(step, &position));
                    *positions -= usize::from(!steps.is_empty());
                }
                *positions > 0
            });
            position.apply(&taken);
        }
        if wanted.is_empty() {
            return;
        }
    }
    panic!("too few positions were found for {wanted:?}");
}

fn assert_well_told(step: &Step, position: &Position) {
    let explanation = step.explanation();
    let (argument, conclusion) = explanation.rsplit_once(" So ").expect("it ends in a conclusion");
    assert!(step.cells().count() > 0 && argument.ends_with('.'), "{explanation}");
    assert_ne!(step.placement().is_some(), step.eliminations().count() > 0, "{explanation}");
    for (cell, digit) in step.eliminations().chain(step.placement()) {
        assert!(position.digits(cell).contains(digit), "{explanation}");
        assert!(conclusion.contains(&cell.to_string()), "{explanation}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_route_is_sound_and_takes_an_easier_technique_when_there_is_one(seed: u64, tier in prop::sample::select(&Tier::ALL)) {
        let puzzle = generate(tier, seed)?;
        let mut position = Position::new(&puzzle.givens);
        let route = route(&puzzle.givens, AMPLE_TIME);
        for step in &route.steps {
            assert_sound(step, &puzzle.solution);
            for &easier in Technique::ALL.iter().filter(|&&technique| technique < step.technique) {
                prop_assert!(position.find(easier, Deadline::NEVER).is_none());
            }
            position.apply(step);
        }
        prop_assert_eq!(position.board(), &puzzle.solution);
        prop_assert_eq!(route.band, route.steps.iter().map(|step| step.technique.band()).max());
    }

    #[test]
    fn uniqueness_holds_whichever_right_digits_a_player_has_placed(seed: u64, order in Just(Vec::from_iter(0..81_u8)).prop_shuffle()) {
        let puzzle = generate(Tier::Fiendish, seed)?;
        let mut played = puzzle.givens;
        for cell in order.into_iter().filter_map(ninefold_engine::Cell::new) {
            played.set(cell, puzzle.solution.get(cell));
            for technique in [Technique::UniqueRectangle, Technique::HiddenRectangle, Technique::BugPlusOne] {
                for step in instances(&Position::new(&played), technique, usize::MAX) {
                    assert_sound(&step, &puzzle.solution);
                }
            }
        }
    }
}

#[test]
fn the_band_is_unknown_when_time_runs_out() {
    let puzzle = generate(Tier::Ultimate, 1).unwrap();
    assert_eq!(route(&puzzle.givens, Duration::ZERO).band, None);
}

#[test]
fn a_route_stops_on_a_board_that_has_no_solution() {
    let clashing = board(&format!("11{}", ".".repeat(79)));
    assert_eq!(route(&clashing, AMPLE_TIME).band, None);
}

#[test]
fn techniques_are_read_by_code_or_name() {
    for &technique in Technique::ALL {
        assert_eq!(technique.code().parse(), Ok(technique));
        assert_eq!(technique.name().to_uppercase().parse(), Ok(technique));
    }
    let refusal = "guessing".parse::<Technique>().unwrap_err().to_string();
    assert!(refusal.contains("\"guessing\" is not a technique") && refusal.contains("x_wing"));
}
