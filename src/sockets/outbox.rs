//! The queue of what is on its way to one socket. A slow client is closed, never awaited.

use std::{
    collections::VecDeque,
    future::poll_fn,
    sync::Arc,
    task::{Poll, Waker},
    time::{Duration, Instant},
};

use actix_ws::Message;
use bytestring::ByteString;
use ninefold_protocol::{Code, ServerMessage, close};
use parking_lot::Mutex;
use tokio::sync::SetOnce;

use crate::reply::Failure;

/// Messages that may wait, beyond what actix and the operating system buffer.
const CAPACITY: usize = 512;
/// The room that an empty queue keeps. A channel would keep kilobytes.
const USUAL_BACKLOG: usize = 4;

/// Why the server closes a socket.
#[derive(Debug)]
pub struct CloseCause {
    pub close_code: u16,
    pub failure: Failure,
}

#[derive(Clone)]
pub struct Outbox(Arc<Shared>);

pub struct OutboxReader(Arc<Shared>);

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    /// Set to `None` when it is the client that closed.
    close_cause: SetOnce<Option<CloseCause>>,
}

#[derive(Default)]
struct Queue {
    messages: VecDeque<Message>,
    reader: Option<Waker>,
    heard_at: Option<Instant>,
}

impl Outbox {
    pub fn new() -> (Self, OutboxReader) {
        let shared = Arc::<Shared>::default();
        (Self(shared.clone()), OutboxReader(shared))
    }

    pub fn send(&self, message: &ServerMessage) {
        self.send_text(to_text(message));
    }

    /// A clone of a `ByteString` shares its bytes, for a text that many sockets get.
    pub fn send_text(&self, text: impl Into<ByteString>) {
        self.push(Message::Text(text.into()));
    }

    /// Nothing is queued after a close, so a client never sees a gap in what it was sent.
    pub fn push(&self, message: Message) {
        let mut queue = self.0.queue.lock();
        if self.0.close_cause.initialized() {
            return;
        }
        if queue.messages.len() < CAPACITY {
            queue.messages.push_back(message);
        } else {
            let failure = Failure::new(Code::TooSlow, "Your connection cannot keep up.");
            self.0.close_cause.set(Some(CloseCause { close_code: close::TRY_LATER, failure })).ok();
        }
        queue.wake_reader();
    }

    /// A frame has come from the client.
    pub fn note_heard(&self) {
        self.0.queue.lock().heard_at = Some(Instant::now());
    }

    pub fn is_silent_for(&self, duration: Duration) -> bool {
        self.0.queue.lock().heard_at.is_none_or(|at| at.elapsed() > duration)
    }

    pub fn ping(&self) {
        self.push(Message::Ping(Default::default()));
    }

    pub fn backlog(&self) -> usize {
        self.0.queue.lock().messages.len()
    }

    /// The first reason given is the one that the client gets.
    pub fn close(&self, close_code: u16, failure: Failure) {
        self.begin_closing(Some(CloseCause { close_code, failure }));
    }

    pub fn client_closed(&self) {
        self.begin_closing(None);
    }

    pub async fn closed(&self) {
        self.0.close_cause.wait().await;
    }

    fn begin_closing(&self, close_cause: Option<CloseCause>) {
        self.0.close_cause.set(close_cause).ok();
        self.0.queue.lock().wake_reader();
    }
}

pub fn to_text(message: &ServerMessage) -> ByteString {
    serde_json::to_string(message).expect("its keys are strings").into()
}

impl OutboxReader {
    /// `None` once the socket is closing and all that was queued has been taken.
    pub async fn next(&mut self) -> Option<Message> {
        poll_fn(|context| {
            let mut queue = self.0.queue.lock();
            let next = queue.messages.pop_front();
            if next.is_some() || self.0.close_cause.initialized() {
                return Poll::Ready(next);
            }
            queue.messages.shrink_to(USUAL_BACKLOG);
            queue.reader = Some(context.waker().clone());
            Poll::Pending
        })
        .await
    }

    pub fn close_cause(&self) -> Option<&CloseCause> {
        self.0.close_cause.get()?.as_ref()
    }
}

impl Queue {
    fn wake_reader(&mut self) {
        if let Some(reader) = self.reader.take() {
            reader.wake();
        }
    }
}
