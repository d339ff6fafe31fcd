use std::time::Duration;

use ninefold_engine::{Band, Board, Puzzle, Solutions, Tier, formats, grade, solve};
use ninefold_protocol::Code;

use crate::failure::{Failure, Result};

const GRADE_WITHIN: Duration = Duration::from_secs(1);

/// Reads and grades a puzzle that a player pasted. It blocks.
pub fn read(text: &str) -> Result<(Puzzle, Tier)> {
    let invalid = |message: String| Failure::new(Code::InvalidPuzzle, message);
    let givens: Board = formats::read_one(text).map_err(|error| invalid(error.to_string()))?;
    let solution = match solve(&givens) {
        Solutions::Unique(_) if givens.is_full() => Err("This puzzle is solved already."),
        Solutions::Unique(solution) => Ok(solution),
        Solutions::None => Err("This puzzle has no solution."),
        Solutions::Multiple => Err("This puzzle has more than one solution."),
    };
    let solution = solution.map_err(|message| invalid(message.to_owned()))?;
    let card = grade(&givens, GRADE_WITHIN).map_err(|error| invalid(error.to_string()))?;
    // Only the hardest puzzles run out of time.
    Ok((Puzzle { givens, solution }, card.band.map_or(Tier::Ultimate, Band::tier)))
}
