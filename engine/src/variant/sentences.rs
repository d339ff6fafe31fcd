//! The rules in plain words.

use super::{
    HouseKind, Layout, Shape,
    layout::House,
    mask::digits,
    rule::{Edge, Line, Neighbours, Region, Rule},
};
use crate::human::words::{and, or};

/// One sentence for each kind of rule.
pub(super) fn meanings(layout: &Layout) -> Vec<String> {
    let mut sentences = Vec::new();
    for sentence in layout.rules.iter().map(|rule| rule.meaning(layout)) {
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    sentences
}

impl Layout {
    /// Such as `row 3`, `box 5` or `the window at r2c2`.
    pub(super) fn house_name(&self, house: &House) -> String {
        let rule = &self.rules[house.rule];
        let Rule::Grid { boxes, .. } = rule else { return rule.name(&self.shape) };
        let (row, column) = self.shape.locate(house.cells[0]);
        let is_alone = self.shape.area() == self.shape.side().pow(2);
        let grid = if is_alone { String::new() } else { format!(" of {}", rule.name(&self.shape)) };
        match (house.kind, *boxes) {
            (HouseKind::Row, _) => format!("row {}{grid}", row + 1),
            (HouseKind::Column, _) => format!("column {}{grid}", column + 1),
            (_, Some((_, width))) if is_alone => format!("box {}", row + column / width + 1),
            _ => format!("the box at {}", self.shape.name(house.cells[0])),
        }
    }

    pub(super) fn house_names(&self, houses: &[usize]) -> String {
        and(houses.iter().map(|&house| self.house_name(&self.houses[house])))
    }

    /// Where to look for `cell`, without naming it if it has a house.
    pub(super) fn around(&self, cell: usize) -> String {
        match self.houses.iter().find(|house| house.cells.contains(&cell)) {
            Some(house) => format!("in {}", self.house_name(house)),
            None => format!("at {}", self.shape.name(cell)),
        }
    }
}

impl Region {
    fn noun(self) -> &'static str {
        match self {
            Self::Diagonal => "diagonal",
            Self::Window => "window",
            Self::Disjoint => "disjoint group",
            Self::Extra => "extra region",
        }
    }
}

impl Rule {
    pub(super) fn meaning(&self, layout: &Layout) -> String {
        let top = layout.shape.digits;
        let grids = if layout.grids().count() > 1 { " of each grid" } else { "" };
        match self {
            Self::Grid { boxes: Some((height, width)), .. } => {
                return format!("Every row, column and {height}×{width} box{grids} holds each digit from 1 to {top} once.");
            }
            Self::Grid { boxes: None, .. } => {
                return format!("Every row and column{grids} holds each digit from 1 to {top} once.");
            }
            Self::Line { kind: Line::Whisper { gap }, .. } => {
                return format!("Neighbours along a green whisper line differ by at least {gap}.");
            }
            Self::Box(_) => "No digit repeats in a region with a thick outline.",
            Self::Region(Region::Diagonal, _) => "No digit repeats along a marked diagonal.",
            Self::Region(Region::Window, _) => "No digit repeats in a shaded window.",
            Self::Region(Region::Disjoint, _) => "Cells in the same place in their boxes hold different digits.",
            Self::Region(Region::Extra, _) => "No digit repeats in a shaded region.",
            Self::Cage { sum: Some(_), .. } => "The digits in a dashed cage add up to its number, and do not repeat.",
            Self::Cage { sum: None, .. } => "No digit repeats in a dashed cage that has no number.",
            Self::Line { kind: Line::Thermo, .. } => "Digits rise along a thermometer, from its bulb to its tip.",
            Self::Line { kind: Line::Renban, .. } => "A purple renban line holds a run of consecutive digits, in any order.",
            Self::Arrow { .. } => "The digits along an arrow add up to the number in its bulb.",
            Self::Edge(Edge::White | Edge::Black, _) => {
                "Digits across a white dot differ by 1, and across a black dot one is double the other; \
                 not every such pair has a dot."
            }
            Self::Edge(Edge::X | Edge::V, _) => {
                "Digits across an X add up to 10, and across a V to 5; not every such pair is marked."
            }
            Self::Neighbours(Neighbours::AntiKnight) => "Cells a chess knight's move apart hold different digits.",
            Self::Neighbours(Neighbours::AntiKing) => "Cells that touch, even at a corner, hold different digits.",
            Self::Neighbours(Neighbours::NonConsecutive) => "Cells that share a side never hold consecutive digits.",
            Self::Parity { .. } => "A grey circle holds an odd digit, and a grey square an even one.",
            Self::Marks { .. } => "A cell with pencil marks holds one of them.",
        }
        .to_owned()
    }

