//! The Ninefold server and its command line. `docs/architecture.md` is the map.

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
mod statistics;
mod store;
mod webhooks;
mod workshop;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::run().unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}
