//! A WebSocket's life, from the handshake to the close.

mod messages;
mod reading;
mod writing;

use std::cell::Cell;

use actix_web::{HttpRequest, HttpResponse, rt::spawn, web};
use ninefold_protocol::Code;

use super::{Node, address::Address, limits::SocketSlot};
use crate::{
    reply::{Failure, Result},
    sockets::Outbox,
};

/// The largest real message is a `hello` of about 300 bytes.
const MAX_MESSAGE_BYTES: usize = 4 * 1024;

/// Kept with the connection, which outlives its socket's tasks if the client has stopped reading.
#[derive(Default)]
pub struct ConnectionSlot(Cell<Option<SocketSlot>>);

pub async fn open(
    node: web::Data<Node>,
    address: Address,
    request: HttpRequest,
    body: web::Payload,
) -> Result<HttpResponse> {
    let slot = node.limits.open_socket(address)?;
    let (response, session, frames) = actix_ws::handle(&request, body).map_err(|cause| {
        Failure::new(Code::InvalidValue, format!("This route is a WebSocket: {cause}"))
    })?;
    request.conn_data::<ConnectionSlot>().expect("every connection has one").0.set(Some(slot));
    let mut frames = frames
        .max_frame_size(MAX_MESSAGE_BYTES)
        .aggregate_continuations()
        .max_continuation_size(MAX_MESSAGE_BYTES);
    let (cookie, in_flight) = (node.cookie.read(&request), node.in_flight.token());
    let (outbox, queue) = Outbox::new();
    // A task of its own, so that an event for the client does not wake all that reading waits on.
    let writer = spawn(writing::write(node.clone(), session, queue, outbox.clone()));
    spawn(async move {
        node.metrics.sockets.inc();
        reading::read(&node, &mut frames, &outbox, cookie).await;
        writer.await.ok();
        node.metrics.sockets.dec();
        drop(in_flight);
    });
    Ok(response)
}
