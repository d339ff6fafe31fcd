//! Ninefold's rules as pure functions: no runtime, no SQL and no clock.

pub mod bank;
pub mod bot;
pub mod daily;
pub mod friendship;
pub mod game;
pub mod learn;
pub mod names;
pub mod queue;
pub mod ratings;
pub mod uptime;

/// Unix milliseconds for an instant, or plain milliseconds for a duration.
pub type Millis = i64;

/// What is stored could not have been written by these rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct CorruptLog(pub &'static str);
