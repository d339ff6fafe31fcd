//! A board and its rules, in the form that the solvers read.

use std::{collections::HashSet, sync::OnceLock};

use super::{
    Shape,
    clue::Clue,
    human::Subgrid,
    leftovers::{self, Leftover},
    rule::{Line, Neighbours, Rule},
    totals::{self, Total},
};

/// In the order in which people see things in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    /// A piece of a jigsaw is one too.
    Box,
    Row,
    Column,
    /// A diagonal, a window or the like.
    Region,
}

/// Cells that hold every digit once.
#[derive(Debug)]
pub(super) struct House {
    pub kind: HouseKind,
    pub cells: Vec<usize>,
    pub rule: usize,
}

/// A cell that may not hold the same digit, and the first rule that says so.
#[derive(Clone, Copy, Debug)]
struct Peer {
    cell: u16,
    rule: u16,
}

#[derive(Debug)]
pub(crate) struct Layout {
    pub shape: Shape,
    pub rules: Vec<Rule>,
    pub(super) houses: Vec<House>,
    /// Everything that the rules ask beyond "no repeats".
    pub(super) clues: Vec<Clue>,
    /// For each cell, the clues that it is part of.
    pub(super) clues_of: Vec<Vec<usize>>,
    peers: Vec<Vec<Peer>>,
    /// One bit for each ordered pair of cells.
    sight: Vec<u64>,
    totals: OnceLock<Vec<Total>>,
    leftovers: OnceLock<Vec<Leftover>>,
    subgrids: OnceLock<Vec<Subgrid>>,
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.shape == other.shape && self.rules == other.rules
    }
}

impl Eq for Layout {}

impl Layout {
    pub const MAX_RULES: usize = 2000;
    pub const MAX_GRIDS: usize = 32;

    /// No rule may have a [flaw](Rule::flaw). One that is stated twice counts once.
    pub fn new(shape: Shape, mut rules: Vec<Rule>) -> Self {
        let mut stated = HashSet::new();
        rules.retain(|rule| stated.insert(rule.clone()));
        let area = shape.area();
        let mut layout = Self {
            houses: Vec::new(),
            clues: Vec::new(),
            clues_of: vec![Vec::new(); area],
            peers: vec![Vec::new(); area],
            sight: vec![0; (area * area).div_ceil(64)],
            totals: OnceLock::new(),
            leftovers: OnceLock::new(),
            subgrids: OnceLock::new(),
            shape,
            rules: Vec::new(),
        };
        // Houses first, so that a repeat in a row is never blamed on a cage.
        let mut ordered: Vec<_> = rules.iter().enumerate().collect();
        ordered.sort_by_key(|(_, rule)| !matches!(rule, Rule::Grid { .. } | Rule::Box(_)));
        for &(index, rule) in &ordered {
            layout.add_groups(index, rule);
        }
        layout.houses.sort_by_key(|house| house.kind);
        for (index, rule) in ordered {
            layout.clues.extend(Clue::of_rule(index, rule, &layout));
        }
        for (index, clue) in layout.clues.iter().enumerate() {
            clue.cells.iter().for_each(|&cell| layout.clues_of[cell].push(index));
        }
        Self { rules, ..layout }
    }

    fn add_groups(&mut self, index: usize, rule: &Rule) {
        match rule {
            Rule::Grid { origin, boxes } => {
                let ((top, left), side) = (self.shape.locate(*origin), self.shape.side());
                let lines = [(HouseKind::Row, (1, side)), (HouseKind::Column, (side, 1))];
                for (kind, (height, width)) in
                    lines.into_iter().chain(boxes.map(|size| (HouseKind::Box, size)))
                {
                    for number in 0..side {
                        let (down, across) = (number / (side / width), number % (side / width));
                        let cells = self.shape.rectangle(
                            top + down * height,
                            left + across * width,
                            height,
                            width,
                        );
                        self.add_house(kind, cells, index);
                    }
                }
            }
            Rule::Box(cells) => self.add_house(HouseKind::Box, cells.clone(), index),
            Rule::Region(_, cells) => self.add_house(HouseKind::Region, cells.clone(), index),
            Rule::Cage { cells, .. }
            | Rule::Line { kind: Line::Thermo | Line::Renban, cells, .. } => {
                self.separate(cells, index);
            }
            Rule::Neighbours(kind @ (Neighbours::AntiKnight | Neighbours::AntiKing)) => {
                for pair in Vec::from_iter(kind.pairs(&self.shape)) {
                    self.separate(&pair, index);
                }
            }
            _ => {}
        }
    }

