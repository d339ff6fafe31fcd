//! How the players of each workload get their games.

use std::time::{Duration, Instant};

use anyhow::Context;
use ninefold_harness::Guest;
use rand::RngExt;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::{
    DailyStart, TicketUse,
    strategy::EndPlan,
    worker::{Worker, text},
};

/// A player who stays for many games is replaced by a new one before their token expires.
const STAY_FOR: Duration = Duration::from_secs(8 * 60);
const POLL_EVERY: Duration = Duration::from_millis(250);

impl Worker {
    pub async fn play_by_invite(&mut self, mode: &str) -> anyhow::Result<()> {
        let after_ms = self.choose_length_ms();
        let plans = match self.rng.random_range(0..10) {
            0..2 => [EndPlan::Solve; 2],
            2..5 => [EndPlan::SolveTogether; 2],
            5 => [EndPlan::Solve, EndPlan::Resign { after_ms }],
            6..8 => [EndPlan::Resign { after_ms }; 2],
            _ => [EndPlan::TimeLimit { after_ms }; 2],
        };
        let (host, friend) = (self.new_guest().await?, self.new_guest().await?);
        let mut terms = json!({"mode": mode, "tier": "novice"});
        if let EndPlan::TimeLimit { after_ms } = plans[0] {
            terms["dial"] = json!({"time_limit_ms": after_ms});
        }
        let game = self.create(&host, terms).await?;
        let accept = format!("/v1/invites/{}/accept", text(&game, "invite_code")?);
        self.post(&friend, &accept, json!({})).await?;
        let id = text(&game, "id")?;
        self.play(&[(id, &host, plans[0]), (id, &friend, plans[1])]).await;
        Ok(())
    }

    /// Starts it from two tabs, and once more after its end.
    pub async fn play_daily(&mut self) -> anyhow::Result<()> {
        let guest = self.new_guest().await?;
        let date = self.get(&guest, "/v1/daily").await?["date"].take();
        let terms = json!({"mode": "daily", "date": date});
        let [first, second] = self.post_from_two_tabs(&guest, "/v1/games", terms.clone()).await?;
        let plan = self.solve_or_resign();
        self.play(&[(text(&first, "id")?, &guest, plan)]).await;
        for game in [first, second, self.post(&guest, "/v1/games", terms).await?] {
            self.ledger.daily_starts.push(DailyStart {
                player: guest.id.clone(),
                date: text(&game, "date")?.to_owned(),
                game_id: text(&game, "id")?.to_owned(),
            });
        }
        Ok(())
    }

    pub async fn play_bots(&mut self) -> anyhow::Result<()> {
        let (guest, came_at) = (self.new_guest().await?, Instant::now());
        // From the middle, skill can move either way.
        let level = self.post(&guest, "/v1/me/level", json!({"level": "medium"})).await;
        allow("level_chosen", level)?;
        let terms = json!({"mode": "bot", "tier": "novice", "dial": {"bot_strength": 8}});
        while !self.control.is_stopping() && came_at.elapsed() < STAY_FOR {
            let one = self.create(&guest, terms.clone()).await?;
            let other = self.create(&guest, terms.clone()).await?;
            let plan = self.solve_or_resign();
            self.play(&[(text(&one, "id")?, &guest, plan), (text(&other, "id")?, &guest, plan)])
                .await;
        }
        Ok(())
    }

    pub async fn play_matches(&mut self) -> anyhow::Result<()> {
        let (player, came_at) = (self.register().await?, Instant::now());
        // Once at most, since a second time would bring a cooldown.
        let mut may_decline = true;
        let mut queued_at = 0;
        loop {
            let stays =
                |control: &super::Control| !control.is_stopping() && came_at.elapsed() < STAY_FOR;
            if stays(&self.control) {
                let request = json!({"tier": "novice"});
                let tickets = self.post_from_two_tabs(&player, "/v1/queue", request).await?;
                let instants = tickets.iter().filter_map(|it| it["queued_at"].as_i64());
                queued_at = instants.max().context("a ticket has no queued_at")?;
            }
            let game_id = loop {
                if !stays(&self.control) {
                    let left = self.post(&player, "/v1/queue/cancel", json!({})).await?;
                    let Some(id) = left["game"]["id"].as_str() else { return Ok(()) };
                    break Some(id.to_owned());
                }
                let status = self.get(&player, "/v1/queue").await?;
                match status["ticket"]["queued_at"].as_i64() {
                    Some(waiting_since) => queued_at = waiting_since,
                    None => break status["game_id"].as_str().map(str::to_owned),
                }
                sleep(POLL_EVERY).await;
            };
            let Some(game_id) = game_id else { continue };
            let plan = if may_decline && self.rng.random_ratio(1, 3) {
                may_decline = false;
                EndPlan::Decline
            } else {
                self.solve_or_resign()
            };
            self.play(&[(game_id.as_str(), &player, plan)]).await;
            self.ledger.ticket_uses.push(TicketUse {
                player: player.id.clone(),
                queued_at,
                game_id,
            });
        }
    }

    async fn register(&mut self) -> anyhow::Result<Guest> {
        loop {
            let name = format!("Player {}", self.rng.random::<u64>());
            let body = json!({"name": name, "password": "nine rows and nine columns"});
            if let Some(player) =
                allow("name_taken", self.sign_in("/v1/auth/register", body).await)?
            {
                return Ok(player);
            }
        }
    }
}

/// For a refusal that only says that an earlier try took effect.
fn allow<T>(code: &str, outcome: anyhow::Result<T>) -> anyhow::Result<Option<T>> {
    match outcome {
        Err(error) if error.to_string().contains(&Value::from(code).to_string()) => Ok(None),
        outcome => outcome.map(Some),
    }
}
