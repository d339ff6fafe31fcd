//! The human solver: named techniques, tried from the easiest, each able to explain itself.
//!
//! A family of techniques is a file with two parts: finders, which pass every instance to a
//! [`search::Search`], and a [`step::Pattern`], which holds what is needed to put one into words
//! and to draw it.

mod almost_locked;
mod candidates;
mod chains;
mod colouring;
mod explained;
mod fish;
mod forcing;
mod geometry;
mod locked;
mod marks;
mod position;
mod route;
mod search;
mod singles;
mod step;
mod subsets;
mod sue_de_coq;
mod technique;
mod uniqueness;
mod wings;
pub(crate) mod words;

pub(crate) use candidates::Candidates;
pub(crate) use explained::Explained;
pub(crate) use geometry::{AnyHouse, Geometry, HouseName, View};
pub(crate) use marks::Sketch;
pub use marks::{HouseRole, MarkedHouse, MarkedLink, Marks, Role};
pub use position::Position;
pub use route::{Route, route};
pub use search::Deadline;
pub use step::Step;
pub use technique::{ParseTechniqueError, Technique};
