//! What each tier asks of a puzzle.

use std::ops::Range;

use super::Puzzle;
use crate::{Band, Card, Deadline, Route, Technique, Tier, grade::grade_route};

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
    pub fn fitting_tier(&self) -> Option<Tier> {
        self.band.map(Band::tier).filter(|&tier| Requirements::of(tier, None).accepts(self))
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
        let Range { start, end } = self.difficulty;
        let gap = (start - card.difficulty).max(card.difficulty - end);
        if self.accepts(&card) { Ok(card) } else { Err(Miss::Window(gap)) }
    }

    pub(crate) fn accepts<S>(&self, card: &Card<S>) -> bool {
        self.difficulty.contains(&card.difficulty) && card.time < self.under_minutes
    }
}
