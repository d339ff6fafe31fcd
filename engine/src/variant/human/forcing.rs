//! The last resorts: suppose a digit, and follow the rules until something breaks.

use super::{CONTINUE, Drawing, Flow, Search, SearchOptions, State, Step, Words, step::each};
use crate::{
    HouseRole, Solutions, Technique,
    variant::{
        mask::{Mask, bit, digits},
        solver,
    },
};

const FOLLOWED: [Technique; 3] =
    [Technique::NakedSingle, Technique::HiddenSingle, Technique::RuleCombinations];

/// What makes a dead end.
enum Lack {
    DigitFor(usize),
    /// A digit, and a house.
    PlaceFor(u8, usize),
}

/// Reports the shortest refutation.
pub(super) fn net(search: &mut Search<'_>) -> Flow {
    let (state, shape) = (search.state, &search.state.layout.shape);
    let mut best: Option<(usize, u8, Vec<Step>, Lack)> = None;
    for cell in state.empty_cells() {
        search.check_time()?;
        for digit in digits(state.open(cell)) {
            let most_steps = best.as_ref().map_or(usize::MAX, |best| best.2.len());
            if let Some((steps, lack)) = refute(state, cell, digit, most_steps) {
                best = Some((cell, digit, steps, lack));
            }
        }
    }
    let Some((cell, digit, steps, lack)) = best else { return CONTINUE };
    search.eliminate(vec![(cell, bit(digit))], || {
        let placed = steps.iter().filter_map(Step::placement);
        let then: String = placed
            .clone()
            .map(|(cell, digit)| format!(" Then {} is {digit}.", shape.name(cell)))
            .collect();
        let clues = if placed.clone().count() < steps.len() {
            "With the clues' combinations, that"
        } else {
            "That"
        };
        let drawing = placed.clone().fold(Drawing::on(&state.layout), |drawing, (cell, digit)| {
            drawing.pattern(&[cell], bit(digit))
        });
        let (lack, drawing) = match lack {
            Lack::DigitFor(cell) => {
                (format!("no digit for {}", shape.name(cell)), drawing.pattern(&[cell], Mask::MAX))
            }
            Lack::PlaceFor(digit, house) => {
                let house = &state.layout.houses[house];
                let drawing =
                    drawing.house(HouseRole::Base, house).pattern(&house.cells, bit(digit));
                (format!("no place for {digit} in {}", state.layout.house_name(house)), drawing)
            }
        };
        Words {
            sketch: drawing.sketch,
            cells: placed.map(|(cell, _)| cell).chain([cell]).collect(),
            premises: each(state.empty_cells(), Mask::MAX),
            location: format!("that starts {}", state.layout.around(cell)),
            argument: format!(
                "Suppose that {} is {digit}.{then} {clues} leaves {lack}.",
                shape.name(cell)
            ),
        }
    })
}

/// The steps to a dead end, if there is one within fewer than `most_steps`, and what it lacks.
fn refute(start: &State, cell: usize, digit: u8, most_steps: usize) -> Option<(Vec<Step>, Lack)> {
    let mut state = start.clone();
    state.place(cell, digit);
    let mut steps = Vec::new();
    while steps.len() < most_steps {
        if let Some(lack) = lack(&state) {
            return Some((steps, lack));
        }
        let step = FOLLOWED
            .into_iter()
            .find_map(|technique| state.find(technique, SearchOptions::UNEXPLAINED))?;
        state.apply(&step);
        steps.push(step);
    }
    None
}

fn lack(state: &State) -> Option<Lack> {
    let layout = &state.layout;
    let bare = state.empty_cells().find(|&cell| state.open(cell) == 0);
    bare.map(Lack::DigitFor).or_else(|| {
        layout.houses.iter().enumerate().find_map(|(index, house)| {
            let missing = house
                .cells
                .iter()
                .fold(layout.shape.all_digits(), |left, &cell| left & !state.possible(cell));
            digits(missing).next().map(|digit| Lack::PlaceFor(digit, index))
        })
    })
}

/// Settles a cell with the fewest candidates by exhaustive search.
pub(super) fn trial_and_error(search: &mut Search<'_>) -> Flow {
    let (state, layout) = (search.state, &search.state.layout);
    let Some(solutions) = solver::solve(layout, &state.grid, search.options.deadline.into()) else {
        return Flow::Break(());
    };
    let cell = state.empty_cells().min_by_key(|&cell| state.open(cell).count_ones());
    let (Solutions::Unique(solution), Some(cell)) = (solutions, cell) else { return CONTINUE };
    search.place(cell, solution[cell], || Words {
        cells: vec![cell],
        premises: Vec::new(),
 sketch: Drawing::on(layout).pattern(&[cell], Mask::MAX).sketch,
        location: layout.around(cell),
        argument: format!(
            "No pattern helps here. Try each candidate of {} and play on, guessing again where you must: \
             every digit but {} leads only to dead ends.",
            layout.shape.name(cell),
            solution[cell]
        ),
    })
}
