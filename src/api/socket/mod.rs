//! A WebSocket's life: frames in, frames out, heartbeats and the close.
//!
//! actix-ws sends no pong, close reply or heartbeat by itself, so all of that is here.

mod conversation;

use std::time::Duration;

use actix_web::{HttpRequest, HttpResponse, web};
use actix_ws::{
    AggregatedMessage, AggregatedMessageStream, CloseCode, Closed, ProtocolError, Session,
};
use conversation::Conversation;
use ninefold_protocol::{Code, ServerMessage, close};
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep};
use tracing::{Instrument, field};

use super::{Node, address::Address};
use crate::{
    failure::{Failure, Result},
    live::{Outbox, OutboxReader, Outgoing},
};

/// The largest real message is a `hello` of about 300 bytes.
const MAX_MESSAGE_BYTES: usize = 4 * 1024;
const HELLO_TIMEOUT: Duration = Duration::from_secs(10);
const MISSED_HEARTBEATS: u32 = 3;
/// How long a closing socket may take to accept what was queued for it.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(10);
/// With this many replies waiting, reading gives way to writing.
const YIELD_AT_BACKLOG: usize = 16;

pub async fn open(
    node: web::Data<Node>,
    address: Address,
    request: HttpRequest,
    body: web::Payload,
) -> Result<HttpResponse> {
    let slot = node.limits.open_socket(address)?;
    let (response, session, frames) = actix_ws::handle(&request, body).map_err(|error| {
        Failure::new(Code::InvalidValue, format!("This route is a WebSocket: {error}"))
    })?;
    let frames = frames
        .max_frame_size(MAX_MESSAGE_BYTES)
        .aggregate_continuations()
        .max_continuation_size(MAX_MESSAGE_BYTES);

    let cookie = node.cookie.read(&request);
    let in_flight = node.in_flight.token();
    let life = async move {
        let _held = (slot, in_flight);
        let (outbox, queue) = Outbox::new();
        node.hub.metrics.sockets.inc();
        tokio::join!(read(&node, frames, &outbox, cookie), write(&node, session, queue, &outbox));
        node.hub.metrics.sockets.dec();
    };
    actix_web::rt::spawn(life.instrument(tracing::info_span!("socket", player_id = field::Empty)));
    Ok(response)
}

/// Handles one message at a time, so a client that sends ahead is held back by TCP. A close waits
/// for the message in hand, so no write is abandoned.
async fn read(
    node: &Node,
    mut frames: AggregatedMessageStream,
    outbox: &Outbox,
    cookie: Option<String>,
) {
    let mut conversation = Conversation::new(node, outbox, cookie);
    let mut heartbeat = interval_at(Instant::now() + node.heartbeat, node.heartbeat);
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut unanswered = 0;
    let mut hello_due = std::pin::pin!(sleep(HELLO_TIMEOUT));
    let mut closed = std::pin::pin!(outbox.closed());
    let mut stopping = std::pin::pin!(node.stopping.cancelled());
    loop {
        let frame = tokio::select! {
            biased;
            () = &mut closed => break,
            () = &mut stopping => break outbox.close(close::RESTARTING, Failure::restarting()),
            () = &mut hello_due, if !conversation.is_welcomed() => {
                let failure = Failure::new(Code::HelloTimeout, "No `hello` came in time.");
                break outbox.close(close::NO_HELLO, failure);
            }
            frame = frames.recv() => frame,
            _ = heartbeat.tick() => {
                if unanswered == MISSED_HEARTBEATS {
                    let failure = Failure::new(Code::HeartbeatTimeout, "Pings went unanswered.");
                    break outbox.close(close::SILENT, failure);
                }
                unanswered += 1;
                outbox.push(Outgoing::Ping);
                continue;
            }
        };
        unanswered = 0;
        match frame {
            Some(Ok(AggregatedMessage::Text(text))) => conversation.read(&text).await,
            Some(Ok(AggregatedMessage::Binary(_))) => conversation.read_binary(),
            Some(Ok(AggregatedMessage::Ping(data))) => conversation.read_ping(&data),
            Some(Ok(AggregatedMessage::Pong(_))) => conversation.read_pong(),
            Some(Ok(AggregatedMessage::Close(_))) | None => outbox.client_closed(),
            Some(Err(error)) => close_for(&error, outbox),
        }
        if outbox.backlog() >= YIELD_AT_BACKLOG {
            tokio::task::yield_now().await;
        }
    }
    conversation.end().await;
}

fn close_for(error: &ProtocolError, outbox: &Outbox) {
    let too_large = match error {
        // The library has no variant for a fragmented message that grows too large.
        ProtocolError::Io(error) if error.to_string().contains("continuation size") => true,
        ProtocolError::Io(error) if error.kind() != std::io::ErrorKind::InvalidData => {
            return outbox.client_closed();
        }
        error => matches!(error, ProtocolError::Overflow),
    };
    if too_large {
        let message = format!("A message has at most {MAX_MESSAGE_BYTES} bytes.");
        outbox.close(close::TOO_LARGE, Failure::new(Code::TooLarge, message));
    } else {
        let is_bad_text = matches!(error, ProtocolError::Io(_));
        let close_code = if is_bad_text { close::BAD_TEXT } else { close::BAD_FRAME };
        outbox.close(close_code, Failure::new(Code::BadFrame, error.to_string()));
    }
}

async fn write(node: &Node, session: Session, mut queue: OutboxReader, outbox: &Outbox) {
    tokio::select! {
        _ = send_all(session, &mut queue) => outbox.client_closed(),
        () = async { outbox.closed().await; sleep(FLUSH_TIMEOUT).await } => {}
    }
    if let Some(farewell) = queue.farewell() {
        node.hub.metrics.socket_closes.get_or_create(&[("code", farewell.close_code)]).inc();
        tracing::debug!(code = ?farewell.failure.code, "closed the socket");
    }
}

async fn send_all(
    mut session: Session,
    queue: &mut OutboxReader,
) -> std::result::Result<(), Closed> {
    while let Some(outgoing) = queue.next().await {
        match outgoing {
            Outgoing::Text(text) => session.text(text).await?,
            Outgoing::Shared(text) => session.text(&*text).await?,
            Outgoing::Ping => session.ping(b"").await?,
            Outgoing::Pong(data) => session.pong(&data).await?,
        }
    }
    let Some(farewell) = queue.farewell() else {
        return session.close(Some(CloseCode::Normal.into())).await;
    };
    let Failure { code, message, .. } = &farewell.failure;
    let error = ServerMessage::Error { code: *code, message: message.to_string(), game_id: None };
    session.text(serde_json::to_string(&error).expect("its keys are strings")).await?;
    session.close(Some(CloseCode::from(farewell.close_code).into())).await
}
