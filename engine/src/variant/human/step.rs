use crate::{
    CardStep, Digit, Technique,
    human::{
        Candidates, Explained, Sketch,
        words::{and, or},
    },
    variant::{
        mask::{Mask, digits},
        rules::cell_at,
        shape::cell_name,
    },
};

/// Some candidates, by cell.
pub(super) type Removals = Vec<(usize, Mask)>;

/// One deduction on a board of any shape: it places a digit or removes candidates. A cell is its
/// index in a [`Grid`](crate::variant::Grid).
#[derive(Clone, Debug)]
pub struct Step {
    pub technique: Technique,
    pub(super) placement: Option<(usize, u8)>,
    pub(super) eliminated: Removals,
    pub(super) words: Words,
    pub(super) columns: usize,
}

/// The explanation of a step.
#[derive(Clone, Debug, Default)]
pub(super) struct Words {
    /// The cells to highlight.
    pub cells: Vec<usize>,
    /// The candidates that must be gone for the argument to hold.
    pub premises: Removals,
    /// Where to look, such as `in row 3`. It names no digit.
    pub location: String,
    /// The reasoning, in whole sentences, up to but not including the conclusion.
    pub argument: String,
    pub sketch: Sketch,
}

pub(super) fn each(cells: impl IntoIterator<Item = usize>, digits: Mask) -> Removals {
    cells.into_iter().map(|cell| (cell, digits)).collect()
}

/// In the classic types. The board must be 9×9.
pub(in crate::variant) fn candidates_of(
    some: impl IntoIterator<Item = (usize, Mask)>,
) -> Candidates {
    let mut all = Candidates::EMPTY;
    for (cell, mask) in some.into_iter().filter_map(|(cell, mask)| Some((cell_at(cell)?, mask))) {
        digits(mask).filter_map(Digit::new).for_each(|digit| all[digit] = all[digit].with(cell));
    }
    all
}

impl Step {
    pub fn placement(&self) -> Option<(usize, u8)> {
        self.placement
    }

    /// By cell, then digit. A step that places a digit lists none.
    pub fn eliminations(&self) -> impl Iterator<Item = (usize, u8)> {
        self.eliminated
            .iter()
            .flat_map(|&(cell, mask)| digits(mask).map(move |digit| (cell, digit)))
    }

    /// The same step in the classic types. The board must be 9×9.
    pub(in crate::variant) fn into_classic(self) -> crate::Step {
        let Words { cells, premises, location, argument, sketch } = self.words;
        let cells = cells.into_iter().filter_map(cell_at).collect();
        let placement =
            self.placement.and_then(|(cell, digit)| cell_at(cell).zip(Digit::new(digit)));
        let explained =
            Explained { cells, premises: candidates_of(premises), location, argument, sketch };
        explained.into_step(self.technique, placement, candidates_of(self.eliminated))
    }
}

impl CardStep for Step {
    fn technique(&self) -> Technique {
        self.technique
    }

    fn named_placement(&self) -> Option<String> {
        self.placement.map(|(cell, digit)| format!("{}={digit}", cell_name(cell, self.columns)))
    }

    fn named_eliminations(&self) -> Vec<String> {
        self.eliminations()
            .map(|(cell, digit)| format!("{}#{digit}", cell_name(cell, self.columns)))
            .collect()
    }

    fn explanation(&self) -> String {
        let name = |cell| cell_name(cell, self.columns);
        let mut removals = self.eliminated.clone();
        removals.sort_by_key(|&(_, mask)| mask);
        let clauses = removals.chunk_by(|one, other| one.1 == other.1).map(|alike| {
            format!(
                "{} cannot be {}",
                and(alike.iter().map(|&(cell, _)| name(cell))),
                or(digits(alike[0].1))
            )
        });
        let placed = self.placement.map(|(cell, digit)| format!("{} is {digit}", name(cell)));
        format!(
            "{} So {}.",
            self.words.argument,
            clauses.chain(placed).collect::<Vec<_>>().join("; ")
        )
    }
}
