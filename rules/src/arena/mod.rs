//! An arena's rules: who plays whom next, and what their games are worth.

mod pairing;
mod score;
#[cfg(test)]
mod tests;

pub use pairing::{Entrant, pair_up};
pub use score::{Played, Score};
