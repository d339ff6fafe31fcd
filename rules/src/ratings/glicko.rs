//! The duel rating: Glicko-2, updated after each game.

use std::cmp::Ordering;

use ninefold_protocol::RatingParts;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, expected_score, glicko2_rating_period},
};

use crate::{Millis, daily::day::DAY_MS};

/// More games of one pair on one day are not rated, so that nobody can farm a friend.
pub const RATED_GAMES_PER_PAIR_AND_DAY: u64 = 5;
const CONFIG: Glicko2Config = Glicko2Config { tau: 0.5, convergence_tolerance: 0.000_001 };
/// Rating points in one unit of the scale that volatility is on.
const SCALE: f64 = 173.7178;
/// lichess's figure: a settled rating becomes provisional after about a year without a game.
const PERIODS_PER_DAY: f64 = 0.21436;
const PROVISIONAL_ABOVE: f64 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Duelist {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl Duelist {
    pub const NEW: Self = Self { rating: 1500.0, deviation: 350.0, volatility: 0.06 };

    /// Time without a duel counts as empty rating periods.
    pub fn after_idling(self, idle_ms: Millis) -> Self {
        let periods = PERIODS_PER_DAY * idle_ms.max(0) as f64 / DAY_MS as f64;
        let deviation = self.deviation.hypot(SCALE * self.volatility * periods.sqrt());
        Self { deviation: rounded(deviation.min(Self::NEW.deviation), 2), ..self }
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > PROVISIONAL_ABOVE
    }

    /// `score` is 1 for a win, 0.5 for a draw and 0 for a loss.
    pub fn duel(self, rival: Self, score: f64) -> (Self, RatingParts) {
        let after = self.after_period(&[(rival, score)]);
        let parts = RatingParts {
            score: Some(score),
            expected_score: Some(rounded(expected_score(&self.into(), &rival.into()).0, 3)),
            rival_rating: Some(rival.rating),
            rival_deviation: Some(rival.deviation),
            deviation_before: Some(self.deviation),
            deviation_after: Some(after.deviation),
            volatility_before: Some(self.volatility),
            ..RatingParts::default()
        };
        (after, parts)
    }

    /// The rating that the duel behind a stored change gives.
    pub fn recompute(before: f64, parts: &RatingParts) -> Option<f64> {
        let (deviation, volatility) = (parts.deviation_before?, parts.volatility_before?);
        let rival =
            Self { rating: parts.rival_rating?, deviation: parts.rival_deviation?, volatility };
        Some(Self { rating: before, deviation, volatility }.duel(rival, parts.score?).0.rating)
    }

    /// Rounded, so that what a player is shown is what is stored, and survives JSON exactly.
    pub(super) fn after_period(self, games: &[(Self, f64)]) -> Self {
        let games: Vec<_> =
            games.iter().map(|&(rival, score)| (rival.into(), outcome(score))).collect();
        let after = glicko2_rating_period(&self.into(), &games, &CONFIG);
        Self {
            rating: rounded(after.rating, 2),
            deviation: rounded(after.deviation, 2),
            volatility: rounded(after.volatility, 8),
        }
    }
}

impl From<Duelist> for Glicko2Rating {
    fn from(Duelist { rating, deviation, volatility }: Duelist) -> Self {
        Self { rating, deviation, volatility }
    }
}

fn outcome(score: f64) -> Outcomes {
    match score.total_cmp(&0.5) {
        Ordering::Greater => Outcomes::WIN,
        Ordering::Equal => Outcomes::DRAW,
        Ordering::Less => Outcomes::LOSS,
    }
}

fn rounded(number: f64, decimals: i32) -> f64 {
    (number * 10f64.powi(decimals)).round() / 10f64.powi(decimals)
}
