//! Runs the techniques on HoDoKu's regression library, and fails if any finds under 98% of its cases.
//!
//!     cargo run --release -p ninefold-engine --example hodoku -- reglib-1.3.txt
//!
//! A case is *found* when one instance of the technique reaches all of the expected result, and
//! *exact* when one reaches that and no more. Missed cases go to standard error.

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    error::Error,
    fs,
    ops::ControlFlow,
};

use ninefold_engine::{Board, Cell, Deadline, Digit, Position, Step, Technique};

const REQUIRED_PERCENT: usize = 98;

type Candidates = BTreeSet<(Cell, Digit)>;

#[derive(Default)]
struct Tally {
    cases: usize,
    found: usize,
    exact: usize,
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("give the path of HoDoKu's reglib-1.3.txt")?;
    let bytes = fs::read(&path).map_err(|error| format!("{path}: {error}"))?;
    let mut tallies: BTreeMap<Technique, Tally> = BTreeMap::new();
    let mut lacking: BTreeMap<String, usize> = BTreeMap::new();
    for (number, line) in (1..).zip(String::from_utf8_lossy(&bytes).lines()) {
        let fields: Vec<&str> = line.split(':').collect();
        let ["", code, _, grid, deleted, eliminations, placements, ..] = fields[..] else {
            continue;
        };
        let Some(technique) = technique_of(code) else {
            *lacking.entry(code.to_owned()).or_default() += 1;
            continue;
        };
        let mut position = Position::new(&grid.replace('+', "").parse::<Board>()?);
        candidates(deleted)?.into_iter().for_each(|(cell, digit)| position.eliminate(cell, digit));
        let (found, exact) = if code.ends_with("-x") {
            let nothing = position.find(technique, Deadline::NEVER).is_none();
            (nothing, nothing)
        } else {
            look_for(&position, technique, &candidates(eliminations)?, &candidates(placements)?)
        };
        let tally = tallies.entry(technique).or_default();
        tally.cases += 1;
        tally.found += usize::from(found);
        tally.exact += usize::from(exact);
        if !found {
            eprintln!("line {number}: missed {code}, {technique}");
        }
    }
    println!("| Technique | Cases | Found | Exact |\n|---|---|---|---|");
    for (technique, Tally { cases, found, exact }) in &tallies {
        println!("| {technique} | {cases} | {found} | {exact} |");
    }
    println!(
        "\n{} cases are of techniques that we lack: {lacking:?}",
        lacking.values().sum::<usize>()
    );
    let is_short = |tally: &Tally| tally.found * 100 < tally.cases * REQUIRED_PERCENT;
    if tallies.is_empty() || tallies.values().any(is_short) {
        return Err(format!("not every technique found {REQUIRED_PERCENT}% of its cases").into());
    }
    Ok(())
}

fn look_for(
    position: &Position,
    technique: Technique,
    eliminations: &Candidates,
    placements: &Candidates,
) -> (bool, bool) {
    let mut found = false;
    let search = position.visit(technique, Deadline::NEVER, |step| {
        let (expected, reached) = if placements.is_empty() {
            (eliminations, eliminated(position, &step))
        } else {
            (placements, step.placement().into_iter().collect())
        };
        found |= expected.is_subset(&reached);
        if *expected == reached { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    (found, search.is_break())
}

/// HoDoKu writes some placements as the removal of the cell's other candidates.
fn eliminated(position: &Position, step: &Step) -> Candidates {
    match step.placement() {
        Some((cell, digit)) => {
            position.digits(cell).without(digit).iter().map(|other| (cell, other)).collect()
        }
        None => step.eliminations().collect(),
    }
}

/// `436` is the digit 4 in r3c6.
fn candidates(field: &str) -> Result<Candidates, String> {
    let read = |text: &str| {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = text.as_bytes()
        else {
            return None;
        };
        Cell::new((row - b'1') * 9 + (column - b'1')).zip(Digit::new(digit - b'0'))
    };
    field
        .split_whitespace()
        .map(|text| read(text).ok_or(format!("{text:?} is not a candidate")))
        .collect()
}

fn technique_of(code: &str) -> Option<Technique> {
    use Technique::*;
    if matches!(code, "0709-2" | "0710-3" | "0710-4" | "0711-3" | "0711-4") {
        return Some(AlsAic);
    }
    Some(match code.split('-').next()? {
        "0000" => FullHouse,
        "0002" => HiddenSingle,
        "0003" => NakedSingle,
        "0100" => Pointing,
        "0101" => Claiming,
        "0110" | "0200" => NakedPair,
        "0111" | "0201" => NakedTriple,
        "0202" => NakedQuad,
        "0210" => HiddenPair,
        "0211" => HiddenTriple,
        "0212" => HiddenQuad,
        "0300" => XWing,
        "0301" => Swordfish,
        "0302" => Jellyfish,
        "0310" => FinnedXWing,
        "0311" => FinnedSwordfish,
        "0312" => FinnedJellyfish,
        "0320" => SashimiXWing,
        "0321" => SashimiSwordfish,
        "0322" => SashimiJellyfish,
        "0400" => Skyscraper,
        "0401" => TwoStringKite,
        "0402" => EmptyRectangle,
        "0403" => TurbotFish,
        "0500" | "0501" => SimpleColouring,
        "0502" | "0503" => MultiColouring,
        "0600" | "0601" | "0602" | "0603" | "0604" | "0605" => UniqueRectangle,
        "0606" => HiddenRectangle,
        "0610" => BugPlusOne,
        "0701" => XChain,
        "0702" => XyChain,
        "0703" => RemotePairs,
        "0706" | "0707" | "0708" => Aic,
        "0709" | "0710" | "0711" => GroupedAic,
        "0800" => XyWing,
        "0801" => XyzWing,
        "0803" => WWing,
        "0901" => AlsXz,
        "0902" => AlsXyWing,
        "0903" => AlsChain,
        "0904" => DeathBlossom,
        "1101" => SueDeCoq,
        _ => return None,
    })
}
