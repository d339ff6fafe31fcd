use ninefold_engine::{
    Band, Cell, GenerateError, Solutions, Technique, Tier, generate, generate_with, grade, route,
    solve,
};

use crate::AMPLE_TIME;

#[test]
fn puzzles_are_symmetric_with_one_solution_and_the_band_of_their_tier() {
    for tier in Tier::ALL {
        for seed in [0, 1, 2, u64::MAX] {
            let puzzle = generate(tier, seed).unwrap();
            assert_eq!(solve(&puzzle.givens), Solutions::Unique(puzzle.solution));
            assert_eq!(route(&puzzle.givens, AMPLE_TIME).band.map(Band::tier), Some(tier));
            let shape: Vec<bool> =
                Cell::all().map(|cell| puzzle.givens.get(cell).is_some()).collect();
            assert!(shape.iter().eq(shape.iter().rev()), "{}", puzzle.givens);
        }
    }
}

#[test]
fn the_card_that_comes_with_a_puzzle_is_the_one_that_grading_gives() {
    for (tier, seed) in Tier::ALL.into_iter().zip(0..) {
        let (puzzle, card) = ninefold_engine::generate_graded(tier, seed).unwrap();
        let graded = grade(&puzzle.givens, AMPLE_TIME).unwrap();
        assert_eq!(format!("{card:?}"), format!("{graded:?}"), "{tier}");
    }
}

#[test]
fn the_seed_decides_the_puzzle() {
    assert_eq!(generate(Tier::Advanced, 5), generate(Tier::Advanced, 5));
    assert_ne!(generate(Tier::Advanced, 5), generate(Tier::Advanced, 5 | 1 << 63));
}

#[test]
fn median_difficulty_and_time_rise_from_tier_to_tier_and_novices_take_under_five_minutes() {
    let medians = Tier::ALL.map(|tier| {
        let card = |seed| grade(&generate(tier, seed).unwrap().givens, AMPLE_TIME).unwrap();
        let (difficulties, minutes): (Vec<f64>, Vec<f64>) =
            (0..31).map(card).map(|card| (card.difficulty, card.time)).unzip();
        assert!(tier != Tier::Novice || minutes.iter().all(|&minutes| minutes < 5.0));
        [difficulties, minutes].map(|mut values| {
            values.sort_by(f64::total_cmp);
            values[values.len() / 2]
        })
    });
    assert!(
        medians.is_sorted_by(|easier, harder| easier[0] < harder[0] && easier[1] < harder[1]),
        "{medians:?}"
    );
}

#[test]
fn a_required_technique_is_on_the_route() {
    for (tier, technique) in [
        (Tier::Skilled, Technique::Claiming),
        (Tier::Expert, Technique::XWing),
        (Tier::Fiendish, Technique::HiddenPair),
        (Tier::Ultimate, Technique::SueDeCoq),
    ] {
        let route = route(&generate_with(tier, technique, 1).unwrap().givens, AMPLE_TIME);
        assert_eq!(route.band.map(Band::tier), Some(tier));
        assert!(route.steps.iter().any(|step| step.technique == technique), "{technique}");
    }
}

#[test]
fn an_impossible_technique_is_refused_with_the_reason() {
    let too_hard = generate_with(Tier::Novice, Technique::XWing, 1).unwrap_err();
    assert_eq!(
        too_hard.to_string(),
        "X-Wing is too hard for the novice tier; choose expert or above"
    );
    let superseded = generate_with(Tier::Fiendish, Technique::RemotePairs, 1);
    assert!(matches!(superseded, Err(GenerateError::TechniqueNeverNeeded { .. })));
}
