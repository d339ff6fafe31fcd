//! A whole puzzle on one line, perhaps with an id, a rating or its solution beside it.

use std::borrow::Cow;

use super::{
    cells::{self, is_cell, is_clue, words},
    table,
};
use crate::{
    Board, Cell,
    formats::{Cause, Puzzle, error::excerpt},
};

/// A run of cells this long is a puzzle gone wrong, not a row, an id or a date.
const MIN_DAMAGED_CELLS: usize = 20;
/// A spreadsheet keeps this many digits of a number and writes zeros for the rest.
const SPREADSHEET_DIGITS: usize = 15;

/// Reads `line` if it holds a puzzle or the remains of one.
pub(super) fn read(line: &str) -> Option<Result<Puzzle, Cause>> {
    let puzzle = read_digits(line)?;
    Some(if line.contains('+') { puzzle.map(|puzzle| with_placed(puzzle, line)) } else { puzzle })
}

fn read_digits(line: &str) -> Option<Result<Puzzle, Cause>> {
    let is_grid = |word: &&str| unmarked(word).len() == Cell::COUNT && resembles_puzzle(word);
    let grids: Result<Vec<Board>, Cause> = words(line).filter(is_grid).map(board).collect();
    let damage = || {
        let mut others = words(line).filter(|word| !is_grid(word));
        others.find(|word| is_huge_number(word) || resembles_puzzle(word))
    };
    Some(match grids.as_deref() {
        Err(cause) => Err(cause.clone()),
        Ok([]) => match spaced(line) {
            Some(puzzle) => puzzle,
            None => board(mistyped(line).or_else(damage)?),
        }
        .map(Puzzle::new),
        // A full grid beside a damaged one is the solution, and must not pass for the puzzle.
        Ok([only]) if only.is_full() => damage().map_or(Ok(*only), board).map(Puzzle::new),
        Ok([only]) => Ok(Puzzle::new(*only)),
        Ok([first, second]) => solved(*first, *second).or_else(|_| solved(*second, *first)),
        Ok(_) => Err(Cause::TwoGrids),
    })
}

/// `word` without the `+` that HoDoKu writes before a digit that was placed and not given.
fn unmarked(word: &str) -> Cow<'_, str> {
    let is_marked = word.contains('+') && word.split('+').skip(1).all(|it| it.starts_with(is_clue));
    if is_marked { word.replace('+', "").into() } else { word.into() }
}

/// Moves the digits that `line` marks with `+` from the givens to the placed digits.
fn with_placed(mut puzzle: Puzzle, line: &str) -> Puzzle {
    let word = words(line).find(|word| cells::board(&unmarked(word)) == Ok(puzzle.givens));
    for (marks, (at, _)) in word.unwrap_or("").match_indices('+').enumerate() {
        if let Some(cell) = Cell::new((at - marks) as u8) {
            puzzle.placed.set(cell, puzzle.givens.get(cell));
            puzzle.givens.set(cell, None);
        }
    }
    puzzle
}

/// A line of HoDoKu's library is `:technique:digits:grid:removed candidates:…`.
pub(super) fn removes_candidates(line: &str) -> bool {
    line.starts_with(':') && line.split(':').nth(4).is_some_and(|field| field.contains(is_clue))
}

/// Long, mostly cells or just as long as a puzzle, and not a ruler such as `--------`.
pub(super) fn resembles_puzzle(word: &str) -> bool {
    let word = unmarked(word);
    let cells = word.chars().filter(|&found| is_cell(found)).count();
    let length = word.chars().count();
    let is_ruler = !word.contains(is_clue) && word.contains(['-', '_', '*']);
    let is_mostly_cells = cells >= MIN_DAMAGED_CELLS && cells * 10 >= length * 9;
    // Larger boards write some of their digits as letters.
    let is_large = cells > Cell::COUNT && cells * 2 >= length && word.contains(['.', '0']);
    // Blanks such as `·` that were not saved as UTF-8 leave only the givens, of which 17 are needed.
    let has_lost_blanks = cells >= 17 && word.contains(char::REPLACEMENT_CHARACTER);
    let is_exact = length == Cell::COUNT && word.is_ascii();
    !is_ruler && (is_mostly_cells || is_large || has_lost_blanks || is_exact)
}

