//! Which puzzles from a file can be played: those with only the kinds of rule that a page can draw.

use super::{Twist, TwistKind};
use crate::{
    Board,
    variant::{
        Puzzle, Rules, Shape, board_of,
        rule::{Edge, Line, Neighbours, Region, Rule},
    },
};

/// Every snapshot of a game carries them all. A dot on every edge and a cage in every cell are 225.
const MAX_RULES: usize = 300;
/// Filling notes looks at each. Those 225 rules name 369.
const MAX_CELLS_NAMED: usize = 700;

impl Puzzle {
    /// Its twist, its rules, and the position to solve. The error says what it has that no game can.
    pub fn to_game(&self) -> Result<(Twist, Rules, Board), String> {
        let (shape, rules) = (&self.layout.shape, &self.layout.rules);
        if *shape != Shape::square(9) {
            return Err("a board that is not one 9×9 grid".to_owned());
        }
        if rules.len() > MAX_RULES {
            return Err(format!("more than {MAX_RULES} rules"));
        }
        let named = |rule: &Rule| match rule {
            Rule::Parity { cells, .. } => cells.len(),
            _ => rule.place().len(),
        };
        if rules.iter().map(named).sum::<usize>() > MAX_CELLS_NAMED {
            return Err(format!("rules that name more than {MAX_CELLS_NAMED} cells in all"));
        }
        let pieces = rules.iter().filter(|rule| matches!(rule, Rule::Box(_))).map(Rule::place);
        let pieces: Vec<_> = pieces.collect();
        let is_tiled = pieces.len() == 9
            && shape.cells().all(|cell| pieces.iter().any(|it| it.contains(&cell)));
        let is_jigsaw = is_tiled && rules.contains(&Rule::Grid { origin: 0, boxes: None });
        let grids = self.layout.grids().count();
        if grids != 1 || !(is_jigsaw || pieces.is_empty() && rules.contains(&Rule::CLASSIC)) {
            return Err("boxes that are neither the 3×3 ones nor nine jigsaw regions".to_owned());
        }
        let mut gaps = rules.iter().filter_map(|rule| match rule {
            Rule::Line { kind: Line::Whisper { gap }, .. } => Some(gap),
            _ => None,
        });
        if gaps.next().is_some_and(|first| gaps.any(|gap| gap != first)) {
            return Err("whispers with different gaps, which would look alike".to_owned());
        }
        let others = rules.iter().filter(|rule| !matches!(rule, Rule::Grid { .. }));
        let kinds = others.map(|rule| kind_of(rule).ok_or_else(|| rule.name(shape)));
        let kinds: Vec<_> = kinds.collect::<Result<_, _>>()?;
        if kinds.is_empty() {
            return Err("no variant rule".to_owned());
        }
        Ok((Twist::of(kinds), Rules(self.layout.clone()), board_of(&self.board().0)))
    }
}

fn kind_of(rule: &Rule) -> Option<TwistKind> {
    let is_diagonal = |cells: &[usize]| {
        Rule::diagonals(9).iter().any(|it| it.place().iter().all(|cell| cells.contains(cell)))
    };
    Some(match rule {
        Rule::Box(_) => TwistKind::Jigsaw,
        Rule::Region(Region::Diagonal, cells) if is_diagonal(cells) => TwistKind::Diagonal,
        Rule::Region(Region::Window, _) => TwistKind::Window,
        Rule::Neighbours(Neighbours::AntiKnight) => TwistKind::AntiKnight,
        Rule::Neighbours(Neighbours::AntiKing) => TwistKind::AntiKing,
        Rule::Cage { .. } => TwistKind::Killer,
        Rule::Line { kind: Line::Thermo, .. } => TwistKind::Thermo,
        Rule::Edge(Edge::White | Edge::Black, _) => TwistKind::Kropki,
        Rule::Parity { .. } => TwistKind::OddEven,
        Rule::Region(Region::Disjoint, _) => TwistKind::Disjoint,
        Rule::Region(Region::Extra, _) => TwistKind::Extra,
        Rule::Neighbours(Neighbours::NonConsecutive) => TwistKind::NonConsecutive,
        Rule::Line { kind: Line::Whisper { .. }, .. } => TwistKind::Whisper,
        Rule::Line { kind: Line::Renban, .. } => TwistKind::Renban,
        Rule::Arrow { .. } => TwistKind::Arrow,
        Rule::Edge(Edge::X | Edge::V, _) => TwistKind::Xv,
        _ => return None,
    })
}
