//! A puzzle that a player pasted for practice.

use std::time::Duration;

use ninefold_engine::{
    Board, Cell, Deadline, Puzzle, Rules, Solutions,
    formats::{self, AnyPuzzle, ReadError},
};
use ninefold_protocol::Code;
use ninefold_rules::{
    bank::{Graded, Unfit},
    game::twist::{Variant, rules_to_wire},
};

use crate::reply::{Failure, Result};

const GRADE_WITHIN: Duration = Duration::from_secs(2);
/// For finding a cell to name in an error.
const BLAME_WITHIN: Duration = Duration::from_millis(300);
/// Two unrelated puzzles share about one digit in its place, and hardly a clue.
pub const SHARED_BY_CHANCE: usize = 8;

/// Reads and grades it, which blocks.
///
/// Practice has hints and ends by showing its solution, so it refuses the puzzles `in_play`.
/// Twists are among them: a half-filled one can have its own solution as a classic.
pub fn read(text: &str, takes_variants: bool, in_play: &[(Puzzle, Rules)]) -> Result<Graded> {
    let entry = formats::read_any_one(text).map_err(unreadable)?;
    let (board, variant) = match &entry.puzzle {
        AnyPuzzle::Classic(puzzle) => (puzzle.board(), None),
        AnyPuzzle::Variant(_) if !takes_variants => {
            return Err(Failure::new(
                Code::InvalidPuzzle,
                "This puzzle has variant rules, and `twist` is false.",
            ));
        }
        AnyPuzzle::Variant(puzzle) => {
            let (twist, rules, board) = puzzle.to_game().map_err(|what| {
                Failure::new(
                    Code::InvalidPuzzle,
                    format!("This puzzle cannot be played here, because of {what}."),
                )
            })?;
            (board, Some(Box::new(Variant { twist, rules })))
        }
    };
    let rules = Variant::rules_of(variant.as_deref());
    // Before solving, or the refusal would tell whether the player's digits are right.
    if in_play
        .iter()
        .any(|(live, its_rules)| resembles(&board, &live.givens) || shares_clues(&rules, its_rules))
    {
        return Err(playing_already());
    }
    let graded = Graded::under(variant, board, GRADE_WITHIN).map_err(|unfit| {
        unfit.unread_rule(&entry).map_or_else(|| invalid(unfit, &rules, &board), unreadable)
    })?;
    if in_play.iter().any(|(live, _)| live.solution == graded.puzzle.solution) {
        return Err(playing_already());
    }
    Ok(graded)
}

/// A killer has no givens to be known by.
fn shares_clues(rules: &Rules, live: &Rules) -> bool {
    let [own, theirs] = [rules, live].map(|rules| {
        let mut rules = rules_to_wire(rules);
        rules.iter_mut().filter_map(|rule| rule.cells.as_mut()).for_each(|cells| cells.sort());
        rules
    });
    let clues =
        theirs.iter().filter(|rule| ["cage", "line", "edge"].contains(&rule.family.as_str()));
    clues.filter(|clue| own.contains(clue)).count() >= SHARED_BY_CHANCE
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

fn invalid(unfit: Unfit, rules: &Rules, board: &Board) -> Failure {
    let (verdict, cause) = match unfit {
        Unfit::Solved => ("is solved already", None),
        Unfit::NoSolution => ("has no solution", broken_cell(rules, board)),
        Unfit::SeveralSolutions => ("has more than one solution", open_cell(rules, board)),
        Unfit::TooSlow(_) => ("takes too long to grade, so it cannot be played here", None),
    };
    let end = cause.map_or(".".to_owned(), |cause| format!(": {cause}"));
    Failure::new(Code::InvalidPuzzle, format!("This puzzle {verdict}{end}"))
}

/// A digit that breaks a rule, or else the first cell that singles leave without one.
fn broken_cell(rules: &Rules, board: &Board) -> Option<String> {
    let mut filled = Cell::all().filter_map(|cell| Some((cell, board.get(cell)?)));
    if let Some(conflict) = filled.find_map(|(cell, digit)| rules.conflicts(board, cell, digit)) {
        return Some(conflict.reason);
    }
    let mut position = rules.position(board);
    loop {
        let is_stuck =
            |&cell: &Cell| position.board().get(cell).is_none() && position.digits(cell).is_empty();
        if let Some(cell) = Cell::all().find(is_stuck) {
            return Some(format!("its digits leave none for {cell}."));
        }
        let &(cell, digit) = position.singles().first()?;
        position.place(cell, digit);
    }
}

/// A cell in which two solutions differ.
fn open_cell(rules: &Rules, board: &Board) -> Option<String> {
    let (position, deadline) = (rules.position(board), Deadline::after(BLAME_WITHIN));
    Cell::all().take_while(|_| !deadline.has_passed()).find_map(|cell| {
        let mut possible = position.digits(cell).iter().filter(|&digit| {
            let mut tried = *board;
            tried.set(cell, Some(digit));
            rules.solve(&tried, deadline).is_some_and(|found| found != Solutions::None)
        });
        Some(format!("{cell} can be {} or {}.", possible.next()?, possible.next()?))
    })
}
