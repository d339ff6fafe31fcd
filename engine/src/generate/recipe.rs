//! What each tier asks of a puzzle.

use std::ops::Range;

use crate::{Band, Card, Tier};

const NOVICE_MINUTES: f64 = 5.0;

pub(super) struct Recipe {
    pub(super) hardest: Band,
    /// Digging stops here. It only steers the search towards the window.
    pub(super) fewest_givens: usize,
    difficulty: Range<f64>,
    under_minutes: f64,
}

impl Recipe {
    pub(super) fn of(tier: Tier) -> Self {
        let (hardest, fewest_givens, difficulty) = match tier {
            Tier::Novice => (Band::VeryEasy, 34, 0.0..3.0),
            Tier::Skilled => (Band::Easy, 26, 3.0..5.0),
            Tier::Advanced => (Band::Medium, 0, 4.5..6.5),
            Tier::Expert => (Band::Hard, 0, 5.5..7.5),
            Tier::Fiendish => (Band::VeryHard, 0, 6.5..9.0),
            Tier::Ultimate => (Band::Extreme, 0, 8.0..f64::INFINITY),
        };
        let under_minutes = if tier == Tier::Novice { NOVICE_MINUTES } else { f64::INFINITY };
        Self { hardest, fewest_givens, difficulty, under_minutes }
    }

    pub(super) fn accepts(&self, card: &Card) -> bool {
        self.difficulty.contains(&card.difficulty) && card.time < self.under_minutes
    }
}
