//! Publishing checks. They never change a band, difficulty or time.

use super::{Card, CardStep};
use crate::{Band, Board, Cell};

/// What the checks need to know of a puzzle's givens.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Givens {
    Classic(Board),
    /// Only counts, since the pattern of givens matters little among cages and lines.
    Variant {
        given: usize,
        cells: usize,
    },
}

/// Something that an editor would want to know before publishing a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Issue {
    pub kind: IssueKind,
    /// One sentence, for people.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IssueKind {
    /// Most of the cells are given.
    Trivial,
    /// The givens make no symmetric pattern.
    Asymmetric,
    /// No single is on offer at the start.
    NoOpening,
    /// The route relies on the puzzle having one solution.
    Uniqueness,
    /// It needs forcing chains or trial and error.
    Trial,
}

impl IssueKind {
    pub const fn code(self) -> &'static str {
        match self {
            Self::Trivial => "trivial",
            Self::Asymmetric => "asymmetric",
            Self::NoOpening => "no_opening",
            Self::Uniqueness => "uniqueness",
            Self::Trial => "trial",
        }
    }

    /// `reject` for a puzzle that should not be published, and otherwise `warning`.
    pub const fn severity(self) -> &'static str {
        match self {
            Self::Trivial => "reject",
            _ => "warning",
        }
    }
}

impl<S: CardStep> Card<S> {
    /// Runs the publishing checks.
    pub fn issues(&self) -> Vec<Issue> {
        let checks = [
            (IssueKind::Trivial, self.trivial()),
            (IssueKind::Asymmetric, self.asymmetric()),
            (IssueKind::NoOpening, self.no_opening()),
            (IssueKind::Uniqueness, self.uniqueness()),
            (IssueKind::Trial, self.trial()),
        ];
        checks.into_iter().filter_map(|(kind, text)| Some(Issue { kind, text: text? })).collect()
    }

    fn trivial(&self) -> Option<String> {
        let (given, cells) = match self.givens {
            Givens::Classic(board) => (board.filled(), Cell::COUNT),
            Givens::Variant { given, cells } => (given, cells),
        };
        // With more than three cells in five given, little is left to solve.
        (5 * given > 3 * cells).then(|| format!("{given} of the {cells} cells are given."))
    }

    fn asymmetric(&self) -> Option<String> {
        let Givens::Classic(givens) = self.givens else { return None };
        let given = |(row, column): (u8, u8)| {
            Cell::new(row * 9 + column).and_then(|cell| givens.get(cell)).is_some()
        };
        // The half turn, then the four mirrors. A quarter turn implies the half turn.
        let images = |r, c| [(8 - r, 8 - c), (8 - r, c), (r, 8 - c), (c, r), (8 - c, 8 - r)];
        let keeps_pattern = |symmetry: usize| {
            let mut cells = Cell::all().map(|cell| (cell.row(), cell.column()));
            cells.all(|(r, c)| given((r, c)) == given(images(r, c)[symmetry]))
        };
        (!(0..5).any(keeps_pattern)).then(|| "The givens make no symmetric pattern.".to_owned())
    }

    fn no_opening(&self) -> Option<String> {
        let first = self.steps.first()?.technique();
        (!first.is_single())
            .then(|| format!("No single is on offer at the start; the first step is {first}."))
    }

    fn uniqueness(&self) -> Option<String> {
        let mut used = self.contains.iter();
        used.find(|technique| technique.assumes_one_solution())
            .map(|technique| format!("The route uses {technique}, which assumes one solution."))
    }

    fn trial(&self) -> Option<String> {
        (self.band == Some(Band::Extreme))
            .then(|| "It needs forcing chains or trial and error.".to_owned())
    }
}
