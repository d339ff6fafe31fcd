//! The commands other than `serve`.

mod backup;
mod bank;
mod completions;
mod puzzles;
mod schedule;
