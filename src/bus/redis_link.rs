//! The bus over Redis. It reconnects by itself, since the library's own reconnection gives up
//! during a long outage, and pings, since a dead subscription is otherwise only silent.

use std::{convert::Infallible, sync::Arc, time::Duration};

use anyhow::{Context, anyhow, bail};
use futures_util::StreamExt;
use prometheus_client::metrics::gauge::Gauge;
use redis::{
    Client, ErrorKind, IntoConnectionInfo, RedisError, RedisResult,
    aio::{MultiplexedConnection, PubSub, PubSubSink, PubSubStream},
    io::tcp::TcpSettings,
};
use tokio::{sync::mpsc, time::sleep};

use super::{Delivery, Interests, Topic};
use crate::runtime::supervise;

const TIMEOUT: Duration = Duration::from_secs(2);
const PING_EVERY: Duration = Duration::from_secs(1);
const RETRY_EVERY: Duration = Duration::from_millis(500);
const MAX_PIPELINE: usize = 512;

type Outgoing = mpsc::Receiver<(Topic, Vec<u8>)>;
type Connections = (MultiplexedConnection, PubSub);

pub struct Link {
    pub client: Client,
    pub prefix: String,
    pub interests: Arc<Interests>,
    pub deliveries: mpsc::Sender<Delivery>,
    pub up: Gauge,
}

pub fn client(url: &str) -> anyhow::Result<Client> {
    let info = url.into_connection_info().map_err(|error| {
        anyhow!("--redis-url must look like redis://host:6379 or rediss://host:6379: {error}")
    })?;
    Ok(Client::open(info.set_tcp_settings(TcpSettings::default().set_nodelay(true)))?)
}

impl Link {
    /// A Redis that is down is waited for. One that turns us away is an error in the settings.
    pub async fn start(self, outgoing: Outgoing) -> anyhow::Result<()> {
        let address = self.client.get_connection_info().addr().to_string();
        let connected = self.connect().await;
        match &connected {
            Ok(_) => drop(self.up.set(1)),
            Err(error) if is_misconfiguration(error) => {
                bail!("Redis at {address} cannot be used: {error}")
            }
            Err(error) => {
                tracing::warn!("Redis at {address} is down, so updates are late: {error}")
            }
        }
        supervise((self, outgoing, connected.ok()), |(link, outgoing, connected)| {
            Box::pin(link.keep_connected(outgoing, connected.take()))
        });
        Ok(())
    }

    async fn keep_connected(&self, outgoing: &mut Outgoing, mut connected: Option<Connections>) {
        let address = self.client.get_connection_info().addr().to_string();
        loop {
            if let Some((commands, subscriber)) = connected {
                tracing::info!("connected to Redis at {address}");
                self.up.set(1);
                let (sink, stream) = subscriber.split();
                let Err(error) = tokio::select! {
                    error = self.publish(commands, outgoing) => error,
                    error = self.subscribe(sink) => error,
                    error = self.receive(stream) => error,
                };
                self.up.set(0);
                tracing::warn!("lost Redis at {address}, so updates are late: {error:#}");
            }
            self.interests.take_changes();
            sleep(RETRY_EVERY).await;
            connected = self.connect().await.ok();
        }
    }

    async fn connect(&self) -> RedisResult<Connections> {
        in_time(async {
            let mut commands = self.client.get_multiplexed_async_connection().await?;
            commands.set_response_timeout(TIMEOUT);
            // Finds a missing password or permission now, and not at the first move.
            let mut probe = self.client.get_multiplexed_async_connection().await?;
            redis::cmd("PING").exec_async(&mut probe).await?;
            let topics = [
                Topic::Game(uuid::Uuid::nil()),
                Topic::EndedSessions,
                Topic::Notices,
                Topic::Standings,
            ];
            for channel in topics.map(|it| self.channel(it)) {
                redis::cmd("SUBSCRIBE").arg(&channel).exec_async(&mut probe).await?;
                redis::cmd("UNSUBSCRIBE").arg(&channel).exec_async(&mut probe).await?;
            }
            redis::cmd("PUBLISH")
                .arg(self.channel(topics[0]))
                .arg("")
                .exec_async(&mut commands)
                .await?;
            Ok((commands, self.client.get_async_pubsub().await?))
        })
        .await
    }

