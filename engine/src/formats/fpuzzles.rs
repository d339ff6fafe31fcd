//! f-puzzles, as JSON or compressed into a link.

use std::{collections::HashSet, sync::Arc};

use serde_json::Value;

use super::{
    AnyPuzzle, Cause, Parsed, Puzzle, Sign,
    error::quote,
    fpuzzles_rules::{self, LISTS, SWITCHES},
    json::{self, Field, Object},
    lz_string, variant_file,
};
use crate::variant::{self, Grid, Layout, Shape, board_of};

/// Keys that never hold a rule. Every other key that is set is taken for one.
const PLAIN_KEYS: &str = "size grid title author ruleset solution successMessage disabledlogic \
                          truecandidatesoptions highlightConflicts";
const PLAIN_CELL_KEYS: &str =
    "value given region c cArray highlight centerPencilMarks cornerPencilMarks";
/// Setters draw the rules that f-puzzles lacks with these, and explain them in words.
const DRAWINGS: [&str; 5] = ["line", "cage", "circle", "rectangle", "text"];

/// What comes just before the data in the links of f-puzzles and SudokuPad.
const LINK_MARKERS: [&str; 3] = ["load=", "fpuzzles", "fpuz"];
/// Compressed, the `{"` that opens a JSON object.
const COMPRESSED_START: &str = "N4I";
const MIN_BARE_DATA_BYTES: usize = 40;

/// Reads `line` if it holds a link, or the compressed data from one.
pub(super) fn read_link(line: &str) -> Option<Parsed> {
    let line = line.trim_matches(|c: char| c.is_whitespace() || "\"'\u{feff}".contains(c));
    let (before, data) = line.split_at(line.find(COMPRESSED_START)?);
    let is_link = LINK_MARKERS.iter().any(|marker| before.ends_with(marker));
    let is_bare = before.is_empty() && data.len() >= MIN_BARE_DATA_BYTES;
    if line.starts_with('#') || !(is_link || is_bare) {
        return None;
    }
    // A `+` comes back from a URL as a space.
    let escapes =
        [("%2B", "+"), ("%2b", "+"), ("%20", "+"), ("%2F", "/"), ("%2f", "/"), (" ", "+")];
    let data = escapes.iter().fold(data.to_owned(), |data, (from, to)| data.replace(from, to));
    Some(lz_string::decompress(&data).and_then(|source| json::read_whole(&source)))
}

pub(super) fn read(file: &Object) -> Result<AnyPuzzle, Cause> {
    let size = Field::required(file, "size")?.whole()?;
    let cells = cells(&Field::required(file, "grid")?, size as usize)?;
    let unsupported = unsupported(file, &cells, size);
    if !unsupported.is_empty() {
        return Err(Cause::Unsupported(unsupported));
    }

    let shape = Shape::square(size as u8);
    let rules = fpuzzles_rules::read(file, &cells, &shape)?;
    let givens = givens(&cells, &shape)?;
    // Setters may store a partial solution, or marks in place of digits.
    let solution =
        Field::optional(file, "solution").and_then(|field| variant_file::grid(&field, &shape).ok());
    let mut puzzle = variant::Puzzle::new(Arc::new(Layout::new(shape, rules)), givens);
    puzzle.solution = solution.filter(|solution| !solution.0.contains(&0));
    if puzzle.solution.as_ref().is_some_and(|solution| !puzzle.is_solved_by(&solution.0)) {
        return Err(Cause::WrongSolution);
    }
    for (theirs, ours) in [("title", "title"), ("author", "author"), ("ruleset", "rules_text")] {
        if let Some(text) = file.get(theirs).filter(|text| text.is_string()) {
            puzzle.meta.insert(ours.to_owned(), text.clone());
        }
    }
    if !puzzle.layout.is_classic() {
        return Ok(AnyPuzzle::Variant(puzzle));
    }
    let solution = puzzle.solution.map(|solution| board_of(&solution.0));
    Ok(AnyPuzzle::Classic(Puzzle {
        solution,
        meta: puzzle.meta,
        ..Puzzle::new(board_of(&puzzle.givens.0))
    }))
}

/// Setters give the rules that f-puzzles lacks in words, and mark their cells with colours.
pub(super) fn sign(file: &Object) -> Option<Sign> {
    let mut cells = file.get("grid")?.as_array()?.iter().filter_map(Value::as_array).flatten();
    let is_coloured = cells.any(|cell| is_set(&cell["c"]) || is_set(&cell["cArray"]));
    let in_rules = file.get("ruleset").and_then(|text| Sign::in_rules_text(text.as_str()?));
    in_rules.or(is_coloured.then_some(Sign::Drawings))
}

/// The cells of the grid, in reading order.
fn cells<'a>(grid: &Field<'a>, size: usize) -> Result<Vec<Field<'a>>, Cause> {
    let sized = |list: &Field<'a>| match list.items()? {
        items if items.len() == size => Ok(items),
        _ => Err(list.invalid("a list as long as \"size\"")),
    };
    let mut cells = Vec::new();
    for row in sized(grid)? {
        for cell in sized(&row)? {
            cell.object()?;
            cells.push(cell);
        }
    }
    Ok(cells)
}

/// A value that is not marked as given is a player's entry, and may be wrong.
fn givens(cells: &[Field], shape: &Shape) -> Result<Grid, Cause> {
    let digit = |field: &Field| {
        let Some(given) = field.get("given").filter(|given| is_set(given.value)) else {
            return Ok(0);
        };
        given.value.as_bool().ok_or_else(|| given.invalid("true or false"))?;
        field.get("value").map_or(Ok(0), |value| variant_file::number(&value, 1, shape))
    };
    cells.iter().map(digit).collect::<Result<_, _>>().map(Grid)
}

fn unsupported(file: &Object, cells: &[Field], size: u32) -> Vec<String> {
    let mut names = Vec::new();
    if !(1..=Shape::MAX_DIGITS.into()).contains(&size) {
        names.push(format!("a {size}×{size} board"));
    }
    let known = [PLAIN_KEYS, SWITCHES, LISTS].join(" ");
    // The editor draws a whisper or a renban by adding a marked line of its own.
    let is_echo =
        |line: &Value| line["isNewConstraint"] == true || line["fromConstraint"].is_string();
    let only_echoes =
        file.get("line").and_then(Value::as_array).is_some_and(|lines| lines.iter().all(is_echo))
            && ["whispers", "renban"].iter().any(|&key| file.get(key).is_some_and(is_set));
    let in_file = rule_keys(file, &known).filter(|&key| key != "line" || !only_echoes);
    let in_cells = cells.iter().filter_map(|cell| cell.value.as_object());
    let in_cells = in_cells.flat_map(|cell| rule_keys(cell, PLAIN_CELL_KEYS));
    let mut seen = HashSet::new();
    for key in in_file.chain(in_cells).filter(|&key| seen.insert(key)) {
        names.push(if DRAWINGS.contains(&key) {
            format!("drawing {} (it may stand for a rule)", quote(key))
        } else {
            format!("rule {}", quote(key))
        });
    }
    names
}

fn rule_keys<'a>(object: &'a Object, plain: &'a str) -> impl Iterator<Item = &'a str> {
    let set = object.iter().filter(|(_, value)| is_set(value)).map(|(key, _)| key.as_str());
    set.filter(|&key| plain.split(' ').all(|plain| plain != key))
}

pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::Array(items) => !items.is_empty(),
        _ => true,
    }
}
