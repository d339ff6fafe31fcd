//! A puzzle that a player pasted for practice.

use std::time::Duration;

use ninefold_engine::{
    Board, Cell, Puzzle,
    formats::{self, ReadError},
};
use ninefold_protocol::Code;
use ninefold_rules::bank::{Graded, Unfit};

use crate::reply::{Failure, Result};

const GRADE_WITHIN: Duration = Duration::from_secs(2);
/// Two unrelated puzzles share about one digit in its place.
const SHARED_BY_CHANCE: usize = 8;

/// Reads and grades it, which blocks.
///
/// Practice has hints and ends by showing its solution, so it refuses the puzzles `in_play`.
/// Twists are among them: a half-filled one can have its own solution as a classic.
pub fn read(text: &str, in_play: &[Puzzle]) -> Result<Graded> {
    let entry = formats::read_one(text).map_err(unreadable)?;
    let board = entry.puzzle.board();
    // Before solving, or the refusal would tell whether the player's digits are right.
    if in_play.iter().any(|live| resembles(&board, &live.givens)) {
        return Err(playing_already());
    }
    let graded = Graded::of(board, GRADE_WITHIN)
        .map_err(|unfit| unfit.unread_rule(&entry).map_or_else(|| invalid(unfit), unreadable))?;
    if in_play.iter().any(|live| live.solution == graded.puzzle.solution) {
        return Err(playing_already());
    }
    Ok(graded)
}

/// Whether they share half the digits of the emptier. It looks at nothing that the player cannot see.
fn resembles(board: &Board, live: &Board) -> bool {
    let shared = Cell::all().filter(|&it| live.get(it).is_some() && live.get(it) == board.get(it));
    let half = board.filled().min(live.filled()).div_ceil(2);
    live.filled() > 0 && shared.count() >= half.max(SHARED_BY_CHANCE).min(live.filled())
}

fn playing_already() -> Failure {
    let message =
        "This puzzle is in play, as a daily or as a game of yours. Practise it afterwards.";
    Failure::new(Code::PuzzleInPlay, message)
}

fn unreadable(error: ReadError) -> Failure {
    Failure::new(Code::InvalidPuzzle, error.to_string())
}

fn invalid(unfit: Unfit) -> Failure {
    let message = match unfit {
        Unfit::Solved => "This puzzle is solved already.",
        Unfit::NoSolution => "This puzzle has no solution.",
        Unfit::SeveralSolutions => "This puzzle has more than one solution.",
        Unfit::TooSlow(_) => "This puzzle takes too long to grade, so it cannot be played here.",
    };
    Failure::new(Code::InvalidPuzzle, message)
}
