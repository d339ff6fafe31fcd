//! One seat of one game, played to its end as `client-protocol/README.md` says.

use std::{
    panic::AssertUnwindSafe,
    time::{Duration, Instant},
};

use anyhow::{Context, anyhow, bail};
use futures_util::FutureExt;
use ninefold_harness::Mirror;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::{Value, json};
use tokio::time::{sleep, sleep_until};

use super::{
    Control, Exchange, Join, SeatLedger,
    account::Account,
    connection::{Connection, SocketEnd},
    control::{Gone, allow, back_off},
    strategy::{EndPlan, Strategy},
};

/// A player who is this far ahead of the replies waits.
const MAX_UNANSWERED: usize = 20;
/// Varied, so that some players wait out a freeze, and others move to another node.
const MAX_WAIT_MS: std::ops::Range<u64> = 2_000..8_000;

pub struct Seat {
    pub game_id: String,
    pub player: Account,
    pub ledger: SeatLedger,
}

pub struct Client<'a> {
    control: &'a Control,
    player: &'a Account,
    game_id: &'a str,
    rng: StdRng,
    strategy: Strategy,
    mirror: Mirror,
    ledger: &'a mut SeatLedger,
    /// When the latest `join` was sent. Its snapshot has all that was stored by then.
    joining_at: Instant,
    /// Set by a refusal that leaves `n` free.
    resend_at: Option<Instant>,
}

impl<'a> Client<'a> {
    /// Goes on from where the seat's ledger ends.
    pub fn new(
        control: &'a Control,
        seat: &'a mut Seat,
        plan: EndPlan,
        seeds: &mut StdRng,
    ) -> Self {
        Self {
            control,
            player: &seat.player,
            game_id: &seat.game_id,
            rng: StdRng::from_rng(seeds),
            strategy: Strategy::new(StdRng::from_rng(seeds), plan),
            mirror: Mirror(seat.ledger.folded_view.take()),
            ledger: &mut seat.ledger,
            joining_at: Instant::now(),
            resend_at: None,
        }
    }

    /// The ledger is kept even if the play went wrong.
    pub async fn play(mut self) -> anyhow::Result<()> {
        let control = self.control;
        // The mirror panics at a message that does not fit its view.
        let outcome = tokio::select! {
            played = AssertUnwindSafe(self.play_to_the_end()).catch_unwind() => {
                played.unwrap_or_else(|_| Err(anyhow!("the client panicked, as printed above")))
            }
            () = control.stop_timed_out() => Err(anyhow!("the game did not end")),
        };
        self.ledger.folded_view = self.mirror.0;
        outcome
    }

