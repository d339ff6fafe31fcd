//! The queue of what is on its way to one socket. A slow client is closed, never awaited.

use std::{
    collections::VecDeque,
    future::poll_fn,
    sync::Arc,
    task::{Poll, Waker},
};

use ninefold_protocol::{Code, ServerMessage, close};
use parking_lot::Mutex;
use tokio::sync::SetOnce;

use crate::failure::Failure;

/// Messages that may wait, beyond what the operating system buffers.
const CAPACITY: usize = 512;
/// The room that an empty queue keeps. A channel would keep kilobytes.
const USUAL_BACKLOG: usize = 4;

pub enum Outgoing {
    Text(String),
    /// A text that many sockets get.
    Shared(Arc<str>),
    Ping,
}

/// Why the server closes a socket.
#[derive(Debug)]
pub struct Farewell {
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
    farewell: SetOnce<Option<Farewell>>,
}

#[derive(Default)]
struct Queue {
    messages: VecDeque<Outgoing>,
    reader: Option<Waker>,
}

impl Outbox {
    pub fn new() -> (Self, OutboxReader) {
        let shared = Arc::<Shared>::default();
        (Self(shared.clone()), OutboxReader(shared))
    }

    pub fn send(&self, message: &ServerMessage) {
        self.push(Outgoing::Text(to_text(message)));
    }

    /// Nothing is queued after a close, so a client never sees a gap in what it was sent.
    pub fn push(&self, outgoing: Outgoing) {
        let mut queue = self.0.queue.lock();
        if self.0.farewell.initialized() {
            return;
        }
        if queue.messages.len() < CAPACITY {
            queue.messages.push_back(outgoing);
        } else {
            let failure = Failure::new(Code::TooSlow, "Your connection cannot keep up.");
            self.0.farewell.set(Some(Farewell { close_code: close::TRY_LATER, failure })).ok();
        }
        queue.wake_reader();
    }

    pub fn backlog(&self) -> usize {
        self.0.queue.lock().messages.len()
    }

    /// The first reason given is the one that the client gets.
    pub fn close(&self, close_code: u16, failure: Failure) {
        self.begin_closing(Some(Farewell { close_code, failure }));
    }

    pub fn client_closed(&self) {
        self.begin_closing(None);
    }

    pub async fn closed(&self) {
        self.0.farewell.wait().await;
    }

    fn begin_closing(&self, farewell: Option<Farewell>) {
        self.0.farewell.set(farewell).ok();
        self.0.queue.lock().wake_reader();
    }
}

pub(super) fn to_text(message: &ServerMessage) -> String {
    serde_json::to_string(message).expect("its keys are strings")
}

impl OutboxReader {
    /// `None` once the socket is closing and all that was queued has been taken.
    pub async fn next(&mut self) -> Option<Outgoing> {
        poll_fn(|context| {
            let mut queue = self.0.queue.lock();
            let next = queue.messages.pop_front();
            if next.is_some() || self.0.farewell.initialized() {
                return Poll::Ready(next);
            }
            queue.messages.shrink_to(USUAL_BACKLOG);
            queue.reader = Some(context.waker().clone());
            Poll::Pending
        })
        .await
    }

    pub fn is_empty(&self) -> bool {
        self.0.queue.lock().messages.is_empty()
    }

    pub fn farewell(&self) -> Option<&Farewell> {
        self.0.farewell.get()?.as_ref()
    }
}

impl Queue {
    fn wake_reader(&mut self) {
        if let Some(reader) = self.reader.take() {
            reader.wake();
        }
    }
}
