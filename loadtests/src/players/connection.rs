use std::time::Duration;

use anyhow::{Context, anyhow};
use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::{
    net::TcpStream,
    time::{Instant, timeout, timeout_at},
};
use tokio_tungstenite::{WebSocketStream, client_async, tungstenite::Message};

/// Why a player stops using a socket.
pub enum SocketEnd {
    /// It closed or fell silent, which is normal during faults.
    Lost,
    TokenRefused,
    GameNotFound,
    /// The server broke the protocol, or the player is gone.
    Fatal(anyhow::Error),
}

impl From<anyhow::Error> for SocketEnd {
    fn from(error: anyhow::Error) -> Self {
        Self::Fatal(error)
    }
}

/// A WebSocket that is expected to fail, unlike the harness's.
pub struct Connection {
    stream: WebSocketStream<TcpStream>,
    max_wait: Duration,
    /// Set while something has been sent and nothing heard since.
    give_up_at: Option<Instant>,
}

impl Connection {
    pub async fn open(address: &str, max_wait: Duration) -> Result<Self, SocketEnd> {
        let opening = async {
            let tcp = TcpStream::connect(address).await.ok()?;
            tcp.set_nodelay(true).ok()?;
            client_async(format!("ws://{address}/v1/ws"), tcp).await.ok()
        };
        let (stream, _) = timeout(max_wait, opening).await.ok().flatten().ok_or(SocketEnd::Lost)?;
        Ok(Self { stream, max_wait, give_up_at: None })
    }

    pub async fn send(&mut self, message: &Value) -> Result<(), SocketEnd> {
        self.give_up_at.get_or_insert(Instant::now() + self.max_wait);
        let sending = self.stream.send(Message::text(message.to_string()));
        timeout(self.max_wait, sending).await.ok().and_then(Result::ok).ok_or(SocketEnd::Lost)
    }

    /// Nothing is lost if this is cancelled.
    pub async fn receive(&mut self) -> Result<Value, SocketEnd> {
        loop {
            let frame = match self.give_up_at {
                Some(at) => {
                    timeout_at(at, self.stream.next()).await.map_err(|_| SocketEnd::Lost)?
                }
                None => self.stream.next().await,
            };
            let Message::Text(text) = frame.and_then(Result::ok).ok_or(SocketEnd::Lost)? else {
                continue;
            };
            let message: Value = serde_json::from_str(&text).context("a frame is not JSON")?;
            // Only notices and their withdrawals have an id. They come at any time.
            if message.get("id").is_some() {
                continue;
            }
            self.give_up_at = None;
            return match (message["type"] == "error").then(|| message["code"].as_str()) {
                None => Ok(message),
                Some(Some(
                    "unavailable" | "restarting" | "rate_limited" | "too_slow" | "too_many_sockets"
                    | "heartbeat_timeout" | "hello_timeout",
                )) => Err(SocketEnd::Lost),
                Some(Some("bad_token" | "expired_token")) => Err(SocketEnd::TokenRefused),
                Some(Some("game_not_found")) => Err(SocketEnd::GameNotFound),
                Some(_) => Err(anyhow!("an error that was not called for: {message}").into()),
            };
        }
    }

    /// Sends a message whose answer must be the next to come.
    pub async fn ask(&mut self, message: Value, answer_type: &str) -> Result<Value, SocketEnd> {
        self.send(&message).await?;
        let answer = self.receive().await?;
        if answer["type"] != answer_type {
            return Err(anyhow!("{answer} came in place of a {answer_type}").into());
        }
        Ok(answer)
    }
}
