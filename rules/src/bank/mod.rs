//! Graded puzzles, and which of them are hard for their bank.

mod graded;
mod item;
#[cfg(test)]
mod tests;

pub use graded::{GRADE_AGAIN_WITHIN, Graded, Unfit};
pub use item::{BankKey, Basis, Facts, ItemDifficulty, Thresholds};
