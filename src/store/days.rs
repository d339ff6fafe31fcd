//! Each day's record, and the players' attempts at it.

use std::{collections::BTreeSet, ops::RangeInclusive};

use jiff::civil::Date;
use ninefold_engine::{Tier, Twist};
use ninefold_protocol::Outcome;
use sea_orm::{
    ColumnTrait, Condition, EntityTrait, IntoActiveModel, QueryFilter, QueryTrait,
    sea_query::{Expr, ExprTrait, OnConflict},
};
use uuid::Uuid;

use super::{
    BankPuzzle, Result, Store,
    entities::{day, excused_day, player, puzzle},
    names::{name, named, twist_named},
    puzzles,
};
use crate::rules::{self, BrokenLog, Millis, streak::Days};

const DAMAGED: BrokenLog = BrokenLog("a day's record cannot be read");

/// A day has a record once it is announced as an event, or its puzzle or twist is drawn.
pub struct DayRecord {
    pub date: Date,
    pub tier: Tier,
    pub policy_version: String,
    pub drawn: Option<BankPuzzle>,
}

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
    pub async fn day_records(&self, dates: RangeInclusive<Date>) -> Result<Vec<DayRecord>> {
        let within = day::Column::Date.between(dates.start().to_string(), dates.end().to_string());
        self.read(async {
            let mut records = Vec::new();
            for row in day::Entity::find().filter(within).all(&self.reader).await? {
                let drawn = self.pinned_puzzle(row.puzzle_id, row.grade).await?;
                let (date, tier) = (read_date(&row.date)?, named(&row.tier)?);
                records.push(DayRecord { date, tier, policy_version: row.policy_version, drawn });
            }
            Ok(records)
        })
        .await
    }

    /// With the grade that it had when it was drawn.
    pub(super) async fn pinned_puzzle(
        &self,
        id: Option<i64>,
        grade: Option<String>,
    ) -> Result<Option<BankPuzzle>> {
        let Some((id, grade)) = id.zip(grade) else { return Ok(None) };
        let stored = puzzle::Entity::find_by_id(id).one(&self.reader).await?.ok_or(DAMAGED)?;
        let grade = serde_json::from_str(&grade).map_err(|_| DAMAGED)?;
        Ok(Some(BankPuzzle { grade, ..puzzles::read(stored)? }))
    }

    /// Writes a record over one that is not drawn. A draw also needs the tier to be unchanged.
    /// False when nothing was written.
    pub async fn write_day(&self, record: &DayRecord) -> Result<bool> {
        use day::Column;
        let row = day::Model {
            date: record.date.to_string(),
            tier: name(record.tier),
            policy_version: record.policy_version.clone(),
            puzzle_id: record.drawn.as_ref().map(|drawn| drawn.id),
            grade: record.drawn.as_ref().map(pinned_grade),
            twist: None,
            twist_puzzle_id: None,
            twist_grade: None,
        };
        let mut replace = OnConflict::column(Column::Date);
        replace.action_and_where(Expr::col((day::Entity, Column::PuzzleId)).is_null());
        if record.drawn.is_some() {
            replace.action_and_where(Expr::col((day::Entity, Column::Tier)).eq(&row.tier));
            replace.update_columns([Column::PuzzleId, Column::Grade]);
        } else {
            replace.action_and_where(Expr::col((day::Entity, Column::TwistPuzzleId)).is_null());
            replace.update_columns([Column::Tier, Column::PolicyVersion]);
        }
        let insert = day::Entity::insert(row.into_active_model()).on_conflict(replace);
        Ok(self.execute(insert.into_query()).await? > 0)
    }

    pub async fn excuse_day(&self, date: Date) -> Result<()> {
        let row = excused_day::Model { date: date.to_string() }.into_active_model();
        let insert =
            excused_day::Entity::insert(row).on_conflict(OnConflict::new().do_nothing().to_owned());
        self.execute(insert.into_query()).await.map(drop)
    }

    /// All that a streak is worked out from. Without a player, only the excused days.
    pub async fn streak_days(&self, player: Option<Uuid>) -> Result<Days> {
        self.read(async {
            let sql = "SELECT date, TRUE, FALSE, FALSE FROM excused_days
                       UNION ALL
                       SELECT date, FALSE, score_ms IS NOT NULL AND NOT voided, twist FROM attempts
                       WHERE player_id = $1 AND outcome IS NOT NULL";
            let (mut days, mut twist_lost) = (Days::default(), BTreeSet::new());
            for row in super::list::query(&self.reader, sql.to_owned(), [player.into()]).await? {
                let (date, excused, solved, twist): (String, _, _, _) =
                    row.try_get_many_by_index()?;
                let dates = match (excused, solved, twist) {
                    (true, ..) => &mut days.excused,
                    (_, true, _) => &mut days.solved,
                    (.., true) => &mut twist_lost,
                    _ => &mut days.classic_lost,
                };
                dates.insert(read_date(&date)?);
            }
            days.lost = &days.classic_lost & &twist_lost;
            Ok(days)
        })
        .await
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
        self.read(async {
            let mut records = Vec::new();
            for row in super::list::query(&self.reader, sql.to_owned(), values).await? {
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
        })
        .await
    }

    /// True once for each player and date.
    pub async fn claim_briefing(&self, player: Uuid, date: Date) -> Result<bool> {
        use player::Column;
        let due = Condition::any()
            .add(Column::BriefedOn.is_null())
            .add(Column::BriefedOn.lt(date.to_string()));
        let due = Condition::all().add(Column::Id.eq(player)).add(due);
        // Most calls end here, without the cost of a commit.
        let look = player::Entity::find().filter(due.clone());
        if self.read(async { Ok(look.one(&self.reader).await?) }).await?.is_none() {
            return Ok(false);
        }
        let update = player::Entity::update_many()
            .col_expr(Column::BriefedOn, Expr::value(date.to_string()));
        Ok(self.execute(update.filter(due).into_query()).await? > 0)
    }
}

pub(super) fn pinned_grade(drawn: &BankPuzzle) -> String {
    serde_json::to_string(&drawn.grade).expect("its keys are strings")
}

pub(super) fn read_date(text: &str) -> std::result::Result<Date, BrokenLog> {
    rules::day::read(text).ok_or(DAMAGED)
}
