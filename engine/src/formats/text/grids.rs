//! Sorts consecutive rows into grids, so that a missing or extra row spoils only its own grid.

use std::collections::VecDeque;

use super::{grid::grid, row::Row};
use crate::formats::{Cause, Found, ReadError, json::Object};

/// What lies between a row and the one before it. Grids are parted at the widest gaps first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gap {
    blank_lines: u8,
    rulers: u8,
}

impl Gap {
    /// Counting stops here, which bounds the depth of `part`.
    const MAX_COUNT: u8 = 4;

    pub(super) fn add_blank_line(&mut self) {
        self.blank_lines = Self::MAX_COUNT.min(self.blank_lines + 1);
    }

    pub(super) fn add_ruler(&mut self) {
        self.rulers = Self::MAX_COUNT.min(self.rulers + 1);
    }
}

pub(super) struct GridLine {
    pub(super) line: usize,
    pub(super) gap: Gap,
    pub(super) row: Row,
}

impl GridLine {
    pub(super) fn damage(&self) -> Option<ReadError> {
        let Row::Damaged { cause, .. } = &self.row else { return None };
        Some(cause.clone().at(self.line))
    }
}

/// Whether to read `rows` before the row that comes after `gap`, so that memory stays bounded.
pub(super) fn is_batch(rows: &[GridLine], gap: Gap) -> bool {
    const USUAL_ROWS: usize = 9000;
    /// Whole grids, also if each comes with up to four rows of filler.
    const MAX_ROWS: usize = 9 * 10 * 11 * 13 * 20;
    let ends_grid = || rows.iter().rev().take(8).all(|each| each.gap < gap);
    rows.len() >= MAX_ROWS || (rows.len() >= USUAL_ROWS && ends_grid())
}

/// Reads rows that have no title between them. `meta` goes to the first grid.
pub(super) fn read(rows: Vec<GridLine>, meta: Object, out: &mut VecDeque<Found>) {
    let mut found = Vec::new();
    part(&without_headings(without_rulers(rows)), &mut found);
    if let Some(Ok(first)) = found.first_mut() {
        first.puzzle.meta = meta;
    }
    out.extend(found);
}

/// How many rows lie between one blank line and the next.
pub(super) fn paragraphs(rows: &[GridLine]) -> impl Iterator<Item = usize> {
    rows.chunk_by(|_, next| next.gap.blank_lines == 0).map(<[_]>::len)
}

/// `---------` can be an empty row only if other rows write their blanks with `-`.
fn without_rulers(rows: Vec<GridLine>) -> Vec<GridLine> {
    let plain_rows = || rows.iter().filter(|each| each.row.filler().is_none());
    let in_use = |blank: &char| plain_rows().any(|each| each.row.cells().contains(*blank));
    let blanks: Vec<char> = " -_*".chars().filter(in_use).collect();
    let mut kept = Vec::new();
    let mut carried = Gap::default();
    for mut each in rows {
        each.gap.blank_lines = each.gap.blank_lines.max(carried.blank_lines);
        (0..carried.rulers).for_each(|_| each.gap.add_ruler());
        carried = each.gap;
        match each.row.filler().filter(|filler| !blanks.contains(filler)) {
            Some(' ') => carried.add_blank_line(),
            Some(_) => carried.add_ruler(),
            None => {
                kept.push(each);
                carried = Gap::default();
            }
        }
    }
    kept
}

/// Drops a number or a line of column labels that stands above whole grids.
fn without_headings(rows: Vec<GridLine>) -> Vec<GridLine> {
    let is_heading = |row: &Row| {
        matches!(row, Row::Damaged { .. })
            || matches!(row.cells().trim(), "123456789" | "012345678")
    };
    let mut kept = Vec::new();
    let mut rows = rows.into_iter();
    while let Some(mut each) = rows.next() {
        if kept.len().is_multiple_of(9) && is_heading(&each.row) {
            let below = &rows.as_slice()[..rows.len().min(10)];
            let is_sound = |row: &GridLine| !matches!(row.row, Row::Damaged { .. });
            let is_tight = |row: &GridLine| is_sound(row) && row.gap.blank_lines == 0;
            let ends_grid = |next: &GridLine| !is_tight(next) || is_heading(&next.row);
            let is_grid =
                below.len() >= 9 && is_sound(&below[0]) && below[1..9].iter().all(is_tight);
            if is_grid && below.get(9).is_none_or(ends_grid) {
                let gap = each.gap;
                each = rows.next().unwrap_or(each);
                each.gap = each.gap.max(gap);
            }
        }
        kept.push(each);
    }
    kept
}

