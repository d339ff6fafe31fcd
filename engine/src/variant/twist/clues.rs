//! Draws cages, thermometers, dots and odd and even marks that a full grid obeys.

use std::sync::LazyLock;

use super::{Twist, TwistKind, cover::Cover};
use crate::{
    Cell, Tier,
    rng::Rng,
    variant::{
        Shape,
        rule::{Edge, Line, Neighbours, Rule},
    },
};

static BOARD: LazyLock<Shape> = LazyLock::new(|| Shape::square(9));
const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const CORNERS: [(isize, isize); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
const CAGE_SIZES: [usize; 7] = [2, 2, 3, 3, 3, 4, 5];
const THERMO_LENGTHS: [usize; 5] = [3, 4, 4, 5, 6];

/// The cells that share a side with `cell`.
pub(super) fn beside(cell: usize) -> impl Iterator<Item = usize> {
    SIDES.into_iter().filter_map(move |step| BOARD.step(cell, step))
}

pub(super) struct Canvas<'a> {
    solution: &'a [u8],
    /// Thermometers and odd and even marks are both grey, so they must not overlap.
    is_shaded: [bool; Cell::COUNT],
    /// Two kinds of clue share the board, with fewer of each.
    is_shared: bool,
    /// Many clues make many easy steps, which use up a tier's difficulty before its technique is
    /// needed.
    is_sparse: bool,
    is_plain_killer: bool,
}

impl<'a> Canvas<'a> {
    pub fn new(solution: &'a [u8], twist: Twist, tier: Tier) -> Self {
        let drawn = twist.kinds().filter(|&kind| kind >= TwistKind::Killer).count();
        let is_sparse = (Tier::Advanced..=Tier::Fiendish).contains(&tier);
        Self {
            solution,
            is_shaded: [false; Cell::COUNT],
            is_shared: drawn > 1,
            is_sparse,
            is_plain_killer: twist.is_plain_killer(),
        }
    }

    pub fn draw(&mut self, kind: TwistKind, rng: &mut Rng) -> Vec<Rule> {
        let thirds = if self.is_shared { 2 } else { 3 };
        let mut amount =
            |least: usize, most: usize| (least + rng.below(most - least + 1)) * thirds / 3;
        match kind {
            TwistKind::Killer if self.is_plain_killer => {
                Cover::random(self.solution, &CAGE_SIZES, rng).rules()
            }
            TwistKind::Killer if self.is_sparse => self.cages(amount(24, 48), rng),
            TwistKind::Kropki if self.is_sparse => self.dots(amount(12, 18), rng),
            TwistKind::Killer => self.cages(amount(48, 81), rng),
            TwistKind::Thermo => self.thermometers(amount(6, 9), rng),
            TwistKind::Kropki => self.dots(amount(15, 26), rng),
            TwistKind::OddEven => self.parities(amount(18, 30), rng),
            _ => Vec::new(),
        }
    }

    fn cages(&self, cells_to_cover: usize, rng: &mut Rng) -> Vec<Rule> {
        let (mut cages, mut caged) = (Vec::new(), Vec::new());
        for start in rng.shuffled(0..Cell::COUNT) {
            if caged.len() >= cells_to_cover || caged.contains(&start) {
                continue;
            }
            let mut cells = vec![start];
            for _ in 1..CAGE_SIZES[rng.below(CAGE_SIZES.len())] {
                let is_new = |&next: &usize| {
                    cells.iter().all(|&cell| self.solution[cell] != self.solution[next])
                };
                let near = cells.iter().flat_map(|&cell| beside(cell)).filter(is_new);
                let next = rng.shuffled(near.filter(|next| !caged.contains(next))).pop();
                cells.extend(next);
            }
            if cells.len() > 1 {
                cells.sort_unstable();
                caged.extend_from_slice(&cells);
                cages.push(cells);
            }
        }
        cages.sort_unstable();
        let sum = |cells: &[usize]| cells.iter().map(|&cell| u32::from(self.solution[cell])).sum();
        cages.into_iter().map(|cells| Rule::Cage { sum: Some(sum(&cells)), cells }).collect()
    }

    fn thermometers(&mut self, count: usize, rng: &mut Rng) -> Vec<Rule> {
        let mut rules = Vec::new();
        for bulb in rng.shuffled(0..Cell::COUNT) {
            if rules.len() == count || self.is_shaded[bulb] {
                continue;
            }
            let mut cells = vec![bulb];
            for _ in 1..THERMO_LENGTHS[rng.below(THERMO_LENGTHS.len())] {
                cells.extend(self.rise(&cells, rng));
            }
            if cells.len() >= 3 {
                cells.iter().for_each(|&cell| self.is_shaded[cell] = true);
                rules.push(Rule::Line { kind: Line::Thermo, cells, closed: false });
            }
        }
        rules
    }

    /// A small step up from the line's tip. A slanting one crosses no line, its own included.
    fn rise(&self, line: &[usize], rng: &mut Rng) -> Option<usize> {
        let &tip = line.last()?;
        let is_taken = |cell: usize| self.is_shaded[cell] || line.contains(&cell);
        let is_clear = |&(down, across): &(isize, isize)| {
            ![(down, 0), (0, across)]
                .into_iter()
                .all(|step| BOARD.step(tip, step).is_some_and(is_taken))
        };
        let slanting =
            CORNERS.into_iter().filter(is_clear).filter_map(|step| BOARD.step(tip, step));
        let options = beside(tip)
            .chain(slanting)
            .filter(|&next| !is_taken(next) && self.solution[next] > self.solution[tip]);
        let cost =
            |&next: &usize| self.solution[next] + if BOARD.share_side(tip, next) { 0 } else { 2 };
        rng.shuffled(options).into_iter().min_by_key(cost)
    }

    fn dots(&self, count: usize, rng: &mut Rng) -> Vec<Rule> {
        let dot = |cells: [usize; 2]| {
            let fits = |edge: &Edge| edge.joins(self.solution[cells[0]], self.solution[cells[1]]);
            Some((cells, [Edge::Black, Edge::White].into_iter().find(fits)?))
        };
        let mut dots = rng.shuffled(Neighbours::NonConsecutive.pairs(&BOARD).filter_map(dot));
        dots.truncate(count);
        dots.sort_unstable_by_key(|&(cells, _)| cells);
        dots.into_iter().map(|(cells, edge)| Rule::Edge(edge, cells)).collect()
    }

    fn parities(&self, count: usize, rng: &mut Rng) -> Vec<Rule> {
        let mut cells = rng.shuffled((0..Cell::COUNT).filter(|&cell| !self.is_shaded[cell]));
        cells.truncate(count);
        cells.sort_unstable();
        let (odd, even): (Vec<_>, _) =
            cells.into_iter().partition(|&cell| self.solution[cell] % 2 == 1);
        let marks = [(true, odd), (false, even)].into_iter().filter(|(_, cells)| !cells.is_empty());
        marks.map(|(odd, cells)| Rule::Parity { odd, cells }).collect()
    }
}
