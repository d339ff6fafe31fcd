//! The messages of one socket, and what each leads to.

use std::{collections::HashMap, time::Instant};

use governor::{DefaultDirectRateLimiter, RateLimiter};
use ninefold_protocol::{ClientMessage, Code, Leaderboard, Refused, ServerMessage, close, decode};
use ninefold_rules::game::Command;
use ninefold_store::MAX_LIVE_GAMES;
use tracing::Instrument;
use uuid::Uuid;

use crate::{
    accounts::Proof,
    api::{Node, limits::quota},
    leaderboards::{Following, Subscriptions},
    live::Joined,
    notices::Reading,
    reply::{Failure, Result},
    sockets::{Outbox, Subscription},
};

/// A whole game made offline can be sent at once.
const MESSAGE_BURST: u32 = 500;
const MESSAGE_REFILL_MS: u64 = 10;
/// A client that sends this many more than it may, less those that then pass, is closed.
const MAX_EXCESS_MESSAGES: u32 = 2_000;
const MAX_JOINED_GAMES: usize = 2 * MAX_LIVE_GAMES as usize;

const MAX_FOLLOWED: usize = 20;

pub struct Dispatcher<'a> {
    node: &'a Node,
    outbox: &'a Outbox,
    socket_id: u64,
    /// From the handshake, until `hello`.
    cookie: Option<String>,
    player: Option<Uuid>,
    games: HashMap<Uuid, Joined>,
    leaderboards: Subscriptions,
    /// Clubs and arenas.
    followed: HashMap<Uuid, Subscription>,
    reading: Option<Reading>,
    following: Option<Following>,
    rate: DefaultDirectRateLimiter,
    excess_messages: u32,
}

impl<'a> Dispatcher<'a> {
    pub fn new(node: &'a Node, outbox: &'a Outbox, cookie: Option<String>) -> Self {
        Self {
            node,
            outbox,
            socket_id: rand::random(),
            cookie,
            player: None,
            games: HashMap::new(),
            leaderboards: Subscriptions::default(),
            followed: HashMap::new(),
            reading: None,
            following: None,
            rate: RateLimiter::direct(quota(MESSAGE_BURST, MESSAGE_REFILL_MS)),
            excess_messages: 0,
        }
    }

    pub fn is_welcomed(&self) -> bool {
        self.player.is_some()
    }

    pub async fn read(&mut self, text: &str) {
        use ClientMessage as Message;
        let allowed = self.pace();
        let message = match decode(text.as_bytes()) {
            Ok(message) => message,
            Err(error) => return self.error(error.into(), None),
        };
        let (game_id, n, made_ms, command) = match message {
            Message::Ready { game_id, n, made_ms } => (game_id, n, made_ms, Command::Ready),
            Message::Start { game_id, n, made_ms } => (game_id, n, made_ms, Command::Start),
            Message::Place { game_id, n, made_ms, cell, digit } => {
                (game_id, n, made_ms, Command::place(cell, digit))
            }
            Message::Erase { game_id, n, made_ms, cell } => {
                (game_id, n, made_ms, Command::erase(cell))
            }
            Message::Note { game_id, n, made_ms, cell, digits } => {
                (game_id, n, made_ms, Command::note(cell, &digits))
            }
            Message::Mark { game_id, n, made_ms, cells, notes, corners, colours, remove } => {
                let layers =
                    [&notes, &corners, &colours].map(|it| it.as_deref().unwrap_or_default());
                (game_id, n, made_ms, Command::mark(&cells, layers, remove == Some(true)))
            }
            Message::FillNotes { game_id, n, made_ms } => {
                (game_id, n, made_ms, Command::FILL_NOTES)
            }
            Message::Undo { game_id, n, made_ms } => (game_id, n, made_ms, Command::UNDO),
            Message::Redo { game_id, n, made_ms } => (game_id, n, made_ms, Command::REDO),
            Message::Hint { game_id, n, made_ms, kind } => {
                (game_id, n, made_ms, Command::Hint(kind))
            }
            Message::Pause { game_id, n, made_ms } => (game_id, n, made_ms, Command::Pause),
            Message::Resume { game_id, n, made_ms } => (game_id, n, made_ms, Command::Resume),
            Message::Resign { game_id, n, made_ms } => (game_id, n, made_ms, Command::Resign),
            Message::Abort { game_id, n, made_ms } => (game_id, n, made_ms, Command::Abort),
            Message::Join { game_id } => {
                // Boxed, as `hello` is, so that an idle socket does not hold room for its future.
                let span =
                    tracing::info_span!("join", player_id = self.player.map(display), %game_id);
                let joined = Box::pin(self.join(game_id, allowed)).instrument(span).await;
                return joined.unwrap_or_else(|failure| self.error(failure, Some(game_id)));
            }
            Message::Leave { game_id } => return Box::pin(self.leave(game_id)).await,
            Message::Hello { token } => return Box::pin(self.hello(token, allowed)).await,
            Message::Subscribe { leaderboard, date } => {
                let subscribed = Box::pin(self.subscribe(leaderboard, date, allowed)).await;
                return subscribed.unwrap_or_else(|failure| self.error(failure, None));
            }
            Message::Unsubscribe { leaderboard, date } => {
                let left = self.leaderboards.unsubscribe(leaderboard, date.as_deref());
                return left.unwrap_or_else(|failure| self.error(failure, None));
            }
            Message::FollowClub { club_id: id } | Message::FollowArena { arena_id: id } => {
                let is_club = matches!(message, Message::FollowClub { .. });
                let followed = Box::pin(self.follow(id, is_club, allowed)).await;
                return followed.unwrap_or_else(|failure| self.error(failure, None));
            }
            Message::Unfollow { id } => return drop(self.followed.remove(&id)),
            // Their errors have no `game_id`, which would mean that a join had failed.
            Message::Emote { game_id, emote } => {
                let sent =
                    Box::pin(async { self.joined(game_id, allowed)?.emote(emote).await }).await;
                return sent.unwrap_or_else(|failure| self.error(failure, None));
            }
            Message::Select { game_id, cell } => {
                let sent =
                    Box::pin(async { self.joined(game_id, allowed)?.select(cell).await }).await;
                return sent.unwrap_or_else(|failure| self.error(failure, None));
            }
            Message::Read { id } => {
                let read = Box::pin(self.read_notice(id, allowed)).await;
                return read.unwrap_or_else(|failure| self.error(failure, None));
            }
            Message::Ping {} => {
                // A `pong` shows that all before it has been dealt with.
                Box::pin(self.finish_reading()).await;
                return match allowed {
                    Ok(()) => {
                        self.outbox.send(&ServerMessage::Pong { server_at: self.node.clock.now() })
                    }
                    Err(failure) => self.error(failure, None),
                };
            }
        };
        // At a level that is on, this span would cost a twentieth of a move.
        let span =
            tracing::debug_span!("command", player_id = self.player.map(display), %game_id, n);
        Box::pin(self.command(game_id, n, command, made_ms, allowed)).instrument(span).await;
    }

