//! Simulated players, who know only the public protocol and write down all that they are told.

mod arena;
mod client;
mod ledger;
mod link;
mod table;
mod tactics;
mod workloads;

pub use arena::Arena;
pub use ledger::{DailyStart, Exchange, GameLedger, Ledger, SeatLedger, TicketUse, Visit};
pub use table::Workload;
