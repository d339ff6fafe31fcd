//! Teaching: steps as they are shown, lessons, drills and the coach.

pub mod coach;
pub mod drills;
pub mod lessons;
mod positions;
mod steps;

pub use steps::describe_all;
