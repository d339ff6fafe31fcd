//! The HTTP server.
//!
//! It is put together from actix's parts, since only so can a WebSocket take its connection over.
//! Otherwise each would keep HTTP's buffers and state, which are larger than all its own.

use std::{io, net::TcpListener, rc::Rc, time::Duration};

use actix_codec::Framed;
use actix_http::{
    ConnectionType, HttpMessage, HttpService, Request, Response,
    body::{BodySize, MessageBody, to_bytes_limited},
    h1,
};
use actix_service::{IntoServiceFactory, ServiceFactoryExt, fn_factory, fn_service, map_config};
use actix_web::{
    App, Error,
    dev::{AppConfig, Extensions, Server, Service, ServiceFactory, ServiceResponse},
    middleware::from_fn,
    web,
};
use futures_util::SinkExt;
use tokio::net::TcpStream;

use super::{
    Node, gate, health, routes,
    socket::{Admission, Upgradable},
    web_client,
};

/// Bounds what the kernel holds for a client that has stopped reading.
const SEND_BUFFER_BYTES: usize = 64 * 1024;
/// Longer than a proxy keeps an idle connection, so that it never reuses one that we are closing.
const KEEP_ALIVE: Duration = Duration::from_secs(75);
const REQUEST_HEAD_TIMEOUT: Duration = Duration::from_secs(5);
const DISCONNECT_TIMEOUT: Duration = Duration::from_secs(1);

/// Of the reply to a request that asked for an upgrade and does not get it.
const MAX_REFUSAL_BYTES: usize = 1 << 20;

type Connection = Framed<TcpStream, h1::Codec>;

/// Signals are left to the caller, which has sockets to close first.
pub fn serve(node: web::Data<Node>, listener: TcpListener) -> io::Result<Server> {
    let worker = move || {
        let upgrading = node.clone();
        let upgrades = fn_factory(move || {
            let app = app(&upgrading).new_service(());
            async {
                let app = Rc::new(app.await?);
                Ok::<_, ()>(fn_service(move |(request, connection): (Request, Connection)| {
                    request.extensions_mut().insert(Upgradable);
                    upgrade(app.call(request), connection)
                }))
            }
        });
        HttpService::build()
            .keep_alive(KEEP_ALIVE)
            .client_request_timeout(REQUEST_HEAD_TIMEOUT)
            .client_disconnect_timeout(DISCONNECT_TIMEOUT)
            .on_connect_ext(tune_connection)
            .upgrade(upgrades)
            .h1(app(&node).map_err(|error| error.error_response()))
            .tcp()
    };
    Ok(Server::build().disable_signals().listen("http", listener, worker)?.run())
}

fn app(
    node: &web::Data<Node>,
) -> impl ServiceFactory<
    Request,
    Config = (),
    Response = ServiceResponse<impl MessageBody + use<>>,
    Error = Error,
    InitError = (),
> + use<> {
    let app = App::new()
        .app_data(node.clone())
        .wrap(from_fn(gate::admit))
        .wrap(gate::cors(node))
        .wrap(gate::security_headers())
        .configure(health::routes)
        .configure(routes::routes)
        .default_service(web::to(web_client::serve));
    map_config(app.into_factory(), |()| AppConfig::default())
}

/// A request to upgrade goes through the same gate and routes as any other. Unless it is admitted,
/// its reply is the connection's last.
async fn upgrade(
    reply: impl Future<Output = Result<ServiceResponse<impl MessageBody + 'static>, Error>>,
    mut connection: Connection,
) -> Result<(), actix_http::Error> {
    let response = match reply.await {
        Ok(reply) => reply.into_parts().1.map_into_boxed_body(),
        Err(error) => error.error_response(),
    };
    let (mut head, body) = Response::from(response).into_parts();
    let admission = head.extensions_mut().remove::<Admission>();
    // Here and below, an error means only that the client has gone.
    if let Some(admission) = admission {
        if connection.send(h1::Message::Item((head, BodySize::None))).await.is_ok() {
            let parts = connection.into_parts();
            admission.start(parts.io, parts.read_buf.to_vec()).ok();
        }
        return Ok(());
    }
    let Ok(Ok(body)) = to_bytes_limited(body, MAX_REFUSAL_BYTES).await else { return Ok(()) };
    head.head_mut().set_connection_type(ConnectionType::Close);
    let last_reply = async {
        connection.feed(h1::Message::Item((head, BodySize::Sized(body.len() as u64)))).await?;
        connection.send(h1::Message::Chunk(Some(body))).await
    };
    tokio::time::timeout(DISCONNECT_TIMEOUT, last_reply).await.ok();
    Ok(())
}

fn tune_connection(stream: &TcpStream, _: &mut Extensions) {
    stream.set_nodelay(true).ok();
    let socket = socket2::SockRef::from(stream);
    socket.set_send_buffer_size(SEND_BUFFER_BYTES).ok();
    // The only way to be rid of a peer that neither reads nor closes.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(Duration::from_secs(60))).ok();
}
