//! Sudoku alone: boards, solvers, grading and generation. No I/O and no runtime.

mod board;
mod cell;
mod digit;
mod tier;

pub use board::{Board, ParseBoardError};
pub use cell::Cell;
pub use digit::{Digit, DigitSet};
pub use tier::{Band, ParseTierError, Tier};
