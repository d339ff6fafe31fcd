use super::{
    Candidates, Explained, Geometry, Marks, Position, Sketch, Technique, View, almost_locked,
    chains, colouring, fish, forcing, locked, marks, singles, subsets, sue_de_coq, uniqueness,
    wings, words,
};
use crate::{Cell, CellSet, Digit};

/// One deduction: it places a digit or removes candidates. Its words are made only when asked for.
#[derive(Clone, Debug)]
pub struct Step {
    pub technique: Technique,
    placement: Option<(Cell, Digit)>,
    eliminated: Candidates,
    reason: Reason,
}

/// A pattern that a technique found.
pub(super) trait Pattern {
    /// The cells to highlight.
    fn cells(&self) -> CellSet;

    /// The candidates that must be gone for the argument to hold.
    fn premises(&self) -> Candidates;

    /// Where to look, such as `in row 3`. It names no digit.
    fn location(&self, geometry: &Geometry) -> String {
        geometry.around(self.cells())
    }

    /// The reasoning, in whole sentences, up to but not including the conclusion.
    fn argument(&self) -> String;

    /// Marks all that the argument names. The conclusion is marked for it.
    fn draw(&self, position: View<'_>, sketch: &mut Sketch);
}

/// An enum and not a box, so that the common steps allocate nothing.
macro_rules! reasons {
    ($($variant:ident($pattern:ty),)*) => {
        #[derive(Clone, Debug)]
        pub(super) enum Reason {
            $($variant($pattern),)*
        }

        impl Reason {
            fn pattern(&self) -> &dyn Pattern {
                match self {
                    $(Self::$variant(pattern) => pattern,)*
                }
            }
        }

        $(impl From<$pattern> for Reason {
            fn from(pattern: $pattern) -> Self {
                Self::$variant(pattern)
            }
        })*
    };
}

reasons! {
    Single(singles::Single),
    Locked(locked::Locked),
    Subset(subsets::Subset),
    Fish(fish::Fish),
    Wing(wings::Wing),
    Colouring(colouring::Colouring),
    Rectangle(uniqueness::Rectangle),
    Grave(uniqueness::Grave),
    Chain(chains::Chain),
    SetChain(almost_locked::SetChain),
    Blossom(almost_locked::Blossom),
    SueDeCoq(Box<sue_de_coq::SueDeCoq>),
    Refutation(forcing::Refutation),
    Trial(forcing::Trial),
    Explained(Box<Explained>),
}

impl Step {
    pub(super) fn new(
        technique: Technique,
        placement: Option<(Cell, Digit)>,
        eliminated: Candidates,
        reason: Reason,
    ) -> Self {
        Self { technique, placement, eliminated, reason }
    }

    /// The cells of the pattern, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.reason.pattern().cells().into_iter()
    }

    pub fn placement(&self) -> Option<(Cell, Digit)> {
        self.placement
    }

    /// By cell, then digit. A step that places a digit lists none.
    pub fn eliminations(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        self.eliminated.iter()
    }

    /// The whole step, for a learner.
    pub fn explanation(&self) -> String {
        let conclusion = match self.placement {
            Some((cell, digit)) => format!("{cell} is {digit}"),
            None => words::ruled_out(&self.eliminated),
        };
        format!("{} So {conclusion}.", self.reason.pattern().argument())
    }

    /// The technique and where to look, without the digit.
    pub fn nudge(&self) -> String {
        let location = self.reason.pattern().location(Geometry::classic());
        format!("Look for {} {location}.", self.technique.in_a_sentence())
    }

    /// Where to look, and the reasoning without its conclusion.
    pub(crate) fn words(&self, geometry: &Geometry) -> (String, String) {
        (self.reason.pattern().location(geometry), self.reason.pattern().argument())
    }

    pub(crate) fn sketch(&self, position: View<'_>) -> Sketch {
        let mut sketch = Sketch::default();
        self.reason.pattern().draw(position, &mut sketch);
        sketch
    }

    /// A step under other rules than the classic ones was sketched when it was found.
    pub(crate) fn marks(&self, position: &Position, sees: impl Fn(Cell, Cell) -> bool) -> Marks {
        let sketch = self.sketch(View { position, geometry: Geometry::classic() });
        sketch.finish(self, position, marks::causes(self, position, sees))
    }

    pub(crate) fn eliminated(&self) -> &Candidates {
        &self.eliminated
    }

    /// The candidates that must be gone before this step can be taken.
    pub(crate) fn premises(&self) -> Candidates {
        self.reason.pattern().premises()
    }
}
