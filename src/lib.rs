//! The Ninefold server and its command line. `docs/develop/README.md` is the map.

mod accounts;
mod admin;
mod api;
mod arenas;
mod backups;
mod bank;
mod bus;
mod cli;
mod clubs;
mod daily;
mod friends;
mod gate;
mod ghosts;
mod leaderboards;
mod learn;
mod live;
mod lobby;
mod notices;
mod oidc;
mod push;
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
