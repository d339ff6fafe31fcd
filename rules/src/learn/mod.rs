//! Teaching: steps as they are shown, and lessons.

mod lessons;
mod steps;

pub use steps::describe_all;
