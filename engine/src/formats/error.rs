use super::{MAX_FILE_BYTES, MAX_PUZZLE_BYTES, Sign};
use crate::GradeError;

/// Why one puzzle could not be read. It prints as `line 3: …`, always on one line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    line: usize,
    cause: Cause,
}

impl ReadError {
    /// From 1.
    pub const fn line(&self) -> usize {
        self.line
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("the file is larger than {} MiB; split it", MAX_FILE_BYTES >> 20)]
    FileTooLarge,
    #[error("this is larger than the {} KiB that one puzzle may take", MAX_PUZZLE_BYTES >> 10)]
    PuzzleTooLarge,
    #[error("this is not plain text in UTF-8; save the puzzles as UTF-8 text or CSV")]
    NotText,
    #[error("no puzzle found; write 81 cells on a line or nine rows of nine, with . for a blank")]
    NoPuzzle,
    #[error("a second puzzle starts here, and only one is wanted")]
    SecondPuzzle,

    /// With the cell or the row, where that is known.
    #[error("{0} ({1})")]
    Located(Box<Cause>, String),
    #[error("a puzzle has 81 cells, and this has {0}")]
    Length(usize),
    #[error("{found:?} at position {position} is neither a digit nor a blank")]
    Character { found: char, position: usize },
    #[error(
        "a puzzle has 81 cells, and this has {0}; if a spreadsheet dropped its leading zeros, \
         format the column as text"
    )]
    LeadingZeros(usize),
    #[error(
        "a spreadsheet turned this puzzle into the number {0} and lost its digits; \
         format the column as text"
    )]
    Rounded(String),
    #[error("these 81 cells are in uneven groups, so some may be an id or a rating; join them")]
    UnevenGroups,
    #[error("this line has two grids, and neither is the solution of the other")]
    TwoGrids,
    #[error("{0} is not a puzzle; start the line with # if it is a comment")]
    StrayText(String),
    #[error("this row of the table has no puzzle")]
    EmptyPuzzleColumn,

    #[error("a row has 9 cells, and this has {0}")]
    RowLength(usize),
    #[error("{found} in column {column} is neither a digit nor a blank")]
    Field { found: String, column: usize },
    #[error("a grid has 9 rows, and the rows that start here number {0}")]
    RowCount(usize),
    #[error("rows are missing above, so it is unclear where this grid starts")]
    Unaligned,
    #[error("empty {0} make it unclear where this grid starts; write 0 or . in its blank cells")]
    UnclearEdge(&'static str),

    #[error("invalid JSON: {0}")]
    Json(String),
    #[error("this JSON is neither a puzzle file (no \"format\") nor f-puzzles (no \"grid\")")]
    UnknownJson,
    #[error("unknown key {key} in {place}")]
    UnknownKey { key: String, place: String },
    #[error("{0} is missing")]
    Missing(String),
    #[error("{place} must be {expected}, not {found}")]
    Invalid { place: String, expected: String, found: String },
    #[error("{place} must {flaw}")]
    FlawedRule { place: String, flaw: &'static str },
    #[error("only a classic 9×9 puzzle will do here, and this has: {}", list(.0))]
    NotClassic(Vec<String>),
    #[error("the solution does not solve the puzzle")]
    WrongSolution,
    #[error("not supported: {}", list(.0))]
    Unsupported(Vec<String>),
    #[error("this {0} link is cut short or damaged")]
    DamagedLink(&'static str),
    #[error("this {site} holds no puzzle that can be read here; paste {instead}")]
    UnreadLink { site: String, instead: &'static str },
    #[error("{error} {reading}, and {sign}")]
    UnreadRule { error: GradeError, reading: &'static str, sign: Sign },

    #[error("this saved OpenSudoku game is cut short or damaged")]
    DamagedGame,
    #[error("invalid XML: {0}")]
    Xml(String),
    #[error("this XML is not OpenSudoku: its root element is {0}")]
    UnknownXml(String),
}

impl Cause {
    /// For the damage of a grid's row, counted from 1.
    pub(super) fn in_row(self, row: usize) -> Self {
        let place = match self {
            Self::Character { position: column @ ..=9, .. } | Self::Field { column, .. } => {
                format!("r{row}c{column}")
            }
            _ => format!("row {row}"),
        };
        Self::Located(Box::new(self), place)
    }

    pub(super) const fn at(self, line: usize) -> ReadError {
        ReadError { line, cause: self }
    }
}

fn list(names: &[String]) -> String {
    const MAX_NAMES: usize = 12;
    let shown = names[..names.len().min(MAX_NAMES)].join(", ");
    match names.len().saturating_sub(MAX_NAMES) {
        0 => shown,
        rest => format!("{shown} and {rest} more"),
    }
}

/// A short piece of the input for a message, with nothing that could break the line or
/// drive a terminal.
pub(super) fn excerpt(text: &str, max_chars: usize) -> String {
    let safe = |found: char| if found.is_control() { char::REPLACEMENT_CHARACTER } else { found };
    let mut chars = text.chars();
    let mut shown: String = chars.by_ref().take(max_chars).map(safe).collect();
    shown.extend(chars.next().map(|_| '…'));
    shown
}

pub(super) fn quote(text: &str) -> String {
    format!("\"{}\"", excerpt(text, 40))
}
