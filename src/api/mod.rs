//! The HTTP routes and the socket.

mod address;
mod cookie;
mod extract;
mod gate;
mod health;
mod limits;
mod problem;
mod routes;
mod server;
mod socket;
mod web_bundle;
mod web_client;

pub use cookie::SessionCookie;
use ipnet::IpNet;
pub use limits::Limits;
pub use server::serve;
use std::{path::PathBuf, sync::Arc, time::Duration};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    accounts::Accounts, daily::Daily, friends::Friends, live::Hub, lobby::Lobby, queue::Queue,
    review::Reviewer, rush::Rush,
};

/// What every request can reach.
pub struct Node {
    pub hub: Arc<Hub>,
    pub accounts: Accounts,
    pub cookie: SessionCookie,
    pub daily: Arc<Daily>,
    pub friends: Friends,
    pub lobby: Arc<Lobby>,
    pub queue: Queue,
    pub reviewer: Reviewer,
    pub limits: Limits,
    /// Runs all but HTTP.
    pub runtime: tokio::runtime::Handle,
    /// For `hello`.
    pub arrivals: Rush,
    pub trusted_proxies: Vec<IpNet>,
    pub allowed_origins: Vec<String>,
    pub heartbeat: Duration,
    pub web_dir: Option<PathBuf>,
    /// Cancelled when the node begins to shut down.
    pub stopping: CancellationToken,
    /// The requests and sockets that a shutdown waits for.
    pub in_flight: TaskTracker,
}
