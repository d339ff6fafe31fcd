//! Nine rows as a puzzle.

use super::{
    cells::{self, is_clue},
    grids::GridLine,
    row::Row,
};
use crate::formats::{Cause, Entry, Found, Puzzle, ReadError};

pub(super) fn grid(rows: &[&GridLine]) -> Found {
    for each in rows {
        if let Row::Damaged(cause) = &each.row {
            return Err(cause.clone().at(each.line));
        }
    }
    let first_column = first_column(rows)?;
    let digits = rows.iter().flat_map(|each| {
        let padded = each.row.cells().chars().chain(std::iter::repeat(' '));
        padded.skip(first_column).take(9).map(cells::digit)
    });
    Ok(Entry { line: rows[0].line, puzzle: Puzzle::new(cells::fill(digits)) })
}

/// Where the grid starts among the fields of its rows.
fn first_column(rows: &[&GridLine]) -> Result<usize, ReadError> {
    let cells = || rows.iter().map(|each| each.row.cells());
    let Some(odd) = rows.iter().find(|each| each.row.cells().len() != 9) else { return Ok(0) };
    let width = odd.row.cells().len();

    // An editor that trims lines removes every trailing tab, but leaves the leading ones.
    let is_trimmed = |each: &&GridLine| match &each.row {
        Row::Fields { cells, is_tabbed } => {
            *is_tabbed && cells.len() < 9 && cells.ends_with(is_clue)
        }
        row => row.cells().ends_with(is_clue),
    };
    let has_only_clues = cells().flat_map(str::chars).all(|found| found == ' ' || is_clue(found));
    if rows.iter().all(is_trimmed) && has_only_clues && cells().any(|row| row.starts_with(' ')) {
        return Ok(0);
    }

    let holds_all = |&start: &usize| {
        cells().all(|row| row[..start].trim().is_empty() && row[start + 9..].trim().is_empty())
    };
    let is_rectangle = width > 9 && cells().all(|row| row.len() == width);
    let starts = if is_rectangle { 0..width - 8 } else { 0..0 };
    match starts.filter(holds_all).collect::<Vec<_>>()[..] {
        [] => Err(Cause::RowLength(width).at(odd.line)),
        [start] => Ok(start),
        _ => Err(Cause::UnclearEdge("columns").at(odd.line)),
    }
}
