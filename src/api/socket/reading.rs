//! Frames in, heartbeats, and the reasons to close.

use std::{str::Utf8Error, time::Duration};

use actix_web::error::PayloadError;
use actix_ws::{AggregatedMessage, AggregatedMessageStream, Message, ProtocolError};
use ninefold_protocol::{Code, close};
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep};

use super::{MAX_MESSAGE_BYTES, messages::Dispatcher};
use crate::{api::Node, reply::Failure, sockets::Outbox};

const HELLO_TIMEOUT: Duration = Duration::from_secs(10);
const MISSED_HEARTBEATS: u32 = 3;
/// With this many replies waiting, reading gives way to writing.
const YIELD_AT_BACKLOG: usize = 16;

/// Handles one message at a time, so a client that sends ahead is held back by TCP. A close waits
/// for the message in hand, so no write is abandoned.
pub async fn read(
    node: &Node,
    frames: &mut AggregatedMessageStream,
    outbox: &Outbox,
    cookie: Option<String>,
) {
    // Even after a panic, or the writing task would keep the connection for ever.
    let _ending = EndsWriting(outbox);
    let mut dispatcher = Dispatcher::new(node, outbox, cookie);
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
            () = &mut hello_due, if !dispatcher.is_welcomed() => {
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
                // A client that is playing needs no ping.
                if !std::mem::take(&mut has_spoken) {
                    outbox.ping();
                }
                continue;
            }
        };
        unanswered = 0;
        outbox.note_heard();
        has_spoken |= matches!(frame, Some(Ok(AggregatedMessage::Text(_))));
        match frame {
            Some(Ok(AggregatedMessage::Text(text))) => dispatcher.read(&text).await,
            Some(Ok(AggregatedMessage::Binary(_))) => dispatcher.read_binary(),
            Some(Ok(AggregatedMessage::Ping(payload))) => {
                outbox.push(Message::Pong(payload));
                dispatcher.read_control_frame();
            }
            Some(Ok(AggregatedMessage::Pong(_))) => dispatcher.read_control_frame(),
            Some(Ok(AggregatedMessage::Close(reason))) => {
                outbox.push(Message::Close(reason));
                outbox.client_closed();
            }
            Some(Err(error)) => close_for(&error, outbox),
            None => outbox.client_closed(),
        }
        if outbox.backlog() >= YIELD_AT_BACKLOG {
            tokio::task::yield_now().await;
        }
    }
    dispatcher.end().await;
}

struct EndsWriting<'a>(&'a Outbox);

impl Drop for EndsWriting<'_> {
    fn drop(&mut self) {
        self.0.client_closed();
    }
}

fn close_for(error: &ProtocolError, outbox: &Outbox) {
    let cause = if let ProtocolError::Io(error) = error { error.get_ref() } else { None };
    match error {
        ProtocolError::Overflow => {
            let message = format!("A message has at most {MAX_MESSAGE_BYTES} bytes.");
            outbox.close(close::TOO_LARGE, Failure::new(Code::TooLarge, message));
        }
        _ if cause.is_some_and(|it| it.is::<Utf8Error>()) => {
            outbox.close(close::BAD_TEXT, Failure::new(Code::BadFrame, "Text must be UTF-8."));
        }
        // The client has hung up. The frames that it sent before follow, and then the end.
        _ if cause.is_some_and(|it| it.is::<PayloadError>()) => {}
        _ => outbox.close(close::BAD_FRAME, Failure::new(Code::BadFrame, error.to_string())),
    }
}
