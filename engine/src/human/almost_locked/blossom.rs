//! Death Blossom: each candidate of a stem cell would lock a set, and all rule out the same thing.

use super::{AlmostLocked, cells_of, draw_sets, introduction, label};
use crate::{
    Cell, CellSet, Digit, DigitSet,
    human::{
        Candidates, Sketch, View,
        marks::end,
        search::{CONTINUE, Flow, Search},
        step::Pattern,
        words,
    },
};

#[derive(Clone, Debug)]
pub(crate) struct Blossom {
    stem: Cell,
    digits: DigitSet,
    /// One for each of the stem's digits, in rising order.
    petals: Vec<AlmostLocked>,
}

/// A set, with what it rules out once the stem takes a digit from it.
type Petal = (AlmostLocked, Candidates);

pub(crate) fn death_blossom(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    let sets = AlmostLocked::all(position).into_iter();
    let sets: Vec<Petal> = sets.map(|set| (set, set.conflicts(position, set.digits))).collect();
    for stem in position.empty_cells() {
        let digits = position.digits(stem);
        let petals_for = |digit: Digit| -> Vec<Petal> {
            let seeing = sets.iter().filter(|(_, conflicts)| conflicts[digit].contains(stem));
            seeing
                .map(|&(set, conflicts)| (set, conflicts - Candidates::of(digit, CellSet::ALL)))
                .collect()
        };
        let choices: Vec<Vec<Petal>> = digits.iter().map(petals_for).collect();
        // Starting from what every digit can rule out somehow, the search meets no dead ends.
        let reachable = choices.iter().fold(position.candidates, |common, petals| {
            common & petals.iter().fold(Candidates::EMPTY, |any, petal| any | petal.1)
        });
        if !choices.is_empty() {
            grow(search, &mut Blossom { stem, digits, petals: Vec::new() }, &choices, reachable)?;
        }
    }
    CONTINUE
}

fn grow(
    search: &mut Search<'_>,
    blossom: &mut Blossom,
    choices: &[Vec<Petal>],
    targets: Candidates,
) -> Flow {
    let Some((petals, later)) = choices.split_first() else {
        return search.eliminate(targets, blossom.clone());
    };
    search.check_time()?;
    let mut tried = Vec::new();
    for &(set, conflicts) in petals {
        let targets = targets & conflicts;
        if !targets.is_empty() && !tried.contains(&targets) {
            tried.push(targets);
            blossom.petals.push(set);
            grow(search, blossom, later, targets)?;
            blossom.petals.pop();
        }
    }
    CONTINUE
}

impl Pattern for Blossom {
    fn cells(&self) -> CellSet {
        cells_of(&self.petals).with(self.stem)
    }

    fn premises(&self) -> Candidates {
        Candidates::each(DigitSet::ALL, self.cells())
    }

    fn draw(&self, position: View<'_>, sketch: &mut Sketch) {
        draw_sets(&self.petals, sketch);
        for (digit, petal) in self.digits.iter().zip(&self.petals) {
            sketch.weak(end((self.stem, digit)), petal.end(position, digit));
        }
    }

    fn argument(&self) -> String {
        let cases = self
            .digits
            .iter()
            .enumerate()
            .map(|(index, digit)| format!("{digit} from {}", label(index)));
        format!(
            "{} Whichever digit {} is, it takes {}, and that set then holds all its other digits. \
             Whatever is ruled out by every set is false.",
            introduction(&self.petals),
            self.stem,
            words::or(cases)
        )
    }
}
