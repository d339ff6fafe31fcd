//! Plain text: puzzles on one line, grids, tables, and the titles and comments around them.

mod cells;
mod grid;
mod grids;
mod line;
mod row;
mod table;

use std::{collections::VecDeque, mem};

pub(super) use cells::board;
use grids::{Gap, GridLine, paragraphs};
use row::Row;
use table::Header;

use super::{Cause, Found, Puzzle, error::quote, found, json::Object, puzzle::note};

/// The letters of `.sdk` headers such as `#AAuthor`, and their keys in `meta`.
const SDK_HEADERS: [(char, &str); 7] = [
    ('A', "author"),
    ('B', "date"),
    ('C', "comment"),
    ('D', "description"),
    ('L', "level"),
    ('S', "source"),
    ('U', "url"),
];

const SHEET_ERRORS: [&str; 6] = ["#N/A", "#VALUE!", "#NUM!", "#REF!", "#NAME?", "#DIV/0!"];

/// Takes a file line by line. A grid comes out only once something shows where its rows end.
#[derive(Default)]
pub(super) struct TextReader {
    rows: Vec<GridLine>,
    gap: Gap,
    /// What titles and headers have said about the next puzzle.
    meta: Object,
    header: Option<Header>,
    /// The last line that was not a comment held a whole puzzle.
    follows_puzzle: bool,
    /// Words right under a puzzle. They are a title if a grid follows, and otherwise an error.
    stray: Option<Found>,
    has_puzzles: bool,
    has_titles: bool,
    /// The rows of a grid that words broke into. It has had its error, and its other rows
    /// must not get a second.
    interrupted_rows: usize,
    /// Under `[State]`, an `.sdk` file repeats the grid with the player's digits in it.
    is_in_saved_state: bool,
}

