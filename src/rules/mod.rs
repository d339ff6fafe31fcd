//! The rules of a game, as pure functions: no runtime, no SQL and no clock.
//!
//! A game is a pinned [`Header`] and a log of [`Entry`]s, and a [`Game`] is the fold of that log.
//! `decide` turns an input into one entry without changing anything. Once the entry is stored,
//! `apply` folds it in, and `view` says what each viewer may learn of it.

mod apply;
pub mod bot;
mod bot_seat;
mod command;
pub mod day;
mod deadline;
mod decide;
mod entry;
pub mod friendship;
mod game;
pub mod glicko;
mod header;
pub mod hint;
pub mod leaderboard;
mod phases;
pub mod queue;
mod replay;
mod results;
pub mod review;
pub mod schedule;
mod seating;
mod series;
mod sheet;
pub mod skill;
pub mod streak;
pub mod tally;
#[cfg(test)]
mod tests;
pub mod twist;
pub mod view;
mod writing;

pub use apply::{Applied, BrokenLog};
pub use bot_seat::{BOT_SEAT, bot_id, bot_player};
pub use command::{Command, Order};
pub use decide::{Advice, Decision};
pub use entry::{ConnectionId, Deed, Entry};
pub use game::{Game, SeatIndex};
pub use header::{Grade, Header, Opening, RULES_VERSION, tier_from_wire, tier_to_wire};
pub use replay::{replay, verify};
pub use results::{Ending, SeatSummary, Summary};
pub use seating::{NoSeat, Withdrawal};

/// Unix milliseconds for an instant, or plain milliseconds for a duration.
pub type Millis = i64;
