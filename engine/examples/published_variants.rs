//! Checks the solvers against published killer, jigsaw and samurai puzzles.
//!
//!     cargo run --release -p ninefold-engine --example published_variants -- killer killer.jsonl
//!
//! Each line has an `id`, a `problem` and a `solution`, as in SmilingWayne/puzzlekit-dataset.
//! It prints every puzzle that disagrees, and fails if the fault is the engine's.

use std::{
    collections::BTreeMap,
    error::Error,
    process::ExitCode,
    time::{Duration, Instant},
};

use ninefold_engine::{
    Band, CardStep, Deadline, Solutions,
    formats::{self, AnyPuzzle},
    variant::Puzzle,
};
use serde_json::{Value, json};

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<ExitCode> {
    let [_, kind, path] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: published_variants killer|jigsaw|samurai FILE".into());
    };
    let (mut agreed, mut flawed, mut faults, mut slowest) = (0, 0, 0, 0.0_f64);
    let (mut steps, mut slowest_grade, mut bands) = (0, 0.0_f64, BTreeMap::<_, Vec<_>>::new());
    for line in std::fs::read_to_string(path)?.lines() {
        let row: Value = serde_json::from_str(line)?;
        let published: Vec<u8> = numbers(&row["solution"]).into_iter().skip(2).collect();
        let started = Instant::now();
        let flaw = match puzzle(kind, &numbers(&row["problem"])) {
            Err(error) => error.to_string(),
            Ok(puzzle) => match (puzzle.solve(Deadline::NEVER), puzzle.is_solved_by(&published)) {
                (Some(Solutions::Unique(found)), true) if found.digits() == published => {
                    slowest = slowest.max(started.elapsed().as_secs_f64());
                    let grading = Instant::now();
                    let card = puzzle.grade(Duration::from_secs(60))?;
                    slowest_grade = slowest_grade.max(grading.elapsed().as_secs_f64());
                    let is_right = |(cell, digit): (usize, u8)| published[cell] == digit;
                    for step in &card.steps {
                        if !step.placement().is_none_or(is_right)
                            || step.eliminations().any(is_right)
                        {
                            println!("{}: FAULT: {}", row["id"], step.explanation());
                            faults += 1;
                        }
                    }
                    steps += card.steps.len();
                    bands.entry(card.band).or_default().push((card.difficulty, card.time));
                    agreed += 1;
                    continue;
                }
                (Some(Solutions::Multiple), true) => "it has several solutions".to_owned(),
                (found, false) => format!(
                    "the published solution breaks a rule; ours: {:?}",
                    found.map(|it| it.map(|grid| grid.to_string()))
                ),
                (found, true) => {
                    println!("{}: FAULT: the solver gave {found:?}", row["id"]);
                    faults += 1;
                    continue;
                }
            },
        };
        println!("{}: {flaw}", row["id"]);
        flawed += 1;
    }
    println!(
        "{agreed} agree, {flawed} flawed at the source, {faults} faults; slowest solve {slowest:.3} s"
    );
    println!("{steps} steps checked; slowest grade {slowest_grade:.3} s");
    for (band, mut cards) in bands {
        cards.sort_by(|one, other| one.0.total_cmp(&other.0));
        let ((difficulty, time), band) =
            (cards[cards.len() / 2], band.map_or("Unknown", Band::name));
        println!(
            "{band:>9}: {:>3} puzzles; the median is {difficulty:.1}, {time:.1} minutes",
            cards.len()
        );
    }
    Ok(if faults == 0 && agreed > 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// With 0 for a blank.
fn numbers(text: &Value) -> Vec<u8> {
    text.as_str()
        .unwrap_or_default()
        .split_whitespace()
        .map(|word| word.parse().unwrap_or(0))
        .collect()
}

fn puzzle(kind: &str, problem: &[u8]) -> Outcome<Puzzle> {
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
