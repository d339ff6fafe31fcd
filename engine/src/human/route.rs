use std::time::Duration;

use super::{Deadline, Position, Step};
use crate::{Band, Board};

/// A way through a puzzle that always takes an easier technique when there is one.
#[derive(Clone, Debug)]
pub struct Route {
    pub steps: Vec<Step>,
    /// The band of the hardest step. `None` is Unknown: the steps stop short of the solution.
    pub band: Option<Band>,
}

/// Solves a puzzle as a person would. The puzzle must have exactly one solution, because some
/// techniques rely on that; for any other board the steps mean nothing.
pub fn route(givens: &Board, time_limit: Duration) -> Route {
    Route::within(givens, Band::Extreme, Deadline::after(time_limit))
}

impl Route {
    /// Stops short where the bands up to `hardest` are not enough.
    pub(crate) fn within(givens: &Board, hardest: Band, deadline: Deadline) -> Self {
        let mut position = Position::new(givens);
        let mut steps = Vec::with_capacity(position.empty_cells().len());
        let mut band = Band::VeryEasy;
        while let Some(step) = position.next_step(hardest, deadline) {
            position.apply(&step);
            band = band.max(step.technique.band());
            steps.push(step);
        }
        Self { steps, band: position.is_solved().then_some(band) }
    }
}
