//! The characters that people write cells with.

use std::borrow::Cow;

use crate::{Board, Cell, Digit, formats::Cause};

pub(super) fn is_cell(found: char) -> bool {
    found.is_ascii_digit() || ".-_*Xx".contains(found)
}

pub(super) fn is_clue(found: char) -> bool {
    matches!(found, '1'..='9')
}

pub(super) fn digit(found: char) -> Option<Digit> {
    Digit::new(found.to_digit(10)? as u8)
}

/// Replaces the look-alikes that word processors, web pages and frames use with plain ASCII.
pub(super) fn simplify(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        return line.into();
    }
    let mut plain = String::with_capacity(line.len());
    for found in line.chars() {
        match found {
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            '…' => plain.push_str("..."),
            '·' | '•' | '∙' | '⋅' | '□' => plain.push('.'),
            '‐'..='―' | '−' => plain.push('-'),
            '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => {
                plain.push('|')
            }
            '\u{2500}'..='\u{257f}' => plain.push('='),
            // The full-width forms mirror ASCII.
            '！'..='～' => plain.extend(char::from_u32(u32::from(found) - 0xfee0)),
            _ if found.is_whitespace() && found != '\t' => plain.push(' '),
            _ => plain.push(found),
        }
    }
    plain.into()
}

/// The runs of cells and letters in `line`. All other punctuation only separates them.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    let is_stand_in = |found| "?+\u{fffd}".contains(found);
    line.split(move |found: char| {
        !(is_cell(found) || found.is_alphanumeric() || is_stand_in(found))
    })
    .filter(|word| !word.is_empty())
}

pub(super) fn check_characters(cells: &str) -> Result<(), Cause> {
    match cells.chars().zip(1..).find(|&(found, _)| !is_cell(found)) {
        Some((found, position)) => Err(Cause::Character { found, position }),
        None => Ok(()),
    }
}

/// Reads exactly 81 cells, with nothing between them.
pub(in crate::formats) fn board(cells: &str) -> Result<Board, Cause> {
    check_characters(cells).map_err(|cause| {
        let odd = Cell::all().zip(cells.chars()).find(|&(_, found)| !is_cell(found));
        match odd.filter(|_| cells.chars().count() == Cell::COUNT) {
            Some((cell, _)) => Cause::Located(Box::new(cause), cell.to_string()),
            None => cause,
        }
    })?;
    if cells.len() != Cell::COUNT {
        return Err(Cause::Length(cells.len()));
    }
    Ok(fill(cells.chars().map(digit)))
}

pub(super) fn fill(digits: impl Iterator<Item = Option<Digit>>) -> Board {
    let mut board = Board::EMPTY;
    for (cell, digit) in Cell::all().zip(digits) {
        board.set(cell, digit);
    }
    board
}
