//! The queue of what is on its way to one socket. A slow client is closed, never awaited.

use std::sync::{Arc, OnceLock};

use ninefold_protocol::{Code, ServerMessage, close};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use crate::failure::Failure;

/// Messages that may wait, beyond what the operating system buffers.
const CAPACITY: usize = 512;

pub enum Outgoing {
    Text(String),
    /// A text that many sockets get.
    Shared(Arc<str>),
    Ping,
    Pong(Vec<u8>),
}

/// Why the server closes a socket.
#[derive(Debug)]
pub struct Farewell {
    pub close_code: u16,
    pub failure: Failure,
}

#[derive(Clone)]
pub struct Outbox {
    queue: mpsc::Sender<Outgoing>,
    closing: Arc<Closing>,
}

pub struct OutboxReader {
    queue: mpsc::Receiver<Outgoing>,
    closing: Arc<Closing>,
}

#[derive(Default)]
struct Closing {
    /// Set to `None` when it is the client that closed.
    farewell: OnceLock<Option<Farewell>>,
    signal: CancellationToken,
}

impl Outbox {
    pub fn new() -> (Self, OutboxReader) {
        let (sender, receiver) = mpsc::channel(CAPACITY);
        let closing = Arc::<Closing>::default();
        (
            Self { queue: sender, closing: closing.clone() },
            OutboxReader { queue: receiver, closing },
        )
    }

    pub fn send(&self, message: &ServerMessage) {
        self.push(Outgoing::Text(to_text(message)));
    }

    /// Nothing is queued after a close, so a client never sees a gap in what it was sent.
    pub fn push(&self, outgoing: Outgoing) {
        if self.closing.farewell.get().is_none() && self.queue.try_send(outgoing).is_err() {
            let failure = Failure::new(Code::TooSlow, "Your connection cannot keep up.");
            self.close(close::TRY_LATER, failure);
        }
    }

    pub fn backlog(&self) -> usize {
        CAPACITY - self.queue.capacity()
    }

    /// The first reason given is the one that the client gets.
    pub fn close(&self, close_code: u16, failure: Failure) {
        self.closing.begin(Some(Farewell { close_code, failure }));
    }

    pub fn client_closed(&self) {
        self.closing.begin(None);
    }

    pub async fn closed(&self) {
        self.closing.signal.cancelled().await;
    }
}

pub(super) fn to_text(message: &ServerMessage) -> String {
    serde_json::to_string(message).expect("its keys are strings")
}

impl OutboxReader {
    /// `None` once the socket is closing and all that was queued has been taken.
    pub async fn next(&mut self) -> Option<Outgoing> {
        tokio::select! {
            biased;
            outgoing = self.queue.recv() => outgoing,
            () = self.closing.signal.cancelled() => self.queue.try_recv().ok(),
        }
    }

    pub fn farewell(&self) -> Option<&Farewell> {
        self.closing.farewell.get()?.as_ref()
    }
}

impl Closing {
    fn begin(&self, farewell: Option<Farewell>) {
        self.farewell.get_or_init(|| farewell);
        self.signal.cancel();
    }
}
