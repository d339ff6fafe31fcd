//! What each tier asks of a puzzle.

use std::ops::Range;

use super::Puzzle;
use crate::{
    Band, Card, Deadline, Route, Technique, Tier,
    grade::{Givens, grade_route},
};

const NOVICE_MINUTES: f64 = 5.0;

/// Why a puzzle does not fit, and by how much. Less is closer.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Miss {
    /// Points of difficulty outside the window.
    Window(f64),
    Band,
    /// How far the route's techniques stop short of the required one, in the solver's order.
    Technique(usize),
    TooHard,
}

pub(crate) struct Requirements {
    tier: Tier,
    required: Option<Technique>,
    pub(crate) hardest: Band,
    /// Digging stops here. It only steers the search towards the window.
    pub(super) fewest_givens: usize,
    pub(crate) difficulty: Range<f64>,
    under_minutes: f64,
}

impl<S> Card<S> {
    /// The tier of the card's band, if the card is inside that tier's window of difficulty.
    ///
    /// A puzzle without givens has windows of its own, and from Medium up may be of a lower band
    /// than its tier: the classic patterns hardly ever decide a killer.
    pub fn fitting_tier(&self) -> Option<Tier> {
        let band = self.band?;
        let is_bare =
            matches!(self.givens, Givens::Variant { given: 0, .. }) && band >= Band::Medium;
        let fits_bare = |&tier: &Tier| {
            is_bare && tier >= band.tier() && Requirements::without_givens(tier).accepts(self)
        };
        let usual = Some(band.tier()).filter(|&tier| Requirements::of(tier, None).accepts(self));
        usual.or(Tier::ALL.into_iter().find(fits_bare))
    }
}

impl Requirements {
    /// The windows do not overlap, so a higher tier never holds an easier puzzle.
    pub(crate) fn of(tier: Tier, required: Option<Technique>) -> Self {
        let (hardest, fewest_givens, difficulty) = match tier {
            Tier::Novice => (Band::VeryEasy, 34, 0.0..3.0),
            Tier::Skilled => (Band::Easy, 26, 3.0..5.0),
            Tier::Advanced => (Band::Medium, 0, 5.0..6.5),
            Tier::Expert => (Band::Hard, 0, 6.5..7.5),
            Tier::Fiendish => (Band::VeryHard, 0, 7.5..8.5),
            Tier::Ultimate => (Band::Extreme, 0, 8.5..f64::INFINITY),
        };
        let under_minutes = if tier == Tier::Novice { NOVICE_MINUTES } else { f64::INFINITY };
        Self { tier, required, hardest, fewest_givens, difficulty, under_minutes }
    }

    /// Even the easiest killer without givens is about 9, so such puzzles have windows of their own.
    pub(crate) fn without_givens(tier: Tier) -> Self {
        let usual = Self::of(tier, None);
        let difficulty = match tier {
            Tier::Novice | Tier::Skilled => return usual,
            Tier::Advanced => 8.5..10.5,
            Tier::Expert => 10.5..11.1,
            Tier::Fiendish => 11.1..11.7,
            Tier::Ultimate => 11.7..f64::INFINITY,
        };
        Self { difficulty, ..usual }
    }

    /// Points of difficulty outside the window. It is negative inside.
    pub(crate) fn miss(&self, difficulty: f64) -> f64 {
        (self.difficulty.start - difficulty).max(difficulty - self.difficulty.end)
    }

    /// The puzzle's card, if it fits.
    pub(super) fn judge(&self, puzzle: &Puzzle) -> Result<Card, Miss> {
        let route = Route::within(&puzzle.givens, self.hardest, Deadline::NEVER);
        let band = route.band.ok_or(Miss::TooHard)?;
        if let Some(required) = self.required {
            let gaps = route
                .steps
                .iter()
                .filter_map(|step| (required as usize).checked_sub(step.technique as usize));
            let gap = gaps.min().unwrap_or(usize::MAX);
            if gap > 0 {
                return Err(Miss::Technique(gap));
            }
        }
        if band.tier() != self.tier {
            return Err(Miss::Band);
        }
        let card = grade_route(&puzzle.givens, &puzzle.solution, route);
        let gap = self.miss(card.difficulty);
        if self.accepts(&card) { Ok(card) } else { Err(Miss::Window(gap)) }
    }

    pub(crate) fn accepts<S>(&self, card: &Card<S>) -> bool {
        self.difficulty.contains(&card.difficulty) && card.time < self.under_minutes
    }
}
