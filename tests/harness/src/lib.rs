//! Starts real servers on loopback, and talks to them as a client would.
//!
//! It knows only the public protocol, as plain JSON. Whatever goes wrong is a panic that says what
//! was being waited for, and every process is killed when its owner is dropped.

mod backend;
pub mod contract;
mod folder_image;
mod http;
mod link;
mod mirror;
mod nginx;
mod node;
mod postgres;
mod process;
mod puzzle;
mod redis;
mod schema;
mod site;
mod socket;
mod sql;
mod wall_clock;

use std::time::{Duration, Instant};

pub use backend::Backend;
pub use http::{Guest, Reply, client_builder};
pub use link::Link;
pub use mirror::Mirror;
pub use nginx::Nginx;
pub use ninefold_harness_macros::also_on;
pub use node::Node;
pub use postgres::Postgres;
pub use process::{Port, Process, Signal, command_on, find_program, raise_open_file_limit};
pub use puzzle::Puzzle;
pub use redis::Redis;
pub use site::Site;
pub use socket::Socket;
pub use wall_clock::WallClock;

/// How long anything is waited for. It bounds a failure, and measures nothing.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Polls until `probe` gives a value.
pub async fn eventually<T>(what: &str, mut probe: impl AsyncFnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = probe().await {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
}

/// Polls until `holds` does.
pub async fn until(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    eventually(what, async || holds().await.then_some(())).await;
}
