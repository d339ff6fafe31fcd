//! Simulated players, who use only the public protocol and record every message.

mod client;
mod connection;
mod control;
mod ledger;
mod strategy;
mod worker;
mod workloads;

pub use control::Control;
pub use ledger::{DailyStart, Exchange, GameLedger, Join, Ledger, SeatLedger, TicketUse};
pub use worker::Workload;
