//! The puzzle file's `rules` array, both ways.

use serde_json::{Value, json};

use super::{Cause, Dialect, error::quote, json::Field, puzzle_file::check_keys};
use crate::variant::{
    Layout, Shape,
    rule::{Edge, Line, Neighbours, Region, Rule},
};

const REGIONS: [(&str, Region); 6] = [
    ("diagonal", Region::Diagonal),
    ("window", Region::Window),
    ("disjoint", Region::Disjoint),
    ("extra", Region::Extra),
    ("region", Region::Extra),
    ("color", Region::Extra),
];
const NEIGHBOURS: [(&str, Neighbours); 3] = [
    ("antiknight", Neighbours::AntiKnight),
    ("antiking", Neighbours::AntiKing),
    ("nonconsecutive", Neighbours::NonConsecutive),
];
/// A whisper's gap where there are nine digits and the file gives none.
pub(super) const USUAL_GAP: u32 = 5;

pub(crate) fn read_for_game(list: &Value) -> Result<Vec<Rule>, String> {
    let list = Field { value: list, place: "rules".to_owned() };
    read(&list, &Shape::square(9)).map_err(|cause| cause.to_string())
}

/// If some rules are not supported, names each kind of them with its first position.
pub(super) fn read(list: &Field, shape: &Shape) -> Result<Vec<Rule>, Cause> {
    let (mut rules, mut names, mut unsupported) = (Vec::new(), Vec::new(), Vec::new());
    let fields = list.items()?;
    if fields.len() > Layout::MAX_RULES {
        return Err(list.invalid("a list of at most 2000"));
    }
    for field in &fields {
        let family = field.require("type")?.text()?;
        let kind = field.get("kind").map(|kind| kind.text()).transpose()?;
        if let Some(rule) = read_rule(field, family, kind, shape)? {
            rules.push(checked(rule, shape, &field.place)?);
            continue;
        }
        let name = quote(family)
            + &kind.map(|kind| format!(" of kind {}", quote(kind))).unwrap_or_default();
        if !names.contains(&name) {
            unsupported.push(format!("rule {name} at {}", field.place));
            names.push(name);
        }
    }
    if fields.is_empty() {
        unsupported.push("a board with no houses (a classic has a \"box_grid\" rule)".to_owned());
    }
    if rules.iter().filter(|rule| matches!(rule, Rule::Grid { .. })).count() > Layout::MAX_GRIDS {
        unsupported.push(format!("more than {} grids", Layout::MAX_GRIDS));
    }
    if unsupported.is_empty() { Ok(rules) } else { Err(Cause::Unsupported(unsupported)) }
}

pub(super) fn checked(rule: Rule, shape: &Shape, place: &str) -> Result<Rule, Cause> {
    match rule.flaw(shape) {
        Some(flaw) => Err(Cause::FlawedRule { place: place.to_owned(), flaw }),
        None => Ok(rule),
    }
}

/// `None` for a type or kind that is not supported.
fn read_rule(
    field: &Field,
    family: &str,
    kind: Option<&str>,
    shape: &Shape,
) -> Result<Option<Rule>, Cause> {
    let cell = |field: &Field| {
        shape
            .named(&field.text()?.to_lowercase())
            .ok_or_else(|| field.invalid("a cell of the board, such as r1c1"))
    };
    let list = |field: &Field| field.items()?.iter().map(cell).collect::<Result<Vec<_>, _>>();
    let cells = || list(&field.require("cells")?);
    let origin = || field.get("origin").map_or(Ok(0), |origin| cell(&origin));
    let whole = |key| field.get(key).map(|number| number.whole()).transpose();
    let line = |kind| -> Result<Rule, Cause> {
        let flag = |flag: Field| flag.value.as_bool().ok_or_else(|| flag.invalid("true or false"));
        Ok(Rule::Line {
            kind,
            cells: cells()?,
            closed: field.get("closed").map_or(Ok(false), flag)?,
        })
    };
    let edge = |key, expected, edges: [(&str, Edge); 2]| -> Result<Rule, Cause> {
        let (mark, pair) = (field.require(key)?, field.require("cells")?);
        let edge = named(&edges, mark.text()?).ok_or_else(|| mark.invalid(expected))?;
        Ok(Rule::Edge(edge, list(&pair)?.try_into().map_err(|_| pair.invalid("two cells"))?))
    };
    let (keys, rule) = match (family, kind) {
        ("grid", _) => ("origin", Rule::Grid { origin: origin()?, boxes: None }),
        ("box_grid", _) => {
            ("origin box count", Rule::Grid { origin: origin()?, boxes: Some(box_size(field)?) })
        }
        ("box", _) => ("cells", Rule::Box(cells()?)),
        ("cage", _) => ("cells sum", Rule::Cage { cells: cells()?, sum: whole("sum")? }),
        ("arrow", _) => {
            let lines =
                field.require("lines")?.items()?.iter().map(list).collect::<Result<_, _>>()?;
            ("bulb lines", Rule::Arrow { bulb: list(&field.require("bulb")?)?, lines })
        }
        ("line", Some("thermo")) => ("kind cells closed", line(Line::Thermo)?),
        ("line", Some("renban")) => ("kind cells closed", line(Line::Renban)?),
        ("line", Some("whisper")) => {
            let gap = whole("value")?.or((shape.digits == 9).then_some(USUAL_GAP));
            let gap = gap.ok_or_else(|| Cause::Missing(format!("{}.value", field.place)))?;
            ("kind cells closed value", line(Line::Whisper { gap })?)
        }
        ("edge", Some("kropki")) => (
            "kind cells color",
            edge(
                "color",
                "\"white\" or \"black\"",
                [("white", Edge::White), ("black", Edge::Black)],
            )?,
        ),
        ("edge", Some("xv")) => (
            "kind cells letter",
            edge("letter", "\"X\" or \"V\"", [("X", Edge::X), ("V", Edge::V)])?,
        ),
        ("cell", Some(kind @ ("odd" | "even"))) => {
            ("kind cells", Rule::Parity { odd: kind == "odd", cells: cells()? })
        }
        ("region", Some(kind)) => {
            let Some(kind) = named(&REGIONS, kind) else { return Ok(None) };
            ("kind cells", Rule::Region(kind, cells()?))
        }
        ("neighbours" | "neighbors", Some(kind)) => {
            let Some(kind) = named(&NEIGHBOURS, kind) else { return Ok(None) };
            ("kind", Rule::Neighbours(kind))
        }
        ("line" | "edge" | "cell" | "region", None) => {
            return Err(Cause::Missing(format!("{}.kind", field.place)));
        }
        _ => return Ok(None),
    };
    check_keys(field.object()?, &format!("type id label style {keys}"), &field.place)?;
    Ok(Some(rule))
}

