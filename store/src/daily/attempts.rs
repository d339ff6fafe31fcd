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
    pub flagged: bool,
    pub voided: bool,
}

impl Store {
    /// All that a streak is worked out from. Without a player, only the excused days.
    pub async fn streak_days(&self, player: Option<Uuid>) -> Result<Days> {
        let sql = "SELECT date, TRUE, FALSE, FALSE, '' FROM excused_days
                   UNION ALL
                   SELECT date, FALSE, score_ms IS NOT NULL AND NOT voided, twist, coalesce(outcome, '')
                   FROM attempts WHERE player_id = $1";
        let (outages, mut twist_lost) = (self.outages(), BTreeSet::new());
        let mut days = Days { excused: outages.excused_days().clone(), ..Days::default() };
        for row in list::query(&self.reader, sql.to_owned(), [player.into()]).await? {
            let (date, excused, solved, twist, outcome): (String, _, _, _, String) =
                row.try_get_many_by_index()?;
            let (date, is_live) = (read_date(&date)?, outcome.is_empty());
            let is_cut_short =
                (is_live || outcome == name(Outcome::Aborted)) && outages.cover_close_of(date);
            let dates = match (excused || is_cut_short, solved, twist) {
                (true, ..) => &mut days.excused,
                _ if is_live => continue,
                (_, true, _) => &mut days.solved,
                (.., true) => &mut twist_lost,
                _ => &mut days.classic_lost,
            };
            dates.insert(date);
        }
        days.lost = &days.classic_lost & &twist_lost;
        Ok(days)
    }

    pub async fn attempts(
        &self,
        player: Uuid,
        dates: RangeInclusive<Date>,
    ) -> Result<Vec<AttemptRecord>> {
        let sql = "SELECT attempts.date, id, tier, games.twist, ranked, attempts.outcome, score_ms,
                          mistakes, hints, attempts.flagged, voided
                   FROM attempts JOIN games ON games.game_key = attempts.game_key
                   JOIN seats ON seats.game_key = attempts.game_key AND seat = 0
                   WHERE attempts.player_id = $1 AND attempts.date BETWEEN $2 AND $3
                   ORDER BY attempts.date, attempts.twist";
        let values =
            [player.into(), dates.start().to_string().into(), dates.end().to_string().into()];
        let mut records = Vec::new();
        for row in list::query(&self.reader, sql.to_owned(), values).await? {
            let text = |column| row.try_get_by::<String, &str>(column);
            let count = |column| row.try_get_by::<Option<i32>, &str>(column);
            let outcome: Option<String> = row.try_get_by("outcome")?;
            records.push(AttemptRecord {
                date: read_date(&text("date")?)?,
                game_id: row.try_get_by("id")?,
                tier: named(&text("tier")?)?,
                twist: twist_named(&text("twist")?)?,
                ranked: row.try_get_by("ranked")?,
                outcome: outcome.as_deref().map(named).transpose()?,
                score_ms: row.try_get_by("score_ms")?,
                mistakes: count("mistakes")?.unwrap_or(0) as u32,
                hints: count("hints")?.unwrap_or(0) as u32,
                flagged: row.try_get_by("flagged")?,
                voided: row.try_get_by("voided")?,
            });
        }
        Ok(records)
    }
}

/// False if the player has one already.
pub async fn begin(
    tx: &Transaction,
    game_key: GameKey,
    player_id: Uuid,
    header: &Header,
) -> Result<bool> {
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
    let insert = attempt::Entity::insert(row.into_active_model())
        .on_conflict(OnConflict::new().do_nothing().to_owned());
    Ok(insert.exec_without_returning(tx).await? > 0)
}

pub async fn on_finish(tx: &Transaction, finish: &Finish<'_>) -> Result<()> {
    let Some((_, ending)) = finish.ended.first().filter(|_| finish.header.is_daily()) else {
        return Ok(());
    };
    attempt::Entity::update_many()
        .col_expr(attempt::Column::Outcome, Expr::value(name(ending.outcome)))
        .col_expr(attempt::Column::ScoreMs, Expr::value(ending.score_ms))
        .col_expr(attempt::Column::Flagged, Expr::value(ending.flagged))
        .filter(attempt::Column::GameKey.eq(finish.game))
        .exec(tx)
        .await?;
    Ok(())
}
