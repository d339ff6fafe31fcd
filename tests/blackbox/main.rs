//! The real binary, driven only through its public interfaces.
//!
//! `NINEFOLD_TEST_BACKEND` chooses what `support::site` starts: `sqlite` (the default), `cluster` or
//! `deaf-bus`. Tests that need other programs whatever it says are marked `#[ignore]`, so that
//! `cargo test` needs only Rust. `scripts/test` runs all of them.

mod accounts;
mod cli;
mod hosting;
mod play;
mod social;
mod support;
