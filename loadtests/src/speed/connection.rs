//! One WebSocket, with a task that reads all that comes and matches it with what is awaited.

use std::{
    cell::{RefCell, RefMut},
    collections::VecDeque,
    net::SocketAddr,
    rc::Rc,
};

use anyhow::{Context, bail, ensure};
use futures_util::{SinkExt, StreamExt};
use ninefold_harness::PATIENCE;
use tokio::{
    net::{TcpSocket, TcpStream},
    sync::{Notify, mpsc},
    time::timeout,
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

use super::{
    meter::{Meter, Stamp},
    wire::{JOIN_ROOM, Received, Request},
};

/// The library zeroes its whole buffer before each read, and its default is 128 KiB.
const READ_BUFFER_BYTES: usize = 1024;

#[derive(Default)]
pub struct Inbox {
    /// Each `n` that awaits its `ack`, with a stamp if it is a move.
    pub unacknowledged: VecDeque<(u32, Option<Stamp>)>,
    /// The rival's moves that await their `progress`, each with its `filled`.
    pub unseen: VecDeque<(u8, Stamp)>,
    pub welcomed: bool,
    pub ponged: bool,
    pub joined: bool,
    pub givens: Option<String>,
    /// Once the game has finished.
    /// Or else why not.
    pub rated: Option<Result<(), String>>,
    /// The ids of those that are unread.
    notices: Vec<String>,
    reads_at_once: bool,
    failure: Option<String>,
}

#[derive(Default)]
struct Shared {
    inbox: RefCell<Inbox>,
    changed: Notify,
}

/// Dropping it closes the socket.
pub struct Connection {
    outgoing: mpsc::UnboundedSender<Message>,
    shared: Rc<Shared>,
}

impl Connection {
    pub async fn open(
        address: SocketAddr,
        path: &str,
        meter: Rc<RefCell<Meter>>,
        reads_at_once: bool,
    ) -> anyhow::Result<Self> {
        let connect = async {
            let socket = TcpSocket::new_v4()?;
            // One source address has 28,000 ports, and Linux is slow to find the second half.
            socket.bind(([127, 0, 0, rand::random_range(2..34)], 0).into())?;
            let stream = socket.connect(address).await?;
            stream.set_nodelay(true)?;
            let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
            let url = format!("ws://{address}{path}");
            anyhow::Ok(client_async_with_config(url, stream, Some(config)).await?.0)
        };
        let socket = timeout(PATIENCE, connect).await?.context("cannot open a socket")?;
        let ((outgoing, queue), shared) = (mpsc::unbounded_channel(), Rc::<Shared>::default());
        let connection = Self { outgoing, shared: shared.clone() };
        connection.inbox().reads_at_once = reads_at_once;
        tokio::task::spawn_local(async move {
            if let Err(error) = run_socket(socket, queue, &shared, &meter).await {
                shared.inbox.borrow_mut().failure = Some(format!("{error:#}"));
                shared.changed.notify_one();
            }
        });
        Ok(connection)
    }

    pub fn inbox(&self) -> RefMut<'_, Inbox> {
        self.shared.inbox.borrow_mut()
    }

    pub fn send(&self, frame: Message) -> anyhow::Result<()> {
        self.check()?;
        self.outgoing.send(frame).context("a socket has closed")
    }

    pub fn read_notices(&self) -> anyhow::Result<()> {
        let unread = std::mem::take(&mut self.inbox().notices);
        unread.iter().try_for_each(|id| self.send(acknowledgement(id)))
    }

    pub fn check(&self) -> anyhow::Result<()> {
        self.inbox().failure.as_ref().map_or(Ok(()), |failure| bail!("{failure}"))
    }

    pub async fn wait<T>(
        &self,
        what: &str,
        take: impl Fn(&mut Inbox) -> Option<T>,
    ) -> anyhow::Result<T> {
        loop {
            self.check().with_context(|| format!("while waiting for {what}"))?;
            if let Some(found) = take(&mut self.inbox()) {
                return Ok(found);
            }
            let changed = timeout(PATIENCE, self.shared.changed.notified()).await;
            changed.ok().with_context(|| format!("gave up waiting for {what}"))?;
        }
    }

    /// Until its own moves are acknowledged, and it has seen the rival's.
    pub async fn await_replies(&self) -> anyhow::Result<()> {
        self.wait("an `ack`", |inbox| inbox.unacknowledged.is_empty().then_some(())).await?;
        self.wait("a rival's `progress`", |inbox| inbox.unseen.is_empty().then_some(())).await
    }
}

async fn run_socket(
    mut socket: WebSocketStream<TcpStream>,
    mut queue: mpsc::UnboundedReceiver<Message>,
    shared: &Shared,
    meter: &RefCell<Meter>,
) -> anyhow::Result<()> {
    loop {
        let outgoing = tokio::select! {
            biased;
            frame = queue.recv() => match frame {
                Some(frame) => Some(frame),
                None => break,
            },
            frame = socket.next() => {
                let frame = frame.context("the server closed a socket")??;
                let reply = read(&frame, &mut shared.inbox.borrow_mut(), &mut meter.borrow_mut());
                shared.changed.notify_one();
                reply?
            }
        };
        if let Some(frame) = outgoing {
            socket.send(frame).await?;
        }
    }
    socket.close(None).await?;
    Ok(timeout(PATIENCE, socket.count()).await.map(drop)?)
}

fn acknowledgement(notice: &str) -> Message {
    Request { kind: "read", id: Some(notice), ..Request::default() }.to_json()
}

/// Gives the answer, if the frame needs one. The library answers pings.
fn read(frame: &Message, inbox: &mut Inbox, meter: &mut Meter) -> anyhow::Result<Option<Message>> {
    let message = match frame {
        Message::Text(text) => serde_json::from_str(text).with_context(|| format!("in {text}"))?,
        Message::Binary(bytes) => Received::from_room(bytes)?,
        _ => return Ok(None),
    };
    match message.kind {
        "ack" => {
            let (n, stamp) =
                inbox.unacknowledged.pop_front().context("an `ack` answers nothing")?;
            ensure!(message.n == Some(n), "command {n} got the `ack` of {:?}", message.n);
            stamp.into_iter().for_each(|stamp| meter.acknowledged(stamp));
        }
        "progress" => {
            let (filled, stamp) = inbox.unseen.pop_front().context("a `progress` has no move")?;
            ensure!(message.filled == Some(filled), "{filled} were filled: {:?}", message.filled);
            meter.seen_by_rival(stamp);
        }
        "welcome" => inbox.welcomed = true,
        "pong" => inbox.ponged = true,
        "snapshot" => inbox.joined = true,
        "started" => inbox.givens = message.givens.map(str::to_owned),
        "finished" => {
            let is_rated = message.results.iter().filter(|it| it.is_rated()).count() == 2;
            let reason = || message.results.iter().find_map(|it| it.unrated_reason.clone());
            inbox.rated = Some(if is_rated { Ok(()) } else { Err(reason().unwrap_or_default()) });
        }
        "rank_passed" => {
            meter.counts.notices += 1;
            let id = message.id.context("a notice has no id")?;
            if inbox.reads_at_once {
                return Ok(Some(acknowledgement(id)));
            }
            inbox.notices.push(id.to_owned());
        }
        "withdrawn" => inbox.notices.retain(|id| Some(id.as_str()) != message.id),
        "join_room" => {
            inbox.joined = true;
            return Ok(Some(Message::binary(vec![JOIN_ROOM])));
        }
        "refused" | "error" => bail!("the server sent {frame}"),
        _ => {}
    }
    Ok(None)
}