impl TextReader {
    /// The line that `text` starts with, or in a table the record, with its line end.
    pub(super) fn next_line<'a>(&self, text: &'a str) -> &'a str {
        let record = self.header.as_ref().and_then(|header| header.long_record(text));
        &text[..record.or_else(|| Some(text.find('\n')? + 1)).unwrap_or(text.len())]
    }

    pub(super) fn read_line(&mut self, number: usize, raw: &str, out: &mut VecDeque<Found>) {
        let line = cells::simplify(raw);
        let trimmed = line.trim();
        if is_comment(trimmed) {
            return self.read_comment(raw.trim(), out);
        }
        if let Some(puzzle) = line::read(&line) {
            self.finish_grids(out);
            out.push_back(found(number, puzzle.and_then(|puzzle| self.describe(puzzle, raw))));
            self.end_puzzle();
        } else if self.is_table_text(&line) {
            self.read_table_text(number, &line, out);
        } else if let Some(row) = Row::read(&line) {
            self.read_row(number, row, out);
        } else if trimmed.contains(|c: char| c.is_alphabetic() || c.is_ascii_digit()) {
            self.read_words(number, raw, out);
        } else if trimmed.contains(|c: char| !c.is_whitespace() && !",;\"".contains(c)) {
            self.gap.add_ruler();
        } else {
            self.gap.add_blank_line();
            self.follows_puzzle = false;
        }
    }

    /// Another reader found a puzzle, which comes after everything read so far.
    pub(super) fn read_foreign_puzzle(&mut self, out: &mut VecDeque<Found>) {
        self.finish_grids(out);
        self.end_puzzle();
    }

    pub(super) fn finish_grids(&mut self, out: &mut VecDeque<Found>) {
        out.extend(self.stray.take());
        let mut rows = mem::take(&mut self.rows);
        let above = mem::take(&mut self.interrupted_rows);
        if rows.is_empty() {
            return;
        }
        let below = paragraphs(&rows).next().unwrap_or(0);
        if above > 0 && matches!(above + below, 8 | 9) {
            rows.drain(..below);
        }
        let (before, last_rows) = (out.len(), paragraphs(&rows).last().unwrap_or(0));
        grids::read(rows, self.meta.clone(), out);
        if out.len() > before {
            self.meta.clear();
            self.interrupted_rows =
                if out.back().is_some_and(Result::is_err) { last_rows } else { 0 };
        }
    }

    fn end_puzzle(&mut self) {
        self.has_titles |= !self.has_puzzles && self.meta.contains_key("title");
        self.meta.clear();
        self.interrupted_rows = 0;
        self.has_puzzles = true;
        self.follows_puzzle = true;
    }

    fn describe(&self, mut puzzle: Puzzle, raw: &str) -> Result<Puzzle, Cause> {
        match &self.header {
            Some(header) if header.has_only_solution(raw) => return Err(Cause::EmptyPuzzleColumn),
            Some(header) => header.describe(raw, &mut puzzle.meta),
            None => puzzle.meta.clone_from(&self.meta),
        }
        Ok(puzzle)
    }

    fn read_comment(&mut self, comment: &str, out: &mut VecDeque<Found>) {
        let mut chars = comment.strip_prefix('#').unwrap_or("").chars();
        let letter = chars.next();
        let text = chars.as_str();
        // `#Daily puzzle` is a comment, not the description "aily puzzle".
        let is_word = text.starts_with(char::is_lowercase) && !text.starts_with("http");
        let header = SDK_HEADERS.iter().find(|(known, _)| Some(*known) == letter && !is_word);
        if header.is_some() || self.rows.len().is_multiple_of(9) {
            self.finish_grids(out);
        } else {
            self.gap.add_blank_line();
        }
        if let Some((_, key)) = header {
            note(&mut self.meta, key, text);
        }
    }

    fn read_row(&mut self, line: usize, row: Row, out: &mut VecDeque<Found>) {
        if self.is_in_saved_state {
            return;
        }
        if matches!(row, Row::Cells(_)) {
            self.stray = None;
            self.follows_puzzle = false;
        }
        if grids::is_batch(&self.rows, self.gap) {
            self.finish_grids(out);
        }
        self.rows.push(GridLine { line, gap: mem::take(&mut self.gap), row });
    }

    /// Whether `line`, which has no puzzle, belongs to the table and not to a grid under it.
    fn is_table_text(&self, line: &str) -> bool {
        let is_row =
            || matches!(Row::read(line), Some(row @ Row::Cells(_)) if row.filler().is_none());
        self.rows.is_empty()
            && self.header.as_ref().is_some_and(|header| header.covers(line))
            && !is_row()
    }

    fn read_table_text(&mut self, number: usize, line: &str, out: &mut VecDeque<Found>) {
        let first = cells::words(line).find(|word| word.contains(char::is_alphanumeric));
        let is_total = first.is_some_and(|word| word.to_lowercase().starts_with("total"));
        let has_no_entry = self.header.as_ref().is_some_and(|header| header.has_no_entry(line));
        let is_units = !self.has_puzzles && has_no_entry && !line.contains(char::is_numeric);
        if let Some(header) = Header::read(line) {
            self.header = Some(header);
        } else if first.is_some() && !is_total && !is_units {
            self.finish_grids(out);
            out.push_back(Err(Cause::EmptyPuzzleColumn.at(number)));
        }
    }

    fn read_words(&mut self, number: usize, raw: &str, out: &mut VecDeque<Found>) {
        self.finish_grids(out);
        let words = raw.trim_matches(|c: char| c.is_whitespace() || ",;|\"\u{feff}".contains(c));
        self.is_in_saved_state = words.eq_ignore_ascii_case("[state]");
        if let Some(header) = Header::read(raw) {
            self.header = Some(header);
            return;
        }
        let is_column_name = table::is_puzzle_column(&words.to_lowercase());
        // Programs print statistics such as `Difficulty: Easy` under a puzzle.
        let is_label = words.contains(": ") || words.ends_with(':') || is_column_name;
        if self.follows_puzzle && !self.has_titles && !is_label {
            self.stray = Some(Err(Cause::StrayText(quote(words)).at(number)));
        }
        if !words.starts_with('[') && !words.starts_with("sep=") && !is_column_name {
            note(&mut self.meta, "title", words);
        }
    }
}

/// Neither a puzzle's number, such as `#12`, nor a spreadsheet's error starts a comment.
fn is_comment(line: &str) -> bool {
    let is_sheet_error = SHEET_ERRORS.iter().any(|error| line.starts_with(error));
    let is_numbered = line.strip_prefix('#').is_some_and(|rest| {
        let mut words = cells::words(rest);
        rest.starts_with(|c: char| c.is_ascii_digit())
            && words.next().is_some_and(|number| !line::resembles_puzzle(number))
            && words.any(line::resembles_puzzle)
    });
    ["#", "//", "```"].iter().any(|mark| line.starts_with(mark)) && !is_numbered && !is_sheet_error
}
