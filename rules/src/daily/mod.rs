//! Dates, each day's tier and twist, and streaks.

pub mod day;
pub mod schedule;
pub mod streak;
pub mod twists;
