//! The HTTP routes and the socket.

mod address;
mod cookie;
mod extract;
mod gate;
mod health;
mod limits;
mod problem;
mod routes;
mod socket;
mod web_bundle;
mod web_client;

use std::{any::Any, io, net::TcpListener, path::PathBuf, sync::Arc, time::Duration};

use actix_web::{App, HttpServer, dev::Server, middleware::from_fn, rt::net::TcpStream, web};
pub use cookie::SessionCookie;
use ipnet::IpNet;
pub use limits::Limits;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    accounts::Accounts, daily::Daily, friends::Friends, live::Hub, lobby::Lobby, queue::Queue,
    review::Reviewer,
};

/// Bounds what the kernel holds for a client that has stopped reading.
const SEND_BUFFER_BYTES: usize = 64 * 1024;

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
    pub trusted_proxies: Vec<IpNet>,
    pub allowed_origins: Vec<String>,
    pub heartbeat: Duration,
    pub web_dir: Option<PathBuf>,
    /// Cancelled when the node begins to shut down.
    pub stopping: CancellationToken,
    /// The requests and sockets that a shutdown waits for.
    pub in_flight: TaskTracker,
}

/// Signals are left to the caller, which has sockets to close first.
pub fn serve(node: web::Data<Node>, listener: TcpListener) -> io::Result<Server> {
    let app = move || {
        App::new()
            .app_data(node.clone())
            .wrap(from_fn(gate::admit))
            .wrap(gate::cors(&node))
            .wrap(gate::security_headers())
            .configure(health::routes)
            .configure(routes::routes)
            .default_service(web::to(web_client::serve))
    };
    let server = HttpServer::new(app).on_connect(tune_connection).tcp_nodelay(true);
    // Longer than a proxy keeps an idle connection, so that it never reuses one that we are closing.
    Ok(server.keep_alive(Duration::from_secs(75)).disable_signals().listen(listener)?.run())
}

fn tune_connection(connection: &dyn Any, _: &mut actix_web::dev::Extensions) {
    let Some(stream) = connection.downcast_ref::<TcpStream>() else { return };
    let socket = socket2::SockRef::from(stream);
    socket.set_send_buffer_size(SEND_BUFFER_BYTES).ok();
    // The only way to be rid of a peer that neither reads nor closes.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(Duration::from_secs(60))).ok();
}
