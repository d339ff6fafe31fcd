//! Grades a variant with the classic grader's measures and its fitted model.
//!
//! No human times for variants were at hand, so the constants here were chosen to agree with
//! pencilmark's times. The `variant_agreement` example measures that.

use std::{collections::HashSet, ops::ControlFlow, sync::Arc, time::Duration};

use super::{
    HouseKind, Layout, Step,
    human::{SearchOptions, State, rank, up_to},
    mask::{digits, is_settled},
    rule::Rule,
    solver,
};
use crate::{
    Band, Card, Cell, Deadline, GradeError, Solutions, Technique, TimeDistribution,
    grade::{Givens, effort::Effort, model::Model, scan, shape, stall},
    rng::Rng,
};

/// Half as many simulated solves as for a classic, since each is slower.
const WALKS: u32 = 24;
/// Each kind of rule beyond the houses is one more thing to check while scanning.
const SCANNING_PER_KIND: f64 = 0.3;
/// Relative to locked candidates. A clue says where to look, but its combinations take working
/// out, and what follows from them takes far more.
const COMBINATIONS_VISIBILITY: f64 = 1.0;
const IMPLICATION_VISIBILITY: f64 = 0.1;

pub(super) fn grade(
    layout: &Arc<Layout>,
    givens: &[u8],
    time_limit: Duration,
) -> Result<Card<Step>, GradeError> {
    let deadline = Deadline::after(time_limit);
    match solver::solve(layout, givens, deadline.into()).ok_or(GradeError::OutOfTime)? {
        Solutions::None => Err(GradeError::NoSolution),
        Solutions::Multiple => Err(GradeError::SeveralSolutions),
        Solutions::Unique(solution) => {
            let start = State::new(layout, givens);
            let (steps, band) =
                start.clone().route(Band::Extreme, SearchOptions { deadline, explains: true });
            Ok(card(start, &solution, steps, band))
        }
    }
}

/// For a caller that already has the only solution and the easiest-first route.
pub(super) fn card(
    start: State,
    solution: &[u8],
    steps: Vec<Step>,
    band: Option<Band>,
) -> Card<Step> {
    let layout = start.layout.clone();
    let cells = layout.shape.cells().count();
    let extra = layout.rules.iter().filter(|rule| !matches!(rule, Rule::Grid { .. }));
    let kinds = extra.map(std::mem::discriminant).collect::<HashSet<_>>().len();
    let givens = Givens::Variant { given: cells - start.empty, cells };
    let bottleneck = first_bottleneck(start.clone(), &steps);

    let share = cells as f64 / Cell::COUNT as f64;
    let grids = share.max(1.0);
    // The model's time is a root of the work, which holds within 81 cells and not across sizes.
    // A large board gets this factor from being measured for each 81 cells.
    let smallness = share.min(1.0).powf(1.0 - Model::FITTED.power);
    let mut effort = Meter { solution, grids, rng: scan::seeded(start.grid.iter().copied()) }
        .measure(start, &steps);
    effort.scanning *= 1.0 + SCANNING_PER_KIND * kinds as f64;

    let mut contains: Vec<_> = steps.iter().map(|step| step.technique).collect();
    contains.sort_by_key(|&technique| rank(technique));
    contains.dedup();
    Card {
        band,
        difficulty: Model::FITTED.difficulty(&effort),
        time: Model::FITTED.median_minutes(&effort) * grids * smallness,
        late_step: shape::returns_late(&steps, |step| step.technique, contains.last().copied()),
        contains,
        bottleneck,
        steps,
        givens,
        effort,
        spread: if kinds == 0 { TimeDistribution::CLASSIC } else { TimeDistribution::VARIANT },
    }
}

fn first_bottleneck(mut state: State, steps: &[Step]) -> Option<f64> {
    let at_first = state.empty;
    for step in steps {
        let boxes = state.layout.houses.iter().filter(|house| house.kind == HouseKind::Box);
        let in_boxes: u32 =
            boxes.map(|house| state.hidden_singles(&house.cells).count_ones()).sum();
        if state.empty > shape::ENDGAME_CELLS && in_boxes == 1 {
            return Some((at_first - state.empty) as f64 / at_first as f64);
        }
        state.apply(step);
    }
    None
}

/// Measures the effort for each 81 cells, so that a larger board is longer and no harder.
struct Meter<'a> {
    solution: &'a [u8],
    grids: f64,
    rng: Rng,
}

