//! Pieces of sentences.

use std::fmt::Display;

use super::Candidates;
use crate::{CellSet, Digit, DigitSet};

fn list(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `a, b and c`.
pub(crate) fn and(items: impl IntoIterator<Item: Display>) -> String {
    list(items, "and")
}

/// `a, b or c`.
pub(crate) fn or(items: impl IntoIterator<Item: Display>) -> String {
    list(items, "or")
}

/// `a 3`, or `an 8`.
pub(super) fn a(digit: Digit) -> String {
    format!("{} {digit}", if digit.get() == 8 { "an" } else { "a" })
}

/// `r1c1 and r1c2 cannot be 3 or 4; r5c5 cannot be 9`, by cell or by digit, whichever is shorter.
pub(super) fn ruled_out(candidates: &Candidates) -> String {
    let cells = candidates.cells();
    let by_cell = clauses(cells.into_iter().map(|cell| (CellSet::of(cell), candidates.at(cell))));
    let by_digit = clauses(
        candidates.among(cells).iter().map(|digit| (candidates[digit], DigitSet::of(digit))),
    );
    std::cmp::min_by_key(by_cell, by_digit, String::len)
}

fn clauses(parts: impl Iterator<Item = (CellSet, DigitSet)>) -> String {
    let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
    for (cells, digits) in parts {
        match groups.iter_mut().find(|group| group.0 == cells || group.1 == digits) {
            Some(group) => *group = (group.0 | cells, group.1 | digits),
            None => groups.push((cells, digits)),
        }
    }
    let clause = |(cells, digits): (CellSet, DigitSet)| {
        format!("{} cannot be {}", and(cells), or(digits.iter()))
    };
    groups.into_iter().map(clause).collect::<Vec<_>>().join("; ")
}
