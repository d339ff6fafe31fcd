//! Cuts a jigsaw that is sure to have a solution.
//!
//! It starts from the boxes and a full grid. Two pieces trade cells that hold the same digit, so
//! the grid stays a solution. A new grid for the new pieces then opens up other trades.

use super::{clues::beside, setting::random_solution};
use crate::{Cell, rng::Rng, variant::rule::Rule};

const ROUNDS: usize = 8;
const TRADES_TRIED_PER_ROUND: usize = 600;
/// With fewer cells outside their old boxes, it looks like a classic with a few bumps.
const FEWEST_MOVED: usize = 20;

/// Nine pieces, of which `solution` is a solution afterwards. `rules` are all the others.
pub(super) fn cut(rules: &[Rule], solution: &mut Vec<u8>, rng: &mut Rng) -> Option<Vec<Rule>> {
    let boxes: Vec<_> = Cell::all().map(Cell::block).collect();
    let mut piece_of = boxes.clone();
    let moved = |piece_of: &[u8]| {
        piece_of.iter().zip(&boxes).filter(|(now, at_first)| now != at_first).count()
    };
    for _ in 0..ROUNDS {
        for _ in 0..TRADES_TRIED_PER_ROUND {
            let one = rng.below(Cell::COUNT);
            let near: Vec<_> = beside(one).collect();
            let piece = piece_of[near[rng.below(near.len())]];
            let other = cells(&piece_of, piece).find(|&cell| solution[cell] == solution[one])?;
            let before = moved(&piece_of);
            piece_of.swap(one, other);
            if moved(&piece_of) < before
                || ![one, other].iter().all(|&cell| is_whole(&piece_of, cell))
            {
                piece_of.swap(one, other);
            }
        }
        let pieces: Vec<_> =
            (0..9).map(|piece| Rule::Box(cells(&piece_of, piece).collect())).collect();
        if moved(&piece_of) >= FEWEST_MOVED {
            return Some(pieces);
        }
        *solution = random_solution([rules, &pieces].concat(), rng)?;
    }
    None
}

fn cells(piece_of: &[u8], piece: u8) -> impl Iterator<Item = usize> {
    (0..Cell::COUNT).filter(move |&cell| piece_of[cell] == piece)
}

/// Whether the piece of `start` is connected.
fn is_whole(piece_of: &[u8], start: usize) -> bool {
    let mut reached = vec![start];
    for index in 0..9 {
        let Some(&cell) = reached.get(index) else { return false };
        for next in beside(cell).filter(|&next| piece_of[next] == piece_of[start]) {
            reached.extend((!reached.contains(&next)).then_some(next));
        }
    }
    true
}