impl Meter<'_> {
    fn measure(mut self, mut state: State, steps: &[Step]) -> Effort {
        let mut effort = Effort { cells: state.empty as f64 / self.grids, ..Effort::default() };
        for run in steps.chunk_by(|a, b| a.technique.is_single() == b.technique.is_single()) {
            if run[0].technique.is_single() {
                let work: f64 = (0..WALKS).map(|_| self.walk(state.clone())).sum();
                effort.scanning += work / f64::from(WALKS) / self.grids;
            }
            for step in run {
                if !step.technique.is_single() {
                    self.add_stall(&mut effort, step.technique, &state);
                }
                state.apply(step);
            }
        }
        effort
    }

    fn add_stall(&self, effort: &mut Effort, technique: Technique, state: &State) {
        if technique.band() <= Band::Medium {
            let candidates = state.candidates() as f64 / self.grids;
            effort.tidying +=
                stall::tidying_among(candidates, easy_steps_in_sight(state)) / self.grids;
            return;
        }
        let size = stall::size_of(state.empty) / self.grids;
        if effort.breakthrough == 0.0 {
            let pairs = state.empty_cells().filter(|&cell| state.open(cell).count_ones() == 2);
            let unlocked: usize =
                pairs.map(|cell| state.empty - self.left_after_singles(state.clone(), cell)).sum();
            effort.breakthrough = size / (1.0 + unlocked as f64 / state.empty as f64);
        }
        effort.pattern_minutes += stall::minutes_to_follow(technique) * size / self.grids;
    }

    /// The work of placing singles, more often those that are easy to see, until none is left.
    fn walk(&mut self, mut state: State) -> f64 {
        let (mut work, mut offers) = (0.0, Vec::new());
        loop {
            list_singles(&state, &mut offers);
            let in_sight: u32 = offers.iter().map(|&(_, visibility)| visibility).sum();
            let mut drawn = self.rng.below(in_sight as usize) as i64;
            let Some(&(cell, _)) = offers.iter().find(|&&(_, visibility)| {
                drawn -= i64::from(visibility);
                drawn < 0
            }) else {
                return work;
            };
            let distractors = (state.empty * state.empty) as f64 / state.candidates() as f64;
            work += scan::work_among(
                distractors / self.grids,
                (f64::from(in_sight) / self.grids) as u32,
            );
            state.place(cell, self.solution[cell]);
        }
    }

    fn left_after_singles(&self, mut state: State, known: usize) -> usize {
        let mut singles = vec![(known, 0)];
        while !singles.is_empty() {
            singles.iter().for_each(|&(cell, _)| state.place(cell, self.solution[cell]));
            list_singles(&state, &mut singles);
        }
        state.empty
    }
}

/// Each way of seeing a single, with how easy it is.
fn list_singles(state: &State, offers: &mut Vec<(usize, u32)>) {
    offers.clear();
    let mut fullest = vec![9; state.grid.len()];
    for house in &state.layout.houses {
        let empty = house.cells.iter().filter(|&&cell| state.grid[cell] == 0).count();
        house.cells.iter().for_each(|&cell| fullest[cell] = empty.min(fullest[cell]));
        let weights = if house.kind == HouseKind::Box { &scan::IN_BOX } else { &scan::IN_LINE };
        for digit in digits(state.hidden_singles(&house.cells)) {
            offers.extend(
                state.places(&house.cells, digit).next().map(|cell| (cell, weights[empty])),
            );
        }
    }
    let naked = state.empty_cells().filter(|&cell| is_settled(state.open(cell)));
    offers.extend(naked.map(|cell| (cell, scan::NAKED[fullest[cell]])));
}

fn easy_steps_in_sight(state: &State) -> f64 {
    let mut in_sight = 0.0;
    for technique in up_to(Band::Medium).filter(|technique| !technique.is_single()) {
        let visibility = match technique {
            Technique::RuleCombinations => COMBINATIONS_VISIBILITY,
            Technique::Pointing | Technique::Claiming => 1.0,
            _ if Technique::VARIANT.contains(&technique) => IMPLICATION_VISIBILITY,
            _ => stall::SUBSET_VISIBILITY,
        };
        let _ = state.visit(technique, SearchOptions::UNEXPLAINED, |_| {
            in_sight += visibility;
            ControlFlow::Continue(())
        });
    }
    in_sight
}
