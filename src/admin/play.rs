//! Flagged solves, results and days.

use jiff::{ToSpan, civil::Date};
use ninefold_engine::Tier;
use ninefold_protocol::{Code, EventDay, FlaggedSolve, Player};
use ninefold_rules::{
    daily::day,
    game::{Game, tier_to_wire},
};
use ninefold_store::{DayRecord, Flag, GameKey, Voiding};
use uuid::Uuid;

use super::{Admin, Subject, not_applicable};
use crate::{
    daily::EVENT_POLICY,
    reply::{Failure, Result},
};

const FLAGS_LISTED: u64 = 200;

impl Admin {
    /// Newest first.
    pub async fn flags(&self) -> Result<Vec<FlaggedSolve>> {
        let mut solves = Vec::new();
        for flag in self.store.flags(FLAGS_LISTED).await? {
            let Flag { game_id, mode, date, tier, seat, player_id, name, elapsed_ms, predicted_ms } =
                flag;
            let flag_reason = match self.folded(game_id).await {
                Ok((_, game)) => game.flag_reason_of(seat),
                Err(Failure { code: Code::Internal, .. }) => None,
                Err(failure) => return Err(failure),
            };
            let player = Player::person(player_id, name);
            solves.push(FlaggedSolve {
                game_id,
                player,
                mode,
                tier,
                date,
                elapsed_ms,
                predicted_ms,
                flag_reason,
            });
        }
        Ok(solves)
    }

    /// Without a player, every flag of the game.
    pub async fn clear_flag(&self, game_id: Uuid, player: Option<Uuid>) -> Result<()> {
        let (key, game) = self.folded(game_id).await?;
        let summary = game.summary();
        let rated = summary.rated && summary.duel().is_some();
        let cleared = self.store.clear_flags(key, player, rated, self.clock.now()).await?;
        if cleared.is_empty() {
            return Err(not_applicable("There is no flag to clear, or the result is void."));
        }
        for player in cleared {
            self.log("clear-flag", Subject { game_id: Some(game_id), ..Subject::player(player) })
                .await?;
        }
        Ok(())
    }

    /// It also settles the reports about that player in that game.
    pub async fn void(&self, player: Uuid, game_id: Uuid) -> Result<()> {
        let (key, _) = self.store.header(game_id).await?.ok_or_else(Failure::game_not_found)?;
        let message = match self.store.void_result(player, key, self.clock.now()).await? {
            Voiding::NoSeat => "The player has no seat in that game.",
            Voiding::StillPlaying => "The player is still playing that game.",
            Voiding::AlreadyVoid => "That result is void already.",
            Voiding::Done => {
                self.log("void", Subject { game_id: Some(game_id), ..Subject::player(player) })
                    .await?;
                return Ok(self.store.delete_reports(player, game_id).await?);
            }
        };
        Err(not_applicable(message))
    }

    /// The player through whose eyes an admin sees a game, which may be one that only they can see.
    /// An open daily's moves give its solution away, so that look is logged.
    pub async fn watch_as(&self, game_id: Uuid) -> Result<Uuid> {
        let (_, game) = self.folded(game_id).await?;
        if game.is_finished() && game.is_open_daily(self.clock.now()) {
            self.log("watch", Subject { game_id: Some(game_id), ..Subject::default() }).await?;
        }
        game.players().next().ok_or_else(Failure::game_not_found)
    }

    pub async fn excuse_day(&self, date: Date) -> Result<()> {
        self.store.excuse_day(date).await?;
        self.log("excuse-day", Subject::detail(date)).await
    }

    pub async fn set_event_day(&self, date: Date, tier: Tier) -> Result<()> {
        let record = DayRecord { date, tier, policy_version: EVENT_POLICY.to_owned(), drawn: None };
        if !self.store.write_day(&record).await? {
            let message =
                format!("The puzzle of {date} is drawn already, and a day is never redrawn.");
            return Err(not_applicable(message));
        }
        self.log("event-day", Subject::detail(format!("{date} {tier}"))).await
    }

    /// Those of the next ten years, in order.
    pub async fn event_days(&self) -> Result<Vec<EventDay>> {
        let today = day::date_of(self.clock.now());
        let mut days = self.store.day_records(today..=today.saturating_add(10.years())).await?;
        days.retain(|it| it.policy_version == EVENT_POLICY);
        days.sort_by_key(|it| it.date);
        let event =
            |it: DayRecord| EventDay { date: it.date.to_string(), tier: tier_to_wire(it.tier) };
        Ok(days.into_iter().map(event).collect())
    }

    async fn folded(&self, game_id: Uuid) -> Result<(GameKey, Game)> {
        let (key, header) =
            self.store.header(game_id).await?.ok_or_else(Failure::game_not_found)?;
        let log = self.store.entries(key, &header).await?;
        let mut game = Game::new(header);
        log.iter().try_for_each(|entry| game.apply(entry).map(drop))?;
        Ok((key, game))
    }
}
