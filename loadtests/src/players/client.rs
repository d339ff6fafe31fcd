//! One seat of one game, played to its end as `client-protocol/README.md` says.

use std::{
    panic::AssertUnwindSafe,
    time::{Duration, Instant},
};

use anyhow::{Context, anyhow, bail, ensure};
use futures_util::FutureExt;
use ninefold_harness::{Guest, Mirror};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::{Value, json};
use tokio::time::{sleep, sleep_until};

use super::{
    Control, Exchange, Join, SeatLedger,
    connection::{Connection, SocketEnd},
    control::back_off,
    strategy::{EndPlan, Strategy},
};

/// A player who is this far ahead of the replies waits.
const MAX_UNANSWERED: usize = 20;
/// Varied, so that some players wait out a freeze, and others move to another node.
const MAX_WAIT_MS: std::ops::Range<u64> = 2_000..8_000;

pub struct Client<'a> {
    control: &'a Control,
    guest: &'a Guest,
    game_id: &'a str,
    rng: StdRng,
    strategy: Strategy,
    mirror: Mirror,
    ledger: SeatLedger,
    /// Set by a refusal that leaves `n` free.
    resend_at: Option<Instant>,
}

impl<'a> Client<'a> {
    pub fn new(
        control: &'a Control,
        guest: &'a Guest,
        game_id: &'a str,
        plan: EndPlan,
        seeds: &mut StdRng,
    ) -> Self {
        Self {
            control,
            guest,
            game_id,
            rng: StdRng::from_rng(seeds),
            strategy: Strategy::new(StdRng::from_rng(seeds), plan),
            mirror: Mirror(json!({"id": game_id})),
            ledger: SeatLedger::default(),
            resend_at: None,
        }
    }

    /// The ledger is kept even if the play went wrong.
    pub async fn play(mut self) -> (SeatLedger, anyhow::Result<()>) {
        let control = self.control;
        // The mirror panics at a message that does not fit its view.
        let outcome = tokio::select! {
            played = AssertUnwindSafe(self.play_to_the_end()).catch_unwind() => {
                played.unwrap_or_else(|_| Err(anyhow!("the client panicked, as printed above")))
            }
            () = control.stop_timed_out() => Err(anyhow!("the game did not end")),
        };
        (SeatLedger { folded_view: self.mirror.0, ..self.ledger }, outcome)
    }

    async fn play_to_the_end(&mut self) -> anyhow::Result<()> {
        while let Err(cause) = self.connect_and_play().await {
            match cause {
                SocketEnd::Lost => sleep(back_off(&mut self.rng)).await,
                SocketEnd::Violation(error) => return Err(error),
            }
        }
        let path = format!("/v1/games/{}", self.game_id);
        let fetched = self.control.call(&mut self.rng, Some(self.guest), &path, None).await?;
        self.ledger.final_snapshot = fetched.body;
        if self.mirror.0["mode"] == "bot" {
            let path = format!("{path}/replay");
            self.ledger.replay =
                self.control.call(&mut self.rng, Some(self.guest), &path, None).await?.body;
        }
        Ok(())
    }

    async fn connect_and_play(&mut self) -> Result<(), SocketEnd> {
        let (node, address) = self.control.any_node(&mut self.rng);
        let max_wait = Duration::from_millis(self.rng.random_range(MAX_WAIT_MS));
        let mut socket = Connection::open(address, max_wait).await?;
        socket.ask(json!({"type": "hello", "token": self.guest.access_token}), "welcome").await?;
        let snapshot = socket.ask(json!({"type": "join", "game_id": self.game_id}), "snapshot");
        self.take_snapshot(&snapshot.await?)?;

        let joined_at = Instant::now();
        let outcome = self.play_connected(&mut socket).await;
        self.ledger.joins.push(Join { node, joined_at, left_at: Instant::now() });
        outcome
    }

    fn take_snapshot(&mut self, snapshot: &Value) -> anyhow::Result<()> {
        let progress = |view: &Value| (view["seq"].as_u64(), view["you"]["n"].as_u64());
        let (seen, now) = (progress(&self.mirror.0), progress(&snapshot["game"]));
        ensure!(now.0 >= seen.0 && now.1 >= seen.1, "seq and n fell from {seen:?} to {now:?}");
        self.mirror.fold(snapshot);
        Ok(())
    }

    async fn play_connected(&mut self, socket: &mut Connection) -> Result<(), SocketEnd> {
        let mut cuts = self.control.cuts.subscribe();
        let mut turn_at = self.next_turn_at();
        self.resend(socket).await?;
        while self.mirror.0["status"] != "finished" || self.ledger.unanswered().next().is_some() {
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

    fn handle_message(&mut self, message: Value) -> Result<(), SocketEnd> {
        if message["type"] == "replaced" || message["code"] == "replaced" {
            // This player has one device, so its user would ask to join again.
            self.ledger.times_replaced += 1;
            return Err(SocketEnd::Lost);
        }
        self.mirror.fold(&message);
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
