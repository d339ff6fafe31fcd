//! Ninefold's rules as pure functions: no runtime, no SQL and no clock.

pub mod arena;
pub mod bank;
pub mod bot;
pub mod daily;
pub mod friendship;
pub mod game;
pub mod league;
pub mod learn;
pub mod names;
pub mod push;
pub mod queue;
pub mod ranking;
pub mod ratings;
pub mod uptime;

/// Unix milliseconds for an instant, or plain milliseconds for a duration.
pub type Millis = i64;

/// As `4:05`, or `1:04:05`.
pub fn clock(duration_ms: Millis) -> String {
    let seconds = duration_ms / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// What is stored could not have been written by these rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct CorruptLog(pub &'static str);
