//! Nine rows as a puzzle.

use super::{
    cells::{self, is_clue},
    grids::GridLine,
    row::Row,
};
use crate::formats::{Cause, Found, Puzzle, ReadError, found};

/// Nine lines, of which none is near a row's length, are nine bad puzzles and not one bad grid.
pub(super) fn grid(rows: &[&GridLine], out: &mut Vec<Found>) {
    let errors = rows.iter().filter_map(|each| each.damage()).map(Err);
    if errors.clone().count() == 9 && rows.iter().all(|each| each.row.width().abs_diff(9) > 2) {
        out.extend(errors);
    } else {
        let damage = rows.iter().zip(1..).find_map(|(each, row)| match &each.row {
            Row::Damaged { cause, .. } => Some(Err(cause.clone().in_row(row).at(each.line))),
            _ => None,
        });
        out.push(damage.unwrap_or_else(|| puzzle(rows)));
    }
}

fn puzzle(rows: &[&GridLine]) -> Found {
    let first_column = first_column(rows)?;
    let digits = rows.iter().flat_map(|each| {
        let padded = each.row.cells().chars().chain(std::iter::repeat(' '));
        padded.skip(first_column).take(9).map(cells::digit)
    });
    found(rows[0].line, Ok(Puzzle::new(cells::fill(digits))))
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
