use std::{
    ops::ControlFlow,
    time::{Duration, Instant},
};

use super::{Candidates, Geometry, Position, Step, Technique, View, step::Reason};
use crate::{Band, Cell, Digit};

/// When to give up.
#[derive(Clone, Copy, Debug)]
pub struct Deadline(Option<Instant>);

impl Deadline {
    pub const NEVER: Self = Self(None);

    pub fn after(time_limit: Duration) -> Self {
        Self(Instant::now().checked_add(time_limit))
    }

    pub fn has_passed(self) -> bool {
        self.0.is_some_and(|instant| Instant::now() >= instant)
    }
}

/// `Break` ends a search: the visitor has seen enough, or time is up.
pub(super) type Flow = ControlFlow<()>;
pub(super) const CONTINUE: Flow = Flow::Continue(());

/// A search for one technique in one position.
pub(super) struct Search<'a> {
    pub(super) position: View<'a>,
    technique: Technique,
    pub(super) deadline: Deadline,
    visit: &'a mut dyn FnMut(Step) -> Flow,
}

impl Search<'_> {
    pub(super) fn place(&mut self, cell: Cell, digit: Digit, reason: impl Into<Reason>) -> Flow {
        let placement = Some((cell, digit));
        (self.visit)(Step::new(self.technique, placement, Candidates::EMPTY, reason.into()))
    }

    /// Reports a step, unless all of `targets` are gone already.
    pub(super) fn eliminate(&mut self, targets: Candidates, reason: impl Into<Reason>) -> Flow {
        self.eliminate_with(targets, || reason)
    }

    /// As [`Self::eliminate`], for a reason that takes work to build.
    #[inline]
    pub(super) fn eliminate_with<R: Into<Reason>>(
        &mut self,
        mut targets: Candidates,
        reason: impl FnOnce() -> R,
    ) -> Flow {
        targets.retain(&self.position.candidates);
        if targets.is_empty() {
            return CONTINUE;
        }
        (self.visit)(Step::new(self.technique, None, targets, reason().into()))
    }

    /// Slow finders call this in their outer loops.
    pub(super) fn check_time(&self) -> Flow {
        if self.deadline.has_passed() { Flow::Break(()) } else { CONTINUE }
    }
}

impl View<'_> {
    /// As [`Position::visit`]. Singles, locked candidates and subsets need the classic geometry.
    pub(crate) fn visit(
        self,
        technique: Technique,
        deadline: Deadline,
        mut visit: impl FnMut(Step) -> Flow,
    ) -> Flow {
        let mut search = Search { position: self, technique, deadline, visit: &mut visit };
        // The easier techniques take little longer than reading the clock would.
        if technique.band() > Band::Easy {
            search.check_time()?;
        }
        technique.find(&mut search)
    }
}

impl Position {
    /// Shows `visit` each instance of `technique` until it breaks or the deadline passes, and
    /// returns `Break` if either happened. Two instances may reach the same conclusion.
    pub fn visit(
        &self,
        technique: Technique,
        deadline: Deadline,
        visit: impl FnMut(Step) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        View { position: self, geometry: Geometry::classic() }.visit(technique, deadline, visit)
    }

    /// The first instance of `technique`.
    pub fn find(&self, technique: Technique, deadline: Deadline) -> Option<Step> {
        let mut found = None;
        let _ = self.visit(technique, deadline, |step| {
            found = Some(step);
            Flow::Break(())
        });
        found
    }

    /// A step of the easiest technique that applies, from the bands up to `hardest`. `None` when
    /// the board is full, nothing applies, or the deadline has passed.
    pub fn next_step(&self, hardest: Band, deadline: Deadline) -> Option<Step> {
        if self.is_solved() {
            return None;
        }
        Technique::up_to(hardest).find_map(|technique| self.find(technique, deadline))
    }
}
