//! Pieces of sentences.

use std::fmt::Display;

use super::Candidates;
use crate::{CellSet, Digit, DigitSet, House};

fn list(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `a, b and c`.
pub(super) fn and(items: impl IntoIterator<Item: Display>) -> String {
    list(items, "and")
}

/// `a, b or c`.
pub(super) fn or(items: impl IntoIterator<Item: Display>) -> String {
    list(items, "or")
}

/// `in row 3` if a house holds all the cells, or else the boxes that they touch.
pub(super) fn around(cells: CellSet) -> String {
    match House::holding(cells).next() {
        Some(house) => format!("in {house}"),
        None => format!("in {}", and(House::blocks().filter(|b| b.cells().intersects(cells)))),
    }
}

/// `r1c1 and r1c2 cannot be 3 or 4, and r5c5 cannot be 9`.
pub(super) fn ruled_out(candidates: &Candidates) -> String {
    let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
    for digit in Digit::all().filter(|&digit| !candidates[digit].is_empty()) {
        match groups.iter_mut().find(|(cells, _)| *cells == candidates[digit]) {
            Some((_, digits)) => *digits = digits.with(digit),
            None => groups.push((candidates[digit], DigitSet::of(digit))),
        }
    }
    let clause = |(cells, digits): (CellSet, DigitSet)| {
        format!("{} cannot be {}", and(cells), or(digits.iter()))
    };
    groups.into_iter().map(clause).collect::<Vec<_>>().join("; ")
}
