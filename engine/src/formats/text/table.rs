//! CSV and spreadsheet pastes: fields, and the header of a table with a puzzle column.

use std::mem;

use super::{
    cells::{is_cell, simplify, words},
    line::resembles_puzzle,
};
use crate::formats::{json::Object, puzzle::note};

/// The most reliable first: a comma may be a decimal comma, and a bar may be part of a frame.
const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];
const PUZZLE_COLUMNS: &str =
    "puzzle puzzles grid givens board sudoku quiz quizzes question problem";
const MAX_COLUMNS: usize = 64;
const MAX_RECORD_LINES: usize = 20;
const MAX_NAME_CHARS: usize = 64;

pub(super) fn delimiter(line: &str) -> Option<char> {
    // Reversed, because `max_by_key` takes the last of equals.
    let counts = DELIMITERS.into_iter().rev().map(|each| (each, line.matches(each).count()));
    counts.filter(|&(_, count)| count > 0).max_by_key(|&(_, count)| count).map(|(each, _)| each)
}

/// The fields of one line, trimmed and without their quotes.
pub(super) fn split(line: &str, delimiter: char) -> Vec<String> {
    let mut fields = Vec::new();
    let mut field = String::new();
    let mut is_quoted = false;
    let mut chars = line.chars().peekable();
    while let Some(found) = chars.next() {
        match found {
            '"' if is_quoted && chars.next_if_eq(&'"').is_some() => field.push('"'),
            '"' if is_quoted || field.is_empty() => is_quoted = !is_quoted,
            _ if found == delimiter && !is_quoted => fields.push(std::mem::take(&mut field)),
            _ if found.is_whitespace() && field.is_empty() => {}
            _ => field.push(found),
        }
    }
    fields.push(field);
    fields.iter_mut().for_each(|field| field.truncate(field.trim_end().len()));
    fields
}

/// The one cell that a field holds, with a space for an empty field. `5.0` is how data tools
/// write 5 in a column that has gaps.
pub(super) fn cell(field: impl AsRef<str>) -> Option<char> {
    let field = field.as_ref();
    let mut chars = field.chars();
    let Some(first) = chars.next() else { return Some(' ') };
    let rest = chars.as_str();
    let fraction = rest.trim_end_matches("E+00").trim_end_matches("e+00");
    let zeros = fraction.strip_prefix(['.', ',']).filter(|zeros| !zeros.is_empty());
    let is_whole =
        fraction.is_empty() || zeros.is_some_and(|zeros| zeros.trim_matches('0').is_empty());
    (is_cell(first) && (rest.is_empty() || (first.is_ascii_digit() && is_whole))).then_some(first)
}

pub(super) struct Header {
    delimiter: char,
    names: Vec<String>,
}

impl Header {
    /// Reads `line` if it names several columns, one of them for puzzles.
    pub(super) fn read(line: &str) -> Option<Self> {
        let line = simplify(line);
        let delimiter = delimiter(&line)?;
        let name = |field: &String| field.to_lowercase().chars().take(MAX_NAME_CHARS).collect();
        let names: Vec<String> =
            split(&line, delimiter).iter().take(MAX_COLUMNS).map(name).collect();
        let is_table = names.iter().filter(|name| !name.is_empty()).count() > 1;
        let has_puzzles = names.iter().any(|name| is_puzzle_column(name));
        (is_table && has_puzzles).then_some(Self { delimiter, names })
    }

    /// The names that may be a rule's, as `cages` is. Under `variant` or `rules`, each row speaks for itself.
    pub(super) fn other_names(&self) -> String {
        self.names.join(" ").replace("variant", "").replace("rule", "")
    }

    pub(super) fn covers(&self, line: &str) -> bool {
        line.contains(self.delimiter)
    }

    /// Whether the puzzle's column is blank or has only a dash, as in a row of units.
    pub(super) fn has_no_entry(&self, line: &str) -> bool {
        let mut entries = self.columns(line).filter(|(name, _)| is_puzzle_column(name));
        entries.all(|(_, field)| !field.contains(char::is_alphanumeric))
    }

    /// The length of the record that `text` starts with, if a quoted field carries it past its
    /// first line. A quote that was left open must not swallow the puzzles under it.
    pub(super) fn long_record(&self, text: &str) -> Option<usize> {
        let has_odd_quotes = |line: &str| line.matches('"').count() % 2 == 1;
        let mut lines = text.split_inclusive('\n').take(MAX_RECORD_LINES);
        let first = lines.next().filter(|line| has_odd_quotes(line))?;
        let (before, _) = first.rsplit_once('"')?;
        if !before.trim().is_empty() && !before.trim_end_matches(' ').ends_with(self.delimiter) {
            return None;
        }
        let mut length = first.len();
        let mut has_puzzle = words(first).any(resembles_puzzle);
        for line in lines {
            length += line.len();
            if words(line).any(resembles_puzzle) && mem::replace(&mut has_puzzle, true) {
                return None;
            }
            if has_odd_quotes(line) {
                return Some(length);
            }
        }
        None
    }

    /// Whether the only grid in `line` stands in the solution's column.
    pub(super) fn has_only_solution(&self, line: &str) -> bool {
        let mut grids = self.columns(line).filter(|(_, field)| resembles_puzzle(field)).peekable();
        grids.peek().is_some()
            && grids.all(|(name, _)| name.starts_with("solution") || name.starts_with("answer"))
    }

    /// Adds the fields of `line` that are not grids to `meta`.
    pub(super) fn describe(&self, line: &str, meta: &mut Object) {
        for (name, field) in self.columns(line) {
            if !name.is_empty() && !resembles_puzzle(&field) {
                note(meta, name, &field);
            }
        }
    }

    fn columns(&self, line: &str) -> impl Iterator<Item = (&String, String)> {
        self.names.iter().zip(split(line, self.delimiter))
    }
}

pub(super) fn is_puzzle_column(name: &str) -> bool {
    PUZZLE_COLUMNS.split(' ').any(|known| known == name)
}
