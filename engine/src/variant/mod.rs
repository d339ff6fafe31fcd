//! Puzzles with other rules or other boards: killer, jigsaw, thermo, samurai and the like.
//!
//! A [`Puzzle`] may have any shape. A 9×9 game uses [`Rules`](crate::Rules), which speaks in the
//! classic types. Inside, a cell is its index in the board's bounding rectangle.

mod clue;
mod combinations;
mod draw;
mod grade;
mod human;
mod layout;
mod leftovers;
mod mask;
mod play;
mod puzzle;
pub(crate) mod rule;
mod rules;
mod sentences;
mod shape;
mod solver;
mod totals;
mod twist;

pub use human::Step;
pub use layout::HouseKind;
pub(crate) use layout::Layout;
pub use play::RuledPosition;
pub use puzzle::{Grid, Puzzle};
pub use rules::{Conflict, Rules};
pub(crate) use rules::{board_of, grid_of};
pub(crate) use shape::Shape;
pub use twist::{Measurement, ParseTwistError, Twist, TwistKind, TwistPuzzle, generate_twist};
