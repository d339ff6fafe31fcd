//! One row of a grid, bare, framed or in a spreadsheet's fields.

use super::{
    cells::{self, is_cell, is_clue, words},
    table,
};
use crate::formats::{Cause, error::quote};

/// Fewer cells than this make a number or a title, not a row gone wrong.
const MIN_DAMAGED_CELLS: usize = 5;
/// The widest sheet in which a grid is looked for.
pub(super) const MAX_FIELDS: usize = 32;

/// A line that is, or was meant to be, a row. Its cells are ASCII, with a space for an empty field.
pub(super) enum Row {
    Cells(String),
    /// Fields, not nine of them. The other rows tell which are the grid's.
    Fields {
        cells: String,
        is_tabbed: bool,
    },
    Damaged {
        cause: Cause,
        width: usize,
    },
}

impl Row {
    pub(super) fn read(line: &str) -> Option<Self> {
        let line = [" #", " //"]
            .iter()
            .fold(line, |line, mark| line.split_once(mark).map_or(line, |(before, _)| before));
        let line = without_label(line);
        // A `+` joins the lines of a frame, so it marks a ruler or stands between boxes.
        if line.contains('+') && !line.contains(is_clue) && line.contains(['-', '=']) {
            return None;
        }
        let cells: String = words(line).flat_map(str::chars).filter(|&c| c != '+').collect();
        match framed(line).or_else(|| delimited(line)) {
            Some(Self::Fields { .. }) | None if cells.len() == 9 && cells.chars().all(is_cell) => {
                Some(Self::Cells(cells))
            }
            Some(row) => Some(row),
            None => damaged(line, &cells),
        }
    }

    pub(super) fn cells(&self) -> &str {
        match self {
            Self::Cells(cells) | Self::Fields { cells, .. } => cells,
            Self::Damaged { .. } => "",
        }
    }

    /// How many cells it has, good or bad.
    pub(super) fn width(&self) -> usize {
        match self {
            Self::Damaged { width, .. } => *width,
            _ => self.cells().len(),
        }
    }

    /// The blank that fills the row, if the row could equally be a ruler or a sheet's empty line.
    pub(super) fn filler(&self) -> Option<char> {
        let first = self.cells().chars().next().filter(|&first| " -_*".contains(first))?;
        self.cells().chars().all(|found| found == first).then_some(first)
    }
}

/// Drops a leading `A` to `J`, or `r1` to `r9`. Forums label rows so.
fn without_label(line: &str) -> &str {
    let rest = match line.trim_start_matches(' ').as_bytes() {
        [b'A'..=b'J' | b'a'..=b'j', rest @ ..] | [b'r' | b'R', b'1'..=b'9', rest @ ..] => rest,
        _ => return line,
    };
    let rest = &line[line.len() - rest.len()..];
    let is_framed = rest.trim_start().starts_with(['|', ':']);
    if is_framed || rest.starts_with(' ') { rest } else { line }
}

/// A frame whose blanks may be spaces: `| 5 | 3 |   |…` or `| 5 3   |   7   |       |`.
fn framed(line: &str) -> Option<Row> {
    let inside = line.trim().strip_prefix('|')?.strip_suffix('|')?;
    let parts: Vec<&str> = inside.split('|').filter(|part| !part.is_empty()).collect();
    let cells: String = match parts[..] {
        [first, _, _] if parts.iter().all(|part| part.len() == first.len()) => {
            parts.into_iter().map(boxed).collect::<Option<_>>()?
        }
        _ => parts.iter().map(|part| table::cell(part.trim())).collect::<Option<_>>()?,
    };
    (cells.len() == 9).then_some(Row::Cells(cells))
}

/// The three cells between two bars, evenly spaced.
fn boxed(part: &str) -> Option<String> {
    let places = match part.len() {
        3 => [0, 1, 2],
        5 => [0, 2, 4],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        _ => return None,
    };
    let fits = |(index, found)| found == ' ' || (is_cell(found) && places.contains(&index));
    part.char_indices().all(fits).then(|| places.iter().map(|&at| &part[at..=at]).collect())
}

fn delimited(line: &str) -> Option<Row> {
    let delimiter = table::delimiter(line)?;
    let fields = table::split(line, delimiter);
    let cells: String = fields.iter().filter_map(table::cell).collect();
    if let Some(odd) = fields.iter().position(|field| table::cell(field).is_none()) {
        let is_row = fields.len() == 9 && cells.len() >= 7 && cells.contains(is_cell);
        let cause = Cause::Field { found: quote(&fields[odd]), column: odd + 1 };
        return is_row.then_some(Row::Damaged { cause, width: 9 });
    }
    let is_tabbed = delimiter == '\t';
    let is_short = cells.len() < MIN_DAMAGED_CELLS && !(is_tabbed && cells.contains(is_clue));
    match cells.len() {
        9 => Some(Row::Cells(cells)),
        length if is_short || length > MAX_FIELDS => None,
        _ => Some(Row::Fields { cells, is_tabbed }),
    }
}

fn damaged(line: &str, cells: &str) -> Option<Row> {
    let count = cells.chars().filter(|&found| is_cell(found)).count();
    let others = cells.chars().count() - count;
    let is_ruler = !cells.contains(is_clue) && cells.contains(['-', '_', '*']);
    let is_mostly_cells = count >= MIN_DAMAGED_CELLS && count >= others * 3;
    let has_lost_blanks = count + others == 9 && cells.matches('\u{fffd}').count() == others;
    if !(is_mostly_cells || has_lost_blanks) || is_ruler || starts_with_date(line) {
        return None;
    }
    let has_marks = words(line).count() == 9 && cells.chars().all(is_clue);
    let cause = match cells::check_characters(cells) {
        Err(cause) => cause,
        Ok(()) if has_marks => Cause::Unsupported(vec!["a grid of pencil marks".to_owned()]),
        Ok(()) => Cause::RowLength(count),
    };
    Some(Row::Damaged { cause, width: if has_marks { 9 } else { count + others } })
}

fn starts_with_date(line: &str) -> bool {
    let first = line.split([' ', ',', ';', '\t', 'T']).find(|word| !word.is_empty()).unwrap_or("");
    let is_number = |part: &&str| part.bytes().all(|byte| byte.is_ascii_digit());
    let parts = first.split(['-', '.', '/']).map(|part| Some(part).filter(is_number).map(str::len));
    let lengths: Option<Vec<usize>> = parts.collect();
    matches!(lengths.as_deref(), Some([4, 2, 2] | [2, 2, 4]))
}
