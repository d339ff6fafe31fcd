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
use row::{MAX_FIELDS, Row};
use table::Header;

use super::{
    Cause, Found, Puzzle, Sign,
    error::quote,
    found,
    json::Object,
    links::{self, Link},
    puzzle::note,
    sign::Headings,
};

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
    headings: Headings,
    header: Option<Header>,
    /// The last line that was not a comment held a whole puzzle.
    follows_puzzle: bool,
    /// Words right under a puzzle. They are a title if a grid follows, and otherwise an error.
    stray: Option<Found>,
    /// A link that is the source of the puzzle under it, or else an error.
    link: Option<Found>,
    has_puzzles: bool,
    has_grids: bool,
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
        let puzzle = line::read(&line);
        // A link's code can pass for a damaged puzzle.
        let link = if matches!(puzzle, Some(Ok(_))) { None } else { links::find(&line) };
        if let Some(link) = link.filter(|link| line::read(&line.replace(link.text, "")).is_none()) {
            self.read_link(number, raw, link, out);
        } else if let Some(puzzle) = puzzle {
            self.read_puzzle(number, raw, puzzle, out);
        } else if self.is_table_text(&line) {
            self.read_table_text(number, &line, out);
        } else if let Some(row) = Row::read(&line) {
            match row {
                // No board is this wide, so it is a puzzle of its own.
                Row::Damaged { cause, width } if width > MAX_FIELDS => {
                    let cause =
                        if let Cause::RowLength(n) = cause { Cause::Length(n) } else { cause };
                    self.read_puzzle(number, raw, Err(cause), out);
                }
                row => self.read_row(number, row, out),
            }
        } else if trimmed.contains(|c: char| c.is_alphabetic() || c.is_ascii_digit()) {
            self.read_words(number, raw, out);
        } else if trimmed.contains(|c: char| !c.is_whitespace() && !",;\"".contains(c)) {
            self.gap.add_ruler();
        } else {
            self.gap.add_blank_line();
            self.follows_puzzle = false;
        }
    }

    /// Another reader found a puzzle, which comes after everything read so far. Returns the sign
    /// in the headings above it.
    pub(super) fn read_foreign_puzzle(&mut self, out: &mut VecDeque<Found>) -> Option<Sign> {
        self.finish_grids(out);
        self.end_puzzle()
    }

    /// Ends the file, and returns the sign in the words under its last puzzle.
    pub(super) fn finish(&mut self, out: &mut VecDeque<Found>) -> Option<Sign> {
        self.finish_grids(out);
        out.extend(self.link.take().filter(|_| !self.has_puzzles && !self.has_grids));
        self.headings.trailing()
    }

    fn read_puzzle(
        &mut self,
        number: usize,
        raw: &str,
        puzzle: Result<Puzzle, Cause>,
        out: &mut VecDeque<Found>,
    ) {
        self.finish_grids(out);
        let entry = found(number, puzzle.and_then(|puzzle| self.describe(puzzle, raw)));
        let above = self.end_puzzle();
        out.push_back(entry.map(|mut entry| {
            let in_marks = line::removes_candidates(raw).then_some(Sign::RemovedCandidates);
            entry.source.sign = Sign::in_rules_of(&entry.puzzle.meta).or(in_marks).or(above);
            if raw.contains(char::is_alphabetic) {
                entry.source.line = raw.to_owned();
            }
            entry
        }));
    }

    fn read_link(&mut self, number: usize, raw: &str, link: Link, out: &mut VecDeque<Found>) {
        self.finish_grids(out);
        let is_listed = self.has_puzzles && !self.has_titles && !raw.contains(": ");
        if link.is_to_puzzle || is_listed || self.link.is_some() {
            out.extend(self.link.take());
            self.meta.clear();
            self.read_puzzle(number, raw, Err(link.cause), out);
        } else {
            self.read_words(number, raw, out);
            self.link = Some(Err(link.cause.at(number)));
        }
    }

    fn finish_grids(&mut self, out: &mut VecDeque<Found>) {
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
            let sign = self.headings.next_puzzle();
            out.range_mut(before..).flatten().for_each(|entry| entry.source.sign = sign);
            (self.link, self.has_grids) = (None, true);
            self.meta.clear();
            self.interrupted_rows =
                if out.back().is_some_and(Result::is_err) { last_rows } else { 0 };
        }
    }

    fn end_puzzle(&mut self) -> Option<Sign> {
        self.has_titles |= !self.has_puzzles && self.meta.contains_key("title");
        self.meta.clear();
        self.interrupted_rows = 0;
        self.has_puzzles = true;
        self.follows_puzzle = true;
        self.link = None;
        self.headings.next_puzzle()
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
        self.headings.add(if header.is_some() { text } else { comment });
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
            self.link = None;
            out.push_back(Err(Cause::EmptyPuzzleColumn.at(number)));
        }
    }

    fn read_words(&mut self, number: usize, raw: &str, out: &mut VecDeque<Found>) {
        self.finish_grids(out);
        let words = raw.trim_matches(|c: char| c.is_whitespace() || ",;|\"\u{feff}".contains(c));
        self.is_in_saved_state = words.eq_ignore_ascii_case("[state]");
        if let Some(header) = Header::read(raw) {
            self.headings.add(&header.other_names());
            self.header = Some(header);
            return;
        }
        self.headings.add(words);
        let is_column_name = table::is_puzzle_column(&words.to_lowercase());
        // Programs print statistics such as `Difficulty: Easy` under a puzzle.
        let is_label = words.contains(": ") || words.ends_with(':') || is_column_name;
        if self.follows_puzzle && !self.has_titles && !is_label {
            self.stray = Some(Err(Cause::StrayText(quote(words)).at(number)));
            self.link = None;
        }
        if !words.starts_with('[') && !words.starts_with("sep=") && !is_column_name {
            note(&mut self.meta, "title", words);
        }
    }
}

/// The words of `line` that are not grids.
pub(super) fn prose(line: &str) -> impl Iterator<Item = &str> {
    cells::words(line).filter(|word| !line::resembles_puzzle(word))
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