/// A puzzle with punctuation in place of a cell, which `words` would cut in two.
fn mistyped(line: &str) -> Option<&str> {
    let mut chunks = line.split([' ', '\t', ',', ';', ':', '|', '"']);
    chunks.find(|chunk| chunk.chars().count() == Cell::COUNT && words(chunk).any(resembles_puzzle))
}

fn solved(givens: Board, solution: Board) -> Result<Puzzle, Cause> {
    let puzzle = Puzzle { solution: Some(solution), ..Puzzle::new(givens) };
    if puzzle.is_solved_by(&solution) { Ok(puzzle) } else { Err(Cause::TwoGrids) }
}

/// Reads one word, and knows what spreadsheets do to 81 digits.
fn board(word: &str) -> Result<Board, Cause> {
    if is_huge_number(word) || is_rounded(word) {
        return Err(Cause::Rounded(excerpt(word, 24)));
    }
    let is_number = word.starts_with(is_clue) && word.bytes().all(|byte| byte.is_ascii_digit());
    match cells::board(&unmarked(word)) {
        Err(Cause::Length(729)) => {
            Err(Cause::Unsupported(vec!["a line of 729 pencil marks".to_owned()]))
        }
        Err(_) if word.len() == 256 || word.len() == 625 => {
            let size = word.len().isqrt();
            Err(Cause::Unsupported(vec![format!("a {size}×{size} board")]))
        }
        Err(Cause::Length(length)) if length < Cell::COUNT && is_number && word.contains('0') => {
            Err(Cause::LeadingZeros(length))
        }
        other => other,
    }
}

/// Such as `5.3E+80`.
fn is_huge_number(word: &str) -> bool {
    word.contains(['e', 'E']) && word.parse().is_ok_and(|number| (1e40..1e81).contains(&number))
}

/// A rounded number written out in full, which can have exactly 81 characters.
fn is_rounded(word: &str) -> bool {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    let kept_digits = whole.trim_end_matches('0').len();
    // Up to nine digits and then nothing is more likely a puzzle with only its first row.
    let is_cut = (10..=SPREADSHEET_DIGITS).contains(&kept_digits) && whole.len() == word.len();
    let has_fraction = matches!(fraction, "0" | "00");
    whole.starts_with(is_clue)
        && whole.bytes().all(|byte| byte.is_ascii_digit())
        && (is_cut || has_fraction)
}

/// Cells with spaces or punctuation between them, singly or in groups.
fn spaced(line: &str) -> Option<Result<Board, Cause>> {
    let fields = table::delimiter(line).map(|delimiter| table::split(line, delimiter));
    let fields: Option<Vec<char>> = fields.and_then(|all| all.iter().map(table::cell).collect());
    if let Some(fields) = fields.filter(|fields| fields.len() == Cell::COUNT) {
        let has_cells = fields.iter().any(|&field| is_cell(field));
        return has_cells.then(|| Ok(cells::fill(fields.into_iter().map(cells::digit))));
    }

    let is_cells = |word: &&str| word.chars().all(is_cell);
    let groups = words(line).skip_while(|word| !is_cells(word)).take_while(is_cells);
    let joined: String = groups.clone().collect();
    let first_length = groups.clone().next()?.len();
    let is_even = groups.clone().all(|group| group.len() == first_length);
    // A short group may be an id or a rating that happens to make up for missing cells.
    let is_long = |group: &str| group.len().is_multiple_of(9) || group.len() >= MIN_DAMAGED_CELLS;
    let has_long_word = words(line).any(resembles_puzzle);
    let is_whole = joined.len() == Cell::COUNT && (is_even || groups.clone().all(is_long));
    if !resembles_puzzle(&joined) || (has_long_word && !is_whole) {
        return None;
    }
    if is_whole {
        return Some(cells::board(&joined));
    }
    // Fewer cells than this may be one row of a grid of pencil marks.
    (joined.len() > 60).then_some(Err(match joined.len() {
        Cell::COUNT => Cause::UnevenGroups,
        length => Cause::Length(length),
    }))
}