    /// What kind of thing it is, such as `cage`.
    pub(crate) fn noun(&self) -> &'static str {
        match self {
            Self::Grid { .. } => "grid",
            Self::Box(_) => "region",
            Self::Region(kind, _) => kind.noun(),
            Self::Cage { .. } => "cage",
            Self::Line { kind: Line::Thermo, .. } => "thermometer",
            Self::Line { kind: Line::Whisper { .. }, .. } => "whisper line",
            Self::Line { kind: Line::Renban, .. } => "renban line",
            Self::Arrow { .. } => "arrow",
            Self::Edge(Edge::White, _) => "white dot",
            Self::Edge(Edge::Black, _) => "black dot",
            Self::Edge(Edge::X, _) => "X",
            Self::Edge(Edge::V, _) => "V",
            Self::Neighbours(Neighbours::AntiKnight) => "anti-knight rule",
            Self::Neighbours(Neighbours::AntiKing) => "anti-king rule",
            Self::Neighbours(Neighbours::NonConsecutive) => "non-consecutive rule",
            Self::Parity { odd: true, .. } => "odd mark",
            Self::Parity { odd: false, .. } => "even mark",
            Self::Marks { .. } => "list of pencil marks",
        }
    }

    /// Enough to find it on the board, such as `the cage at r1c1`.
    pub(super) fn name(&self, shape: &Shape) -> String {
        let place = match self {
            Self::Grid { origin: cell, .. } | Self::Marks { cell, .. } => {
                format!(" at {}", shape.name(*cell))
            }
            Self::Line { cells, .. }
            | Self::Arrow { bulb: cells, .. }
            | Self::Region(Region::Diagonal, cells) => {
                format!(" from {}", shape.name(cells[0]))
            }
            Self::Box(cells) | Self::Region(_, cells) | Self::Cage { cells, .. } => {
                format!(" at {}", shape.name(cells.iter().copied().min().unwrap_or(0)))
            }
            Self::Edge(_, cells) => format!(" between {}", and(shape.names(cells))),
            Self::Neighbours(_) | Self::Parity { .. } => String::new(),
        };
        format!("the {}{place}", self.noun())
    }

    /// A sentence with all that a drawing of it shows. `None` if it has no place of its own.
    pub(super) fn location(&self, shape: &Shape) -> Option<String> {
        let noun = self.noun();
        let a = if noun.starts_with(['a', 'e', 'X']) { "An" } else { "A" };
        let list = |cells: &[usize]| and(shape.names(cells));
        Some(match self {
            Self::Grid { .. } | Self::Neighbours(_) => return None,
            Self::Cage { cells, sum: Some(sum) } => {
                format!("A cage of {sum} covers {}.", list(cells))
            }
            Self::Box(cells) | Self::Region(_, cells) | Self::Cage { cells, .. } => {
                format!("{a} {noun} covers {}.", list(cells))
            }
            Self::Line { kind: Line::Thermo, cells, .. } => {
                format!(
                    "A thermometer rises from {} through {}.",
                    list(&cells[..1]),
                    list(&cells[1..])
                )
            }
            Self::Line { cells, closed, .. } => {
                format!(
                    "A {noun} {} through {}.",
                    if *closed { "loops" } else { "runs" },
                    list(cells)
                )
            }
            Self::Arrow { bulb, lines } => {
                let lines: Vec<_> = lines.iter().map(|line| list(line)).collect();
                format!(
                    "An arrow runs from {} through {}.",
                    list(bulb),
                    lines.join(", and another through ")
                )
            }
            Self::Edge(_, cells) => format!("{a} {noun} lies between {}.", list(cells)),
            Self::Parity { odd, cells } => {
                let verb = if cells.len() == 1 { "is" } else { "are" };
                format!("{} {verb} {}.", list(cells), if *odd { "odd" } else { "even" })
            }
            Self::Marks { cell, digits: marks } => {
                format!("{} is {}.", shape.name(*cell), or(digits(*marks)))
            }
        })
    }
}
