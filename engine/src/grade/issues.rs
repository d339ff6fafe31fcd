//! Publishing checks. They never change a band, difficulty or time.

use super::Card;
use crate::{Band, Cell};

/// With more of the cells given than this, little is left to solve.
const MOST_GIVEN_SHARE: f64 = 0.6;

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
    /// It needs forcing chains or trial and error.
    Trial,
}

impl IssueKind {
    pub const fn code(self) -> &'static str {
        match self {
            Self::Trivial => "trivial",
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

impl Card {
    /// Runs the publishing checks.
    pub fn issues(&self) -> Vec<Issue> {
        let checks = [(IssueKind::Trivial, self.trivial()), (IssueKind::Trial, self.trial())];
        checks.into_iter().filter_map(|(kind, text)| Some(Issue { kind, text: text? })).collect()
    }

    fn trivial(&self) -> Option<String> {
        let given = Cell::COUNT as f64 - self.effort.cells;
        (given > MOST_GIVEN_SHARE * Cell::COUNT as f64)
            .then(|| format!("{given} of the {} cells are given.", Cell::COUNT))
    }

    fn trial(&self) -> Option<String> {
        (self.band == Some(Band::Extreme))
            .then(|| "It needs forcing chains or trial and error.".to_owned())
    }
}
