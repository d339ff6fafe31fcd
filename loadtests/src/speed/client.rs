//! Signs players up, connects them and starts their games, on each kind of server.

use std::{cell::RefCell, net::SocketAddr, rc::Rc};

use anyhow::{Context, ensure};
use ninefold_harness::{Guest, PATIENCE};
use serde_json::{Value, json};
use tokio::time::{Duration, Instant};

use super::{
    connection::Connection,
    meter::Meter,
    server::{Server, Target},
    wire::Request,
};

/// An access token lasts 15 minutes.
const REFRESH_AFTER: Duration = Duration::from_secs(10 * 60);

pub struct Player {
    pub node: usize,
    /// On Ninefold, with when its token was issued.
    account: Option<(Guest, Instant)>,
    /// On Colyseus a socket belongs to a room, so a player between rooms has none.
    pub socket: Option<Connection>,
}

impl Player {
    pub fn socket(&self) -> &Connection {
        self.socket.as_ref().expect("the player is connected")
    }

    pub async fn join(&self, game_id: &str) -> anyhow::Result<()> {
        self.socket().inbox().joined = false;
        self.socket().send(Request::about(game_id, "join").to_json())?;
        self.socket().wait("a `snapshot`", |inbox| inbox.joined.then_some(())).await
    }
}

pub struct Client {
    pub target: Target,
    pub meter: Rc<RefCell<Meter>>,
    pub addresses: Vec<SocketAddr>,
    http: reqwest::Client,
    reads_at_once: bool,
}

impl Client {
    pub fn new(server: &Server) -> anyhow::Result<Self> {
        let http = ninefold_harness::client_builder().timeout(PATIENCE);
        // Shorter than Node keeps an idle connection.
        let http = http.pool_idle_timeout(Duration::from_secs(4)).build()?;
        let (target, addresses) = (server.target, server.addresses.clone());
        Ok(Self {
            target,
            meter: Rc::default(),
            addresses,
            http,
            reads_at_once: server.reads_at_once,
        })
    }

    pub async fn sign_up(&self, node: usize) -> anyhow::Result<Player> {
        let mut player = Player { node, account: None, socket: None };
        if self.target == Target::Ninefold {
            let name = format!("P{:012x}", rand::random::<u64>() >> 16);
            let reply = self.send(node, None, "/v1/auth/guest", json!({"name": name})).await?;
            player.account = Some((Guest::from_reply(&reply), Instant::now()));
        }
        Ok(player)
    }

    pub async fn connect(&self, player: &mut Player) -> anyhow::Result<()> {
        if self.target == Target::Colyseus {
            return Ok(());
        }
        let token = self.token(player).await?;
        let socket = Connection::open(
            self.addresses[player.node],
            "/v1/ws",
            self.meter.clone(),
            self.reads_at_once,
        )
        .await?;
        socket.send(
            Request { kind: "hello", token: token.as_deref(), ..Request::default() }.to_json(),
        )?;
        socket.wait("a `welcome`", |inbox| inbox.welcomed.then_some(())).await?;
        player.socket = Some(socket);
        Ok(())
    }

    /// Returns only when Ninefold has done all that a `hello` asks of it. If more came meanwhile,
    /// it would put that work off, and a measured window would include it.
    pub async fn connect_and_ping(&self, player: &mut Player) -> anyhow::Result<()> {
        self.connect(player).await?;
        if self.target == Target::Ninefold {
            player.socket().send(Request { kind: "ping", ..Request::default() }.to_json())?;
            player.socket().wait("a `pong`", |inbox| inbox.ponged.then_some(())).await?;
        }
        Ok(())
    }

    /// Gives the id of a game that both have joined. On Colyseus the host keeps the `room`.
    pub async fn create_and_join(
        &self,
        [host, guest]: &mut [Player; 2],
        room: &mut String,
    ) -> anyhow::Result<String> {
        let mut game_id = uuid::Builder::from_random_bytes(rand::random()).into_uuid().to_string();
        match self.target {
            Target::Ninefold => {
                let terms = json!({"mode": "friend", "tier": "skilled", "rated": true});
                let game = self.post(host, "/v1/games", terms).await?;
                let accept = format!("/v1/invites/{}/accept", text(&game, "invite_code")?);
                game_id = text(&game, "id")?.to_owned();
                host.join(&game_id).await?;
                self.post(guest, &accept, json!({})).await?;
                guest.join(&game_id).await?;
            }
            Target::Relay => drop(tokio::try_join!(host.join(&game_id), guest.join(&game_id))?),
            Target::Colyseus => {
                if host.socket.is_none() {
                    *room = self.enter_room(host, "create/duel").await?;
                }
                self.enter_room(guest, &format!("joinById/{room}")).await?;
            }
        }
        Ok(game_id)
    }

    async fn enter_room(&self, player: &mut Player, method: &str) -> anyhow::Result<String> {
        let seat = self.post(player, &format!("/matchmake/{method}"), json!({})).await?;
        let (process, room) = (text(&seat, "processId")?, text(&seat, "roomId")?);
        let path = format!("/{process}/{room}?sessionId={}", text(&seat, "sessionId")?);
        let socket = Connection::open(
            self.addresses[player.node],
            &path,
            self.meter.clone(),
            self.reads_at_once,
        )
        .await?;
        socket.wait("a seat in a room", |inbox| inbox.joined.then_some(())).await?;
        player.socket = Some(socket);
        Ok(room.to_owned())
    }

    pub async fn post(
        &self,
        player: &mut Player,
        path: &str,
        body: Value,
    ) -> anyhow::Result<Value> {
        let token = self.token(player).await?;
        self.send(player.node, token, path, body).await
    }

    async fn token(&self, player: &mut Player) -> anyhow::Result<Option<String>> {
        let Some((guest, issued_at)) = &mut player.account else { return Ok(None) };
        if issued_at.elapsed() > REFRESH_AFTER {
            let body = json!({"refresh_token": guest.refresh_token});
            let reply = self.send(player.node, None, "/v1/auth/refresh", body).await?;
            (*guest, *issued_at) = (Guest::from_reply(&reply), Instant::now());
        }
        Ok(Some(guest.access_token.clone()))
    }

    async fn send(
        &self,
        node: usize,
        token: Option<String>,
        path: &str,
        body: Value,
    ) -> anyhow::Result<Value> {
        let mut request = self.http.post(format!("http://{}{path}", self.addresses[node]));
        if let Some(token) = token {
            request = request.bearer_auth(token);
        }
        let response = request.json(&body).send().await?;
        let (status, text) = (response.status(), response.text().await?);
        ensure!(status.is_success(), "POST {path} got {status}: {text}");
        Ok(serde_json::from_str(&text)?)
    }
}

pub fn text<'a>(reply: &'a Value, key: &str) -> anyhow::Result<&'a str> {
    reply[key].as_str().with_context(|| format!("there is no `{key}` in {reply}"))
}
