//! What a capability answers with, besides wire types: a failure, or one page of a list.

mod failure;
pub mod paging;

pub use failure::{Failure, Result};