    async fn publish(
        &self,
        mut commands: MultiplexedConnection,
        outgoing: &mut Outgoing,
    ) -> anyhow::Result<Infallible> {
        let mut batch = Vec::new();
        loop {
            let mut pipeline = redis::pipe();
            match tokio::time::timeout(PING_EVERY, outgoing.recv_many(&mut batch, MAX_PIPELINE))
                .await
            {
                Ok(0) => bail!("the node is stopping"),
                Ok(_) => batch.drain(..).for_each(|(topic, message)| {
                    pipeline.publish(self.channel(topic), message).ignore();
                }),
                Err(_idle) => drop(pipeline.cmd("PING").ignore()),
            }
            in_time(pipeline.exec_async(&mut commands)).await.context("publishing failed")?;
        }
    }

    async fn subscribe(&self, mut sink: PubSubSink) -> anyhow::Result<Infallible> {
        let (mut wanted, mut unwanted) = (self.interests.take_all(), Vec::new());
        loop {
            // One at a time: the library expects one reply to a command, and Redis sends one a channel.
            for &topic in &unwanted {
                in_time(sink.unsubscribe(self.channel(topic))).await?;
            }
            for &topic in &wanted {
                in_time(sink.subscribe(self.channel(topic))).await?;
            }
            if !wanted.is_empty() {
                self.deliveries.try_send(Delivery::Listening(wanted)).ok();
            }
            if tokio::time::timeout(PING_EVERY, self.interests.changed.notified()).await.is_err() {
                in_time(sink.ping::<redis::Value>()).await?;
            }
            (wanted, unwanted) = self.interests.take_changes();
        }
    }

    async fn receive(&self, mut stream: PubSubStream) -> anyhow::Result<Infallible> {
        while let Some(message) = stream.next().await {
            if let Some(topic) = self.topic(message.get_channel_name()) {
                let payload = message.get_payload_bytes().to_vec();
                self.deliveries.try_send(Delivery::Message(topic, payload)).ok();
            }
        }
        bail!("the connection closed")
    }

    fn channel(&self, topic: Topic) -> String {
        match topic {
            Topic::Game(id) => format!("{}game:{id}", self.prefix),
            Topic::EndedSessions => format!("{}ended-sessions", self.prefix),
            Topic::Notices => format!("{}notices", self.prefix),
            Topic::Standings => format!("{}standings", self.prefix),
        }
    }

    fn topic(&self, channel: &str) -> Option<Topic> {
        match channel.strip_prefix(&self.prefix)? {
            "ended-sessions" => Some(Topic::EndedSessions),
            "notices" => Some(Topic::Notices),
            "standings" => Some(Topic::Standings),
            name => name.strip_prefix("game:")?.parse().ok().map(Topic::Game),
        }
    }
}

async fn in_time<T>(work: impl Future<Output = RedisResult<T>>) -> RedisResult<T> {
    let timed_out = |_| Err(std::io::Error::from(std::io::ErrorKind::TimedOut).into());
    tokio::time::timeout(TIMEOUT, work).await.unwrap_or_else(timed_out)
}

fn is_misconfiguration(error: &RedisError) -> bool {
    matches!(error.kind(), ErrorKind::AuthenticationFailed | ErrorKind::InvalidClientConfig)
        || matches!(error.code(), Some("NOAUTH" | "WRONGPASS" | "NOPERM"))
        // The library keeps only the text of a TLS error.
        || error.to_string().contains("certificate")
}
