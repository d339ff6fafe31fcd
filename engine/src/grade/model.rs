//! From effort to minutes and difficulty.

use super::{TimeDistribution, effort::Effort};

/// Mean minutes to enter a digit that is already known.
const MINUTES_PER_CELL: f64 = 0.02;
/// Below about this much work, time is in proportion to it, so a nearly full board takes seconds.
const SLIGHT_WORK: f64 = 0.01;
/// These two put sudoku.org.uk's four levels inside Andrew Stuart's ranges for them.
const SCALE_MINUTES: f64 = 2.2;
const THINKING_PER_POINT: f64 = 1.25;

/// The coefficients that are fitted on human times.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Model {
    /// Mean minutes of thought for one unit of work.
    pub minutes: f64,
    /// Under 1: time grows more slowly than work does.
    pub power: f64,
    pub tidying: f64,
    pub breakthrough: f64,
    /// Under 1: the first stall costs the most, since that is when notes are written.
    pub stall_power: f64,
}

impl Model {
    /// Printed by the `fit` example. A change here needs a new `GRADER_VERSION`.
    pub const FITTED: Self = Self {
        minutes: 6.165,
        power: 0.5,
        tidying: 0.776,
        breakthrough: 47.711,
        stall_power: 0.497,
    };

    /// For players as fast as Cloud Sudoku's.
    pub fn mean_minutes(&self, effort: &Effort) -> f64 {
        MINUTES_PER_CELL * effort.cells + self.thinking_minutes(effort)
    }

    pub fn median_minutes(&self, effort: &Effort) -> f64 {
        self.mean_minutes(effort) / TimeDistribution::CLASSIC.mean_over_median()
    }

    /// The logarithm of thinking time, shifted so that it is 0 when there is no thinking to do.
    pub fn difficulty(&self, effort: &Effort) -> f64 {
        let thinking = self.thinking_minutes(effort) / SCALE_MINUTES;
        thinking.powi(3).ln_1p() / 3.0 / THINKING_PER_POINT.ln()
    }

    fn thinking_minutes(&self, effort: &Effort) -> f64 {
        let stalls = self.tidying * effort.tidying + self.breakthrough * effort.breakthrough;
        let work = effort.scanning + stalls.powf(self.stall_power);
        let thought = (SLIGHT_WORK + work).powf(self.power) - SLIGHT_WORK.powf(self.power);
        self.minutes * thought + effort.pattern_minutes
    }
}
