//! A workload: one duel after another, each between two new guests.

use std::sync::{Arc, atomic::Ordering::Relaxed};

use anyhow::Context;
use futures_util::future::join_all;
use ninefold_harness::Guest;
use rand::{RngExt, rngs::StdRng};
use serde_json::{Value, json};

use super::{Arena, GameLedger, Ledger, client::Client, tactics::Ending};

/// The least that the server takes.
const MIN_TIME_LIMIT_MS: u64 = 1_000;

/// Plays until the arena closes.
pub async fn keep_duelling(arena: Arc<Arena>, rng: StdRng) -> Ledger {
    let mut table = Table { arena, rng, ledger: Ledger::default(), unsure_hosts: Vec::new() };
    if let Err(error) = table.run().await {
        table.ledger.complaints.push(format!("{error:#}"));
    }
    table.ledger
}

struct Table {
    arena: Arc<Arena>,
    rng: StdRng,
    ledger: Ledger,
    /// They asked for a game more than once, and so may have one that they were never told of.
    unsure_hosts: Vec<Guest>,
}

impl Table {
    async fn run(&mut self) -> anyhow::Result<()> {
        while !self.arena.is_closing() {
            self.duel().await?;
        }
        while let Some(host) = self.unsure_hosts.pop() {
            self.call_off_strays(&host).await?;
        }
        Ok(())
    }

    async fn duel(&mut self) -> anyhow::Result<()> {
        let endings = self.choose_endings();
        let host = self.sign_in("/v1/auth/guest", json!({})).await?;
        let friend = self.sign_in("/v1/auth/guest", json!({})).await?;
        let mut terms = json!({"mode": "friend", "tier": "novice"});
        if let Ending::TimeLimit { after_ms } = endings[0] {
            terms["dial"] = json!({"time_limit_ms": after_ms});
        }
        let game = self.arena.call(&mut self.rng, Some(&host), "/v1/games", Some(terms)).await?;
        if game.retried {
            self.unsure_hosts.push(host.clone());
        }
        let accept = format!("/v1/invites/{}/accept", text(&game.body, "invite_code")?);
        self.arena.call(&mut self.rng, Some(&friend), &accept, Some(json!({}))).await?;
        self.play(text(&game.body, "id")?, &[(&host, endings[0]), (&friend, endings[1])]).await;
        Ok(())
    }

    fn choose_endings(&mut self) -> [Ending; 2] {
        let turns = self.rng.random_range(3..40);
        let after_ms = (self.arena.pace.as_millis() as u64 * turns).max(MIN_TIME_LIMIT_MS);
        match self.rng.random_range(0..10) {
            0..2 => [Ending::Solve; 2],
            2..5 => [Ending::PhotoFinish; 2],
            5 => [Ending::Solve, Ending::Resign { after_ms }],
            6..8 => [Ending::Resign { after_ms }; 2],
            _ => [Ending::TimeLimit { after_ms }; 2],
        }
    }

    async fn call_off_strays(&mut self, host: &Guest) -> anyhow::Result<()> {
        let refresh = json!({"refresh_token": host.refresh_token});
        let host = self.sign_in("/v1/auth/refresh", refresh).await?;
        let me = self.arena.call(&mut self.rng, Some(&host), "/v1/me", None).await?.body;
        for game in me["active_games"].as_array().context("/v1/me lists no games")? {
            self.play(text(game, "id")?, &[(&host, Ending::CallOff)]).await;
        }
        Ok(())
    }

    async fn play(&mut self, id: &str, players: &[(&Guest, Ending)]) {
        let Self { arena, rng, ledger, .. } = self;
        arena.live_games.fetch_add(1, Relaxed);
        let clients =
            players.iter().map(|&(guest, ending)| Client::new(arena, guest, id, ending, rng));
        let playing: Vec<_> = clients.map(Client::play).collect();
        let mut seats = Vec::new();
        for (seat, outcome) in join_all(playing).await {
            if let Err(error) = outcome {
                ledger.complaints.push(format!("game {id}, seat {}: {error:#}", seats.len()));
            }
            seats.push(seat);
        }
        ledger.games.push(GameLedger { id: id.to_owned(), seats });
        arena.live_games.fetch_sub(1, Relaxed);
    }

    async fn sign_in(&mut self, path: &str, body: Value) -> anyhow::Result<Guest> {
        Ok(Guest::from_reply(&self.arena.call(&mut self.rng, None, path, Some(body)).await?.body))
    }
}

fn text<'a>(game: &'a Value, key: &str) -> anyhow::Result<&'a str> {
    game[key].as_str().with_context(|| format!("a game has no {key}: {game}"))
}