    fn add_house(&mut self, kind: HouseKind, mut cells: Vec<usize>, rule: usize) {
        self.separate(&cells, rule);
        cells.sort_unstable();
        if cells.len() == self.shape.side() && self.houses.iter().all(|house| house.cells != cells)
        {
            self.houses.push(House { kind, cells, rule });
        }
    }

    fn separate(&mut self, cells: &[usize], rule: usize) {
        for &one in cells {
            for &other in cells {
                if one != other && !self.sees(one, other) {
                    let pair = one * self.shape.area() + other;
                    self.sight[pair / 64] |= 1 << (pair % 64);
                    self.peers[one].push(Peer { cell: other as u16, rule: rule as u16 });
                }
            }
        }
    }

    pub fn is_classic(&self) -> bool {
        self.rules == [Rule::CLASSIC] && self.shape == Shape::square(9)
    }

    /// Whether the two are different cells that may not hold the same digit.
    pub(super) fn sees(&self, one: usize, other: usize) -> bool {
        let pair = one * self.shape.area() + other;
        self.sight[pair / 64] >> (pair % 64) & 1 == 1
    }

    pub(super) fn all_differ(&self, cells: &[usize]) -> bool {
        (0..cells.len()).all(|n| cells[..n].iter().all(|&earlier| self.sees(earlier, cells[n])))
    }

    pub(super) fn peers(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        self.peers[cell].iter().map(|peer| usize::from(peer.cell))
    }

    /// Each grid's top left cell, and the size of its boxes.
    pub(super) fn grids(&self) -> impl Iterator<Item = (usize, Option<(usize, usize)>)> {
        self.rules.iter().filter_map(|rule| match *rule {
            Rule::Grid { origin, boxes } => Some((origin, boxes)),
            _ => None,
        })
    }

    /// The sums that follow from the cages. Only the human solver needs them.
    pub(super) fn totals(&self) -> &[Total] {
        self.totals.get_or_init(|| totals::derive(self))
    }

    pub(super) fn leftovers(&self) -> &[Leftover] {
        self.leftovers.get_or_init(|| leftovers::derive(self))
    }

    pub(super) fn subgrids(&self) -> &[Subgrid] {
        self.subgrids.get_or_init(|| Subgrid::all(self))
    }

    /// Each rule that `digit` in `cell` visibly breaks, with the filled cells that show it.
    pub(super) fn breaches(
        &self,
        grid: &[u8],
        cell: usize,
        digit: u8,
    ) -> impl Iterator<Item = (usize, Vec<usize>)> {
        let repeats =
            self.peers[cell].iter().filter(move |peer| grid[usize::from(peer.cell)] == digit);
        let clues = self.clues_of[cell].iter().map(|&clue| &self.clues[clue]);
        repeats.map(|peer| (usize::from(peer.rule), vec![usize::from(peer.cell)])).chain(
            clues.filter_map(move |clue| {
                Some((clue.rule, clue.breach(grid, cell, digit, self.shape.digits)?))
            }),
        )
    }

    /// Whether every cell is filled and no rule is broken.
    pub fn is_solved_by(&self, grid: &[u8]) -> bool {
        let is_right =
            |cell| grid[cell] != 0 && self.breaches(grid, cell, grid[cell]).next().is_none();
        self.shape.cells().all(is_right)
    }
}
