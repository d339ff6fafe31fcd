//! Twists: the sets of variant rules that games are played with, and their generator.

mod clues;
mod cover;
mod dig;
mod drawable;
mod jigsaw;
mod killer;
mod pool;
mod setting;

use std::{cmp::Ordering, fmt, str::FromStr};

pub use dig::{TwistPuzzle, generate_twist};
pub use pool::Measurement;
use serde::{Deserialize, Serialize};

use self::setting::Setting;
use super::{
    Rules,
    rule::{Edge, Line, Neighbours, Region, Rule},
};
use crate::{Tier, rng::Rng};

/// A kind of rule that a game can have.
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
    Disjoint,
    Extra,
    NonConsecutive,
    Whisper,
    Renban,
    Arrow,
    Xv,
}

impl TwistKind {
    /// Those that the generator can set.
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

    const ONLY_PASTED: [Self; 7] = [
        Self::Disjoint,
        Self::Extra,
        Self::NonConsecutive,
        Self::Whisper,
        Self::Renban,
        Self::Arrow,
        Self::Xv,
    ];

    fn every() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().chain(Self::ONLY_PASTED)
    }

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
            Self::Disjoint => ("disjoint", "Disjoint Groups"),
            Self::Extra => ("extra", "Extra Regions"),
            Self::NonConsecutive => ("nonconsecutive", "Non-Consecutive"),
            Self::Whisper => ("whisper", "Whispers"),
            Self::Renban => ("renban", "Renban"),
            Self::Arrow => ("arrow", "Arrow"),
            Self::Xv => ("xv", "XV"),
        }
    }

    /// A rule of this kind, with no place on the board.
    fn sample_rule(self) -> Rule {
        let line = |kind| Rule::Line { kind, cells: Vec::new(), closed: false };
        match self {
            Self::Diagonal => Rule::Region(Region::Diagonal, Vec::new()),
            Self::Window => Rule::Region(Region::Window, Vec::new()),
            Self::Jigsaw => Rule::Box(Vec::new()),
            Self::AntiKnight => Rule::Neighbours(Neighbours::AntiKnight),
            Self::AntiKing => Rule::Neighbours(Neighbours::AntiKing),
            Self::Killer => Rule::Cage { cells: Vec::new(), sum: Some(0) },
            Self::Thermo => line(Line::Thermo),
            Self::Kropki => Rule::Edge(Edge::White, [0, 1]),
            Self::OddEven => Rule::Parity { odd: true, cells: Vec::new() },
            Self::Disjoint => Rule::Region(Region::Disjoint, Vec::new()),
            Self::Extra => Rule::Region(Region::Extra, Vec::new()),
            Self::NonConsecutive => Rule::Neighbours(Neighbours::NonConsecutive),
            Self::Whisper => line(Line::Whisper { gap: 5 }),
            Self::Renban => line(Line::Renban),
            Self::Arrow => Rule::Arrow { bulb: vec![0], lines: Vec::new() },
            Self::Xv => Rule::Edge(Edge::X, [0, 1]),
        }
    }
}

/// Some kinds of rule, with a bit for each. As text it is its code, such as `diagonal+killer`.
///
/// The generator takes one or two. Only a pasted puzzle has more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Twist(u16);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a twist; choose one of {codes}, or two joined by +", codes = all_codes())]
pub struct ParseTwistError(String);

fn all_codes() -> String {
    TwistKind::ALL.map(TwistKind::code).join(", ")
}

impl Twist {
    fn of(kinds: impl IntoIterator<Item = TwistKind>) -> Self {
        Self(kinds.into_iter().fold(0, |bits, kind| bits | 1 << kind as u16))
    }

    /// Each kind alone, then each pair.
    pub fn candidates() -> impl Iterator<Item = Self> {
        let kinds = TwistKind::ALL.into_iter();
        let pairs = |first| {
            TwistKind::ALL
                .into_iter()
                .filter(move |&second| second > first)
                .map(move |second| Self::of([first, second]))
        };
        kinds.clone().map(|kind| Self::of([kind])).chain(kinds.flat_map(pairs))
    }

    pub fn kinds(self) -> impl Iterator<Item = TwistKind> + Clone {
        TwistKind::every().filter(move |&kind| self.has(kind))
    }

    /// The rules of a puzzle that it could have, to show what it looks like. Always the same ones.
    pub fn sample(self) -> Option<Rules> {
        let setting = |seed| Setting::random(self, Tier::Expert, &mut Rng::new(seed));
        (0..100).find_map(setting).map(|setting| Rules::new(setting.rules(None)))
    }

    /// Its cages cover the board.
    pub fn is_plain_killer(self) -> bool {
        self.kinds().eq([TwistKind::Killer])
    }

    fn has(self, kind: TwistKind) -> bool {
        self.0 >> kind as u16 & 1 == 1
    }

    /// For programs. A code never changes.
    pub fn code(self) -> String {
        self.kinds().map(TwistKind::code).collect::<Vec<_>>().join("+")
    }

    /// For people, such as `Diagonal and Killer`.
    pub fn name(self) -> String {
        crate::human::words::and(self.kinds().map(TwistKind::name))
    }

    /// What each kind means, as [`Rules::sentences`] puts it.
    pub fn sentences(self) -> Vec<String> {
        self.kinds().map(|kind| kind.sample_rule().meaning(&Rules::classic().0)).collect()
    }
}

impl Ord for Twist {
    fn cmp(&self, other: &Self) -> Ordering {
        self.kinds().cmp(other.kinds())
    }
}

impl PartialOrd for Twist {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Reads the code of one or two kinds in either order, ignoring case and punctuation other than `+`.
impl FromStr for Twist {
    type Err = ParseTwistError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let twist = Self::try_from(text.to_owned())?;
        let can_be_set = twist.kinds().all(|kind| TwistKind::ALL.contains(&kind));
        if can_be_set && twist.kinds().count() <= 2 {
            Ok(twist)
        } else {
            Err(ParseTwistError(text.to_owned()))
        }
    }
}

/// Reads a stored code, of any number of kinds.
impl TryFrom<String> for Twist {
    type Error = ParseTwistError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let plain = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase();
        let kind = |word| TwistKind::every().find(|kind| plain(kind.code()) == plain(word));
        let kinds: Option<Vec<_>> = text.split('+').map(kind).collect();
        let twist = kinds.map(|kinds| (kinds.len(), Self::of(kinds)));
        let twist = twist.filter(|(named, twist)| *named == twist.kinds().count());
        twist.map(|(_, twist)| twist).ok_or(ParseTwistError(text))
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
