//! The tasks that pair an arena's players, have their puzzles ready, and keep the schedule.
//!
//! Every node works out the same pairs, and makes those whose first player has a socket on it.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use futures_util::{StreamExt, stream};
use ninefold_protocol::{Code, Mode, Participation, RivalView};
use ninefold_rules::{Millis, arena::pair_up, bank::BankKey};
use ninefold_store::ArenaRecord;
use tokio::{task::JoinHandle, time::timeout};
use uuid::Uuid;

use super::Arenas;
use crate::{
    reply::{Failure, Result},
    runtime::{SERVER, every, supervise},
};

const LOOK_EVERY: Duration = Duration::from_millis(250);
const LOOK_EVERY_WHEN_NONE: Duration = Duration::from_secs(1);
const PREPARE_EVERY: Duration = Duration::from_secs(2);
/// Everyone is paired at the start, which would empty the bank.
const DRAW_AHEAD_MS: Millis = 5 * 60 * 1000;
/// Leaves most of the database connections to requests.
const PAIRS_AT_ONCE: usize = 4;

pub fn start(arenas: &Arc<Arenas>) {
    supervise(arenas.clone(), |it| Box::pin(it.keep_pairing()));
    every(PREPARE_EVERY, arenas, Arenas::draw_ahead);
    every(PREPARE_EVERY, arenas, |this| async move {
        this.store.repeat_weekly_arenas(this.clock.now()).await?;
        this.notices.changed(&this.store.announce_arenas(this.clock.now()).await?);
        Ok(())
    });
}

fn bank_key(arena: &ArenaRecord) -> BankKey {
    BankKey { twist: arena.twist, tier: arena.tier }
}

impl Arenas {
    /// Each arena's round is a task, so that one which waits for puzzles holds up no other.
    async fn keep_pairing(self: &Arc<Self>) {
        let mut rounds = BTreeMap::<Uuid, JoinHandle<_>>::new();
        loop {
            let now = self.clock.now();
            let open =
                self.store.open_arenas(now, now + LOOK_EVERY_WHEN_NONE.as_millis() as Millis).await;
            // A failure is logged.
            let open = open.map_err(Failure::from).unwrap_or_default();
            if open.is_empty() {
                timeout(LOOK_EVERY_WHEN_NONE, self.arrival.notified()).await.ok();
                continue;
            }
            rounds.retain(|_, round| !round.is_finished());
            for arena in open.into_iter().filter(|it| it.starts_at <= now && it.player_count > 1) {
                rounds.entry(arena.id).or_insert_with(|| tokio::spawn(self.clone().round(arena)));
            }
            tokio::time::sleep(LOOK_EVERY).await;
        }
    }

    async fn round(self: Arc<Self>, arena: ArenaRecord) -> Result<()> {
        let mut entrants = self.store.free_entrants(arena.id).await?;
        entrants.retain(|it| self.presence.is_connected(it.player));
        let players: Vec<_> = entrants.iter().map(|it| it.player).collect();
        let blocked = self.store.blocked_pairs(&players).await?;
        let mut pairs =
            pair_up(entrants, self.clock.now(), |one, other| blocked.contains(&(one, other)));
        pairs.retain(|it| self.sockets.has(it[0]));
        stream::iter(pairs)
            .for_each_concurrent(PAIRS_AT_ONCE, |it| self.try_to_make(&arena, it))
            .await;
        Ok(())
    }

    async fn try_to_make(&self, arena: &ArenaRecord, pair: [Uuid; 2]) {
        if let Err(Failure { code: Code::TooManyGames, .. }) = self.make(arena, pair).await {
            for player in pair {
                if self
                    .lobby
                    .require_room(player)
                    .await
                    .is_err_and(|it| it.code == Code::TooManyGames)
                {
                    self.store.stop_pairing(player, arena.id, Participation::Paused).await.ok();
                }
            }
        }
    }

    async fn make(&self, arena: &ArenaRecord, pair: [Uuid; 2]) -> Result<()> {
        let mut terms = self.lobby.match_terms(false)?;
        (terms.arena_id, terms.dial.rival_view) = (Some(arena.id), Some(RivalView::Cells));
        let chosen = self.lobby.puzzle_for_match(bank_key(arena)).await?;
        let new = self.lobby.draft(&terms, chosen.clone(), &pair).await?;
        if self.clock.now() < arena.ends_at
            && self.store.make_arena_game(arena.id, pair, &new).await?
        {
            self.notices.changed(&pair);
            let game_id = new.game.header().id;
            tracing::info!(%game_id, mode = ?Mode::Match, tier = %arena.tier, arena_id = %arena.id, "game created");
        } else {
            self.lobby.keep_spare(bank_key(arena), chosen);
        }
        Ok(())
    }

    /// Draws a puzzle for each two players who wait on this node for an arena to start.
    async fn draw_ahead(self: Arc<Self>) -> Result<()> {
        let (now, mut waiting) = (self.clock.now(), BTreeMap::<BankKey, usize>::new());
        for arena in self.store.open_arenas(now, now + DRAW_AHEAD_MS).await? {
            if arena.starts_at > now {
                let entrants = self.store.free_entrants(arena.id).await?;
                *waiting.entry(bank_key(&arena)).or_default() +=
                    entrants.iter().filter(|it| self.sockets.has(it.player)).count();
            }
        }
        for (key, players) in waiting {
            for _ in self.lobby.spare_count(key)..players.div_ceil(2) {
                self.lobby.keep_spare(
                    key,
                    self.lobby.draw(SERVER, Some(key.tier), key.twist, None).await?,
                );
            }
        }
        Ok(())
    }
}
