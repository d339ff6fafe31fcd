use std::{ops::ControlFlow, time::Duration};

use ninefold_engine::{
    Band, Board, Deadline, Position, Solutions, Step, Tier, generate, next_placement, solve,
};

use crate::{AMPLE_TIME, assert_sound, board};

/// Plays a puzzle by hints alone, and gives each hint with the board that it was for.
fn hints_through(tier: Tier, seed: u64) -> Vec<(Board, Vec<Step>)> {
    let puzzle = generate(tier, seed).unwrap();
    let mut board = puzzle.givens;
    let mut hints = Vec::new();
    while let Some(steps) = next_placement(&board, &puzzle.solution, AMPLE_TIME) {
        steps.iter().for_each(|step| assert_sound(step, &puzzle.solution));
        let (last, earlier) = steps.split_last().unwrap();
        assert!(earlier.iter().all(|step| step.placement().is_none()));
        let (cell, digit) = last.placement().unwrap();
        hints.push((board, steps));
        board.set(cell, Some(digit));
    }
    assert_eq!(board, puzzle.solution);
    hints
}

/// Whether the step's technique reaches its conclusion from this position.
fn follows(position: &Position, step: &Step) -> bool {
    let search = position.visit(step.technique, Deadline::NEVER, |found| {
        let covers =
            step.eliminations().all(|gone| found.eliminations().any(|other| other == gone));
        if covers && found.placement() == step.placement() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    search.is_break()
}

#[test]
fn each_step_of_a_hint_follows_from_the_board_and_the_steps_shown_before_it() {
    let mut longest = 0;
    for (tier, seed) in Tier::ALL.into_iter().flat_map(|tier| (0..6).map(move |seed| (tier, seed)))
    {
        for (board, steps) in hints_through(tier, seed) {
            let mut position = Position::new(&board);
            for step in &steps {
                assert!(follows(&position, step), "{board}: {}", step.explanation());
                position.apply(step);
            }
            longest = longest.max(steps.len());
        }
    }
    assert!(longest > 3, "no hint was long enough to test anything");
}

#[test]
fn a_hint_leaves_out_the_eliminations_that_its_digit_does_not_need() {
    let (mut shown, mut taken) = (0, 0);
    for (board, steps) in (0..10).flat_map(|seed| hints_through(Tier::Advanced, seed)) {
        let mut position = Position::new(&board);
        let mut eliminations = 0;
        while let Some(step) = position
            .next_step(Band::Extreme, Deadline::NEVER)
            .filter(|step| step.placement().is_none())
        {
            position.apply(&step);
            eliminations += 1;
        }
        assert!(steps.len() - 1 <= eliminations);
        shown += steps.len() - 1;
        taken += eliminations;
    }
    assert!(shown * 2 < taken, "{shown} of {taken} eliminations were shown");
}

#[test]
fn a_nudge_names_the_technique_and_the_place_but_no_digit() {
    for step in hints_through(Tier::Skilled, 3).into_iter().flat_map(|(_, steps)| steps) {
        let nudge = step.nudge();
        assert!(nudge.contains(&step.technique.name().to_lowercase()), "{nudge}");
        let words: Vec<&str> = nudge.split(' ').collect();
        let numbered: Vec<_> =
            words.windows(2).filter(|pair| pair[1].contains(char::is_numeric)).collect();
        assert!(!numbered.is_empty(), "{nudge}");
        assert!(numbered.iter().all(|pair| ["row", "column", "box"].contains(&pair[0])), "{nudge}");
    }
}

#[test]
fn there_is_no_hint_once_time_has_run_out() {
    let solution = generate(Tier::Expert, 0).unwrap().solution;
    let is_hard = |steps: &[Step]| steps.iter().any(|step| step.technique.band() >= Band::Medium);
    let (board, _) =
        hints_through(Tier::Expert, 0).into_iter().find(|(_, steps)| is_hard(steps)).unwrap();
    assert!(next_placement(&board, &solution, Duration::ZERO).is_none());
}

#[test]
fn a_chain_is_spelled_out_link_by_link() {
    let played =
        board(".15.29786276..519...8176.5.543..16271827639457695423186.12.8.7..246.7.31.57.14.6.");
    let Solutions::Unique(solution) = solve(&played) else { panic!("it has one solution") };
    let steps = next_placement(&played, &solution, AMPLE_TIME).unwrap();
    assert_eq!(steps[0].nudge(), "Look for a W-Wing in boxes 7, 8 and 9.");
    assert_eq!(
        steps.iter().map(Step::explanation).collect::<Vec<_>>(),
        [
            "Suppose that r7c2 is not 3. Then r7c2 is 9 (its only other candidate), so r7c9 is not \
             9. Then r9c9 is 9 (there is no other place for it in box 9), so r9c4 is not 9. Then \
             r9c4 is 3 (its only other candidate). Therefore either r7c2 is 3, or r9c4 is 3. \
             Whatever clashes with both is false. So r7c5 and r9c1 cannot be 3.",
            "In box 7, 3 is ruled out of every empty cell but r7c2. So r7c2 is 3."
        ]
    );
}
