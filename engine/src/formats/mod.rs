//! Reads puzzles in the formats that people save, and writes the puzzle file.
//!
//! ```
//! use ninefold_engine::formats;
//!
//! let file = format!("# Two puzzles\r\n12{}\r\n34{}\r\n", "0".repeat(79), ".".repeat(78));
//! let mut entries = formats::read(file.as_bytes());
//!
//! let first = entries.next().unwrap()?;
//! assert_eq!((first.line, first.puzzle.givens.filled()), (2, 2));
//!
//! let second = entries.next().unwrap().unwrap_err();
//! assert_eq!(second.to_string(), "line 3: a puzzle has 81 cells, and this has 80");
//! # Ok::<(), formats::ReadError>(())
//! ```

mod decoding;
mod error;
mod fpuzzles;
mod fpuzzles_rules;
mod json;
mod json_puzzles;
mod links;
mod lz_string;
mod opensudoku;
mod puzzle;
mod puzzle_file;
mod reader;
pub(crate) mod rule_list;
mod sign;
mod sudokuwiki;
mod text;
mod variant_file;

use error::Cause;
pub use error::ReadError;
pub use puzzle::Puzzle;
pub use puzzle_file::write_puzzle_file;
use reader::Reader;
use sign::Sign;
pub use variant_file::{Dialect, write_variant_file};

use crate::{GradeError, variant};

/// The most that [`read`] accepts.
pub const MAX_FILE_BYTES: usize = 256 << 20;

/// The most that one puzzle may take up: as a line, as JSON, once decompressed, or as the
/// text given to [`read_one`].
pub const MAX_PUZZLE_BYTES: usize = 256 << 10;

/// A puzzle and where it was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry<P = Puzzle> {
    /// The line that the puzzle starts on, from 1.
    pub line: usize,
    pub puzzle: P,
    source: Source,
}

/// What came with a puzzle that may point to more rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Source {
    sign: Option<Sign>,
    /// The puzzle's own line, if it has words. Searching it costs as much as solving, so that waits.
    line: String,
    is_variant: bool,
}

impl<P> Entry<P> {
    /// What to say in place of `error`, if the puzzle has no unique solution and its source
    /// signals a rule that was not read, as a title such as "Killer" does.
    pub fn unread_rule(&self, error: GradeError) -> Option<ReadError> {
        let Source { sign, line, is_variant } = &self.source;
        let sign = Sign::in_line(line).or(*sign).filter(|_| error != GradeError::OutOfTime)?;
        let reading = if *is_variant { "under the rules that were read" } else { "as a classic" };
        Some(Cause::UnreadRule { error, reading, sign }.at(self.line))
    }
}

/// A puzzle with any board and rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyPuzzle {
    Classic(Puzzle),
    Variant(variant::Puzzle),
}

/// Reads a file in any format, which it tells from the content. The file is UTF-8, or UTF-16 with
/// a byte-order mark.
///
/// Yields one item for each puzzle, in order, so a bad puzzle neither stops nor shifts the
/// others. It always yields something: a file with no puzzle gives one error.
pub fn read_any(bytes: &[u8]) -> impl Iterator<Item = Result<Entry<AnyPuzzle>, ReadError>> {
    Reader::new(bytes)
}

/// As [`read_any`], where only classic puzzles will do. A variant is refused by name.
pub fn read(bytes: &[u8]) -> impl Iterator<Item = Result<Entry, ReadError>> {
    read_any(bytes).map(|entry| match entry? {
        Entry { line, puzzle: AnyPuzzle::Classic(puzzle), source } => {
            Ok(Entry { line, puzzle, source })
        }
        Entry { line, puzzle: AnyPuzzle::Variant(puzzle), .. } => {
            Err(Cause::NotClassic(puzzle.differences_from_classic()).at(line))
        }
    })
}

/// Reads text that must hold exactly one puzzle.
///
/// Time and memory are bounded whatever the text. The board may have any number of solutions.
pub fn read_one(text: &str) -> Result<Entry, ReadError> {
    only(text, read)
}

/// As [`read_one`], for a puzzle with any board and rules.
pub fn read_any_one(text: &str) -> Result<Entry<AnyPuzzle>, ReadError> {
    only(text, read_any)
}

fn only<'a, P, I>(text: &'a str, read: fn(&'a [u8]) -> I) -> Result<Entry<P>, ReadError>
where
    I: Iterator<Item = Result<Entry<P>, ReadError>>,
{
    if text.len() > MAX_PUZZLE_BYTES {
        return Err(Cause::PuzzleTooLarge.at(1));
    }
    let mut entries = read(text.as_bytes());
    let first = entries.next().unwrap_or(Err(Cause::NoPuzzle.at(1)))?;
    match entries.next().transpose()? {
        None => Ok(first),
        Some(second) => Err(Cause::SecondPuzzle.at(second.line)),
    }
}

/// A puzzle from JSON or a link, with any sign that it has more rules.
type Parsed = Result<(AnyPuzzle, Option<Sign>), Cause>;

type Found = Result<Entry, ReadError>;

fn found(line: usize, puzzle: Result<Puzzle, Cause>) -> Found {
    puzzle
        .map(|puzzle| Entry { line, puzzle, source: Source::default() })
        .map_err(|cause| cause.at(line))
}
