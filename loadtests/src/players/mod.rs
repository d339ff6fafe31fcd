//! Simulated players, who use only the public protocol and record every message.

mod account;
mod client;
mod connection;
mod control;
mod ledger;
mod strategy;
mod worker;
mod workloads;

pub use control::Control;
pub use ledger::{
    DailyStart, Exchange, GameLedger, Join, Ledger, Loss, SeatLedger, Streak, TicketUse,
};
pub use worker::Workload;
