use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A class of puzzles that players choose by name. Each tier has a bank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    Novice,
    Skilled,
    Advanced,
    Expert,
    Fiendish,
    Ultimate,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a tier; choose novice, skilled, advanced, expert, fiendish or ultimate")]
pub struct ParseTierError(String);

impl Tier {
    pub const ALL: [Self; 6] =
        [Self::Novice, Self::Skilled, Self::Advanced, Self::Expert, Self::Fiendish, Self::Ultimate];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Novice => "novice",
            Self::Skilled => "skilled",
            Self::Advanced => "advanced",
            Self::Expert => "expert",
            Self::Fiendish => "fiendish",
            Self::Ultimate => "ultimate",
        }
    }
}

impl FromStr for Tier {
    type Err = ParseTierError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |tier: &Self| tier.name().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or_else(|| ParseTierError(text.to_owned()))
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a solver must know: the class of the hardest technique that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Band {
    VeryEasy,
    Easy,
    Medium,
    Hard,
    VeryHard,
    Expert,
    Extreme,
}

impl Band {
    pub const fn name(self) -> &'static str {
        match self {
            Self::VeryEasy => "Very Easy",
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::VeryHard => "Very Hard",
            Self::Expert => "Expert",
            Self::Extreme => "Extreme",
        }
    }

    pub const fn tier(self) -> Tier {
        match self {
            Self::VeryEasy => Tier::Novice,
            Self::Easy => Tier::Skilled,
            Self::Medium => Tier::Advanced,
            Self::Hard => Tier::Expert,
            Self::VeryHard => Tier::Fiendish,
            Self::Expert | Self::Extreme => Tier::Ultimate,
        }
    }
}

impl fmt::Display for Band {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
