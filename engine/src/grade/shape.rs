//! Where the hard steps lie on the easiest-first route. A bank uses it to rank similar puzzles.

use crate::{Band, Board, Digit, Position, Step, Technique};

/// One or two full houses are common. After this many in a row, a puzzle feels nearly solved.
const FULL_HOUSES_TO_OPEN: usize = 5;
/// With so few cells left, a position with one way forward is no bottleneck.
pub(crate) const ENDGAME_CELLS: usize = 9;

/// Whether the hardest technique is needed again after its first use. Hidden singles always are,
/// so where they are the hardest, a run of full houses must come between.
pub(super) fn has_late_step(steps: &[Step]) -> bool {
    returns_late(steps, |step| step.technique, steps.iter().map(|step| step.technique).max())
}

pub(crate) fn returns_late<S>(
    steps: &[S],
    technique: impl Fn(&S) -> Technique,
    hardest: Option<Technique>,
) -> bool {
    let is_hardest = |step: &S| Some(technique(step)) == hardest;
    let only_hidden_singles = hardest.is_none_or(|hardest| hardest.band() == Band::VeryEasy);
    let opening = if only_hidden_singles { FULL_HOUSES_TO_OPEN } else { 0 };
    let before_last_use = &steps[..steps.iter().rposition(is_hardest).unwrap_or(0)];
    before_last_use.split(is_hardest).skip(1).any(|between| between.len() >= opening)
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

    fn first(is_wanted: impl Fn(Technique) -> bool) -> Step {
        steps().into_iter().find(|step| is_wanted(step.technique)).unwrap()
    }

    #[test]
    fn a_step_is_late_when_the_hardest_technique_returns() {
        let single = first(|technique| technique == Technique::HiddenSingle);
        let subset = first(|technique| technique.band() == Band::Medium);
        assert!(has_late_step(&[&subset, &single, &subset].map(Step::clone)));
        assert!(!has_late_step(&[&single, &subset, &single].map(Step::clone)));
    }

    #[test]
    fn a_hidden_single_is_late_only_after_five_full_houses() {
        let single = [first(|technique| technique == Technique::HiddenSingle)];
        let full_house = first(|technique| technique == Technique::FullHouse);
        let around = |count| [&single[..], &vec![full_house.clone(); count], &single].concat();
        assert!(has_late_step(&around(5)));
        assert!(!has_late_step(&around(4)));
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
