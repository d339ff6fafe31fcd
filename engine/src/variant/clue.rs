//! What a rule asks of a few cells, and which digits visibly break it.
//!
//! "Visibly" means by the digits on the board and that one clue, with no candidates. On a full
//! board it is exactly the rule.

use super::{
    Layout,
    mask::{self, Mask, between, bit},
    rule::{Edge, Line, Neighbours, Rule},
};

const ODD: Mask = 0b1_0101_0101;

#[derive(Clone, Debug)]
pub(super) struct Clue {
    pub kind: Kind,
    pub cells: Vec<usize>,
    pub rule: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Kind {
    /// One cell.
    Only(Mask),
    /// Two cells: for each digit in one, the digits that the other may hold.
    Pair([Mask; 9]),
    Thermo,
    Renban,
    Sum {
        sum: u32,
        all_differ: bool,
    },
    /// The first `bulb` cells are the number, and the rest add up to it.
    Arrow {
        bulb: usize,
        all_differ: bool,
    },
}

impl Edge {
    pub(super) fn joins(self, one: u8, other: u8) -> bool {
        match self {
            Self::White => one.abs_diff(other) == 1,
            Self::Black => one == 2 * other || other == 2 * one,
            Self::X => one + other == 10,
            Self::V => one + other == 5,
        }
    }
}

impl Clue {
    pub fn of_rule(index: usize, rule: &Rule, layout: &Layout) -> Vec<Self> {
        let clue = |kind, cells: &[usize]| Self { kind, cells: cells.to_vec(), rule: index };
        let pair = |cells: [usize; 2], fits: &dyn Fn(u8, u8) -> bool| {
            let differ = layout.sees(cells[0], cells[1]);
            let partners = |one: u8| {
                (1..=9)
                    .filter(|&other| fits(one, other) && !(differ && one == other))
                    .map(bit)
                    .sum()
            };
            clue(Kind::Pair(std::array::from_fn(|index| partners(index as u8 + 1))), &cells)
        };
        match rule {
            Rule::Cage { cells, sum: Some(sum) } => {
                vec![clue(Kind::Sum { sum: *sum, all_differ: true }, cells)]
            }
            Rule::Line { kind: Line::Thermo, cells, .. } => vec![clue(Kind::Thermo, cells)],
            Rule::Line { kind: Line::Renban, cells, .. } => vec![clue(Kind::Renban, cells)],
            Rule::Line { kind: Line::Whisper { gap }, cells, closed } => {
                let links = cells.iter().zip(cells.iter().cycle().skip(1));
                let is_apart = |one: u8, other| u32::from(one.abs_diff(other)) >= *gap;
                let links = links.take(cells.len() - usize::from(!closed));
                links.map(|(&one, &other)| pair([one, other], &is_apart)).collect()
            }
            Rule::Arrow { bulb, lines } => {
                let kind =
                    |line| Kind::Arrow { bulb: bulb.len(), all_differ: layout.all_differ(line) };
                lines.iter().map(|line| clue(kind(line), &[&bulb[..], line].concat())).collect()
            }
            Rule::Edge(edge, cells) => vec![pair(*cells, &|one, other| edge.joins(one, other))],
            Rule::Neighbours(kind @ Neighbours::NonConsecutive) => {
                let pairs = kind.pairs(&layout.shape);
                pairs.map(|cells| pair(cells, &|one, other| one.abs_diff(other) != 1)).collect()
            }
            Rule::Parity { odd, cells } => {
                let kind = Kind::Only(if *odd { ODD } else { !ODD });
                cells.iter().map(|&cell| clue(kind, &[cell])).collect()
            }
            Rule::Marks { cell, digits } => vec![clue(Kind::Only(*digits), &[*cell])],
            _ => Vec::new(),
        }
    }

    /// The digits up to `top` that `cell` can take without visibly breaking the clue.
    pub fn allows(&self, grid: &[u8], cell: usize, top: u8) -> Mask {
        let all = between(1, top.into());
        let others = self.cells.iter().filter(|&&other| other != cell).map(|&other| grid[other]);
        let placed = others.clone().filter(|&digit| digit != 0);
        all & match self.kind {
            Kind::Only(digits) => digits,
            Kind::Pair(partners) => placed.fold(all, |_, digit| partners[usize::from(digit) - 1]),
            Kind::Thermo => {
                let (below, above) = self.distances(cell);
                let room = between(1 + below, i32::from(top) - above);
                self.cells.iter().fold(room, |room, &other| room & self.beside(grid, cell, other))
            }
            Kind::Renban => {
                self.cells.iter().fold(all, |room, &other| room & self.beside(grid, cell, other))
            }
            Kind::Sum { sum, .. } => {
                let empty = others.filter(|&digit| digit == 0).count();
                let missing = sum as i32 - placed.clone().map(i32::from).sum::<i32>();
                let unused = placed.fold(all, |unused, digit| unused & !bit(digit));
                let reaches = |&digit: &u8| {
                    let rest = mask::digits(unused & !bit(digit)).map(i32::from);
                    let spare = rest.clone().count().saturating_sub(empty);
                    let (least, most) = (rest.clone().take(empty).sum(), rest.skip(spare).sum());
                    (least..=most).contains(&(missing - i32::from(digit)))
                };
                mask::digits(unused).filter(reaches).map(bit).sum()
            }
            Kind::Arrow { bulb, .. } => {
                let (bulb, shaft) = self.cells.split_at(bulb);
                let balances = |&digit: &u8| {
                    let read = |cells: &[usize], base: u32, blank: u8| {
                        let held =
                            cells.iter().map(|&at| if at == cell { digit } else { grid[at] });
                        held.fold(0, |total, held| {
                            total * base + u32::from(if held == 0 { blank } else { held })
                        })
                    };
                    read(bulb, 10, 1) <= read(shaft, 1, top)
                        && read(shaft, 1, 1) <= read(bulb, 10, top)
                };
                (1..=top).filter(balances).map(bit).sum()
            }
        }
    }

    /// How many cells of the line come before `cell`, and how many after.
    fn distances(&self, cell: usize) -> (i32, i32) {
        let before = self.cells.iter().take_while(|&&other| other != cell).count() as i32;
        (before, self.cells.len() as i32 - 1 - before)
    }

    /// On a thermometer or a renban line, what the digit in `other` leaves for `cell`.
    fn beside(&self, grid: &[u8], cell: usize, other: usize) -> Mask {
        let digit = i32::from(grid[other]);
        if digit == 0 || other == cell {
            return Mask::MAX;
        }
        let reach = self.cells.len() as i32 - 1;
        match (self.kind, self.distances(cell).0 - self.distances(other).0) {
            (Kind::Renban, _) => between(digit - reach, digit + reach),
            (_, ahead @ 1..) => between(digit + ahead, 9),
            (_, behind) => between(1, digit + behind),
        }
    }

    /// If `digit` in `cell` visibly breaks the clue, the filled cells that show it.
    pub fn breach(&self, grid: &[u8], cell: usize, digit: u8, top: u8) -> Option<Vec<usize>> {
        let shows = |&other: &usize| match self.kind {
            Kind::Thermo | Kind::Renban => self.beside(grid, cell, other) & bit(digit) == 0,
            _ => other != cell && grid[other] != 0,
        };
        let is_broken = self.allows(grid, cell, top) & bit(digit) == 0;
        is_broken.then(|| self.cells.iter().copied().filter(shows).collect())
    }
}
