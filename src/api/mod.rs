//! The HTTP routes and the socket.

mod address;
mod cookie;
mod extract;
mod form_post;
mod guard;
mod idempotency;
mod limits;
mod middleware;
mod origin;
mod preview;
mod problem;
mod redirect;
mod route;
mod routes;
mod server;
mod socket;
mod web_bundle;
mod web_client;
mod well_known;

use std::{sync::Arc, time::Duration};

use ipnet::IpNet;
use ninefold_store::Store;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    accounts::Accounts,
    arenas::Arenas,
    backups::Backups,
    clubs::Clubs,
    daily::Daily,
    friends::Friends,
    gate::Gate,
    ghosts::Ghosts,
    leaderboards::Leaderboards,
    learn::Teacher,
    live::Rooms,
    lobby::Lobby,
    notices::Notices,
    oidc::Oidc,
    push::Pushes,
    queue::Queue,
    ratings::Ratings,
    retries::Retries,
    review::Reviewer,
    runtime::{Admission, Clock, Metrics},
    sockets::Sockets,
    statistics::Statistics,
    tls::Certificates,
    uptime::Uptime,
};

pub use cookie::SessionCookie;
pub use limits::Limits;
pub use redirect::{Redirect, url_of};
pub use server::serve;
pub use web_bundle::WebFiles;
pub use web_client::WebClient;
pub use well_known::WellKnown;

/// What a route's handler can reach. No capability is given this.
pub struct Node {
    pub accounts: Arc<Accounts>,
    /// On SQLite.
    pub backups: Option<Arc<Backups>>,
    pub daily: Arc<Daily>,
    pub friends: Friends,
    pub gate: Arc<Gate>,
    pub arenas: Arc<Arenas>,
    pub clubs: Arc<Clubs>,
    pub ghosts: Ghosts,
    pub leaderboards: Arc<Leaderboards>,
    pub lobby: Arc<Lobby>,
    pub notices: Arc<Notices>,
    pub pushes: Arc<Pushes>,
    pub oidc: Oidc,
    pub queue: Arc<Queue>,
    pub ratings: Ratings,
    pub retries: Arc<Retries>,
    pub reviewer: Reviewer,
    pub rooms: Arc<Rooms>,
    pub sockets: Arc<Sockets>,
    pub statistics: Statistics,
    pub store: Arc<Store>,
    pub teacher: Teacher,
    pub uptime: Arc<Uptime>,
    pub clock: Clock,
    pub metrics: Arc<Metrics>,

    /// If this node speaks TLS itself.
    pub certificates: Option<Arc<Certificates>>,
    pub cookie: SessionCookie,
    pub limits: Arc<Limits>,
    pub hellos: Admission,
    pub trusted_proxies: Vec<IpNet>,
    pub allowed_origins: Vec<String>,
    pub heartbeat: Duration,
    /// Where other devices reach this server, if it knows.
    pub share_url: Option<String>,
    pub web_client: WebClient,
    pub well_known: WellKnown,
    /// Cancelled when the node begins to shut down.
    pub stopping: CancellationToken,
    /// The requests and sockets that a shutdown waits for.
    pub in_flight: TaskTracker,
}
