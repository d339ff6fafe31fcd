//! The rules of a game, as pure functions: no runtime, no SQL and no clock.
//!
//! A game is a pinned [`Header`] and a log of [`Entry`]s, and a [`Game`] is the fold of that log.
//! `decide` turns an input into one entry without changing anything. Once the entry is stored,
//! `apply` folds it in, and `view` says what each viewer may learn of it.

mod apply;
pub mod bot;
mod command;
mod deadline;
mod decide;
mod entry;
mod game;
mod header;
pub mod hint;
mod phases;
mod replay;
mod results;
pub mod schedule;
mod sheet;
#[cfg(test)]
mod tests;
pub mod view;

pub use apply::{Applied, BrokenLog};
pub use command::{Command, Order};
pub use decide::{Advice, Decision, NoSeat};
pub use entry::{ConnectionId, Deed, Entry};
pub use game::{Game, SeatIndex};
pub use header::{Grade, Header, RULES_VERSION, tier_from_wire};
pub use replay::{replay, verify};
pub use results::Summary;

/// Unix milliseconds for an instant, or plain milliseconds for a duration.
pub type Millis = i64;
