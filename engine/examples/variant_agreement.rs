//! Compares the predicted times of variants with pencilmark's, which must be on the `PATH`.
//!
//!     pip install pencilmark==1.0.0rc1
//!     cargo run --release -p ninefold-engine --example variant_agreement -- killer killer.jsonl
//!     cargo run --release -p ninefold-engine --example variant_agreement -- twists
//!
//! A file is as for `published_variants`. It prints each puzzle's two grades, then a table.

#[path = "shared/published.rs"]
mod published;
#[expect(dead_code, reason = "`fit` uses the rest")]
#[path = "fit/statistics.rs"]
mod statistics;

use std::{
    collections::BTreeMap,
    io::Write,
    process::{Command, Stdio},
    time::Duration,
};

use ninefold_engine::{
    Band, Deadline, Solutions, Tier, Twist,
    formats::{Dialect, write_variant_file},
    generate_twist,
    variant::Puzzle,
};
use published::Outcome;
use serde_json::Value;

const TWISTS: usize = 200;

struct Sample {
    name: String,
    /// The rows of the table that it counts in.
    groups: Vec<String>,
    puzzle: Puzzle,
}

fn main() -> Outcome<()> {
    let samples = match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [kind] if kind == "twists" => twists()?,
        [kind, path] => from_file(kind, path)?,
        _ => {
            return Err(
                "usage: variant_agreement killer|jigsaw FILE, or variant_agreement twists".into()
            );
        }
    };
    let mut groups = BTreeMap::<&str, Vec<(f64, f64)>>::new();
    for (sample, theirs) in samples.iter().zip(pencilmark_cards(&samples)?) {
        let ours = sample.puzzle.grade(Duration::MAX)?;
        let time = theirs["time"]
            .as_f64()
            .ok_or_else(|| format!("{}: pencilmark said {theirs}", sample.name))?;
        let band = ours.band.map_or("Unknown", Band::name);
        println!("{}: {band}, {:.1} minutes; pencilmark {time}", sample.name, ours.time);
        sample
            .groups
            .iter()
            .for_each(|group| groups.entry(group).or_default().push((ours.time, time)));
    }
    println!(
        "\n| Kind | Puzzles | Rank correlation | Median ratio | Over 2× apart |\n|---|---|---|---|---|"
    );
    for (group, times) in groups {
        let ratios: Vec<_> = times.iter().map(|(ours, theirs)| ours / theirs).collect();
        let apart = ratios.iter().filter(|ratio| !(0.5..=2.0).contains(*ratio)).count();
        let (ours, theirs): (Vec<_>, Vec<_>) = times.into_iter().unzip();
        let (correlation, ratio) =
            (statistics::spearman(&ours, &theirs), statistics::median(ratios));
        println!("| {group} | {} | {correlation:.2} | {ratio:.2} | {apart} |", ours.len());
    }
    Ok(())
}

/// Those with one solution.
fn from_file(kind: &str, path: &str) -> Outcome<Vec<Sample>> {
    let mut samples = Vec::new();
    for line in std::fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?.lines() {
        let row: Value = serde_json::from_str(line)?;
        let puzzle = published::puzzle(kind, &published::numbers(&row["problem"]))?;
        if let Some(Solutions::Unique(grid)) = puzzle.solve(Deadline::NEVER) {
            let size = if grid.digits().len() < 81 { "under 9×9" } else { "9×9" };
            let groups = vec![kind.to_owned(), format!("{kind}, {size}")];
            samples.push(Sample { name: row["id"].to_string(), groups, puzzle });
        }
    }
    Ok(samples)
}

/// The pool's twists in turn, and the tiers in turn. A pair counts under both of its kinds.
fn twists() -> Outcome<Vec<Sample>> {
    let plan = Twist::pool().into_iter().cycle().zip(Tier::ALL.into_iter().cycle()).take(TWISTS);
    let sample = |((twist, tier), seed): ((Twist, Tier), u64)| {
        let made = generate_twist(twist, tier, seed)?;
        let kinds = twist.kinds().map(|kind| format!("twists with {}", kind.code()));
        Ok(Sample {
            name: format!("{twist} {tier} {seed}"),
            groups: kinds.chain(["twists".to_owned()]).collect(),
            puzzle: Puzzle::of_game(&made.rules, &made.givens, None),
        })
    };
    plan.zip(0..).map(sample).collect()
}

fn pencilmark_cards(samples: &[Sample]) -> Outcome<Vec<Value>> {
    let lines: String =
        samples.iter().map(|it| write_variant_file(&it.puzzle, Dialect::Pypi) + "\n").collect();
    let mut child = Command::new("pencilmark")
        .args(["rate", "-", "--json", "--fields", "time"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .map_err(|error| format!("cannot run pencilmark: {error}"))?;
    let mut input = child.stdin.take().ok_or("pencilmark has no input")?;
    let writer = std::thread::spawn(move || input.write_all(lines.as_bytes()));
    let output = child.wait_with_output()?;
    writer.join().map_err(|_| "could not write to pencilmark")??;
    let cards: Vec<Value> = serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .collect::<Result<_, _>>()?;
    if cards.len() != samples.len() {
        return Err(
            format!("pencilmark graded {} of {} puzzles", cards.len(), samples.len()).into()
        );
    }
    Ok(cards)
}
