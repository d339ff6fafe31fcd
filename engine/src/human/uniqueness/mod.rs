//! Techniques that rely on the puzzle having one solution.
//!
//! They look only at empty cells, none of which can be a given. So they hold on any board whose
//! digits are right, without knowing which of those a player placed.
//!
//! A variant rule may be all that tells two ways of filling some cells apart, so they apply only to
//! cells that answer to nothing but houses.

mod deadly;
mod grave;
mod rectangle;

pub(super) use deadly::Rectangle;
pub(super) use grave::{Grave, bug_plus_one};
pub(super) use rectangle::{hidden_rectangle, rectangle};
