//! The players' attempts at the dailies, from which streaks follow.

use std::{collections::BTreeSet, ops::RangeInclusive};

use jiff::civil::Date;
use ninefold_engine::{Tier, Twist};
use ninefold_protocol::Outcome;
use ninefold_rules::{daily::streak::Days, game::Header};

use super::{entities::attempt, read_date};
use crate::{db::names::twist_named, games::finish::Finish, prelude::*};

pub struct AttemptRecord {
    pub date: Date,
    pub game_id: Uuid,
    pub tier: Tier,
    pub twist: Option<Twist>,
    pub ranked: bool,
    pub outcome: Option<Outcome>,
    pub score_ms: Option<Millis>,
    pub mistakes: u32,
    pub hints: u32,
    pub auto_notes: bool,
    pub flagged: bool,
    pub voided: bool,
}

/// All that a streak is worked out from, and the player's attempts on some dates.
pub struct PlayerDays {
    pub days: Days,
    pub attempts: Vec<AttemptRecord>,
}

impl Store {
    pub async fn streak_days(&self, player: Option<Uuid>) -> Result<Days> {
        Ok(self.player_days(player, Date::ZERO..=Date::ZERO).await?.days)
    }

    /// Without a player, it has only the excused days.
    pub async fn player_days(
        &self,
        player: Option<Uuid>,
        dates: RangeInclusive<Date>,
    ) -> Result<PlayerDays> {
        self.read_days(&self.reader, player, dates).await
    }

    pub(crate) async fn read_days(
        &self,
        database: &impl ConnectionTrait,
        player: Option<Uuid>,
        dates: RangeInclusive<Date>,
    ) -> Result<PlayerDays> {
        let sql = "SELECT attempts.date, attempts.twist AS is_twist, attempts.outcome, score_ms, voided, ranked,
                          attempts.flagged, id, tier, games.twist, mistakes, hints, auto_notes
                   FROM attempts
                   LEFT JOIN games ON attempts.date BETWEEN $2 AND $3 AND games.game_key = attempts.game_key
                   LEFT JOIN seats ON seats.game_key = games.game_key AND seat = 0
                   WHERE attempts.player_id = $1
                   UNION ALL
                   SELECT date, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM excused_days";
        let values =
            [player.into(), dates.start().to_string().into(), dates.end().to_string().into()];
        let (outages, mut twist_lost, mut attempts) = (self.outages(), BTreeSet::new(), Vec::new());
        let mut days = Days { excused: outages.excused_days().clone(), ..Days::default() };
        for row in list::query(database, sql.to_owned(), values).await? {
            let (date, is_twist, outcome, score_ms, voided): (
                String,
                Option<bool>,
                Option<String>,
                Option<Millis>,
                Option<bool>,
            ) = row.try_get_many_by_index()?;
            let (date, outcome) = (read_date(&date)?, outcome.as_deref().map(named).transpose()?);
            let is_cut_short =
                matches!(outcome, None | Some(Outcome::Aborted)) && outages.cover_close_of(date);
            match is_twist {
                None => days.excused.insert(date),
                _ if is_cut_short => days.excused.insert(date),
                _ if outcome.is_none() => false,
                _ if score_ms.is_some() && voided == Some(false) => days.solved.insert(date),
                Some(true) => twist_lost.insert(date),
                Some(false) => days.classic_lost.insert(date),
            };
            let Some(game_id) = row.try_get_by("id")? else { continue };
            let text = |column| row.try_get_by::<String, &str>(column);
            let count = |column| row.try_get_by::<Option<i32>, &str>(column);
            attempts.push(AttemptRecord {
                date,
                game_id,
                tier: named(&text("tier")?)?,
                twist: twist_named(&text("twist")?)?,
                ranked: row.try_get_by("ranked")?,
                outcome,
                score_ms,
                mistakes: count("mistakes")?.unwrap_or(0) as u32,
                hints: count("hints")?.unwrap_or(0) as u32,
                auto_notes: row.try_get_by::<Option<bool>, _>("auto_notes")? == Some(true),
                flagged: row.try_get_by("flagged")?,
                voided: voided == Some(true),
            });
        }
        days.lost = &days.classic_lost & &twist_lost;
        Ok(PlayerDays { days, attempts })
    }
}

/// If the player has one already, the transaction fails with a violation of a unique key.
pub async fn begin(
    tx: &Transaction,
    game_key: GameKey,
    player_id: Uuid,
    header: &Header,
) -> Result<()> {
    let row = attempt::Model {
        player_id,
        date: header.date.clone(),
        twist: header.variant.is_some(),
        game_key,
        ranked: header.is_ranked() == Some(true),
        outcome: None,
        score_ms: None,
        flagged: false,
        voided: false,
    };
    tx.defer(&attempt::Entity::insert(row.into_active_model()).into_query()).await
}

pub async fn on_finish(tx: &Transaction, finish: &Finish<'_>) -> Result<()> {
    let Some((_, ending)) = finish.ended.first().filter(|_| finish.header.is_daily()) else {
        return Ok(());
    };
    let update = attempt::Entity::update_many()
        .col_expr(attempt::Column::Outcome, Expr::value(name(ending.outcome)))
        .col_expr(attempt::Column::ScoreMs, Expr::value(ending.score_ms))
        .col_expr(attempt::Column::Flagged, Expr::value(ending.flagged))
        .filter(attempt::Column::GameKey.eq(finish.game));
    tx.defer(&update.into_query()).await
}
