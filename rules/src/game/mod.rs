//! The rules of one game.
//!
//! A game is a pinned [`Header`] and a log of [`Entry`]s, and a [`Game`] is the fold of that log.
//! `decide` turns an input into one entry without changing anything. Once the entry is stored,
//! `apply` folds it in, and `view` says what each viewer may learn of it.

mod apply;
mod attendance;
mod bot_seat;
mod cell_claims;
mod command;
mod deadline;
mod decide;
mod entry;
pub mod ghost;
mod header;
pub mod hint;
mod made_ms;
pub mod mode;
mod outage;
mod pencil;
mod phases;
mod replay;
mod results;
pub mod review;
pub mod route_check;
mod seating;
mod series;
mod sheet;
mod state;
#[cfg(test)]
mod tests;
pub mod twist;
pub mod view;
mod writing;

pub use apply::Applied;
pub use bot_seat::{BOT_SEAT, ScriptedMove, bot_id, bot_player, is_person};
pub use command::{Command, Edit, SeatCommand};
pub use decide::{Advice, Decision};
pub use entry::{Action, ConnectionId, Entry, Refusal, Ruling};
pub use header::{Grade, Header, Opening, RULES_VERSION, tier_from_wire, tier_to_wire};
pub use pencil::{Pencil, Selection};
pub use replay::{replay, replay_marks, verify};
pub use results::{DEFAULT_MIN_MS_PER_CELL, Ending, SeatSummary, Summary};
pub use seating::{NoSeat, Withdrawal};
pub use state::{Game, SeatIndex};
