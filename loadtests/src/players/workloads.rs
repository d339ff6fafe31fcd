//! How the players of each workload get their games.

use std::time::{Duration, Instant};

use anyhow::Context;
use jiff::civil::Date;
use rand::RngExt;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::{
    DailyStart, TicketUse,
    account::Account,
    control::{Answer, allow},
    strategy::EndPlan,
    worker::{Worker, text},
};

/// A player who stays for many games makes way for a new one, since two players have only five rated
/// games a day.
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
        let Answer { body: game, during, .. } = self.create(&host, terms).await?;
        let id = text(&game, "id")?;
        let accept = format!("/v1/invites/{}/accept", text(&game, "invite_code")?);
        if allow("invite_not_found", self.post(&friend, &accept, json!({})).await)?.is_none() {
            self.control.note_loss(format!("the invite to game {id}"), during);
            return Ok(());
        }
        self.play(during.start, &[(id, &host, plans[0]), (id, &friend, plans[1])]).await;
        Ok(())
    }

    /// Whoever solves yesterday's goes on to today's, and so has a streak of two.
    pub async fn play_dailies(&mut self) -> anyhow::Result<()> {
        let guest = self.new_guest().await?;
        // So that the shortest run has a streak.
        let is_first = self.daily_players.is_empty();
        self.daily_players.push(guest.clone());
        self.retried_hosts.push(guest.clone());
        for days_ago in [1, 0] {
            let plan = if is_first { EndPlan::Solve } else { self.solve_or_resign() };
            let asked_at = Instant::now();
            let mut solved = self.play_daily(&guest, days_ago, plan).await;
            if !self.control.clock_was_right_since(asked_at) {
                solved = allow("date_not_open", solved).map(Option::unwrap_or_default);
            }
            if !solved? || self.control.is_stopping() {
                break;
            }
        }
        Ok(())
    }

    /// Starts it from two tabs, and once more after its end. True if it was solved.
    async fn play_daily(
        &mut self,
        guest: &Account,
        days_ago: i64,
        plan: EndPlan,
    ) -> anyhow::Result<bool> {
        let today: Date = text(&self.get(guest, "/v1/daily").await?, "date")?.parse()?;
        let date = (today - jiff::Span::new().days(days_ago)).to_string();
        let (terms, asked_at) = (json!({"mode": "daily", "date": date}), Instant::now());
        let tabs = self.post_from_two_tabs(guest, "/v1/games", terms.clone()).await?;
        for game in &tabs {
            self.take_daily(guest, game, asked_at, plan).await?;
        }
        let again = self.post(guest, "/v1/games", terms).await?;
        self.take_daily(guest, &again, asked_at, plan).await?;
        Ok(self
            .ended(text(&again, "id")?)
            .is_some_and(|it| it["results"][0]["outcome"] == "solved"))
    }

    /// Plays the game that a start gave, unless that has been done.
    async fn take_daily(
        &mut self,
        guest: &Account,
        game: &Value,
        asked_at: Instant,
        plan: EndPlan,
    ) -> anyhow::Result<()> {
        let id = text(game, "id")?;
        self.ledger.daily_starts.push(DailyStart {
            player: guest.id.clone(),
            date: text(game, "date")?.to_owned(),
            game_id: id.to_owned(),
        });
        if self.ended(id).is_none() {
            self.play(asked_at, &[(id, guest, plan)]).await;
        }
        Ok(())
    }

    pub async fn play_bots(&mut self) -> anyhow::Result<()> {
        let guest = self.new_guest().await?;
        // From the middle, skill can move either way.
        let level = self.post(&guest, "/v1/me/level", json!({"level": "medium"})).await;
        // The refusal only says that an earlier try took effect.
        allow("level_chosen", level)?;
        let terms = json!({"mode": "bot", "tier": "novice", "dial": {"bot_strength": 8}});
        while !self.control.is_stopping() && guest.came_at.elapsed() < STAY_FOR {
            let one = self.create(&guest, terms.clone()).await?;
            let other = self.create(&guest, terms.clone()).await?;
            let plan = self.solve_or_resign();
            let ids = [text(&one.body, "id")?, text(&other.body, "id")?];
            self.play(one.during.start, &ids.map(|id| (id, &guest, plan))).await;
        }
        Ok(())
    }

    pub async fn play_matches(&mut self) -> anyhow::Result<()> {
        let player = self.register().await?;
        // Once at most, since a second time would bring a cooldown.
        let mut may_decline = true;
        let mut queued_at = 0;
        loop {
            let stays = |control: &super::Control| {
                !control.is_stopping() && player.came_at.elapsed() < STAY_FOR
            };
            let asked_at = Instant::now();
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
            // After a rewind, the queue can give the same game again.
            if self.ended(&game_id).is_none() {
                let (player, game_id) = (player.id.clone(), game_id.clone());
                self.ledger.ticket_uses.push(TicketUse { player, queued_at, game_id });
            }
            self.play(asked_at, &[(&game_id, &player, plan)]).await;
        }
    }

    async fn register(&mut self) -> anyhow::Result<Account> {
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
