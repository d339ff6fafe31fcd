//! The HTTP server.

use std::{any::Any, io, net::TcpListener, time::Duration};

use actix_tls::accept::rustls_0_23::TlsStream;
use actix_web::{
    App, HttpServer,
    dev::{Extensions, Server},
    middleware::from_fn,
    web,
};
use tokio::net::TcpStream;

use super::{Node, form_post, idempotency, middleware, routes, socket::ConnectionSlot, web_client};

/// Bounds what the kernel holds for a client that has stopped reading.
const SEND_BUFFER_BYTES: usize = 64 * 1024;
/// Longer than a proxy keeps an idle connection, so that it never reuses one that we are closing.
const KEEP_ALIVE: Duration = Duration::from_secs(75);
const REQUEST_HEAD_TIMEOUT: Duration = Duration::from_secs(5);
/// Three round trips, for a phone with a poor signal.
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);
const DISCONNECT_TIMEOUT: Duration = Duration::from_secs(1);

/// For each worker. It is out of reach, so that the limit on open files is the only one.
const MAX_CONNECTIONS: usize = 1 << 24;
/// For each worker. Connections that never begin theirs must not keep the others waiting.
const MAX_HANDSHAKES: usize = 1 << 14;

/// Signals are left to the caller, which has sockets to close first.
pub fn serve(node: web::Data<Node>, listener: TcpListener) -> io::Result<Server> {
    let tls = node.certificates.as_ref().map(|it| it.server_config());
    let app = move || {
        App::new()
            .app_data(node.clone())
            .wrap(from_fn(idempotency::once))
            .wrap(from_fn(middleware::admit))
            .wrap(middleware::cors(&node))
            .wrap(middleware::security_headers())
            .configure(routes::configure)
            .configure(form_post::configure)
            .configure(|config| node.well_known.configure(config))
            .default_service(web::to(web_client::serve))
    };
    let server = HttpServer::new(app)
        .keep_alive(KEEP_ALIVE)
        .client_request_timeout(REQUEST_HEAD_TIMEOUT)
        .client_disconnect_timeout(DISCONNECT_TIMEOUT)
        .max_connections(MAX_CONNECTIONS)
        .max_connection_rate(MAX_HANDSHAKES)
        .tcp_nodelay(true)
        .on_connect(on_connect)
        .disable_signals();
    let server = match tls {
        Some(config) => {
            server.tls_handshake_timeout(HANDSHAKE_TIMEOUT).listen_rustls_0_23(listener, config)
        }
        None => server.listen(listener),
    };
    Ok(server?.run())
}

fn on_connect(stream: &dyn Any, data: &mut Extensions) {
    data.insert(ConnectionSlot::default());
    let under_tls = || Some(stream.downcast_ref::<TlsStream<TcpStream>>()?.get_ref().0);
    let tcp = stream.downcast_ref::<TcpStream>().or_else(under_tls).expect("it is TCP");
    let socket = socket2::SockRef::from(tcp);
    socket.set_send_buffer_size(SEND_BUFFER_BYTES).ok();
    // The only way to be rid of a peer that neither reads nor closes.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(Duration::from_secs(60))).ok();
}
