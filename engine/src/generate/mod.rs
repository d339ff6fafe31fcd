//! Makes puzzles with one solution and half-turn symmetry, by digging at random until one fits.

mod dig;
mod requirements;

use crate::{Board, Card, Technique, Tier, Twist, rng::Rng};
use requirements::Miss;
pub(crate) use requirements::Requirements;

/// A tier needs some dozens of attempts on average, and a rare technique many more.
const MAX_ATTEMPTS: u32 = 60_000;
/// After this many attempts on one grid, a fresh grid is more likely to fit.
const ATTEMPTS_PER_GRID: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub givens: Board,
    pub solution: Board,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    #[error("{technique} is too hard for the {tier} tier; choose {} or above", technique.band().tier())]
    TechniqueTooHard { tier: Tier, technique: Technique },
    #[error("no puzzle needs {technique}, because {easier} or something easier always applies too")]
    TechniqueNeverNeeded { technique: Technique, easier: Technique },
    #[error("none of {attempts} attempts gave a puzzle of the {tier} tier; try another seed")]
    Exhausted { tier: Tier, attempts: u32 },
    #[error(
        "none of {attempts} attempts gave a puzzle of the {tier} tier that needs {technique}, \
         which is rare there; try another seed or tier"
    )]
    TechniqueTooRare { tier: Tier, technique: Technique, attempts: u32 },
    #[error(
        "none of {attempts} attempts gave a {twist} puzzle of the {tier} tier; try another seed or tier"
    )]
    TwistExhausted { twist: Twist, tier: Tier, attempts: u32 },
    #[error("no full grid was found that obeys {twist}; choose another twist")]
    NoGrid { twist: Twist },
}

/// A puzzle of the tier's band, inside its window of difficulty. The same tier and seed give the
/// same puzzle for as long as [`GRADER_VERSION`](crate::GRADER_VERSION) stays the same.
pub fn generate(tier: Tier, seed: u64) -> Result<Puzzle, GenerateError> {
    generate_graded(tier, seed).map(|(puzzle, _)| puzzle)
}

/// As [`generate`], with the card that [`grade`](crate::grade()) would give the puzzle.
pub fn generate_graded(tier: Tier, seed: u64) -> Result<(Puzzle, Card), GenerateError> {
    search(tier, None, seed, MAX_ATTEMPTS)
}

/// As [`generate`], and the puzzle's easiest-first route uses `technique`. A rare technique can
/// take seconds, and then fail.
pub fn generate_with(tier: Tier, technique: Technique, seed: u64) -> Result<Puzzle, GenerateError> {
    if technique.band().tier() > tier {
        return Err(GenerateError::TechniqueTooHard { tier, technique });
    }
    if let Some(easier) = superseded_by(technique) {
        return Err(GenerateError::TechniqueNeverNeeded { technique, easier });
    }
    search(tier, Some(technique), seed, MAX_ATTEMPTS).map(|(puzzle, _)| puzzle)
}

/// Remote pairs are a colouring of each of their digits, and multi-colouring traces X-Chains.
fn superseded_by(technique: Technique) -> Option<Technique> {
    match technique {
        Technique::RemotePairs => Some(Technique::SimpleColouring),
        Technique::MultiColouring => Some(Technique::XChain),
        _ => None,
    }
}

fn search(
    tier: Tier,
    required: Option<Technique>,
    seed: u64,
    attempts: u32,
) -> Result<(Puzzle, Card), GenerateError> {
    let requirements = Requirements::of(tier, required);
    let mut rng = Rng::new(seed);
    let mut closest: Option<(Miss, Puzzle)> = None;
    for attempt in 0..attempts {
        // Only a required technique is rare enough to be worth working towards.
        if required.is_none() || attempt.is_multiple_of(ATTEMPTS_PER_GRID) {
            closest = None;
        }
        let start = match &closest {
            Some((_, puzzle)) => Some((dig::refill(puzzle, &mut rng), puzzle.solution)),
            None => dig::random_solution(&mut rng).map(|solution| (solution, solution)),
        };
        let Some((givens, solution)) = start else { continue };
        let puzzle =
            Puzzle { givens: dig::dig(givens, requirements.fewest_givens, &mut rng), solution };
        let miss = match requirements.judge(&puzzle) {
            Ok(card) => return Ok((puzzle, card)),
            Err(miss) => miss,
        };
        if closest.is_none_or(|(least, _)| miss <= least) {
            closest = Some((miss, puzzle));
        }
    }
    Err(match required {
        None => GenerateError::Exhausted { tier, attempts },
        Some(technique) => GenerateError::TechniqueTooRare { tier, technique, attempts },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn running_out_of_attempts_gives_the_reason_and_no_near_miss() {
        let (tier, technique) = (Tier::Advanced, Technique::HiddenQuad);
        let error = GenerateError::TechniqueTooRare { tier, technique, attempts: 200 };
        assert_eq!(search(tier, Some(technique), 1, 200).err(), Some(error));
    }
}
