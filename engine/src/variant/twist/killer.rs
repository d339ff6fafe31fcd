//! Makes a killer that has no givens.
//!
//! There is nothing to dig. It starts from small cages that the tier's techniques solve, and cuts a
//! few anew at a time. It keeps each cut that they still solve and that leads towards the tier's
//! window of difficulty.

use super::{TwistPuzzle, cover::Cover, dig::BUDGET, setting::random_solution};
use crate::{
    Band, Board, Cell, Solutions, Tier,
    generate::Requirements,
    rng::Rng,
    variant::{
        Rules, Step, board_of, grade,
        human::{SearchOptions, State},
        rule::Rule,
        solver,
    },
};

const SMALL_CAGES: &[usize] = &[2, 2, 2, 3];
/// These take about as long as one dig.
const CUTS_PER_DIG: u32 = 8;
const CUTS_PER_GRID: u32 = 200;
const NO_GIVENS: [u8; Cell::COUNT] = [0; Cell::COUNT];
/// A cut may lead this far the wrong way, so that the search does not get stuck.
const SLACK: f64 = 0.1;

/// Also returns how many digs its cuts count as.
pub(super) fn search(tier: Tier, rng: &mut Rng, most_digs: u32) -> Option<(TwistPuzzle, u32)> {
    let requirements = Requirements::without_givens(tier);
    let sizes: &[usize] = if tier == Tier::Advanced { SMALL_CAGES } else { &[2, 3, 3, 4, 5] };
    for earlier in (0..most_digs * CUTS_PER_DIG).step_by(CUTS_PER_GRID as usize) {
        let Some(solution) = random_solution(vec![Rule::CLASSIC], rng) else { continue };
        let mut kept: Option<(Cover<'_>, f64)> = None;
        for cuts in earlier + 1..=earlier + CUTS_PER_GRID {
            let cover = match &kept {
                Some((cover, _)) => cover.recut(rng.below(Cell::COUNT), sizes, rng),
                None => Cover::random(&solution, SMALL_CAGES, rng),
            };
            if cover.has_lone_cell() {
                continue;
            }
            let rules = Rules::new([vec![Rule::CLASSIC], cover.rules()].concat());
            let Some((steps, band)) = route(&rules, requirements.hardest) else { continue };
            let card = grade::card(State::new(&rules.0, &NO_GIVENS), &solution, steps, Some(band));
            if card.fitting_tier() == Some(tier) && requirements.accepts(&card) {
                let puzzle =
                    TwistPuzzle { rules, givens: Board::EMPTY, solution: board_of(&solution) };
                return Some((puzzle, cuts.div_ceil(CUTS_PER_DIG)));
            }
            let miss = requirements.miss(card.difficulty);
            if kept.as_ref().is_none_or(|&(_, least)| miss <= least + SLACK) {
                kept = Some((cover, miss));
            }
        }
    }
    None
}

/// `None` unless it has one solution, which those techniques find. As in a dig, forcing nets are left out.
fn route(rules: &Rules, hardest: Band) -> Option<(Vec<Step>, Band)> {
    let Solutions::Unique(_) = solver::solve(&rules.0, &NO_GIVENS, BUDGET)? else { return None };
    let start = State::new(&rules.0, &NO_GIVENS);
    let (steps, band) = start.route(hardest.min(Band::Expert), SearchOptions::UNEXPLAINED);
    Some((steps, band?))
}
