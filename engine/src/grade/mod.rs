//! The grader: what a puzzle asks of a solver, how hard it feels, and how long it takes.
//!
//! The easiest-first route gives the band and the stalls, where no single is on offer. [`effort`]
//! adds up the work at the stalls and between them, and [`model`] turns that into the numbers.

mod card;
pub(crate) mod effort;
mod issues;
mod json;
pub(crate) mod model;
mod plot;
pub(crate) mod scan;
pub(crate) mod shape;
pub(crate) mod stall;

use std::time::Duration;

pub use card::{Card, Percentile, PercentileError, TimeDistribution};
use effort::Effort;
pub(crate) use issues::Givens;
pub use issues::{Issue, IssueKind};
pub use json::{CardFields, CardStep};
use model::Model;
pub use plot::calibration_svg;

use crate::{Board, Route, Solutions, route, solve};

/// Changes whenever some puzzle's band, difficulty or time does.
pub const GRADER_VERSION: &str = "1.2.0";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GradeError {
    #[error("the puzzle has no solution")]
    NoSolution,
    #[error("the puzzle has several solutions")]
    SeveralSolutions,
    /// Only a variant can take this long.
    #[error("time ran out before the puzzle's solutions were counted")]
    OutOfTime,
}

/// Grades a puzzle. The same givens always get the same card, unless `time_limit` passes first:
/// the card then has no band.
///
/// ```
/// use std::time::Duration;
/// use ninefold_engine::{Band, Tier, generate, grade};
///
/// let puzzle = generate(Tier::Novice, 7)?;
/// let card = grade(&puzzle.givens, Duration::from_secs(10))?;
/// assert_eq!(card.band, Some(Band::VeryEasy));
/// assert!(card.time < 5.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn grade(givens: &Board, time_limit: Duration) -> Result<Card, GradeError> {
    match solve(givens) {
        Solutions::None => Err(GradeError::NoSolution),
        Solutions::Multiple => Err(GradeError::SeveralSolutions),
        Solutions::Unique(solution) => {
            Ok(grade_route(givens, &solution, route(givens, time_limit)))
        }
    }
}

/// For a caller that already has the only solution and the easiest-first route.
pub(crate) fn grade_route(givens: &Board, solution: &Board, route: Route) -> Card {
    let effort = Effort::measure(givens, solution, &route.steps);
    let mut contains: Vec<_> = route.steps.iter().map(|step| step.technique).collect();
    contains.sort_unstable();
    contains.dedup();
    Card {
        band: route.band,
        difficulty: Model::FITTED.difficulty(&effort),
        time: Model::FITTED.median_minutes(&effort),
        contains,
        late_step: shape::has_late_step(&route.steps),
        bottleneck: shape::first_bottleneck(givens, &route.steps),
        steps: route.steps,
        givens: Givens::Classic(*givens),
        spread: TimeDistribution::CLASSIC,
        effort,
    }
}