fn box_size(rule: &Field) -> Result<(usize, usize), Cause> {
    let pair = |pair: &Field| match &pair.items()?[..] {
        [down, across] => Ok((down.whole()? as usize, across.whole()? as usize)),
        _ => Err(pair.invalid("two whole numbers")),
    };
    let (height, width) = pair(&rule.require("box")?)?;
    match rule.get("count") {
        Some(count) if pair(&count)? != (width, height) => {
            Err(count.invalid("the boxes down and across that fill one grid"))
        }
        _ => Ok((height, width)),
    }
}

fn named<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
}

fn name_of<T: PartialEq>(table: &[(&'static str, T)], value: &T) -> Option<&'static str> {
    table.iter().find(|entry| entry.1 == *value).map(|entry| entry.0)
}

pub(crate) fn write(layout: &Layout, dialect: Dialect) -> Value {
    layout.rules.iter().filter_map(|rule| write_rule(rule, &layout.shape, dialect)).collect()
}

fn write_rule(rule: &Rule, shape: &Shape, dialect: Dialect) -> Option<Value> {
    let names = |cells: &[usize]| shape.names(cells);
    let edge = |kind: &str, key: &str, mark: &str, cells: &[usize]| json!({"type": "edge", "kind": kind, key: mark, "cells": names(cells)});
    let mut value = match rule {
        Rule::Grid { origin, boxes } => {
            let is_current = dialect == Dialect::Current;
            json!({
                "type": if boxes.is_some() { "box_grid" } else { "grid" },
                "box": boxes,
                "count": boxes.filter(|_| is_current).map(|(height, width)| (width, height)),
                "origin": (*origin != 0 || !is_current).then(|| shape.name(*origin)),
            })
        }
        Rule::Box(cells) => json!({"type": "box", "cells": names(cells)}),
        Rule::Region(kind, cells) => {
            json!({"type": "region", "kind": name_of(&REGIONS, kind), "cells": names(cells)})
        }
        Rule::Cage { cells, sum } => json!({"type": "cage", "sum": sum, "cells": names(cells)}),
        Rule::Line { kind, cells, closed } => {
            let (kind, gap) = match kind {
                Line::Thermo => ("thermo", None),
                Line::Renban => ("renban", None),
                Line::Whisper { gap } => ("whisper", Some(gap)),
            };
            json!({"type": "line", "kind": kind, "value": gap, "closed": closed.then_some(true), "cells": names(cells)})
        }
        Rule::Arrow { bulb, lines } => {
            let lines: Vec<_> = lines.iter().map(|line| names(line)).collect();
            json!({"type": "arrow", "bulb": names(bulb), "lines": lines})
        }
        Rule::Edge(Edge::White, cells) => edge("kropki", "color", "white", cells),
        Rule::Edge(Edge::Black, cells) => edge("kropki", "color", "black", cells),
        Rule::Edge(Edge::X, cells) => edge("xv", "letter", "X", cells),
        Rule::Edge(Edge::V, cells) => edge("xv", "letter", "V", cells),
        Rule::Neighbours(kind) => json!({"type": "neighbours", "kind": name_of(&NEIGHBOURS, kind)}),
        Rule::Parity { odd, cells } => {
            json!({"type": "cell", "kind": if *odd { "odd" } else { "even" }, "cells": names(cells)})
        }
        Rule::Marks { .. } => return None,
    };
    value.as_object_mut()?.retain(|_, value| !value.is_null());
    Some(value)
}
