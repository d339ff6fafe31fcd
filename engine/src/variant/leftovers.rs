//! The law of leftovers: where some lines and as many jigsaw pieces nearly cover each other.

use super::{
    HouseKind, Layout,
    rule::Rule,
    totals::{cells_of, runs},
};

/// A larger leftover has every digit as a candidate, and so rules nothing out.
const MAX_CELLS: usize = 5;

/// Two sets of cells that hold the same digits.
#[derive(Debug)]
pub(super) struct Leftover {
    pub lines: Vec<usize>,
    pub regions: Vec<usize>,
    /// In the lines and not the regions.
    pub inside: Vec<usize>,
    pub outside: Vec<usize>,
}

pub(super) fn derive(layout: &Layout) -> Vec<Leftover> {
    let is_piece = |&house: &usize| matches!(layout.rules[layout.houses[house].rule], Rule::Box(_));
    let mut pieces: Vec<_> = (0..layout.houses.len()).filter(is_piece).collect();
    let is_line =
        |run: &Vec<usize>| matches!(layout.houses[run[0]].kind, HouseKind::Row | HouseKind::Column);
    let mut leftovers = Vec::new();
    for lines in
        if pieces.is_empty() { Vec::new() } else { runs(layout) }.into_iter().filter(is_line)
    {
        let area = cells_of(layout, &lines);
        pieces.sort_by_cached_key(|&piece| {
            layout.houses[piece].cells.iter().filter(|cell| !area.contains(cell)).count()
        });
        let Some(regions) = pieces.get(..lines.len()) else { continue };
        let covered = cells_of(layout, regions);
        let less = |cells: &[usize], others: &[usize]| {
            Vec::from_iter(cells.iter().copied().filter(|cell| !others.contains(cell)))
        };
        let (inside, outside) = (less(&area, &covered), less(&covered, &area));
        let overlaps = covered.windows(2).any(|pair| pair[0] == pair[1]);
        if !overlaps && (1..=MAX_CELLS).contains(&inside.len()) {
            leftovers.push(Leftover { lines, regions: regions.to_vec(), inside, outside });
        }
    }
    leftovers
}
