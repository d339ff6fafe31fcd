//! The HTTP server.

use std::{any::Any, io, net::TcpListener, time::Duration};

use actix_web::{
    App, HttpServer,
    dev::{Extensions, Server},
    middleware::from_fn,
    web,
};
use tokio::net::TcpStream;

use super::{Node, idempotency, middleware, routes, socket::ConnectionSlot, web_client};

/// Bounds what the kernel holds for a client that has stopped reading.
const SEND_BUFFER_BYTES: usize = 64 * 1024;
/// Longer than a proxy keeps an idle connection, so that it never reuses one that we are closing.
const KEEP_ALIVE: Duration = Duration::from_secs(75);
const REQUEST_HEAD_TIMEOUT: Duration = Duration::from_secs(5);
const DISCONNECT_TIMEOUT: Duration = Duration::from_secs(1);

/// For each worker. It is out of reach, so that the limit on open files is the only one.
const MAX_CONNECTIONS: usize = 1 << 24;

/// Signals are left to the caller, which has sockets to close first.
pub fn serve(node: web::Data<Node>, listener: TcpListener) -> io::Result<Server> {
    let app = move || {
        App::new()
            .app_data(node.clone())
            .wrap(from_fn(idempotency::once))
            .wrap(from_fn(middleware::admit))
            .wrap(middleware::cors(&node))
            .wrap(middleware::security_headers())
            .configure(routes::configure)
            .default_service(web::to(web_client::serve))
    };
    let server = HttpServer::new(app)
        .keep_alive(KEEP_ALIVE)
        .client_request_timeout(REQUEST_HEAD_TIMEOUT)
        .client_disconnect_timeout(DISCONNECT_TIMEOUT)
        .max_connections(MAX_CONNECTIONS)
        .tcp_nodelay(true)
        .on_connect(on_connect)
        .disable_signals();
    Ok(server.listen(listener)?.run())
}

fn on_connect(stream: &dyn Any, data: &mut Extensions) {
    data.insert(ConnectionSlot::default());
    let socket = socket2::SockRef::from(stream.downcast_ref::<TcpStream>().expect("it is TCP"));
    socket.set_send_buffer_size(SEND_BUFFER_BYTES).ok();
    // The only way to be rid of a peer that neither reads nor closes.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(Duration::from_secs(60))).ok();
}
