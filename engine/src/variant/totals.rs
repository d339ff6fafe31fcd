//! The rule of 45: houses have a known total, so what their cages leave over has one too.

use std::collections::HashSet;

use super::{
    HouseKind, Layout,
    clue::{Clue, Kind},
};

/// A sum over more cells hardly ever removes a candidate.
const MAX_CELLS: usize = 7;
/// A run of more than half the lines gives the same total as the remaining lines do.
const MAX_HOUSES: usize = 4;

/// Cells whose sum follows from the cages in and around some houses.
#[derive(Debug)]
pub(super) struct Total {
    pub clue: Clue,
    pub houses: Vec<usize>,
    /// The cells stick out of the houses, and are not left over inside them.
    pub is_outside: bool,
}

/// The cages with their sums. A cell can be counted only once, so of overlapping cages the first
/// is used.
pub(super) fn separate_cages(layout: &Layout) -> Vec<(&Clue, u32)> {
    let mut is_caged = vec![false; layout.shape.area()];
    let mut cages = Vec::new();
    for clue in &layout.clues {
        if let Kind::Sum { sum, .. } = clue.kind
            && clue.cells.iter().all(|&cell| !is_caged[cell])
        {
            clue.cells.iter().for_each(|&cell| is_caged[cell] = true);
            cages.push((clue, sum));
        }
    }
    cages
}

pub(super) fn derive(layout: &Layout) -> Vec<Total> {
    let cages = separate_cages(layout);
    let mut cage_of = vec![None; layout.shape.area()];
    for (index, (cage, _)) in cages.iter().enumerate() {
        cage.cells.iter().for_each(|&cell| cage_of[cell] = Some(index));
    }
    let mut known: HashSet<_> = cages.iter().map(|(cage, _)| cage.cells.clone()).collect();
    let mut totals = Vec::new();
    for houses in if cages.is_empty() { Vec::new() } else { runs(layout) } {
        let area = cells_of(layout, &houses);
        let is_inside = |cell: &usize| area.binary_search(cell).is_ok();
        let mut touched: Vec<_> = area.iter().filter_map(|&cell| cage_of[cell]).collect();
        touched.sort_unstable();
        touched.dedup();
        let touched = touched.into_iter().map(|cage| cages[cage]);
        let (whole, cut): (Vec<_>, Vec<_>) =
            touched.partition(|(cage, _)| cage.cells.iter().all(is_inside));
        let Some(rule) = whole.iter().chain(&cut).map(|(cage, _)| cage.rule).next() else {
            continue;
        };
        let sum_of = |cages: &[(&Clue, u32)]| cages.iter().map(|cage| cage.1).sum::<u32>();
        let left = (house_total(layout) * houses.len() as u32).saturating_sub(sum_of(&whole));
        let mut inside = area.clone();
        inside.retain(|cell| whole.iter().all(|(cage, _)| !cage.cells.contains(cell)));
        let mut outside: Vec<_> =
            cut.iter().flat_map(|(cage, _)| cage.cells.iter().copied()).collect();
        outside.retain(|cell| !is_inside(cell) && area.iter().all(|&cell| cage_of[cell].is_some()));
        outside.sort_unstable();
        for (cells, sum, is_outside) in
            [(inside, left, false), (outside, sum_of(&cut).saturating_sub(left), true)]
        {
            let is_news = cells != area && (1..=MAX_CELLS).contains(&cells.len());
            if is_news && known.insert(cells.clone()) {
                let kind = Kind::Sum { sum, all_differ: layout.all_differ(&cells) };
                totals.push(Total {
                    clue: Clue { kind, cells, rule },
                    houses: houses.clone(),
                    is_outside,
                });
            }
        }
    }
    totals.sort_by_key(|total| (total.clue.cells.len(), total.houses.len()));
    totals
}

pub(super) fn house_total(layout: &Layout) -> u32 {
    (1..=u32::from(layout.shape.digits)).sum()
}

/// In reading order.
pub(super) fn cells_of(layout: &Layout, houses: &[usize]) -> Vec<usize> {
    let mut cells: Vec<_> =
        houses.iter().flat_map(|&house| layout.houses[house].cells.clone()).collect();
    cells.sort_unstable();
    cells
}

/// Each house, and each run of rows or of columns that lie side by side.
pub(super) fn runs(layout: &Layout) -> Vec<Vec<usize>> {
    let next = |&house: &usize| {
        let house = &layout.houses[house];
        let step = match house.kind {
            HouseKind::Row => (1, 0),
            HouseKind::Column => (0, 1),
            HouseKind::Box | HouseKind::Region => return None,
        };
        let start = layout.shape.step(house.cells[0], step)?;
        layout.houses.iter().position(|other| other.kind == house.kind && other.cells[0] == start)
    };
    let mut runs = Vec::new();
    for first in 0..layout.houses.len() {
        let longest: Vec<_> = std::iter::successors(Some(first), next).take(MAX_HOUSES).collect();
        runs.extend((1..=longest.len()).map(|length| longest[..length].to_vec()));
    }
    runs.sort_by_key(Vec::len);
    runs
}
