//! From effort to minutes and difficulty.

use super::{TimeDistribution, effort::Effort};

/// Mean minutes to enter a digit that is already known.
const MINUTES_PER_CELL: f64 = 0.03;
/// These two put sudoku.org.uk's four levels inside Andrew Stuart's ranges for them.
const SCALE_MINUTES: f64 = 1.8;
const THINKING_PER_POINT: f64 = 1.27;

/// The coefficients that are fitted on human times.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Model {
    pub scanning: f64,
    pub tidying: f64,
    pub breaking: f64,
    pub power: f64,
}

impl Model {
    pub const FITTED: Self = Self { scanning: 19.5, tidying: 0.8, breaking: 14.0, power: 0.7 };

    fn thinking_minutes(&self, effort: &Effort) -> f64 {
        let work = self.scanning * effort.scanning
            + self.tidying * effort.tidying
            + self.breaking * effort.breaking;
        work.powf(self.power)
    }

    pub fn mean_minutes(&self, effort: &Effort) -> f64 {
        MINUTES_PER_CELL * effort.cells + self.thinking_minutes(effort)
    }

    pub fn median_minutes(&self, effort: &Effort) -> f64 {
        self.mean_minutes(effort) / TimeDistribution::CLASSIC.mean_over_median()
    }

    pub fn difficulty(&self, effort: &Effort) -> f64 {
        // A logarithm, bent so that it ends at 0 where there is nothing to think about.
        let thinking = self.thinking_minutes(effort) / SCALE_MINUTES;
        thinking.powi(3).ln_1p() / 3.0 / THINKING_PER_POINT.ln()
    }
}
