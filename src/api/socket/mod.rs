//! A WebSocket's life, from the handshake to the close.

mod conversation;
mod reading;
mod writing;

use std::time::Duration;

use actix_web::{HttpMessage, HttpRequest, HttpResponse, web};
use futures_util::StreamExt;
use ninefold_protocol::Code;
use tokio::{
    io::{AsyncWriteExt, copy, sink},
    net::TcpStream,
    time::timeout,
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::protocol::{Role, WebSocketConfig},
};
use tokio_util::task::task_tracker::TaskTrackerToken;

use super::{Node, address::Address, limits::SocketSlot};
use crate::{
    failure::{Failure, Result},
    live::Outbox,
};

/// The largest real message is a `hello` of about 300 bytes.
const MAX_MESSAGE_BYTES: usize = 4 * 1024;
/// Every socket keeps one, and a move is about 100 bytes.
const READ_BUFFER_BYTES: usize = 256;
/// Messages that wait together leave in writes of about this size.
const WRITE_BUFFER_BYTES: usize = 2 * 1024;
/// Above the largest message. It bounds the pongs for a client that pings and does not read.
const MAX_UNWRITTEN_BYTES: usize = 256 * 1024;
/// How long a client has to take in the close frame, and hang up.
const HANG_UP_TIMEOUT: Duration = Duration::from_secs(1);

type Frames = WebSocketStream<TcpStream>;

/// Marks a request whose connection can be taken over.
pub struct Upgradable;

/// Rides on a handshake's response, to where the connection is.
pub struct Admission {
    node: web::Data<Node>,
    cookie: Option<String>,
    slot: SocketSlot,
    in_flight: TaskTrackerToken,
}

pub async fn open(
    node: web::Data<Node>,
    address: Address,
    request: HttpRequest,
) -> Result<HttpResponse> {
    let slot = node.limits.open_socket(address)?;
    let refusal = |cause: &str| {
        Failure::new(Code::InvalidValue, format!("This route is a WebSocket: {cause}"))
    };
    let mut accepted =
        actix_http::ws::handshake(request.head()).map_err(|error| refusal(&error.to_string()))?;
    if !request.extensions().contains::<Upgradable>() {
        return Err(refusal("its handshake has `Upgrade: websocket`, and no body"));
    }
    let mut response = HttpResponse::from(accepted.finish()).map_into_boxed_body();
    let (cookie, in_flight) = (node.cookie.read(&request), node.in_flight.token());
    response.extensions_mut().insert(Admission { node, cookie, slot, in_flight });
    Ok(response)
}

impl Admission {
    /// `early_bytes` came in behind the handshake.
    ///
    /// The socket moves to the runtime of the writer and the chores, which wake it most often.
    pub fn start(self, stream: TcpStream, early_bytes: Vec<u8>) -> std::io::Result<()> {
        let runtime = self.node.runtime.clone();
        let _entered = runtime.enter();
        runtime.spawn(self.live(TcpStream::from_std(stream.into_std()?)?, early_bytes));
        Ok(())
    }

    async fn live(self, stream: TcpStream, early_bytes: Vec<u8>) {
        let Self { node, cookie, slot, in_flight } = self;
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(WRITE_BUFFER_BYTES)
            .max_write_buffer_size(MAX_UNWRITTEN_BYTES)
            .max_frame_size(Some(MAX_MESSAGE_BYTES))
            .max_message_size(Some(MAX_MESSAGE_BYTES));
        let (outward, mut inward) =
            Frames::from_partially_read(stream, early_bytes, Role::Server, Some(config))
                .await
                .split();
        let (outbox, queue) = Outbox::new();
        node.hub.metrics.sockets.inc();
        // A task of its own, so that an event for the client does not wake all that reading waits on.
        let writer = tokio::spawn(writing::write(node.clone(), outward, queue, outbox.clone()));
        reading::read(&node, &mut inward, &outbox, cookie).await;
        let outward = writer.await;
        node.hub.metrics.sockets.dec();
        drop(in_flight);
        if let Some(stream) =
            outward.ok().and_then(|it| inward.reunite(it).ok()).map(Frames::into_inner)
        {
            timeout(HANG_UP_TIMEOUT, hang_up(stream)).await.ok();
        }
        drop(slot);
    }
}

/// To close with bytes unread would reset the connection, and the client could lose the close frame.
async fn hang_up(mut stream: TcpStream) -> std::io::Result<u64> {
    stream.shutdown().await?;
    copy(&mut stream, &mut sink()).await
}
