//! The Ninefold server and its command line. `docs/develop/README.md` is the map.

mod accounts;
mod admin;
mod api;
mod backups;
mod bank;
mod bus;
mod cli;
mod daily;
mod friends;
mod gate;
mod leaderboards;
mod live;
mod lobby;
mod notices;
mod queue;
mod ratings;
mod reply;
mod retries;
mod review;
mod runtime;
mod sockets;
mod statistics;
mod tls;
mod uptime;
mod webhooks;

pub use api::WebFiles;
pub use cli::run;
