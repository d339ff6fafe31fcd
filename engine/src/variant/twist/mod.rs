//! Twists: the sets of variant rules that games are played with, and their generator.

mod clues;
mod dig;
mod jigsaw;
mod pool;
mod setting;

use std::{fmt, str::FromStr};

pub use dig::{TwistPuzzle, generate_twist};
pub use pool::Measurement;
use serde::{Deserialize, Serialize};

use super::{
    Rules,
    rule::{Edge, Line, Neighbours, Region, Rule},
};

/// A kind of rule that the generator can set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum TwistKind {
    Diagonal,
    Window,
    Jigsaw,
    AntiKnight,
    AntiKing,
    Killer,
    Thermo,
    Kropki,
    OddEven,
}

impl TwistKind {
    pub const ALL: [Self; 9] = [
        Self::Diagonal,
        Self::Window,
        Self::Jigsaw,
        Self::AntiKnight,
        Self::AntiKing,
        Self::Killer,
        Self::Thermo,
        Self::Kropki,
        Self::OddEven,
    ];

    /// For programs. A code never changes.
    pub const fn code(self) -> &'static str {
        self.words().0
    }

    pub const fn name(self) -> &'static str {
        self.words().1
    }

    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Diagonal => ("diagonal", "Diagonal"),
            Self::Window => ("window", "Window"),
            Self::Jigsaw => ("jigsaw", "Jigsaw"),
            Self::AntiKnight => ("anti_knight", "Anti-Knight"),
            Self::AntiKing => ("anti_king", "Anti-King"),
            Self::Killer => ("killer", "Killer"),
            Self::Thermo => ("thermo", "Thermo"),
            Self::Kropki => ("kropki", "Kropki"),
            Self::OddEven => ("odd_even", "Odd/Even"),
        }
    }

    /// A rule of this kind, with no place on the board.
    fn sample_rule(self) -> Rule {
        match self {
            Self::Diagonal => Rule::Region(Region::Diagonal, Vec::new()),
            Self::Window => Rule::Region(Region::Window, Vec::new()),
            Self::Jigsaw => Rule::Box(Vec::new()),
            Self::AntiKnight => Rule::Neighbours(Neighbours::AntiKnight),
            Self::AntiKing => Rule::Neighbours(Neighbours::AntiKing),
            Self::Killer => Rule::Cage { cells: Vec::new(), sum: Some(0) },
            Self::Thermo => Rule::Line { kind: Line::Thermo, cells: Vec::new(), closed: false },
            Self::Kropki => Rule::Edge(Edge::White, [0, 1]),
            Self::OddEven => Rule::Parity { odd: true, cells: Vec::new() },
        }
    }
}

/// One or two kinds of rule. As text it is its code, such as `diagonal+killer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Twist(TwistKind, Option<TwistKind>);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a twist; choose one of {codes}, or two joined by +", codes = all_codes())]
pub struct ParseTwistError(String);

fn all_codes() -> String {
    TwistKind::ALL.map(TwistKind::code).join(", ")
}

impl Twist {
    /// Each kind alone, then each pair.
    pub fn candidates() -> impl Iterator<Item = Self> {
        let kinds = TwistKind::ALL.into_iter();
        let pairs = |first| {
            TwistKind::ALL
                .into_iter()
                .filter(move |&second| second > first)
                .map(move |second| Self(first, Some(second)))
        };
        kinds.clone().map(|kind| Self(kind, None)).chain(kinds.flat_map(pairs))
    }

    pub fn kinds(self) -> impl Iterator<Item = TwistKind> + Clone {
        [self.0].into_iter().chain(self.1)
    }

    fn has(self, kind: TwistKind) -> bool {
        self.kinds().any(|own| own == kind)
    }

    /// For programs. A code never changes.
    pub fn code(self) -> String {
        self.kinds().map(TwistKind::code).collect::<Vec<_>>().join("+")
    }

    /// For people, such as `Diagonal and Killer`.
    pub fn name(self) -> String {
        self.kinds().map(TwistKind::name).collect::<Vec<_>>().join(" and ")
    }

    /// What each kind means, as [`Rules::sentences`] puts it.
    pub fn sentences(self) -> Vec<String> {
        self.kinds().map(|kind| kind.sample_rule().meaning(&Rules::classic().0)).collect()
    }
}

/// Reads a code with its kinds in either order, ignoring case and punctuation other than `+`.
impl FromStr for Twist {
    type Err = ParseTwistError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let plain = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase();
        let kind = |word| TwistKind::ALL.into_iter().find(|kind| plain(kind.code()) == plain(word));
        match text.splitn(3, '+').map(kind).collect::<Vec<_>>()[..] {
            [Some(only)] => Ok(Self(only, None)),
            [Some(one), Some(other)] if one != other => {
                Ok(Self(one.min(other), Some(one.max(other))))
            }
            _ => Err(ParseTwistError(text.to_owned())),
        }
    }
}

impl TryFrom<String> for Twist {
    type Error = ParseTwistError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Twist> for String {
    fn from(twist: Twist) -> Self {
        twist.code()
    }
}

impl fmt::Display for Twist {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.code())
    }
}
