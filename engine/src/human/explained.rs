//! Steps that the variant solver has found and put into words.

use super::{Candidates, Geometry, Sketch, Step, Technique, View, step::Pattern};
use crate::{Cell, CellSet, Digit};

#[derive(Clone, Debug)]
pub(crate) struct Explained {
    pub cells: CellSet,
    pub premises: Candidates,
    pub location: String,
    pub argument: String,
    pub sketch: Sketch,
}

impl Explained {
    pub fn into_step(
        self,
        technique: Technique,
        placement: Option<(Cell, Digit)>,
        eliminated: Candidates,
    ) -> Step {
        Step::new(technique, placement, eliminated, Box::new(self).into())
    }
}

/// Boxed, so that classic steps stay as small as they are.
impl Pattern for Box<Explained> {
    fn cells(&self) -> CellSet {
        self.cells
    }

    fn premises(&self) -> Candidates {
        self.premises
    }

    fn location(&self, _: &Geometry) -> String {
        self.location.clone()
    }

    fn draw(&self, _: View<'_>, sketch: &mut Sketch) {
        sketch.clone_from(&self.sketch);
    }

    fn argument(&self) -> String {
        self.argument.clone()
    }
}
