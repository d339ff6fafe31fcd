//! Prints positions for the drills and the lessons, as `rules/src/learn/positions.txt` holds them.
//!
//! ```text
//! cargo run --release -p ninefold-engine --example drill_positions -- COUNT CODE...
//! ```
//!
//! A code is a technique's, or that of a kind of rule. A rare technique can take minutes.

use std::time::Duration;

use ninefold_engine::{
    Board, Cell, Deadline, GenerateError, Position, Puzzle, RuledPosition, Rules, Step, Technique,
    Tier, count_solutions, generate, generate_twist, generate_with,
};

/// Far from the small seeds that people give to `ninefold generate`.
const FIRST_SEED: u64 = 0x6c65_6172_6e00_0000;

/// The generator seldom finds these inside a tier's window of difficulty, which a drill does not need.
const RARE: [Technique; 4] = [
    Technique::NakedQuad,
    Technique::HiddenQuad,
    Technique::Jellyfish,
    Technique::SashimiJellyfish,
];

fn main() {
    let mut arguments = std::env::args().skip(1);
    let count: usize =
        arguments.next().and_then(|it| it.parse().ok()).expect("give COUNT, then codes");
    for code in arguments {
        (FIRST_SEED..)
            .filter_map(|seed| line(&code, seed))
            .take(count)
            .for_each(|it| println!("{it}"));
    }
}

fn line(code: &str, seed: u64) -> Option<String> {
    let Some(&technique) =
        Technique::ALL.iter().chain(Technique::VARIANT).find(|it| it.code() == code)
    else {
        let puzzle =
            generate_twist(code.parse().expect("an unknown code"), Tier::Novice, seed).ok()?;
        let uses_rule = |_: &RuledPosition, step: &Step| {
            step.explanation().contains(noun(code)).then_some(step.technique)
        };
        return pick(code, &puzzle.rules, &puzzle.givens, uses_rule);
    };
    let is_taken =
        |_: &RuledPosition, step: &Step| (step.technique == technique).then_some(technique);
    if Technique::VARIANT.contains(&technique) {
        let twists: &[_] = match technique {
            Technique::Leftovers => &["jigsaw"],
            Technique::RuleOf45 => &["killer"],
            _ => &["killer", "thermo", "kropki"],
        };
        let twist = twists[(seed - FIRST_SEED) as usize % twists.len()].parse().ok()?;
        let puzzle =
            generate_twist(twist, technique.band().tier().max(Tier::Skilled), seed).ok()?;
        return pick(code, &puzzle.rules, &puzzle.givens, is_taken);
    }
    if RARE.contains(&technique) {
        return pick(code, &Rules::classic(), &climb(technique, seed)?, is_taken);
    }
    match generate_with(technique.band().tier(), technique, seed) {
        Err(GenerateError::TechniqueNeverNeeded { easier, .. }) => {
            let givens = generate(easier.band().tier(), seed).ok()?.givens;
            pick(code, &Rules::classic(), &givens, |position, step| {
                position
                    .find(technique, Deadline::NEVER)
                    .filter(|_| step.technique == easier)
                    .map(|_| technique)
            })
        }
        made => pick(code, &Rules::classic(), &made.ok()?.givens, is_taken),
    }
}

/// Moves a generated puzzle's givens about, and keeps each move that brings its route no further from the technique.
fn climb(technique: Technique, seed: u64) -> Option<Board> {
    let Puzzle { mut givens, solution } = generate(Tier::Expert, seed).ok()?;
    let mut cells = std::iter::successors(Some(seed), |it| {
        Some(it.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1))
    })
    .filter_map(|it| Cell::new((it >> 57) as u8));
    let mut least = usize::MAX;
    for _ in 0..10_000 {
        let mut moved = givens;
        cells.by_ref().take(2).for_each(|cell| moved.set(cell, solution.get(cell)));
        for cell in cells.by_ref().take(30) {
            let held = moved.get(cell);
            moved.set(cell, None);
            if held.is_some() && count_solutions(&moved, 2) > 1 {
                moved.set(cell, held);
            }
        }
        match distance(&moved, technique) {
            0 => return Some(moved),
            distance if distance <= least => (givens, least) = (moved, distance),
            _ => {}
        }
    }
    None
}

/// Where the technique applies, how many places before it the route's own technique comes.
fn distance(givens: &Board, technique: Technique) -> usize {
    let (mut position, mut least) = (Position::new(givens), usize::MAX);
    while let Some(step) =
        position.next_step(technique.band(), Deadline::NEVER).filter(|it| it.technique <= technique)
    {
        let distance = technique as usize - step.technique as usize;
        if distance < least
            && !step.technique.is_single()
            && position.find(technique, Deadline::NEVER).is_some()
        {
            least = distance;
        }
        position.apply(&step);
    }
    least
}

/// How an explanation names a kind of rule.
fn noun(code: &str) -> &str {
    match code {
        "jigsaw" => "region",
        "anti_knight" => "anti-knight",
        "anti_king" => "anti-king",
        "killer" => "cage",
        "kropki" => "dot",
        "odd_even" => " mark",
        other => other,
    }
}

/// Of the route's positions that show a technique, the one a third of the way through.
fn pick(
    code: &str,
    rules: &Rules,
    givens: &Board,
    shows: impl Fn(&RuledPosition, &Step) -> Option<Technique>,
) -> Option<String> {
    let (mut position, mut found) = (rules.position(givens), Vec::new());
    for step in rules.route(givens, Duration::from_secs(60)).steps {
        found.extend(shows(&position, &step).map(|technique| (technique, position.clone())));
        position.apply(&step);
    }
    let (technique, position) = found.get(found.len() / 3)?;
    let fresh = rules.position(position.board());
    let gone = Cell::all().flat_map(|cell| {
        (fresh.digits(cell) - position.digits(cell))
            .iter()
            .map(move |digit| format!("{:02}{digit}", cell.index()))
    });
    let rules = if rules.is_classic() { String::new() } else { format!(" {}", rules.to_json()) };
    Some(format!(
        "{code} {} {} -{}{rules}",
        technique.code(),
        position.board(),
        String::from_iter(gone)
    ))
}
