//! Sudoku alone: boards, solvers, grading and generation. No I/O and no runtime.

mod board;
mod cell;
mod cell_set;
mod digit;
pub mod formats;
mod generate;
mod grade;
mod hint;
mod house;
mod human;
mod rng;
mod solver;
pub mod svg;
mod tier;
pub mod variant;

pub use board::{Board, ParseBoardError};
pub use cell::Cell;
pub(crate) use cell_set::CellSet;
pub use digit::{Digit, DigitSet};
pub use generate::{GenerateError, Puzzle, generate, generate_graded, generate_with};
pub use grade::{
    Card, CardFields, CardStep, GRADER_VERSION, GradeError, Issue, IssueKind, Percentile,
    PercentileError, TimeDistribution, calibration_svg, grade,
};
pub use hint::next_placement;
pub(crate) use house::House;
pub use human::{
    Deadline, HouseRole, MarkedHouse, MarkedLink, Marks, ParseTechniqueError, Position, Role,
    Route, Step, Technique, route,
};
pub use solver::{Solutions, count_solutions, solve, solve_before};
pub use tier::{Band, ParseTierError, Tier};
pub use variant::{
    Conflict, HouseKind, Measurement, ParseTwistError, RuledPosition, Rules, Twist, TwistKind,
    TwistPuzzle, generate_twist,
};

/// What the `fit` example needs of the grader's insides. It may change in any release.
#[doc(hidden)]
pub mod fitting {
    pub use crate::grade::{effort::Effort, model::Model};
}
