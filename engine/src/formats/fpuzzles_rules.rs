//! The rules of an f-puzzles file.

use serde_json::Value;

use super::{
    Cause,
    fpuzzles::is_set,
    json::{Field, Object},
    puzzle_file::check_keys,
    rule_list::{USUAL_GAP, checked},
};
use crate::variant::{
    Layout, Shape,
    rule::{Edge, Line, Neighbours, Region, Rule},
};

/// Rules that are on or off.
pub(super) const SWITCHES: &str =
    "diagonal+ diagonal- antiknight antiking nonconsecutive disjointgroups";
/// Rules that are lists of clues.
pub(super) const LISTS: &str =
    "extraregion killercage thermometer whispers renban arrow difference ratio xv odd even";
const CLUE_KEYS: &str = "cell cells lines value outlineC fontC baseC width";

/// `cells` are the entries of the file's grid.
pub(super) fn read(file: &Object, cells: &[Field], shape: &Shape) -> Result<Vec<Rule>, Cause> {
    let set = |key| Field::optional(file, key).filter(|field| is_set(field.value));
    let boxes = boxes(cells, shape)?;
    let mut rules = houses(&boxes, shape)?;
    for (key, switch) in SWITCHES.split(' ').filter_map(|key| Some((key, set(key)?))) {
        switch.value.as_bool().ok_or_else(|| switch.invalid("true or false"))?;
        let [falling, rising] = Rule::diagonals(shape.side());
        match key {
            "diagonal+" => rules.push(rising),
            "diagonal-" => rules.push(falling),
            "antiknight" => rules.push(Rule::Neighbours(Neighbours::AntiKnight)),
            "antiking" => rules.push(Rule::Neighbours(Neighbours::AntiKing)),
            // f-puzzles exempts dotted pairs from `nonconsecutive`, which makes it a different rule.
            "nonconsecutive" if set("difference").or(set("ratio")).is_some() => {
                return Err(Cause::Unsupported(vec![
                    "rule \"nonconsecutive\" together with dots".to_owned(),
                ]));
            }
            "nonconsecutive" => rules.push(Rule::Neighbours(Neighbours::NonConsecutive)),
            _ => {
                let group = |place| {
                    boxes.iter().filter_map(|cells| cells.get(place).copied()).collect::<Vec<_>>()
                };
                for place in 0..shape.side() {
                    rules.push(checked(Rule::Region(Region::Disjoint, group(place)), shape, key)?);
                }
            }
        }
    }
    for (key, list) in LISTS.split(' ').filter_map(|key| Some((key, set(key)?))) {
        for clue in list.items()? {
            check_keys(clue.object()?, CLUE_KEYS, &clue.place)?;
            for rule in read_clue(key, &clue, shape)? {
                rules.push(checked(rule, shape, &clue.place)?);
            }
        }
    }
    if rules.len() > Layout::MAX_RULES {
        return Err(Cause::Unsupported(vec![format!("more than {} rules", Layout::MAX_RULES)]));
    }
    Ok(rules)
}

/// The squarest box that is no taller than it is wide.
fn usual_box(side: usize) -> (usize, usize) {
    let height = (1..=side.isqrt()).rfind(|&height| side.is_multiple_of(height)).unwrap_or(1);
    (height, side / height)
}

fn usual_region(cell: usize, shape: &Shape) -> usize {
    let ((row, column), (height, width)) = (shape.locate(cell), usual_box(shape.side()));
    row / height * height + column / width
}

/// A cell names its region only if it has been moved, and `null` takes it out of them all.
fn boxes(cells: &[Field], shape: &Shape) -> Result<Vec<Vec<usize>>, Cause> {
    let mut boxes = vec![Vec::new(); shape.side()];
    for (cell, field) in cells.iter().enumerate() {
        match field.get("region") {
            None => boxes[usual_region(cell, shape)].push(cell),
            Some(region) if region.value.is_null() => {}
            Some(region) => {
                let cells = boxes.get_mut(region.whole()? as usize);
                cells.ok_or_else(|| region.invalid("less than \"size\""))?.push(cell);
            }
        }
    }
    boxes.retain(|cells| !cells.is_empty());
    Ok(boxes)
}

