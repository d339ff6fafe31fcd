use std::str::FromStr;

use super::{Givens, effort::Effort};
use crate::{Band, Step, Technique};

/// A puzzle's grade.
#[derive(Clone, Debug)]
pub struct Card<S = Step> {
    /// What a solver must know. `None` is Unknown: time ran out, and every other field covers only
    /// the part that was solved, so `difficulty` and `time` are too low.
    pub band: Option<Band>,
    /// How hard it feels: from 0, with no ceiling, and about 3 to 9 on newspaper puzzles.
    pub difficulty: f64,
    /// The predicted median, in minutes, for people who play in an app.
    pub time: f64,
    /// The techniques in `steps`, easiest first.
    pub contains: Vec<Technique>,
    /// The route that always takes an easier technique when there is one.
    pub steps: Vec<S>,
    /// The hardest technique is needed again after the step that seemed to open the puzzle.
    pub late_step: bool,
    /// The share of the empty cells that is filled when scanning the boxes first leaves just one
    /// way forward, if that happens before the endgame.
    pub bottleneck: Option<f64>,
    pub(crate) givens: Givens,
    pub(crate) spread: TimeDistribution,
    pub(crate) effort: Effort,
}

/// Times over players are log-normal around [`Card::time`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TimeDistribution {
    /// The standard deviation of log time between players on one puzzle.
    pub sigma_players: f64,
    /// The typical error in the log of the predicted median.
    pub sigma_model: f64,
}

impl TimeDistribution {
    /// pencilmark's figures, from per-player times. Our own data holds only means.
    pub(crate) const CLASSIC: Self = Self { sigma_players: 0.79, sigma_model: 0.33 };
    pub(crate) const VARIANT: Self = Self { sigma_players: 0.62, sigma_model: 0.48 };

    pub(super) fn mean_over_median(self) -> f64 {
        (self.sigma_players.powi(2) / 2.0).exp()
    }
}

impl<S> Card<S> {
    pub(crate) fn map_steps<T>(self, convert: impl FnMut(S) -> T) -> Card<T> {
        let Self {
            band,
            difficulty,
            time,
            contains,
            steps,
            late_step,
            bottleneck,
            givens,
            spread,
            effort,
        } = self;
        let steps = steps.into_iter().map(convert).collect();
        Card {
            band,
            difficulty,
            time,
            contains,
            steps,
            late_step,
            bottleneck,
            givens,
            spread,
            effort,
        }
    }

    pub const fn time_distribution(&self) -> TimeDistribution {
        self.spread
    }

    /// The predicted mean, in minutes.
    pub fn time_mean(&self) -> f64 {
        self.time * self.time_distribution().mean_over_median()
    }

    /// The minutes within which that share of players finishes.
    pub fn time_percentile(&self, percentile: Percentile) -> f64 {
        self.time * (self.time_distribution().sigma_players * percentile.z_score()).exp()
    }
}

/// A whole percentage from 1 to 99.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Percentile(u8);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a percentile; choose a whole number from 1 to 99")]
pub struct PercentileError(String);

impl Percentile {
    pub const fn new(percent: u8) -> Option<Self> {
        if matches!(percent, 1..=99) { Some(Self(percent)) } else { None }
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    /// The standard normal quantile, by Newton's method on the power series of its inverse.
    fn z_score(self) -> f64 {
        let above_median = f64::from(self.0) / 100.0 - 0.5;
        (0..12).fold(0.0, |z: f64, _| {
            let density = (-z * z / 2.0).exp() / std::f64::consts::TAU.sqrt();
            let series = (1..40).rfold(1.0, |rest, n| 1.0 + rest * z * z / f64::from(2 * n + 1));
            z + above_median / density - z * series
        })
    }
}

impl FromStr for Percentile {
    type Err = PercentileError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(Self::new).ok_or_else(|| PercentileError(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn z_scores_match_the_normal_table() {
        for (percent, z) in [(1, -2.326_348), (50, 0.0), (80, 0.841_621), (99, 2.326_348)] {
            assert!((Percentile(percent).z_score() - z).abs() < 1e-6, "{percent}");
        }
    }

    #[test]
    fn a_percentile_runs_from_1_to_99() {
        assert_eq!("80".parse(), Ok(Percentile(80)));
        for text in ["0", "100", "-5", "2.5", ""] {
            assert_eq!(text.parse::<Percentile>(), Err(PercentileError(text.to_owned())));
        }
    }
}
