use ninefold_engine::{Band, Cell, Solutions, Tier, generate, route, solve};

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
fn the_seed_decides_the_puzzle() {
    assert_eq!(generate(Tier::Advanced, 5), generate(Tier::Advanced, 5));
    assert_ne!(generate(Tier::Advanced, 5), generate(Tier::Advanced, 5 | 1 << 63));
}
