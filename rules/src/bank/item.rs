//! Item difficulty: whether a puzzle is hard among the puzzles of its own bank.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use ninefold_engine::{Tier, Twist};
use serde::{Deserialize, Serialize};

use crate::Millis;

/// Names one bank: each tier has one for classic puzzles, and one for each twist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BankKey {
    pub twist: Option<Twist>,
    pub tier: Tier,
}

impl From<Tier> for BankKey {
    fn from(tier: Tier) -> Self {
        Self { twist: None, tier }
    }
}

impl fmt::Display for BankKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.twist {
            Some(twist) => f.pad(&format!("{} {twist}", self.tier)),
            None => f.pad(self.tier.name()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemDifficulty {
    Standard,
    Hard,
}

impl ItemDifficulty {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Hard => "hard",
        }
    }
}

/// A reason to call a puzzle hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    LateStep,
    Bottleneck,
    Load,
    RareTechnique,
    Observed,
}

impl Basis {
    pub const ALL: [Self; 5] =
        [Self::LateStep, Self::Bottleneck, Self::Load, Self::RareTechnique, Self::Observed];

    pub const fn name(self) -> &'static str {
        match self {
            Self::LateStep => "proxy:late_step",
            Self::Bottleneck => "proxy:bottleneck",
            Self::Load => "proxy:load",
            Self::RareTechnique => "proxy:rare_technique",
            Self::Observed => "observed",
        }
    }
}

/// What the criteria look at. It is stored, so that new thresholds need no new grading.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    pub predicted_ms: Millis,
    /// Codes, easiest first.
    pub techniques: Vec<String>,
    pub late_step: bool,
    /// The share of the empty cells that is filled at the first bottleneck, if there is one.
    pub bottleneck: Option<f64>,
    /// The typical real time, with the solvers' skill allowed for, once enough have solved it.
    pub observed_ms: Option<Millis>,
}

impl Facts {
    const ENOUGH_SOLVES: i64 = 30;

    /// Times are log-normal, so the mean of their logs gives their median.
    pub fn observe(solves: i64, log_time_sum: f64) -> Option<Millis> {
        (solves >= Self::ENOUGH_SOLVES).then(|| (log_time_sum / solves as f64).exp() as Millis)
    }
}

/// What is usual in one bank. The default, for a bank not yet measured, finds nothing unusual.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Thresholds {
    /// Over two thirds have one, as in the top tier, so it sets no puzzle apart.
    late_step_is_usual: bool,
    /// The 75th percentile of predicted time.
    load_above_ms: Option<Millis>,
    /// The 10th percentile of the bottleneck, in thousandths, which JSON keeps exactly.
    bottleneck_before: u16,
    /// All but the rarest quartile. One that the sample missed is rarer still.
    common_techniques: Option<BTreeSet<String>>,
}

impl Thresholds {
    pub fn of(sample: &[Facts]) -> Self {
        let mut uses = BTreeMap::<&String, usize>::new();
        for technique in sample.iter().flat_map(|facts| &facts.techniques) {
            *uses.entry(technique).or_default() += 1;
        }
        let common = |least| {
            let common = uses.iter().filter(|&(_, &count)| count >= least);
            common.map(|(&technique, _)| technique.clone()).collect()
        };
        let late_steps = sample.iter().filter(|facts| facts.late_step).count();
        Self {
            late_step_is_usual: 3 * late_steps > 2 * sample.len(),
            load_above_ms: percentile(sample.iter().map(|facts| facts.predicted_ms), 75),
            bottleneck_before: percentile(sample.iter().map(bottleneck), 10).unwrap_or(0),
            common_techniques: percentile(uses.values().copied(), 25).map(common),
        }
    }

    /// The criteria that hold. One is enough to make the puzzle hard.
    pub fn judge(&self, facts: &Facts) -> Vec<Basis> {
        let is_long = |time_ms| self.load_above_ms.is_some_and(|usual| time_ms > usual);
        let holds = |basis: &Basis| match basis {
            Basis::Observed => facts.observed_ms.is_some_and(is_long),
            _ if facts.observed_ms.is_some() => false,
            Basis::LateStep => facts.late_step && !self.late_step_is_usual,
            Basis::Bottleneck => bottleneck(facts) < self.bottleneck_before,
            Basis::Load => is_long(facts.predicted_ms),
            Basis::RareTechnique => self.common_techniques.as_ref().is_some_and(|common| {
                facts.techniques.iter().any(|technique| !common.contains(technique))
            }),
        };
        Basis::ALL.into_iter().filter(holds).collect()
    }
}

/// A puzzle without one ranks as if it came at the very end.
fn bottleneck(facts: &Facts) -> u16 {
    (facts.bottleneck.unwrap_or(1.0) * 1000.0).round() as u16
}

/// At most `percent` of the values are below it, and less than the rest are above it.
fn percentile<T: Ord + Copy>(values: impl Iterator<Item = T>, percent: usize) -> Option<T> {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    values.get(values.len() * percent / 100).copied()
}
