//! The Ninefold server and its command line. `docs/develop/README.md` is the map.

mod accounts;
mod api;
mod bank;
mod bus;
mod cli;
mod clock;
mod daily;
mod failure;
mod friends;
mod leaderboards;
mod live;
mod lobby;
mod metrics;
mod notices;
mod paging;
mod queue;
mod ratings;
mod review;
mod rules;
mod rush;
mod statistics;
mod store;
mod webhooks;
mod workshop;

use std::process::ExitCode;

/// The system's allocator took a tenth of the CPU under load.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    cli::run().unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}
