//! The classic techniques on boards without the classic boxes.

use std::{collections::BTreeSet, sync::Arc};

use super::{CONTINUE, Flow, SearchOptions, State};
use crate::{
    Band, CardStep, Deadline, Solutions, Technique, Tier, generate_twist,
    rng::Rng,
    variant::{Layout, Shape, rule::Rule, solver},
};

const EXPLAINED: SearchOptions = SearchOptions { deadline: Deadline::NEVER, explains: true };

/// A puzzle that needs each of its givens, and its solution.
fn puzzle(layout: &Layout, seed: u64) -> (Vec<u8>, Vec<u8>) {
    let (mut rng, budget) = (Rng::new(seed), Deadline::NEVER.into());
    let filled = solver::count(layout, &vec![0; layout.shape.area()], 1, budget, Some(&mut rng));
    let solution = filled.unwrap().first.unwrap();
    let mut givens = solution.clone();
    for cell in rng.shuffled(layout.shape.cells()) {
        givens[cell] = 0;
        if solver::solve(layout, &givens, budget) == Some(Solutions::Multiple) {
            givens[cell] = solution[cell];
        }
    }
    (givens, solution)
}

/// At the first stalls of each puzzle, checks many instances of each technique from Hard up.
/// Returns the techniques that were found.
fn check_techniques(layout: &Arc<Layout>, puzzles: u64) -> BTreeSet<Technique> {
    let mut found = BTreeSet::new();
    for seed in 0..puzzles {
        let (givens, solution) = puzzle(layout, seed);
        let (mut state, mut stalls) = (State::new(layout, &givens), 0);
        while let Some(taken) =
            state.next_step(Band::Expert, SearchOptions::UNEXPLAINED).filter(|_| stalls < 3)
        {
            let is_stalled = taken.technique.band() >= Band::Hard;
            stalls += u32::from(is_stalled);
            let hard = Technique::ALL
                .iter()
                .filter(|it| it.band() >= Band::Hard && **it <= Technique::ForcingChain);
            for &technique in hard.filter(|_| is_stalled) {
                let mut instances = 0;
                let _ = state.visit(technique, EXPLAINED, |step| {
                    let is_right = |(cell, digit): (usize, u8)| solution[cell] == digit;
                    let is_sound =
                        step.placement().is_none_or(is_right) && !step.eliminations().any(is_right);
                    assert!(is_sound, "seed {seed}, {technique}: {}", step.explanation());
                    found.insert(technique);
                    instances += 1;
                    if instances < 20 { CONTINUE } else { Flow::Break(()) }
                });
            }
            state.apply(&taken);
        }
    }
    found
}

fn assert_found(found: &BTreeSet<Technique>, except: &[Technique]) {
    let wanted = Technique::ALL
        .iter()
        .filter(|it| it.band() >= Band::Hard && **it <= Technique::ForcingChain);
    let missing: Vec<_> = wanted.filter(|it| !found.contains(it) && !except.contains(it)).collect();
    assert!(missing.is_empty(), "never found {missing:?}");
}

fn twist(code: &str) -> Arc<Layout> {
    generate_twist(code.parse().unwrap(), Tier::Novice, 1).unwrap().rules.0
}

fn small_grid(origin: usize) -> Rule {
    Rule::Grid { origin, boxes: Some((2, 3)) }
}

#[test]
fn every_technique_finds_sound_steps_in_jigsaws() {
    // These two are too rare in a jigsaw to wait for.
    assert_found(
        &check_techniques(&twist("jigsaw"), 60),
        &[Technique::BugPlusOne, Technique::RemotePairs],
    );
}

#[test]
fn every_technique_finds_sound_steps_in_small_grids() {
    let layout = Layout::new(Shape::square(6), vec![small_grid(0)]);
    assert_found(&check_techniques(&Arc::new(layout), 3000), &[]);
}

#[test]
fn techniques_stay_sound_beside_other_rules_and_grids() {
    // Two 6×6 grids that share a box.
    let exists =
        (0..90).map(|cell| (cell / 9 < 6 && cell % 9 < 6) || (cell / 9 >= 4 && cell % 9 >= 3));
    let shape = Shape { rows: 10, columns: 9, digits: 6, exists: exists.collect() };
    let overlapping = Arc::new(Layout::new(shape, vec![small_grid(0), small_grid(39)]));
    assert!(check_techniques(&overlapping, 200).contains(&Technique::UniqueRectangle));
    for code in ["diagonal", "window", "anti_knight", "killer+odd_even", "jigsaw+thermo"] {
        assert!(check_techniques(&twist(code), 6).contains(&Technique::AlsXz), "{code}");
    }
}