fn houses(boxes: &[Vec<usize>], shape: &Shape) -> Result<Vec<Rule>, Cause> {
    let is_usual = |cells: &Vec<usize>| {
        cells.len() == shape.side()
            && cells.iter().all(|&cell| usual_region(cell, shape) == usual_region(cells[0], shape))
    };
    if boxes.len() == shape.side() && boxes.iter().all(is_usual) {
        let boxes = Some(usual_box(shape.side())).filter(|&(height, _)| height > 1);
        return Ok(vec![Rule::Grid { origin: 0, boxes }]);
    }
    let piece = |cells: &Vec<usize>| {
        checked(Rule::Box(cells.clone()), shape, &format!("the region of {}", shape.name(cells[0])))
    };
    [Ok(Rule::Grid { origin: 0, boxes: None })].into_iter().chain(boxes.iter().map(piece)).collect()
}

fn read_clue(key: &str, clue: &Field, shape: &Shape) -> Result<Vec<Rule>, Cause> {
    let cell = |field: &Field| {
        shape
            .named(&field.text()?.to_lowercase())
            .ok_or_else(|| field.invalid("a cell of the board, such as R1C1"))
    };
    let list = |field: &Field| field.items()?.iter().map(cell).collect::<Result<Vec<_>, _>>();
    let cells = || list(&clue.require("cells")?);
    let lines = || clue.require("lines")?.items()?.iter().map(list).collect::<Result<Vec<_>, _>>();
    let value = clue.get("value").filter(|value| !value.value.is_null() && *value.value != "");
    let number = || {
        let read = |value: &Field| match value.value {
            Value::String(text) => text.trim().parse().map_err(|_| value.invalid("a whole number")),
            _ => value.whole(),
        };
        value.as_ref().map(read).transpose()
    };
    let drawn = |kind| -> Result<Vec<Rule>, Cause> {
        let line = |mut cells: Vec<usize>| {
            let closed = cells.len() > 3 && cells.first() == cells.last();
            cells.truncate(cells.len() - usize::from(closed));
            Rule::Line { kind, cells, closed }
        };
        Ok(lines()?.into_iter().map(line).collect())
    };
    let edge = |edge| -> Result<Rule, Cause> {
        let pair = clue.require("cells")?;
        Ok(Rule::Edge(edge, list(&pair)?.try_into().map_err(|_| pair.invalid("two cells"))?))
    };
    Ok(vec![match key {
        "thermometer" => return drawn(Line::Thermo),
        "renban" => return drawn(Line::Renban),
        "whispers" => {
            let usual = USUAL_GAP.min(u32::from(shape.digits).div_ceil(2));
            return drawn(Line::Whisper { gap: number()?.unwrap_or(usual) });
        }
        "extraregion" => Rule::Region(Region::Extra, cells()?),
        "killercage" => Rule::Cage { cells: cells()?, sum: number()?.filter(|&sum| sum != 0) },
        "arrow" => {
            // Each line starts in the bulb, and a bulb of two reads from the left or the top.
            let (mut bulb, mut lines) = (cells()?, lines()?);
            bulb.sort_unstable();
            for line in &mut lines {
                line.drain(..line.iter().take_while(|cell| bulb.contains(cell)).count());
            }
            Rule::Arrow { bulb, lines }
        }
        "odd" | "even" => {
            Rule::Parity { odd: key == "odd", cells: vec![cell(&clue.require("cell")?)?] }
        }
        "difference" if matches!(number()?, None | Some(1)) => edge(Edge::White)?,
        "ratio" if matches!(number()?, None | Some(2)) => edge(Edge::Black)?,
        "xv" => match clue.require("value")?.text()? {
            "X" | "x" => edge(Edge::X)?,
            "V" | "v" => edge(Edge::V)?,
            _ => return Err(clue.require("value")?.invalid("\"X\" or \"V\"")),
        },
        _ => {
            return Err(Cause::Unsupported(vec![format!(
                "rule \"{key}\" with a number of its own at {}",
                clue.place
            )]));
        }
    }])
}
