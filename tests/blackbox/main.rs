//! The real binary, driven only through its public interfaces.
//!
//! `support::site` starts one node on SQLite. `#[also_on(…)]` repeats a test where its behaviour
//! depends on the back end:
//!
//! - `cluster`, if it races two nodes, or is the test of some SQL statement on PostgreSQL;
//! - `deaf_bus` too, if it is the test of a delivery that must not depend on the bus.
//!
//! `NINEFOLD_TEST_BACKEND=cluster` or `deaf-bus` moves every test there. Tests that need other
//! programs are marked `#[ignore]`, so that `cargo test` needs only Rust. `scripts/test` runs them.

mod accounts;
mod cli;
#[cfg(target_os = "linux")]
mod faults;
mod hosting;
mod play;
mod social;
mod support;
