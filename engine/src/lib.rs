//! Sudoku alone: boards, solvers, grading and generation. No I/O and no runtime.

mod board;
mod cell;
mod cell_set;
mod digit;
mod generate;
mod hint;
mod house;
mod human;
mod rng;
mod solver;
mod tier;

pub use board::{Board, ParseBoardError};
pub use cell::Cell;
pub use cell_set::CellSet;
pub use digit::{Digit, DigitSet};
pub use generate::{GenerateError, Puzzle, generate};
pub use hint::next_placement;
pub use house::House;
pub use human::{Deadline, ParseTechniqueError, Position, Route, Step, Technique, route};
pub use solver::{Solutions, count_solutions, solve};
pub use tier::{Band, ParseTierError, Tier};
