//! Reads killer, jigsaw and samurai puzzles in the form of SmilingWayne/puzzlekit-dataset.

use std::{collections::BTreeMap, error::Error};

use ninefold_engine::{
    formats::{self, AnyPuzzle},
    variant::Puzzle,
};
use serde_json::{Value, json};

pub type Outcome<T> = Result<T, Box<dyn Error>>;

/// With 0 for a blank.
pub fn numbers(text: &Value) -> Vec<u8> {
    text.as_str()
        .unwrap_or_default()
        .split_whitespace()
        .map(|word| word.parse().unwrap_or(0))
        .collect()
}

pub fn puzzle(kind: &str, problem: &[u8]) -> Outcome<Puzzle> {
    let side = usize::from(*problem.first().ok_or("no problem")?);
    let (entries, ids) =
        problem.get(2..).and_then(|rest| rest.split_at_checked(side * side)).ok_or("cut short")?;
    let name = |cell: usize| format!("r{}c{}", cell / side + 1, cell % side + 1);
    let mut regions = BTreeMap::<u8, Vec<usize>>::new();
    ids.iter().enumerate().for_each(|(cell, &id)| regions.entry(id).or_default().push(cell));
    let names = |cells: &[usize]| cells.iter().map(|&cell| name(cell)).collect::<Vec<_>>();
    let mut givens: Vec<_> = entries.iter().copied().map(Some).collect();
    let mut rules = Vec::new();
    match kind {
        "jigsaw" => {
            rules.push(json!({"type": "grid"}));
            rules.extend(
                regions.values().map(|cells| json!({"type": "box", "cells": names(cells)})),
            );
        }
        "killer" => {
            givens.fill(Some(0));
            rules.push(json!({"type": "box_grid", "box": [side.isqrt(), side / side.isqrt()]}));
            for cells in regions.values() {
                let mut cage = json!({"type": "cage", "cells": names(cells)});
                if let Some(sum) = cells.iter().map(|&cell| entries[cell]).find(|&sum| sum != 0) {
                    cage["sum"] = sum.into();
                }
                rules.push(cage);
            }
        }
        _ => {
            let corners = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)];
            for (cell, given) in givens.iter_mut().enumerate() {
                let covers = |&(top, left): &(usize, usize)| {
                    (top..top + 9).contains(&(cell / side))
                        && (left..left + 9).contains(&(cell % side))
                };
                *given = given.filter(|_| corners.iter().any(covers));
            }
            rules.extend(corners.map(|(top, left)| json!({"type": "box_grid", "box": [3, 3], "origin": name(top * side + left)})));
        }
    }
    let file = json!({
        "format": "pencilmark-puzzle", "format_version": 1, "board": {"rows": side, "cols": side},
        "digits": side.min(9), "givens": givens, "rules": rules,
    });
    match formats::read_any(file.to_string().as_bytes()).next().ok_or("no puzzle")??.puzzle {
        AnyPuzzle::Variant(puzzle) => Ok(puzzle),
        AnyPuzzle::Classic(_) => Err("it is a classic".into()),
    }
}
