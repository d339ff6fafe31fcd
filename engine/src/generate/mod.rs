//! Makes puzzles with one solution and half-turn symmetry.

mod dig;

use crate::{Band, Board, Deadline, Route, Tier, rng::Rng};

const MAX_ATTEMPTS: u32 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub givens: Board,
    pub solution: Board,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    #[error("none of {attempts} attempts gave a puzzle of the {tier} tier; try another seed")]
    Exhausted { tier: Tier, attempts: u32 },
}

/// The same tier and seed always give the same puzzle.
pub fn generate(tier: Tier, seed: u64) -> Result<Puzzle, GenerateError> {
    let mut rng = Rng::new(seed);
    let fewest_givens = match tier {
        Tier::Novice => 38,
        Tier::Skilled => 26,
        _ => 17,
    };
    for _ in 0..MAX_ATTEMPTS {
        let solution = dig::random_solution(&mut rng);
        let givens = dig::dig(&solution, fewest_givens, &mut rng);
        if Route::within(&givens, Band::Extreme, Deadline::NEVER).band.map(Band::tier) == Some(tier)
        {
            return Ok(Puzzle { givens, solution });
        }
    }
    Err(GenerateError::Exhausted { tier, attempts: MAX_ATTEMPTS })
}