    pub fn read_binary(&mut self) {
        self.pace().ok();
        self.error(Failure::new(Code::BinaryFrame, "Send JSON in text frames."), None);
    }

    pub fn read_control_frame(&mut self) {
        self.pace().ok();
    }

    pub async fn end(mut self) {
        if let Some(player) = self.player {
            self.node.sockets.remove(player, self.socket_id);
            self.node.notices.close(player, self.socket_id);
        }
        for (game_id, joined) in self.games.drain() {
            Box::pin(joined.leave()).instrument(tracing::info_span!("leave", %game_id)).await;
        }
        Box::pin(self.finish_reading()).await;
    }

    async fn hello(&mut self, token: Option<String>, allowed: Result<()>) {
        if self.is_welcomed() {
            let failure = Failure::new(Code::AlreadyWelcomed, "A socket takes one `hello`.");
            return self.error(failure, None);
        }
        let proof = token.map(Proof::AccessToken).or(self.cookie.take().map(Proof::RefreshToken));
        let node = self.node;
        let welcomed: Result<_> = async {
            allowed?;
            let admitted = node.hellos.admit().await?;
            let identity = node.accounts.identify(proof.as_ref()).await?;
            let player = node.store.player(identity.player).await?;
            node.sockets.add(player.id, identity.session, self.socket_id, self.outbox.clone())?;
            Ok((player, admitted))
        }
        .await;
        match welcomed {
            Ok((player, admitted)) => {
                self.player = Some(player.id);
                let player_id = player.id;
                self.outbox.send(&ServerMessage::Welcome { player, server_at: node.clock.now() });
                self.following =
                    Some(node.leaderboards.follow(player_id, node.hellos.is_crowded()).await);
                drop(admitted);
                node.notices.open(player_id, self.socket_id, self.outbox.clone()).await;
            }
            Err(failure) => {
                let close_code = match failure.code {
                    Code::BadToken | Code::Banned => close::BAD_TOKEN,
                    Code::ExpiredToken => close::EXPIRED_TOKEN,
                    _ => close::TRY_LATER,
                };
                self.outbox.close(close_code, failure);
            }
        }
    }

    async fn subscribe(
        &mut self,
        leaderboard: Leaderboard,
        date: Option<String>,
        allowed: Result<()>,
    ) -> Result<()> {
        allowed?;
        let player = self.player.ok_or_else(hello_required)?;
        self.leaderboards
            .subscribe(&self.node.leaderboards, player, self.outbox, leaderboard, date.as_deref())
            .await
    }

