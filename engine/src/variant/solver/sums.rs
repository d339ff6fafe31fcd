//! Sums that follow from the houses and cages: the rule of 45, taken further than people take it.
//!
//! Each house and each cage is an equation. Adding and subtracting them gives others, and those
//! with few cells let the search see a wrong total long before any cage is full.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
};

use super::constraint::{Constraint, MAX_SUM_CELLS};
use crate::variant::{
    Layout,
    totals::{house_total, separate_cages},
};

/// These keep the derivation to a few milliseconds for one grid. More tries find little more.
const TRIES_PER_HOUSE: usize = 75;
const MOST_TRIES: usize = 20_000;
/// A longer equation seldom leads to a short one.
const MAX_EQUATION_SIZE: usize = 24;

/// The cells' digits, each times its factor, add up to `total`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Equation {
    factors: Vec<i8>,
    total: i32,
}

impl Equation {
    fn add(&mut self, cells: &[usize], sum: u32, times: i8) {
        cells.iter().for_each(|&cell| self.factors[cell] += times);
        self.total += i32::from(times) * sum as i32;
    }

    fn size(&self) -> usize {
        self.factors.iter().map(|factor| usize::from(factor.unsigned_abs())).sum()
    }

    fn cells_with(&self, factor: i8) -> Vec<usize> {
        (0..self.factors.len()).filter(|&cell| self.factors[cell] == factor).collect()
    }

    /// Adds or subtracts each cage for as long as that makes the equation smaller.
    fn shorten(&mut self, cages: &[(&[usize], u32)]) {
        for &(cells, sum) in cages {
            for sign in [1, -1] {
                while 2 * cells.iter().filter(|&&cell| self.factors[cell].signum() == sign).count()
                    > cells.len()
                {
                    self.add(cells, sum, -sign);
                }
            }
        }
    }

    /// The same for equations that differ only by their sign and by whole cages.
    fn key(&self, cages: &[(&[usize], u32)]) -> Vec<i8> {
        let mut key = self.factors.clone();
        for &(cells, _) in cages {
            let first = key[cells[0]];
            cells.iter().for_each(|&cell| key[cell] -= first);
        }
        let sign = key.iter().find(|&&factor| factor != 0).map_or(0, |factor| factor.signum());
        key.iter_mut().for_each(|factor| *factor *= sign);
        key
    }
}

/// The shortest sums, found by adding houses to the shortest equations so far.
pub(super) fn derive(layout: &Layout) -> Vec<Constraint<'_>> {
    let cages: Vec<_> =
        separate_cages(layout).into_iter().map(|(cage, sum)| (&cage.cells[..], sum)).collect();
    if cages.is_empty() {
        return Vec::new();
    }
    let nothing = Equation { factors: vec![0; layout.shape.area()], total: 0 };
    let mut seen = HashSet::from([nothing.key(&cages)]);
    let mut queue = BinaryHeap::from([Reverse((0, nothing.clone()))]);
    // A whole grid gives the sum of its uncaged cells, or shows that its cages cannot be right.
    for (origin, _) in layout.grids() {
        let ((top, left), side) = (layout.shape.locate(origin), layout.shape.side());
        let mut whole = nothing.clone();
        whole.add(
            &layout.shape.rectangle(top, left, side, side),
            side as u32 * house_total(layout),
            1,
        );
        whole.shorten(&cages);
        if whole.size() == 0 && whole.total != 0 {
            return vec![Constraint::impossible(origin)];
        } else if whole.size() <= MAX_EQUATION_SIZE && seen.insert(whole.key(&cages)) {
            queue.push(Reverse((whole.size(), whole)));
        }
    }
    let mut tries = 0..MOST_TRIES.min(TRIES_PER_HOUSE * layout.houses.len());
    let mut sums = Vec::new();
    while let Some(Reverse((size, equation))) = queue.pop() {
        let moves = layout.houses.iter().flat_map(|house| [(&house.cells, 1), (&house.cells, -1)]);
        let cancels = |&(cells, sign): &(&Vec<usize>, i8)| {
            size == 0 || cells.iter().any(|&cell| equation.factors[cell] * sign < 0)
        };
        for (_, (cells, sign)) in tries.by_ref().zip(moves.filter(cancels)) {
            let mut next = equation.clone();
            next.add(cells, house_total(layout), sign);
            next.shorten(&cages);
            if next.size() <= MAX_EQUATION_SIZE && seen.insert(next.key(&cages)) {
                queue.push(Reverse((next.size(), next)));
            }
        }
        let (added, subtracted) = (equation.cells_with(1), equation.cells_with(-1));
        if (1..=MAX_SUM_CELLS).contains(&size) && added.len() + subtracted.len() == size {
            sums.push(Constraint::sum(layout, &added, &subtracted, equation.total));
        }
    }
    sums.sort_by_key(Constraint::looseness);
    sums.truncate(layout.houses.len() * 3 / 4);
    sums
}
