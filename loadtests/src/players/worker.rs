//! What every workload does: sign in, ask for games, play them and keep the ledger.

use std::sync::Arc;

use anyhow::Context;
use futures_util::future::join_all;
use ninefold_harness::Guest;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

use super::{Control, GameLedger, Ledger, client::Client, strategy::EndPlan};

/// The least that the server takes.
const MIN_TIME_LIMIT_MS: u64 = 1_000;

/// What one worker plays, game after game until the run stops.
#[derive(Clone, Copy)]
pub enum Workload {
    /// Two new guests race.
    Duels,
    /// Two new guests share a board.
    Coop,
    /// A new guest plays the daily.
    Dailies,
    /// One player takes on two bots at once, so that their skill moves in two games together.
    Bots,
    /// One player queues, and plays whoever comes.
    Matches,
}

pub(super) struct Worker {
    pub control: Arc<Control>,
    pub rng: StdRng,
    pub ledger: Ledger,
    /// They asked for a game more than once, and so may have one that they were never told of.
    retried_hosts: Vec<Guest>,
}

impl Workload {
    pub async fn run(self, control: Arc<Control>, rng: StdRng) -> Ledger {
        let mut worker =
            Worker { control, rng, ledger: Ledger::default(), retried_hosts: Vec::new() };
        if let Err(error) = worker.run(self).await {
            worker.ledger.violations.push(format!("{error:#}"));
        }
        worker.ledger
    }
}

impl Worker {
    async fn run(&mut self, workload: Workload) -> anyhow::Result<()> {
        while !self.control.is_stopping() {
            match workload {
                Workload::Duels => self.play_by_invite("friend").await?,
                Workload::Coop => self.play_by_invite("coop").await?,
                Workload::Dailies => self.play_daily().await?,
                Workload::Bots => self.play_bots().await?,
                Workload::Matches => self.play_matches().await?,
            }
        }
        while let Some(host) = self.retried_hosts.pop() {
            self.abort_unknown_games(&host).await?;
        }
        Ok(())
    }

    pub async fn get(&mut self, guest: &Guest, path: &str) -> anyhow::Result<Value> {
        Ok(self.control.call(&mut self.rng, Some(guest), path, None).await?.body)
    }

    pub async fn post(&mut self, guest: &Guest, path: &str, body: Value) -> anyhow::Result<Value> {
        Ok(self.control.call(&mut self.rng, Some(guest), path, Some(body)).await?.body)
    }

    /// The same request twice at once, each to any node.
    pub async fn post_from_two_tabs(
        &mut self,
        guest: &Guest,
        path: &str,
        body: Value,
    ) -> anyhow::Result<[Value; 2]> {
        let [mut one, mut other] = [(); 2].map(|()| StdRng::from_rng(&mut self.rng));
        let (first, second) = tokio::try_join!(
            self.control.call(&mut one, Some(guest), path, Some(body.clone())),
            self.control.call(&mut other, Some(guest), path, Some(body)),
        )?;
        Ok([first.body, second.body])
    }

    pub async fn new_guest(&mut self) -> anyhow::Result<Guest> {
        self.sign_in("/v1/auth/guest", json!({})).await
    }

    pub async fn sign_in(&mut self, path: &str, body: Value) -> anyhow::Result<Guest> {
        Ok(Guest::from_reply(&self.control.call(&mut self.rng, None, path, Some(body)).await?.body))
    }

    pub async fn create(&mut self, host: &Guest, terms: Value) -> anyhow::Result<Value> {
        let game = self.control.call(&mut self.rng, Some(host), "/v1/games", Some(terms)).await?;
        if game.retried && !self.retried_hosts.iter().any(|it| it.id == host.id) {
            self.retried_hosts.push(host.clone());
        }
        Ok(game.body)
    }

    /// When a game is to be resigned, or its time to run out.
    pub fn choose_length_ms(&mut self) -> u64 {
        let turns = self.rng.random_range(3..40);
        (self.control.pace.as_millis() as u64 * turns).max(MIN_TIME_LIMIT_MS)
    }

    pub fn solve_or_resign(&mut self) -> EndPlan {
        let after_ms = self.choose_length_ms();
        if self.rng.random_ratio(1, 3) { EndPlan::Solve } else { EndPlan::Resign { after_ms } }
    }

    /// Plays the seats at once. Each is a game's id, its player, and how they mean it to end.
    pub async fn play(&mut self, seats: &[(&str, &Guest, EndPlan)]) {
        let (control, ledger) = (&*self.control, &mut self.ledger);
        let mut playing = Vec::new();
        for &(id, guest, plan) in seats {
            let client = Client::new(control, guest, id, plan, &mut self.rng);
            playing.push(async move {
                control.live_games().insert(id.to_owned());
                let played = client.play().await;
                control.live_games().remove(id);
                (id, played)
            });
        }
        for (id, (seat, outcome)) in join_all(playing).await {
            if let Err(error) = outcome {
                ledger.violations.push(format!("game {id}: {error:#}"));
            }
            ledger.add_game(GameLedger { id: id.to_owned(), seats: vec![seat] });
        }
    }

    async fn abort_unknown_games(&mut self, host: &Guest) -> anyhow::Result<()> {
        let refresh = json!({"refresh_token": host.refresh_token});
        let host = self.sign_in("/v1/auth/refresh", refresh).await?;
        let me = self.get(&host, "/v1/me").await?;
        for game in me["active_games"].as_array().context("/v1/me lists no games")? {
            self.play(&[(text(game, "id")?, &host, EndPlan::Abort)]).await;
        }
        Ok(())
    }
}

pub(super) fn text<'a>(reply: &'a Value, key: &str) -> anyhow::Result<&'a str> {
    reply[key].as_str().with_context(|| format!("a reply has no {key}: {reply}"))
}
