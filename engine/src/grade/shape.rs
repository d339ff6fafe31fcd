//! Where on the easiest-first route a puzzle resists. A bank uses it to rank like puzzles.

use crate::{Band, Board, Digit, Position, Step, Technique};

/// A full house or two comes up all the time. This many in a row feel like the end.
const FULL_HOUSES_TO_OPEN: usize = 5;
/// With so few cells left, one way forward is no obstacle.
const ENDGAME_CELLS: usize = 9;

/// Whether easier steps place digits between two steps of the hardest kind.
pub(super) fn has_late_step(steps: &[Step]) -> bool {
    let band = steps.iter().map(|step| step.technique.band()).max();
    let is_hardest =
        |step: &Step| Some(step.technique.band()) == band && step.technique != Technique::FullHouse;
    let opening = if band == Some(Band::VeryEasy) { FULL_HOUSES_TO_OPEN } else { 1 };
    let before_last_use = &steps[..steps.iter().rposition(is_hardest).unwrap_or(0)];
    let mut between_uses = before_last_use.split(is_hardest).skip(1);
    between_uses.any(|run| run.iter().filter_map(Step::placement).count() >= opening)
}

/// The share of the empty cells that is filled when the boxes first hold just one hidden single.
pub(super) fn first_bottleneck(givens: &Board, steps: &[Step]) -> Option<f64> {
    let mut position = Position::new(givens);
    let at_first = position.empty_cells().len();
    for step in steps {
        let empty = position.empty_cells().len();
        let in_boxes = Digit::all().map(|digit| position.places(digit).alone_in_block().len());
        if empty > ENDGAME_CELLS && in_boxes.sum::<usize>() == 1 {
            return Some((at_first - empty) as f64 / at_first as f64);
        }
        position.apply(step);
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cell, Deadline};

    const PUZZLE: &str =
        "9.....7.52......8..67..4...52...8.....39.54.....3...78...6..93..8......14.2.....7";

    fn steps() -> Vec<Step> {
        crate::Route::within(&PUZZLE.parse().unwrap(), Band::Medium, Deadline::NEVER).steps
    }

    #[test]
    fn a_step_is_late_only_after_an_earlier_one_led_to_a_digit() {
        let steps = steps();
        let of_band = |band| steps.iter().find(|step| step.technique.band() == band).unwrap();
        let (single, subset) = (of_band(Band::VeryEasy), of_band(Band::Medium));
        let is_late = |route: [&Step; 3]| has_late_step(&route.map(Step::clone));
        assert!(is_late([subset, single, subset]));
        assert!(!is_late([subset, subset, single]));
        assert!(!is_late([single, subset, single]));
    }

    #[test]
    fn the_bottleneck_is_the_first_position_with_one_hidden_single_in_the_boxes() {
        let (givens, steps) = (PUZZLE.parse().unwrap(), steps());
        let placed = (first_bottleneck(&givens, &steps).unwrap() * 55.0).round() as usize;
        let mut position = Position::new(&givens);
        for (before, step) in steps[..=placed].iter().enumerate() {
            let alone = |&(cell, digit): &(Cell, Digit)| {
                let places = position.places(digit).into_iter();
                places.filter(|other| other.block() == cell.block()).eq([cell])
            };
            let pairs = Cell::all().flat_map(|cell| Digit::all().map(move |digit| (cell, digit)));
            assert_eq!(pairs.filter(alone).count() == 1, before == placed);
            position.apply(step);
        }
    }
}
