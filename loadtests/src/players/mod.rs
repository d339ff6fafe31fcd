//! Simulated players, who know only the public protocol and write down all that they are told.

mod arena;
mod client;
mod duels;
mod ledger;
mod link;
mod tactics;

pub use arena::Arena;
pub use duels::keep_duelling;
pub use ledger::{Exchange, GameLedger, Ledger, SeatLedger, Visit};
