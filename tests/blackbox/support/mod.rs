mod accounts;
mod certificates;
mod friends;
mod hosting;
mod leaderboards;
mod play;
mod twists;

pub use ninefold_harness::also_on;
use ninefold_harness::{Backend, Guest, Mirror, Node, Puzzle, Site, Socket};
use serde_json::{Value, json};

pub use self::{
    accounts::*, certificates::*, friends::*, hosting::*, leaderboards::*, play::*, twists::*,
};

pub const BINARY: &str = env!("CARGO_BIN_EXE_ninefold");

/// Two nodes where the back end allows it. Puzzles are made as games need them.
pub async fn site(flags: &[&str]) -> Site {
    site_on(Backend::current(), flags).await
}

pub async fn site_on(backend: Backend, flags: &[&str]) -> Site {
    let mut all = flags.to_vec();
    for default in [["--countdown-ms", "50"], ["--bank-depth", "0"]] {
        if !flags.contains(&default[0]) {
            all.extend(default);
        }
    }
    Site::start(BINARY, backend, 2, &all).await
}

/// Restarts a site with its clock this far ahead of the real one.
pub async fn jump_ahead(site: &mut Site, duration_ms: i64) {
    let instant = jiff::Timestamp::now() + jiff::SignedDuration::from_millis(duration_ms);
    site.restart_with("--clock-start", &instant.to_string()).await;
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not a string"))
}

pub fn command(kind: &str) -> Value {
    json!({"type": kind})
}

pub fn place((cell, digit): (u8, u8)) -> Value {
    json!({"type": "place", "cell": cell, "digit": digit})
}

pub fn note(cell: u8, digits: &[u8]) -> Value {
    json!({"type": "note", "cell": cell, "digits": digits})
}

/// One key of every seat's result.
pub fn results(game_or_event: &Value, key: &str) -> Value {
    game_or_event["results"].as_array().unwrap().iter().map(|result| result[key].clone()).collect()
}

/// A guest on a socket that has joined one game.
pub struct Player {
    pub guest: Guest,
    pub socket: Socket,
    pub game_id: String,
    /// As it was when this socket joined.
    pub snapshot: Value,
    /// The last command number used.
    pub n: u64,
}

impl Player {
    pub async fn join(node: &Node, guest: &Guest, game_id: &str) -> Self {
        Self::join_at(&node.address(), guest, game_id).await
    }

    pub async fn join_at(address: &str, guest: &Guest, game_id: &str) -> Self {
        let socket = Socket::welcomed(address, guest).await;
        let (guest, game_id) = (guest.clone(), game_id.to_owned());
        let mut player = Self { guest, socket, game_id, snapshot: Value::Null, n: 0 };
        player.rejoin().await;
        player
    }

    /// A new guest in a new practice game. `extra` is more of the request.
    pub async fn practice(node: &Node, mut extra: Value) -> (Self, Puzzle) {
        let guest = node.guest("Solo").await;
        extra["mode"] = json!("practice");
        let game = node.post_as(&guest, "/v1/games", extra).await.ok();
        (Self::join(node, &guest, text(&game["id"])).await, Puzzle::new(text(&game["givens"])))
    }

    /// Joins again on the same socket.
    pub async fn rejoin(&mut self) {
        self.socket.send(json!({"type": "join", "game_id": self.game_id})).await;
        self.snapshot = self.socket.take("snapshot").await["game"].take();
        self.n = self.snapshot["you"]["n"].as_u64().unwrap_or(0);
    }

    /// Joins on a new socket, and drops the old one.
    pub async fn reconnect(&mut self, node: &Node) {
        *self = Self::join(node, &self.guest, &self.game_id).await;
    }

    pub async fn send_as(&mut self, n: u64, mut command: Value) {
        (command["game_id"], command["n"]) = (json!(self.game_id), json!(n));
        self.socket.send(command).await;
    }

    /// Sends the next command without waiting, and returns its number.
    pub async fn send(&mut self, command: Value) -> u64 {
        self.n += 1;
        self.send_as(self.n, command).await;
        self.n
    }

    pub async fn reply(&mut self, n: u64) -> Value {
        self.socket.take_where("a reply", |message| message["n"] == n).await
    }

    pub async fn ask_as(&mut self, n: u64, command: Value) -> Value {
        self.send_as(n, command).await;
        self.reply(n).await
    }

    pub async fn ask(&mut self, command: Value) -> Value {
        let n = self.send(command).await;
        self.reply(n).await
    }

    /// Sends the next command, which must be acknowledged.
    pub async fn play(&mut self, command: Value) -> Value {
        let reply = self.ask(command).await;
        assert_eq!(reply["type"], "ack", "{reply}");
        reply
    }

    pub async fn play_all(&mut self, moves: &[(u8, u8)]) {
        for &next in moves {
            self.play(place(next)).await;
        }
    }

    /// A fresh view, over HTTP.
    pub async fn game(&self, node: &Node) -> Value {
        node.get_as(&self.guest, &format!("/v1/games/{}", self.game_id)).await.ok()
    }

    /// The first snapshot on this socket, with all that has been read since folded in.
    pub fn mirror(&self) -> Value {
        let mut mirror = Mirror(json!({"id": self.game_id}));
        for message in &self.socket.transcript {
            mirror.fold(&serde_json::from_str(message).unwrap());
        }
        mirror.0
    }
}

/// Two new guests, on different nodes where there are two.
pub struct Duel {
    pub host: Player,
    pub friend: Player,
    pub puzzle: Puzzle,
}

impl Duel {
    /// Both are seated and joined, and neither is ready. `extra` is more of the request.
    pub async fn seat(site: &Site, extra: Value) -> (Player, Player) {
        Self::seat_on(site.node(0), site.node(1), extra).await
    }

    pub async fn start(site: &Site) -> Self {
        Self::start_with(site, json!({})).await
    }

    pub async fn start_with(site: &Site, extra: Value) -> Self {
        Self::get_ready(Self::seat(site, extra).await).await
    }

    /// As `start`, for nodes that are not those of a site.
    pub async fn between(first: &Node, second: &Node) -> Self {
        Self::get_ready(Self::seat_on(first, second, json!({})).await).await
    }

    async fn seat_on(first: &Node, second: &Node, mut extra: Value) -> (Player, Player) {
        let (host, friend) = (first.guest("Host").await, second.guest("Friend").await);
        extra["mode"] = json!("friend");
        let game = create(first, &host, extra).await;
        accept(second, &friend, &game).await;
        let id = text(&game["id"]);
        (Player::join(first, &host, id).await, Player::join(second, &friend, id).await)
    }

    async fn get_ready((mut host, mut friend): (Player, Player)) -> Self {
        host.play(command("ready")).await;
        friend.play(command("ready")).await;
        let started = host.socket.take("started").await;
        assert_eq!(friend.socket.take("started").await, started);
        Self { host, friend, puzzle: Puzzle::new(text(&started["givens"])) }
    }
}
