//! Frames in, heartbeats, and the reasons to close.

use std::time::Duration;

use futures_util::{StreamExt, stream::SplitStream};
use ninefold_protocol::{Code, close};
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep};
use tokio_tungstenite::tungstenite::{Error, Message, error::ProtocolError};

use super::{Frames, MAX_MESSAGE_BYTES, conversation::Conversation};
use crate::{
    api::Node,
    failure::Failure,
    live::{Outbox, Outgoing},
};

const HELLO_TIMEOUT: Duration = Duration::from_secs(10);
const MISSED_HEARTBEATS: u32 = 3;
/// With this many replies waiting, reading gives way to writing.
const YIELD_AT_BACKLOG: usize = 16;

/// Handles one message at a time, so a client that sends ahead is held back by TCP. A close waits
/// for the message in hand, so no write is abandoned.
pub async fn read(
    node: &Node,
    frames: &mut SplitStream<Frames>,
    outbox: &Outbox,
    cookie: Option<String>,
) {
    // Even after a panic, or the writing task would keep the connection for ever.
    let _ending = EndsWriting(outbox);
    let mut conversation = Conversation::new(node, outbox, cookie);
    let mut heartbeat = interval_at(Instant::now() + node.heartbeat, node.heartbeat);
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut unanswered, mut has_spoken) = (0, false);
    let mut hello_due = std::pin::pin!(sleep(HELLO_TIMEOUT));
    let mut closed = std::pin::pin!(outbox.closed());
    // A token of its own, or every socket would take one lock each time that it is polled.
    let mut stopping = std::pin::pin!(node.stopping.child_token().cancelled_owned());
    loop {
        let frame = tokio::select! {
            biased;
            () = &mut closed => break,
            () = &mut stopping => break outbox.close(close::RESTARTING, Failure::restarting()),
            () = &mut hello_due, if !conversation.is_welcomed() => {
                let failure = Failure::new(Code::HelloTimeout, "No `hello` came in time.");
                break outbox.close(close::NO_HELLO, failure);
            }
            frame = frames.next() => frame,
            _ = heartbeat.tick() => {
                if unanswered == MISSED_HEARTBEATS {
                    let failure = Failure::new(Code::HeartbeatTimeout, "Pings went unanswered.");
                    break outbox.close(close::SILENT, failure);
                }
                unanswered += 1;
                // A client that is playing needs no ping.
                if !std::mem::take(&mut has_spoken) {
                    outbox.push(Outgoing::Ping);
                }
                continue;
            }
        };
        unanswered = 0;
        has_spoken |= matches!(frame, Some(Ok(Message::Text(_))));
        match frame.map(|frame| frame.map_err(|error| close_for(&error, outbox))) {
            Some(Ok(Message::Text(text))) => conversation.read(&text).await,
            Some(Ok(Message::Binary(_))) => conversation.read_binary(),
            Some(Ok(Message::Close(_))) | None => outbox.client_closed(),
            // The library answers a ping.
            Some(Ok(_)) => conversation.read_control_frame(),
            Some(Err(())) => {}
        }
        if outbox.backlog() >= YIELD_AT_BACKLOG {
            tokio::task::yield_now().await;
        }
    }
    conversation.end().await;
}

struct EndsWriting<'a>(&'a Outbox);

impl Drop for EndsWriting<'_> {
    fn drop(&mut self) {
        self.0.client_closed();
    }
}

fn close_for(error: &Error, outbox: &Outbox) {
    match error {
        Error::Capacity(_) => {
            let message = format!("A message has at most {MAX_MESSAGE_BYTES} bytes.");
            outbox.close(close::TOO_LARGE, Failure::new(Code::TooLarge, message));
        }
        Error::Utf8(_) => {
            outbox.close(close::BAD_TEXT, Failure::new(Code::BadFrame, "Text must be UTF-8."));
        }
        Error::Protocol(cause) if *cause != ProtocolError::ResetWithoutClosingHandshake => {
            outbox.close(close::BAD_FRAME, Failure::new(Code::BadFrame, cause.to_string()));
        }
        _ => outbox.client_closed(),
    }
}
