use std::ops::RangeInclusive;

use ninefold_engine::Tier;
use ninefold_protocol::{Code, Dial, Feedback, Mode, NewGame};

use crate::{
    failure::{Failure, Result},
    rules::{Grade, Millis, tier_from_wire},
};

const DEFAULT_TIER: Tier = Tier::Skilled;
const PREDICTED_TIMES_IN_A_RACE: Millis = 4;
const SHORTEST_DEFAULT_LIMIT_MS: Millis = 10 * 60 * 1000;
const TIME_LIMITS_MS: RangeInclusive<Millis> = 1000..=24 * 60 * 60 * 1000;

/// A request for a game, checked and with its mode's defaults filled in.
pub struct Terms {
    pub tier: Tier,
    pub seat_count: u8,
    dial: Dial,
    needs_time_limit: bool,
}

impl Terms {
    pub fn check(request: &NewGame) -> Result<Self> {
        let refuse = |message: String| Err(Failure::new(Code::InvalidValue, message));
        let (seat_count, hints_allowed, needs_time_limit) = match request.mode {
            Mode::Friend => (2, false, true),
            Mode::Practice => (1, true, false),
        };
        let dial = request.dial.unwrap_or_default();
        if request.seat_count.is_some_and(|asked| asked != seat_count) {
            return refuse(format!("`seat_count` must be {seat_count} in this mode"));
        }
        if request.rated == Some(true) {
            return refuse("`rated`: a rated duel is between two registered players".into());
        }
        if request.puzzle.is_some() && request.mode != Mode::Practice {
            return refuse("`puzzle`: only practice takes a pasted puzzle".into());
        }
        if request.puzzle.is_some() && request.tier.is_some() {
            return refuse("`tier`: a pasted puzzle gets the tier that it is graded as".into());
        }
        if dial.time_limit_ms.is_some_and(|limit| !TIME_LIMITS_MS.contains(&limit)) {
            let (least, most) = TIME_LIMITS_MS.into_inner();
            return refuse(format!("`time_limit_ms` must be from {least} to {most}"));
        }
        Ok(Self {
            tier: request.tier.map_or(DEFAULT_TIER, tier_from_wire),
            seat_count,
            dial: Dial {
                feedback: dial.feedback.unwrap_or(Feedback::Silent),
                hints_allowed: dial.hints_allowed.unwrap_or(hints_allowed),
                time_limit_ms: dial.time_limit_ms,
            },
            needs_time_limit,
        })
    }

    /// The dial, whose default time limit depends on the puzzle.
    pub fn dial(&self, grade: &Grade) -> Dial {
        let default = (PREDICTED_TIMES_IN_A_RACE * grade.predicted_ms)
            .clamp(SHORTEST_DEFAULT_LIMIT_MS, *TIME_LIMITS_MS.end());
        let time_limit_ms = self.dial.time_limit_ms.or(self.needs_time_limit.then_some(default));
        Dial { time_limit_ms, ..self.dial }
    }
}
