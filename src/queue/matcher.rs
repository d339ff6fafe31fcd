//! The task that looks after the waiting tickets, and turns pairs of them into games.

use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use futures_util::{StreamExt, stream};
use ninefold_protocol::{Code, Mode, UnratedReason};
use ninefold_rules::{
    Millis,
    bank::BankKey,
    queue::{BOT_OFFER_AFTER_MS, Pair, pair_up},
};
use ninefold_store::{Matching, Waiting};
use tokio::time::timeout;
use uuid::Uuid;

use super::{NOTE_SEEN_EVERY_MS, Queue};
use crate::reply::{Failure, Result};

/// Ranges widen meanwhile.
const LOOK_EVERY: Duration = Duration::from_millis(250);
/// Finds a ticket that waits again, or whose node has died.
const LOOK_EVERY_WHEN_EMPTY: Duration = Duration::from_secs(1);
/// Nobody is paired with a player who has not been seen for so long.
const ABSENT_AFTER_MS: Millis = 6_000;
/// Long enough for a phone to change networks, or a node to restart.
const GONE_AFTER_MS: Millis = 30_000;
/// Then the tickets are read again, since other nodes are taking them too.
const PAIRS_PER_ROUND: usize = 64;
/// Leaves most of the database connections to requests.
const PAIRS_AT_ONCE: usize = 3;

impl Queue {
    pub(super) async fn keep_matching(&self) {
        loop {
            // A failure has been logged.
            let pause = self.round().await.unwrap_or(LOOK_EVERY);
            if !pause.is_zero() {
                timeout(pause, self.arrival.notified()).await.ok();
            }
        }
    }

    /// Says how long to pause before the next.
    async fn round(&self) -> Result<Duration> {
        let mut waiting = self.store.waiting_tickets().await?;
        self.metrics.queue_length.set(waiting.len() as i64);
        if waiting.is_empty() {
            return Ok(LOOK_EVERY_WHEN_EMPTY);
        }
        let now = self.clock.now();
        self.update_presence(&mut waiting, now).await?;
        let pairs = self.pairs(&waiting, now).await?;
        self.offer_bots(&waiting, &pairs, now).await?;
        if pairs.is_empty() {
            return Ok(LOOK_EVERY);
        }
        let guests = waiting.iter().filter(|it| !it.registered);
        let guests: HashSet<_> = guests.map(|it| it.ticket.player_id).collect();
        let make = |pair: Pair| {
            self.try_to_make(pair, pair.seekers.iter().any(|it| guests.contains(&it.player)))
        };
        stream::iter(pairs).take(PAIRS_PER_ROUND).for_each_concurrent(PAIRS_AT_ONCE, make).await;
        Ok(Duration::ZERO)
    }

    /// Marks as seen those who have a socket here, drops those who have gone, and keeps the present.
    async fn update_presence(&self, waiting: &mut Vec<Waiting>, now: Millis) -> Result<()> {
        let (mut here, mut gone, mut barred) = (Vec::new(), Vec::new(), Vec::new());
        for Waiting { ticket, banned, .. } in waiting.iter_mut() {
            let unseen_ms = now - ticket.seen_at;
            if *banned {
                barred.push(ticket.player_id);
            } else if unseen_ms >= NOTE_SEEN_EVERY_MS && self.sockets.has(ticket.player_id) {
                ticket.seen_at = now;
                here.push(ticket.player_id);
            } else if unseen_ms >= GONE_AFTER_MS {
                gone.push(ticket.player_id);
            }
        }
        self.store.note_players_seen(&here, now).await?;
        self.drop_tickets(&gone, now - GONE_AFTER_MS).await?;
        self.drop_tickets(&barred, Millis::MAX).await?;
        waiting.retain(|it| !it.banned && now - it.ticket.seen_at < ABSENT_AFTER_MS);
        Ok(())
    }

    async fn drop_tickets(&self, players: &[Uuid], seen_by: Millis) -> Result<()> {
        if !players.is_empty() {
            self.notices.changed(&self.store.drop_tickets(players, seen_by).await?);
        }
        Ok(())
    }

    async fn pairs(&self, present: &[Waiting], now: Millis) -> Result<Vec<Pair>> {
        let mut seekers = Vec::with_capacity(present.len());
        {
            let mut passed_over = self.passed_over.lock();
            passed_over.retain(|_, since| since.elapsed() < LOOK_EVERY);
            for it in present.iter().filter(|it| !passed_over.contains_key(&it.ticket.player_id)) {
                seekers.push(it.ticket.seeker()?);
            }
        }
        if seekers.len() < 2 {
            return Ok(Vec::new());
        }
        let day_tier = self.daily.record(self.daily.today()).await?.tier;
        let players: Vec<_> = seekers.iter().map(|it| it.player).collect();
        let blocked = self.store.blocked_pairs(&players).await?;
        Ok(pair_up(seekers, day_tier, now, |one, other| blocked.contains(&(one, other))))
    }

    async fn offer_bots(&self, present: &[Waiting], pairs: &[Pair], now: Millis) -> Result<()> {
        let paired: HashSet<_> =
            pairs.iter().flat_map(|it| it.seekers).map(|it| it.player).collect();
        let due: Vec<_> = (present.iter().map(|it| &it.ticket))
            .filter(|it| !it.bot_offered && now - it.queued_at >= BOT_OFFER_AFTER_MS)
            .map(|it| it.player_id)
            .filter(|player| !paired.contains(player))
            .collect();
        if !due.is_empty() {
            self.notices.changed(&self.store.offer_bots(&due).await?);
        }
        Ok(())
    }

    async fn try_to_make(&self, pair: Pair, has_guest: bool) {
        let players = pair.seekers.map(|it| it.player);
        let lacking = match self.make(pair, has_guest).await {
            Ok(Matching::Made) => return self.notices.changed(&players),
            Ok(Matching::Lacking(lacking)) => lacking,
            Err(Failure { code: Code::TooManyGames, .. }) => {
                self.drop_those_without_room(players).await.ok();
                players.to_vec()
            }
            Err(_) => players.to_vec(),
        };
        self.passed_over.lock().extend(lacking.into_iter().map(|it| (it, Instant::now())));
    }

    async fn make(&self, Pair { seekers, tier }: Pair, has_guest: bool) -> Result<Matching> {
        let is_classic = !seekers[0].twist;
        let rated = is_classic && !has_guest;
        let mut terms = self.lobby.match_terms(rated)?;
        terms.unrated_reason = (is_classic && has_guest).then_some(UnratedReason::Guest);
        let bank_key = BankKey { twist: self.lobby.twist(seekers[0].twist).await?, tier };
        let chosen = self.lobby.puzzle_for_match(bank_key).await?;
        let new = self.lobby.draft(&terms, chosen.clone(), &seekers.map(|it| it.player)).await?;
        let matching = self.store.make_match(seekers, &new).await?;
        match matching {
            Matching::Made => {
                let game_id = new.game.header().id;
                tracing::info!(%game_id, mode = ?Mode::Match, %tier, "game created");
            }
            Matching::Lacking(_) => self.lobby.keep_spare(bank_key, chosen),
        }
        Ok(matching)
    }

    async fn drop_those_without_room(&self, players: [Uuid; 2]) -> Result<()> {
        for player in players {
            if self.lobby.require_room(player).await.is_err_and(|it| it.code == Code::TooManyGames)
            {
                self.drop_tickets(&[player], Millis::MAX).await?;
            }
        }
        Ok(())
    }
}
