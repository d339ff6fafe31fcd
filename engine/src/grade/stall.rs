//! The work in a position with no single on offer.

use std::ops::ControlFlow;

use crate::{Band, Board, CellSet, Deadline, Digit, Position, Technique};

/// A typical stall, so that the amounts come out near 1.
const TYPICAL_EMPTY_CELLS: f64 = 40.0;
const TYPICAL_CANDIDATES: f64 = 120.0;
/// A subset is found this much less readily than locked candidates are.
pub(crate) const SUBSET_VISIBILITY: f64 = 1.0 / 3.0;

/// Finding one step of locked candidates or a subset: the more candidates to compare, and the
/// fewer such steps among them, the longer it takes. The position must have one.
pub(super) fn tidying(position: &Position) -> f64 {
    let mut in_sight = 0.0;
    for &technique in Technique::ALL {
        let visibility = match technique {
            Technique::Pointing | Technique::Claiming => 1.0,
            _ if technique.band() == Band::Medium => SUBSET_VISIBILITY,
            _ => continue,
        };
        let _ = position.visit(technique, Deadline::NEVER, |_| {
            in_sight += visibility;
            ControlFlow::Continue(())
        });
    }
    let candidates: usize = Digit::all().map(|digit| position.places(digit).len()).sum();
    tidying_among(candidates as f64, in_sight)
}

pub(crate) fn tidying_among(candidates: f64, in_sight: f64) -> f64 {
    (candidates / TYPICAL_CANDIDATES).powi(2) / in_sight
}

/// Getting past a position that needs more than subsets. What predicts human time here is not the
/// technique, but how many two-candidate cells would unlock the puzzle, and how much of it.
pub(super) fn breakthrough(position: &Position, solution: &Board) -> f64 {
    let empty = position.empty_cells();
    let pairs = empty.into_iter().filter(|&cell| position.digits(cell).len() == 2);
    let unlocked = |cell| empty.len() - left_after_singles(*position, CellSet::of(cell), solution);
    let leverage = pairs.map(unlocked).sum::<usize>() as f64 / empty.len() as f64;
    size(position) / (1.0 + leverage)
}

/// Mean minutes to follow one pattern. These are judged, not fitted: the timed puzzles hardly
/// reach past chains. They keep the grade rising where the data ends.
pub(super) fn pattern_minutes(technique: Technique, position: &Position) -> f64 {
    minutes_to_follow(technique) * size(position)
}

pub(crate) fn minutes_to_follow(technique: Technique) -> f64 {
    match (technique.band(), technique) {
        (Band::VeryEasy | Band::Easy | Band::Medium, _) => 0.0,
        (Band::Hard, _) => 0.05,
        (Band::VeryHard, _) => 0.1,
        (_, Technique::XyChain | Technique::MultiColouring | Technique::Medusa) => 0.2,
        (_, Technique::Aic | Technique::GroupedAic | Technique::SueDeCoq) => 0.4,
        (Band::Expert, _) => 0.8,
        (_, Technique::ForcingChain) => 1.6,
        (_, Technique::ForcingNet) => 3.2,
        (Band::Extreme, _) => 6.4,
    }
}

fn size(position: &Position) -> f64 {
    size_of(position.empty_cells().len())
}

pub(crate) fn size_of(empty_cells: usize) -> f64 {
    empty_cells as f64 / TYPICAL_EMPTY_CELLS
}

/// How many cells stay empty once `known` and every single that follows are filled.
fn left_after_singles(mut position: Position, mut known: CellSet, solution: &Board) -> usize {
    while !known.is_empty() {
        for (cell, digit) in known.into_iter().filter_map(|cell| Some((cell, solution.get(cell)?)))
        {
            position.place(cell, digit);
        }
        let places = Digit::all().map(|digit| position.places(digit));
        known = places.fold(position.naked_singles(), |singles, places| {
            singles | places.alone_in_block() | places.alone_in_row() | places.alone_in_column()
        });
    }
    position.empty_cells().len()
}
