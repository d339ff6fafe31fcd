//! The queue's rules: who plays whom, and what follows when a match falls through.

mod pairing;
mod ready_check;
#[cfg(test)]
mod tests;

pub use pairing::{Pair, Seeker, pair_up};
pub use ready_check::{NoShows, TicketOutcome, no_shows, ticket_outcomes};

use crate::Millis;

pub const BOT_OFFER_AFTER_MS: Millis = 20_000;
