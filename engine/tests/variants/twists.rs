use ninefold_engine::{
    Deadline, GenerateError, Rules, Solutions, Step, Tier, Twist, TwistKind, TwistPuzzle,
    generate_twist,
};

use crate::AMPLE;

fn is_sound(step: &Step, puzzle: &TwistPuzzle) -> bool {
    let is_right = |(cell, digit)| puzzle.solution.get(cell) == Some(digit);
    step.placement().is_none_or(is_right) && !step.eliminations().any(is_right)
}

/// Without its regions a jigsaw has only rows and columns.
fn without(kind: TwistKind, rules: &Rules) -> Rules {
    let (key, value) = match kind.code() {
        "jigsaw" => ("type", "box".to_owned()),
        "killer" => ("type", "cage".to_owned()),
        "odd_even" => ("type", "cell".to_owned()),
        code => ("kind", code.replace('_', "")),
    };
    let mut json = rules.to_json();
    json.as_array_mut().unwrap().retain(|rule| rule[key] != value);
    serde_json::from_value(json).unwrap()
}

#[test]
fn each_twist_of_the_pool_makes_puzzles_of_the_tier_that_need_it() {
    for (twist, tier) in Twist::pool().into_iter().zip(Tier::ALL.into_iter().cycle()) {
        let puzzle = generate_twist(twist, tier, 1).unwrap();
        let TwistPuzzle { rules, givens, solution } = &puzzle;
        assert_eq!(
            rules.solve(givens, Deadline::NEVER),
            Some(Solutions::Unique(*solution)),
            "{twist}"
        );
        for kind in twist.kinds() {
            let solutions = without(kind, rules).solve(givens, Deadline::NEVER);
            assert_eq!(solutions, Some(Solutions::Multiple), "{twist} without {kind:?}");
        }
        assert!(twist.sentences().iter().all(|sentence| rules.sentences().contains(sentence)));
        assert_eq!(serde_json::from_value::<Rules>(rules.to_json()).unwrap(), *rules);

        let card = rules.grade(givens, AMPLE).unwrap();
        assert_eq!(card.fitting_tier(), Some(tier), "{twist}");
        assert!(card.steps.iter().all(|step| is_sound(step, &puzzle)), "{twist}");
    }
}

#[test]
fn hints_alone_lead_to_the_solution_and_each_ends_in_a_digit() {
    for (code, tier) in
        [("killer", Tier::Advanced), ("jigsaw", Tier::Expert), ("thermo", Tier::Skilled)]
    {
        let puzzle = generate_twist(code.parse().unwrap(), tier, 2).unwrap();
        let mut board = puzzle.givens;
        while !board.is_full() {
            let steps = puzzle.rules.next_placement(&board, &puzzle.solution, AMPLE).unwrap();
            assert!(
                steps
                    .iter()
                    .all(|step| is_sound(step, &puzzle) && step.nudge().starts_with("Look for "))
            );
            let (cell, digit) = steps.last().unwrap().placement().unwrap();
            assert_eq!(
                (board.get(cell), puzzle.rules.conflicts(&board, cell, digit)),
                (None, None)
            );
            board.set(cell, Some(digit));
        }
    }
}

#[test]
fn a_seed_repeats_its_puzzle() {
    let made = |seed| -> Result<_, GenerateError> {
        generate_twist("jigsaw+kropki".parse().unwrap(), Tier::Novice, seed)
    };
    assert_eq!(made(3).unwrap(), made(3).unwrap());
    assert_ne!(made(3).unwrap().rules, made(4).unwrap().rules);
}

#[test]
fn the_pool_has_at_least_twenty_twists_and_every_kind() {
    let pool = Twist::pool();
    assert!(pool.len() >= 20);
    assert_eq!(pool, Twist::candidates().filter(|twist| pool.contains(twist)).collect::<Vec<_>>());
    assert!(
        TwistKind::ALL
            .iter()
            .all(|&kind| pool.iter().any(|twist| twist.kinds().any(|own| own == kind)))
    );
}

#[test]
fn a_code_is_read_in_any_order_and_written_in_one() {
    let twist: Twist = "Odd/Even + anti-king".parse().unwrap();
    assert_eq!([twist.code(), twist.name()], ["anti_king+odd_even", "Anti-King and Odd/Even"]);
    for text in ["", "killer+killer", "killer+thermo+kropki", "sandwich"] {
        assert!(text.parse::<Twist>().unwrap_err().to_string().contains("choose one of diagonal"));
    }
}

#[test]
fn a_plain_killers_cages_cover_the_board_and_from_advanced_up_it_has_no_givens() {
    let mut easier = 0.0;
    for tier in Tier::ALL {
        let TwistPuzzle { rules, givens, solution } =
            generate_twist("killer".parse().unwrap(), tier, 3).unwrap();
        let json = rules.to_json();
        let cages = json.as_array().unwrap().iter().filter_map(|rule| rule["cells"].as_array());
        let mut cells: Vec<_> = cages.clone().flatten().map(|it| it.to_string()).collect();
        assert_eq!(cells.len(), 81, "{tier}");
        cells.sort_unstable();
        cells.dedup();
        assert_eq!(cells.len(), 81, "{tier}");
        let is_bare = givens.filled() == 0 && cages.clone().all(|cage| cage.len() > 1);
        assert_eq!(is_bare, tier >= Tier::Advanced, "{tier}");
        assert_eq!(rules.solve(&givens, Deadline::NEVER), Some(Solutions::Unique(solution)));
        let card = rules.grade(&givens, AMPLE).unwrap();
        assert_eq!(card.fitting_tier(), Some(tier));
        assert!(std::mem::replace(&mut easier, card.difficulty) < card.difficulty, "{tier}");
    }
}

#[test]
fn each_offered_twist_has_a_sample_and_those_outside_the_pool_make_puzzles() {
    for twist in Twist::offered() {
        let sentences = twist.sample().unwrap().sentences();
        assert!(twist.sentences().iter().all(|it| sentences.contains(it)), "{twist}");
        for tier in Tier::ALL.into_iter().filter(|_| !Twist::pool().contains(&twist)) {
            generate_twist(twist, tier, 1).unwrap();
        }
    }
}
