//! How fast and how careful each strength is, and which one suits a player.

use std::ops::RangeInclusive;

use super::random::Random;
use crate::Millis;

pub const STRENGTHS: RangeInclusive<u8> = 1..=8;

/// The deviation of log time from game to game: two games in three are within about a third of
/// the median.
const FORM: f64 = 0.3;
/// Far beyond any time limit. It keeps every instant within a `u32`.
const LONGEST_MS: f64 = 7.0 * 24.0 * 3_600_000.0;

#[derive(Clone, Copy)]
pub(super) struct Strength {
    /// The median time, as a multiple of the predicted time.
    pace: f64,
    /// Roughly how many in a game.
    pub(super) mistakes: f64,
}

/// The paces span par from skill 0 to 100. The middle two stand closer, both near the prediction.
const LADDER: [Strength; 8] = [
    Strength { pace: 2.7, mistakes: 2.4 },
    Strength { pace: 2.0, mistakes: 1.8 },
    Strength { pace: 1.5, mistakes: 1.3 },
    Strength { pace: 1.11, mistakes: 1.0 },
    Strength { pace: 0.9, mistakes: 0.7 },
    Strength { pace: 0.67, mistakes: 0.5 },
    Strength { pace: 0.5, mistakes: 0.3 },
    Strength { pace: 0.37, mistakes: 0.2 },
];

impl Strength {
    pub(super) fn nearest(strength: u8) -> Self {
        LADDER[usize::from(strength.clamp(*STRENGTHS.start(), *STRENGTHS.end()) - 1)]
    }

    /// How long one game takes.
    pub(super) fn duration_ms(self, predicted_ms: Millis, random: &mut Random) -> u32 {
        (predicted_ms as f64 * self.pace * random.log_normal(FORM)).min(LONGEST_MS) as u32
    }
}

/// The strength whose median is nearest to the player's par.
pub fn strength_for(skill: u8) -> u8 {
    let distance = |strength| (Strength::nearest(strength).pace / par_pace(skill)).ln().abs();
    STRENGTHS.min_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or(*STRENGTHS.start())
}

/// The predicted time to give [`script`](super::script) for a game against a player of `skill`.
///
/// Eight strengths are too coarse for an even game at every skill, so a player's own strength is
/// moved the rest of the way to their par. Any other is left as it is.
pub fn matched_ms(predicted_ms: Millis, strength: u8, skill: u8) -> Millis {
    if strength != strength_for(skill) {
        return predicted_ms;
    }
    (predicted_ms as f64 * par_pace(skill) / Strength::nearest(strength).pace) as Millis
}

fn par_pace(skill: u8) -> f64 {
    ((50.0 - f64::from(skill)) / 30.0).exp2()
}
