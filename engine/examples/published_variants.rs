//! Checks the solvers against published killer, jigsaw and samurai puzzles.
//!
//!     cargo run --release -p ninefold-engine --example published_variants -- killer killer.jsonl
//!
//! Each line has an `id`, a `problem` and a `solution`, as in SmilingWayne/puzzlekit-dataset.
//! It prints every puzzle that disagrees, and fails if the fault is the engine's.

#[path = "shared/published.rs"]
mod published;

use std::{collections::BTreeMap, process::ExitCode, time::Duration};

use cpu_time::ProcessTime;
use ninefold_engine::{Band, CardStep, Deadline, Solutions};
use published::{Outcome, numbers, puzzle};
use serde_json::Value;

fn main() -> Outcome<ExitCode> {
    let [_, kind, path] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: published_variants killer|jigsaw|samurai FILE".into());
    };
    let (mut agreed, mut flawed, mut faults, mut slowest) = (0, 0, 0, 0.0_f64);
    let (mut steps, mut slowest_grade, mut bands) = (0, 0.0_f64, BTreeMap::<_, Vec<_>>::new());
    for line in std::fs::read_to_string(path)?.lines() {
        let row: Value = serde_json::from_str(line)?;
        let published: Vec<u8> = numbers(&row["solution"]).into_iter().skip(2).collect();
        let started = ProcessTime::now();
        let flaw = match puzzle(kind, &numbers(&row["problem"])) {
            Err(error) => error.to_string(),
            Ok(puzzle) => match (puzzle.solve(Deadline::NEVER), puzzle.is_solved_by(&published)) {
                (Some(Solutions::Unique(found)), true) if found.digits() == published => {
                    slowest = slowest.max(started.elapsed().as_secs_f64());
                    let grading = ProcessTime::now();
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
