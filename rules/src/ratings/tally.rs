//! Sums over many games, which can be added together and stay small.

use std::collections::BTreeMap;

use ninefold_protocol::Figures;
use serde::{Deserialize, Serialize};

use crate::Millis;

/// Times within 2% of one another share a bin.
const BIN_RATIO: f64 = 1.02;

/// One person's part in a finished game.
#[derive(Clone, Copy)]
pub struct Played {
    pub solved: bool,
    /// Real and predicted, for a solve of a whole puzzle by one person.
    pub times_ms: Option<(Millis, Millis)>,
    pub mistakes: u32,
    pub hints: u32,
}

/// Stored as JSON: a new field needs a default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    games: u64,
    solved: u64,
    mistakes: u64,
    hints: u64,
    best_ms: Option<Millis>,
    real: Times,
    predicted: Times,
}

/// For each bin, how many times fell into it and their sum.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Times(BTreeMap<u16, (u64, Millis)>);

impl Tally {
    pub fn count(&mut self, played: Played) {
        let (real, predicted) = played.times_ms.unzip();
        self.add(&Self {
            games: 1,
            solved: played.solved.into(),
            mistakes: played.mistakes.into(),
            hints: played.hints.into(),
            best_ms: real,
            real: Times::of(real),
            predicted: Times::of(predicted),
        });
    }

    pub fn add(&mut self, other: &Self) {
        self.games += other.games;
        self.solved += other.solved;
        self.mistakes += other.mistakes;
        self.hints += other.hints;
        self.best_ms = self.best_ms.into_iter().chain(other.best_ms).min();
        self.real.add(&other.real);
        self.predicted.add(&other.predicted);
    }

    pub fn figures(&self) -> Figures {
        let Self { games, solved, mistakes, hints, best_ms, .. } = *self;
        let (median_ms, predicted_ms) = (self.real.median_ms(), self.predicted.median_ms());
        Figures { games, solved, best_ms, median_ms, predicted_ms, mistakes, hints }
    }
}

impl Times {
    fn of(time_ms: Option<Millis>) -> Self {
        let bin = |time_ms: Millis| (time_ms.max(1) as f64).log(BIN_RATIO) as u16;
        Self(time_ms.map(|time_ms| (bin(time_ms), (1, time_ms))).into_iter().collect())
    }

    fn add(&mut self, other: &Self) {
        for (&bin, &(count, sum_ms)) in &other.0 {
            let own = self.0.entry(bin).or_default();
            *own = (own.0 + count, own.1 + sum_ms);
        }
    }

    /// A time is taken as the mean of its bin, which is exact while it is alone there.
    fn median_ms(&self) -> Option<Millis> {
        let total: u64 = self.0.values().map(|&(count, _)| count).sum();
        let nth = |rank: u64| {
            let mut seen = 0;
            let &(count, sum_ms) = self.0.values().find(|&&(count, _)| {
                seen += count;
                seen > rank
            })?;
            Some(sum_ms / count as Millis)
        };
        Some(nth(total.checked_sub(1)? / 2)?.midpoint(nth(total / 2)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(times_ms: impl IntoIterator<Item = Millis>) -> Tally {
        let mut tally = Tally::default();
        for time_ms in times_ms {
            tally.count(Played {
                solved: true,
                times_ms: Some((time_ms, 5000)),
                mistakes: 1,
                hints: 0,
            });
        }
        tally
    }

    #[test]
    fn the_median_of_a_few_times_is_exact_and_that_of_many_is_within_two_percent() {
        let median = |tally: Tally| tally.figures().median_ms;
        assert_eq!(median(tally([])), None);
        assert_eq!(median(tally([252_123, 90_000, 900_000])), Some(252_123));
        assert_eq!(median(tally([100_000, 0, 200_000, 900_000])), Some(150_000));
        let many = median(tally((0..=10_000).map(|step| 60_000 + step * step / 100))).unwrap();
        assert!(many.abs_diff(310_000) < 6200, "{many}");
    }

    #[test]
    fn tallies_add_up_to_the_tally_of_all_their_games_and_keep_their_stored_form() {
        let mut sum = tally([7000, 300_000]);
        sum.add(&tally([5000, 300_001]));
        assert_eq!(sum, tally([5000, 7000, 300_000, 300_001]));
        let stored = r#"{"games":1,"solved":1,"mistakes":1,"hints":0,"best_ms":7000,"real":{"447":[1,7000]},"predicted":{"430":[1,5000]}}"#;
        assert_eq!(serde_json::from_str::<Tally>(stored).unwrap(), tally([7000]));
    }
}