fn part(rows: &[GridLine], out: &mut Vec<Found>) {
    if rows.iter().all(|each| each.row.filler().is_some()) {
        return;
    }
    let widest = rows[1..].iter().map(|each| each.gap).max().unwrap_or_default();
    let has_fillers = rows.iter().any(|each| each.row.filler().is_some());
    if widest == Gap::default() || (has_fillers && widest.blank_lines == 0) {
        return tile(rows, out);
    }
    let is_parted = |first: &GridLine| first.gap.blank_lines > 0 || first.gap == widest;
    let is_banded = rows
        .chunk_by(|_, next| next.gap < widest)
        .all(|piece| piece.len() == 3 || piece.len() == 6);
    if rows.len().is_multiple_of(9) && (is_banded || rows.iter().step_by(9).skip(1).all(is_parted))
    {
        return rows.chunks(9).for_each(|rows| grid(&rows.iter().collect::<Vec<_>>(), out));
    }

    let sizes: Vec<usize> = rows.chunk_by(|_, next| next.gap < widest).map(<[_]>::len).collect();
    // Among equal pieces, such as bands or double-spaced rows, nothing shows which one is missing.
    if sizes[0] < 9 && 9 % sizes[0] == 0 && sizes.iter().all(|&size| size == sizes[0]) {
        return refuse(rows, out);
    }
    join(rows, sizes, out);
}

/// Reads pieces of the given sizes, joining short ones into as near nine rows as they will go.
fn join(rows: &[GridLine], sizes: Vec<usize>, out: &mut Vec<Found>) {
    let mut rest = rows;
    let mut sizes = sizes.into_iter().peekable();
    // Whether the next piece is known to start a grid.
    let mut is_aligned = true;
    while let Some(first_size) = sizes.next() {
        let mut size = first_size;
        while let Some(more) = sizes.next_if(|more| (size + more).abs_diff(9) < size.abs_diff(9)) {
            size += more;
        }
        let piece;
        (piece, rest) = rest.split_at(size);
        if size == first_size {
            part(piece, out);
        } else if is_aligned {
            tile(piece, out);
        } else {
            out.push(Err(Cause::Unaligned.at(piece[0].line)));
        }
        is_aligned = size.abs_diff(9) <= 1 && (is_aligned || size == first_size);
    }
}

/// Reads rows that nothing parts. Rows of filler may be left over between the grids, provided
/// that there is only one way to do so with the fewest grids.
fn tile(rows: &[GridLine], out: &mut Vec<Found>) {
    const NO_WAY: (usize, u8) = (usize::MAX, 0);
    let is_filler = |each: &GridLine| each.row.filler().is_some();
    // `best[index]` has the fewest grids that `rows[index..]` can hold, and in how many ways.
    let mut best = vec![NO_WAY; rows.len() + 1];
    best[rows.len()] = (0, 1);
    let from_grid = |best: &[(usize, u8)], index: usize| {
        best.get(index + 9).map_or(NO_WAY, |&(grids, ways)| (grids.saturating_add(1), ways))
    };
    for index in (0..rows.len()).rev() {
        let skipping = if is_filler(&rows[index]) { best[index + 1] } else { NO_WAY };
        best[index] = match (skipping, from_grid(&best, index)) {
            (one, other) if one.0 == other.0 => (one.0, one.1.saturating_add(other.1)),
            (one, other) => one.min(other),
        };
    }

    let plain: Vec<&GridLine> = rows.iter().filter(|each| !is_filler(each)).collect();
    match best[0].1 {
        0 if plain.len() == 9 => grid(&plain, out),
        0 => refuse(rows, out),
        _ => {
            let mut index = 0;
            while index < rows.len() {
                if from_grid(&best, index).0 != best[index].0 {
                    index += 1;
                    continue;
                }
                if best[0].1 == 1 {
                    grid(&rows[index..index + 9].iter().collect::<Vec<_>>(), out);
                } else {
                    out.push(Err(Cause::UnclearEdge("rows").at(rows[index].line)));
                }
                index += 9;
            }
        }
    }
}

/// Gives as many errors as the rows seem to hold puzzles, to keep later puzzles in their places.
fn refuse(rows: &[GridLine], out: &mut Vec<Found>) {
    let size = rows.len();
    if size > 1 && rows.iter().all(|each| each.row.width() == size) {
        let cause = Cause::Unsupported(vec![format!("a {size}×{size} board")]);
        out.push(Err(cause.at(rows[0].line)));
    } else if let Some(errors) = rows.iter().map(GridLine::damage).collect::<Option<Vec<_>>>() {
        out.extend(errors.into_iter().map(Err));
    } else {
        let starts = rows.iter().step_by(9).take(((size + 4) / 9).max(1));
        out.extend(starts.map(|first| Err(Cause::RowCount(size).at(first.line))));
    }
}