    async fn follow(&mut self, id: Uuid, is_club: bool, allowed: Result<()>) -> Result<()> {
        allowed?;
        let player = self.player.ok_or_else(hello_required)?;
        self.followed.remove(&id);
        if self.followed.len() >= MAX_FOLLOWED {
            let message =
                format!("A socket can follow {MAX_FOLLOWED} clubs and arenas. Unfollow one first.");
            return Err(Failure::new(Code::InvalidValue, message));
        }
        let subscribed = match is_club {
            true => self.node.clubs.follow(player, id, self.outbox).await,
            false => self.node.arenas.follow(player, id, self.outbox).await,
        };
        match subscribed {
            Err(Failure { code: Code::NotFound, .. }) => {
                self.outbox.send(&ServerMessage::Unfollowed { id })
            }
            subscribed => drop(self.followed.insert(id, subscribed?)),
        }
        Ok(())
    }

    async fn read_notice(&mut self, id: Uuid, allowed: Result<()>) -> Result<()> {
        allowed?;
        let player = self.player.ok_or_else(hello_required)?;
        if self.reading.insert(self.node.notices.read(player, self.socket_id, id)).is_crowded {
            self.finish_reading().await;
        }
        Ok(())
    }

    async fn finish_reading(&mut self) {
        if let Some(reading) = self.reading.take() {
            self.node.notices.finish(reading).await;
        }
    }

    async fn join(&mut self, game_id: Uuid, allowed: Result<()>) -> Result<()> {
        allowed?;
        let player = self.player.ok_or_else(hello_required)?;
        if let Some(joined) = self.games.get_mut(&game_id) {
            return joined.join().await;
        }
        self.make_room_for_game().await?;
        let mut joined =
            Joined::new(self.node.rooms.get(game_id).await?, player, self.outbox.clone());
        joined.join().await?;
        self.games.insert(game_id, joined);
        Ok(())
    }

    fn joined(&self, game_id: Uuid, allowed: Result<()>) -> Result<&Joined> {
        allowed?;
        self.player.ok_or_else(hello_required)?;
        self.games
            .get(&game_id)
            .ok_or_else(|| Failure::new(Code::NotJoined, "Join the game first."))
    }

    /// A client need not leave a game that has finished.
    async fn make_room_for_game(&mut self) -> Result<()> {
        if self.games.len() < MAX_JOINED_GAMES {
            return Ok(());
        }
        for (&game_id, joined) in &self.games {
            if joined.is_finished().await {
                self.leave(game_id).await;
                return Ok(());
            }
        }
        let message = format!("A socket can follow {MAX_JOINED_GAMES} games. Leave one first.");
        Err(Failure::new(Code::TooManyGames, message))
    }

    async fn leave(&mut self, game_id: Uuid) {
        if let Some(joined) = self.games.remove(&game_id) {
            joined.leave().await;
        }
    }

    async fn command(
        &mut self,
        game_id: Uuid,
        n: u32,
        command: Command,
        made_ms: Option<u32>,
        allowed: Result<()>,
    ) {
        let began_at = Instant::now();
        match (self.games.get_mut(&game_id), allowed) {
            (Some(joined), Ok(())) => {
                joined.command(n, command, made_ms).await;
                self.node.metrics.move_seconds.observe(began_at.elapsed().as_secs_f64());
            }
            (Some(joined), Err(failure)) => joined.refuse(n, failure).await,
            (None, _) if self.player.is_none() => self.error(hello_required(), None),
            (None, _) => {
                let refused =
                    Refused::new(game_id, n, Code::NotJoined, "Join the game first.".into(), n);
                self.outbox.send(&ServerMessage::Refused(refused));
            }
        }
    }

    /// Counts a frame against the socket's rate.
    fn pace(&mut self) -> Result<()> {
        if self.rate.check().is_ok() {
            self.excess_messages = self.excess_messages.saturating_sub(1);
            return Ok(());
        }
        let failure =
            || Failure::new(Code::RateLimited, "Too many messages. Wait, then send again.");
        self.excess_messages += 1;
        if self.excess_messages > MAX_EXCESS_MESSAGES {
            self.outbox.close(close::TRY_LATER, failure());
        }
        Err(failure())
    }

    fn error(&self, failure: Failure, game_id: Option<Uuid>) {
        let (code, message) = (failure.code, failure.message.into_owned());
        self.outbox.send(&ServerMessage::Error { code, message, game_id });
    }
}

fn hello_required() -> Failure {
    Failure::new(Code::HelloRequired, "Send `hello` with an access token first.")
}
