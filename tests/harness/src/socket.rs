use std::collections::VecDeque;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{WebSocketStream, client_async, tungstenite::Message};

use crate::{Guest, PATIENCE, contract};

/// A client's WebSocket. It answers pings only while something waits on it.
pub struct Socket {
    pub stream: WebSocketStream<TcpStream>,
    /// Every text frame so far, as it arrived.
    pub transcript: Vec<String>,
    /// Read, and passed over by `take`.
    pub unread: VecDeque<Value>,
    close_code: Option<u16>,
}

impl Socket {
    /// `address` is `HOST:PORT`.
    pub async fn connect(address: &str) -> Self {
        Self::over(TcpStream::connect(address).await.expect("cannot connect"), address).await
    }

    pub async fn over(tcp: TcpStream, address: &str) -> Self {
        tcp.set_nodelay(true).expect("cannot set TCP_NODELAY");
        let opened = client_async(format!("ws://{address}/v1/ws"), tcp).await;
        let (stream, _) = opened.expect("the handshake failed");
        Self { stream, transcript: Vec::new(), unread: VecDeque::new(), close_code: None }
    }

    pub async fn welcomed(address: &str, guest: &Guest) -> Self {
        let mut socket = Self::connect(address).await;
        socket.hello(guest).await;
        socket
    }

    pub async fn hello(&mut self, guest: &Guest) {
        self.send(json!({"type": "hello", "token": guest.access_token})).await;
        assert_eq!(self.take("welcome").await["player"]["id"], guest.id);
    }

    pub async fn send(&mut self, message: Value) {
        self.send_frame(Message::text(message.to_string())).await;
    }

    pub async fn send_frame(&mut self, frame: Message) {
        self.stream.send(frame).await.expect("cannot send");
    }

    /// The oldest message not yet taken, or `None` once the socket has closed.
    pub async fn next(&mut self) -> Option<Value> {
        match self.unread.pop_front() {
            Some(message) => Some(message),
            None => self.receive("a message").await,
        }
    }

    /// The oldest message of this type. Others stay unread.
    pub async fn take(&mut self, kind: &str) -> Value {
        self.take_where(kind, |message| message["type"] == kind).await
    }

    pub async fn take_where(&mut self, what: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Some(index) = self.unread.iter().position(&wanted) {
                return self.unread.remove(index).expect("it was just found");
            }
            let Some(message) = self.receive(what).await else {
                panic!("closed with {:?} before {what}; unread: {:?}", self.close_code, self.unread)
            };
            self.unread.push_back(message);
        }
    }

    /// Returns once all that was sent before has been answered, with the server's time.
    pub async fn sync(&mut self) -> i64 {
        self.send(json!({"type": "ping"})).await;
        self.take("pong").await["server_at"].as_i64().expect("a pong has the time")
    }

    /// Reads to the end, and returns the code of the last `error` and that of the close.
    pub async fn farewell(&mut self) -> (String, u16) {
        while let Some(message) = self.receive("the close").await {
            self.unread.push_back(message);
        }
        let last = self.unread.pop_back().expect("no error came before the close");
        assert_eq!(last["type"], "error", "no error came just before the close");
        let code = last["code"].as_str().expect("an error has a code").to_owned();
        (code, self.close_code.expect("no close frame came"))
    }

    async fn receive(&mut self, what: &str) -> Option<Value> {
        let receiving = async {
            loop {
                match self.stream.next().await?.ok()? {
                    Message::Text(text) => return Some(text.to_string()),
                    // Nothing can follow it, and the server lingers for a second before it hangs up.
                    Message::Close(frame) => {
                        self.close_code = frame.map(|it| it.code.into());
                        self.stream.flush().await.ok();
                        return None;
                    }
                    _ => {}
                }
            }
        };
        let Ok(text) = timeout(PATIENCE, receiving).await else {
            panic!("gave up waiting for {what}; unread: {:?}", self.unread)
        };
        let text = text?;
        let message =
            serde_json::from_str(&text).expect("the server sent something that is not JSON");
        contract::enforce(|| contract::check_message(&message));
        self.transcript.push(text);
        Some(message)
    }
}