    async fn play_to_the_end(&mut self) -> anyhow::Result<()> {
        let (control, path) = (self.control, format!("/v1/games/{}", self.game_id));
        loop {
            while !self.is_over() {
                let token = self.player.access_token().await?;
                match self.connect_and_play(&token).await {
                    Ok(()) => break,
                    Err(SocketEnd::Lost) => {}
                    Err(SocketEnd::TokenRefused) => {
                        self.player.renew(control, &mut self.rng, &token).await?
                    }
                    Err(SocketEnd::GameNotFound) => return Err(self.lose_seat()),
                    Err(SocketEnd::Fatal(error)) => return Err(error),
                }
                sleep(back_off(&mut self.rng)).await;
            }
            let fetched = control.call(&mut self.rng, self.player, &path, None).await;
            let game = allow("game_not_found", fetched)?.ok_or_else(|| self.lose_seat())?.body;
            if !self.has_gone_back(&game) {
                self.ledger.final_snapshot = game;
                break;
            }
            self.take_snapshot(game)?;
        }
        // Until the faults are over, the game may yet turn out not to have ended.
        if self.mirror.0["mode"] == "bot" && control.is_stopping() {
            let path = format!("{path}/replay");
            self.ledger.replay = control.call(&mut self.rng, self.player, &path, None).await?.body;
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.mirror.0["status"] == "finished" && self.ledger.unanswered().next().is_none()
    }

    async fn connect_and_play(&mut self, token: &str) -> Result<(), SocketEnd> {
        let (node, address) = self.control.any_node(&mut self.rng);
        let max_wait = Duration::from_millis(self.rng.random_range(MAX_WAIT_MS));
        let mut socket = Connection::open(address, max_wait).await?;
        let welcome = socket.ask(json!({"type": "hello", "token": token}), "welcome").await?;
        self.strategy.set_clock(welcome["server_at"].as_u64().context("a welcome has no time")?);
        self.joining_at = Instant::now();
        let snapshot = socket.ask(json!({"type": "join", "game_id": self.game_id}), "snapshot");
        self.take_snapshot(snapshot.await?["game"].take())?;

        let joined_at = Instant::now();
        let outcome = self.play_connected(&mut socket).await;
        self.ledger.joins.push(Join { node, joined_at, left_at: Instant::now() });
        outcome
    }

    /// Whether a snapshot lacks something that the player has been told.
    fn has_gone_back(&self, game: &Value) -> bool {
        self.lacks_an_event(game) || game["you"]["n"].as_u64() < self.mirror.0["you"]["n"].as_u64()
    }

    fn lacks_an_event(&self, game: &Value) -> bool {
        let view = &self.mirror.0;
        let has_other_end = view["status"] == "finished"
            && (view["seq"] != game["seq"] || view["results"] != game["results"]);
        game["seq"].as_u64() < view["seq"].as_u64() || has_other_end
    }

    /// Notes all that the snapshot lacks as lost, and goes on from it.
    fn take_snapshot(&mut self, game: Value) -> anyhow::Result<()> {
        let n = game["you"]["n"].as_u64().ok_or_else(|| self.lose_seat())? as usize;
        let has_gone_back = self.has_gone_back(&game);
        if self.lacks_an_event(&game) {
            let what = format!("event {} of game {}", self.mirror.0["seq"], self.game_id);
            self.control.note_loss(what, self.ledger.changed.clone());
        } else if has_gone_back && let Some(first) = self.ledger.exchanges.get(n) {
            // A note or a refusal is no event, so the last event's time says nothing of it.
            let what = format!("command {} of game {}", n + 1, self.game_id);
            self.control
                .note_loss(what, first.first_sent_at..first.settled_at.unwrap_or(self.joining_at));
        }
        if has_gone_back {
            self.ledger.playing_at = None;
        }
        if has_gone_back || self.ledger.exchanges.iter().skip(n).any(|it| !it.replies.is_empty()) {
            self.lose_commands_after(n);
        }
        self.fold(&json!({"type": "snapshot", "game": game}));
        Ok(())
    }

    fn lose_seat(&mut self) -> anyhow::Error {
        self.control.note_loss(format!("a seat in game {}", self.game_id), self.ledger.got.clone());
        self.lose_commands_after(0);
        anyhow!(Gone)
    }

    fn lose_commands_after(&mut self, n: usize) {
        let exchanges = &mut self.ledger.exchanges;
        for lost in exchanges.drain(n.min(exchanges.len())..) {
            if let Some(settled_at) = lost.settled_at.filter(|_| !lost.too_late) {
                let what = format!("the command {}", lost.command);
                self.control.note_loss(what, lost.first_sent_at..settled_at);
            }
        }
    }

    fn fold(&mut self, message: &Value) {
        // After a rewind, the same `seq` can be another event.
        let progress = |view: &Value| ["seq", "status", "results"].map(|key| view[key].clone());
        let (before, now) = (progress(&self.mirror.0), Instant::now());
        self.mirror.fold(message);
        if progress(&self.mirror.0) != before {
            self.ledger.changed.end = now;
            if message["type"] != "snapshot" {
                self.ledger.changed.start = self.joining_at;
            }
        }
        if self.mirror.0["status"] == "playing" {
            self.ledger.playing_at.get_or_insert(now);
        }
    }

    async fn play_connected(&mut self, socket: &mut Connection) -> Result<(), SocketEnd> {
        let mut cuts = self.control.cuts.subscribe();
        let mut turn_at = self.next_turn_at();
        self.resend(socket).await?;
        while !self.is_over() {
            tokio::select! {
                message = socket.receive() => {
                    let was_urgent = self.strategy.is_urgent(&self.mirror.0);
                    self.handle_message(message?)?;
                    if !was_urgent && self.strategy.is_urgent(&self.mirror.0) {
                        turn_at = Instant::now();
                    }
                }
                () = sleep_until(turn_at.into()) => {
                    self.take_turn(socket).await?;
                    turn_at = self.next_turn_at();
                }
                () = sleep_until(self.resend_at.unwrap_or(turn_at).into()),
                    if self.resend_at.is_some() => self.resend(socket).await?,
                _ = cuts.changed() => if self.rng.random() {
                    self.take_turn(socket).await?;
                    return Err(SocketEnd::Lost);
                },
            }
        }
        Ok(())
    }

    fn next_turn_at(&mut self) -> Instant {
        Instant::now() + self.strategy.pause(&self.mirror.0, self.control.pace)
    }

    async fn take_turn(&mut self, socket: &mut Connection) -> Result<(), SocketEnd> {
        let unanswered: Vec<_> = self.ledger.unanswered().collect();
        let mut commands = Vec::new();
        if unanswered.len() < MAX_UNANSWERED {
            commands = self.strategy.turn(&self.mirror.0, &unanswered, self.control.is_stopping());
        }
        if commands.is_empty() {
            return socket.send(&json!({"type": "ping"})).await;
        }
        for mut command in commands {
            command["game_id"] = json!(self.game_id);
            command["n"] = json!(self.ledger.exchanges.len() + 1);
            self.ledger.exchanges.push(Exchange {
                command: command.clone(),
                first_sent_at: Instant::now(),
                replies: Vec::new(),
                settled_at: None,
                too_late: false,
            });
            socket.send(&command).await?;
        }
        Ok(())
    }

    /// Sends all that has no reply, after the last that has one, to see that its reply is the same.
    async fn resend(&mut self, socket: &mut Connection) -> Result<(), SocketEnd> {
        self.resend_at = None;
        let answered = self.ledger.exchanges.iter().rfind(|it| !it.replies.is_empty());
        for command in answered.map(|it| &it.command).into_iter().chain(self.ledger.unanswered()) {
            socket.send(command).await?;
        }
        Ok(())
    }

    fn handle_message(&mut self, mut message: Value) -> Result<(), SocketEnd> {
        if message["type"] == "replaced" || message["code"] == "replaced" {
            // This player has one device, so its user would ask to join again.
            self.ledger.times_replaced += 1;
            return Err(SocketEnd::Lost);
        }
        if message["type"] == "snapshot" {
            return Ok(self.take_snapshot(message["game"].take())?);
        }
        self.fold(&message);
        if message["type"] == "ack" || message["type"] == "refused" {
            self.note_reply(message)?;
        }
        Ok(())
    }

    fn note_reply(&mut self, reply: Value) -> anyhow::Result<()> {
        let index = reply["n"].as_u64().and_then(|n| n.checked_sub(1));
        let exchange = index.and_then(|index| self.ledger.exchanges.get_mut(index as usize));
        let exchange = exchange.with_context(|| format!("a reply to nothing: {reply}"))?;
        match reply["code"].as_str() {
            Some("unavailable" | "rate_limited" | "out_of_order") => {
                self.resend_at.get_or_insert(Instant::now() + back_off(&mut self.rng));
                return Ok(());
            }
            // One device, which has joined and never renumbers a command, gets none of these.
            Some("conflict" | "not_joined" | "not_seated" | "log_full") => {
                bail!("a refusal that was not called for: {reply}")
            }
            Some("game_over") => exchange.too_late = true,
            _ => exchange.replies.push(reply),
        }
        exchange.settled_at.get_or_insert_with(Instant::now);
        Ok(())
    }
}
