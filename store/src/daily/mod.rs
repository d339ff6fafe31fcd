//! Each day's record.

pub mod attempts;
pub mod entities;
pub mod twists;

use std::ops::RangeInclusive;

use jiff::civil::Date;
use ninefold_engine::Tier;
use sea_orm::{
    Condition,
    sea_query::{ExprTrait, UpdateStatement},
};

use self::entities::{day, excused_day};
use crate::{
    BankPuzzle,
    accounts::entities::player,
    prelude::*,
    puzzles::{self, entities::puzzle},
};

const DAMAGED: CorruptLog = CorruptLog("a day's record cannot be read");

/// A day has a record once it is announced as an event, or its puzzle or twist is drawn.
pub struct DayRecord {
    pub date: Date,
    pub tier: Tier,
    pub policy_version: String,
    pub drawn: Option<BankPuzzle>,
}

impl Store {
    pub async fn day_records(&self, dates: RangeInclusive<Date>) -> Result<Vec<DayRecord>> {
        let within = day::Column::Date.between(dates.start().to_string(), dates.end().to_string());
        let mut records = Vec::new();
        for row in day::Entity::find().filter(within).all(&self.reader).await? {
            let drawn = self.pinned_puzzle(row.puzzle_id, row.grade).await?;
            let (date, tier) = (read_date(&row.date)?, named(&row.tier)?);
            records.push(DayRecord { date, tier, policy_version: row.policy_version, drawn });
        }
        Ok(records)
    }

    /// With the grade that it had when it was drawn.
    pub(crate) async fn pinned_puzzle(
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
        Ok(self.execute(&insert.into_query()).await? > 0)
    }

    pub async fn excuse_day(&self, date: Date) -> Result<()> {
        let row = excused_day::Model { date: date.to_string() }.into_active_model();
        let insert =
            excused_day::Entity::insert(row).on_conflict(OnConflict::new().do_nothing().to_owned());
        self.execute(&insert.into_query()).await.map(drop)
    }

    /// True once for each player and date.
    pub async fn claim_briefing(&self, player: Uuid, date: Date) -> Result<bool> {
        Ok(self.execute(&claiming_briefing(player, date)).await? > 0)
    }
}

pub(crate) fn claiming_briefing(player: Uuid, date: Date) -> UpdateStatement {
    use player::Column;
    let due = Condition::any()
        .add(Column::BriefedOn.is_null())
        .add(Column::BriefedOn.lt(date.to_string()));
    let update =
        player::Entity::update_many().col_expr(Column::BriefedOn, Expr::value(date.to_string()));
    update.filter(Column::Id.eq(player)).filter(due).into_query()
}

pub(crate) fn pinned_grade(drawn: &BankPuzzle) -> String {
    serde_json::to_string(&drawn.grade).expect("its keys are strings")
}

pub(crate) fn read_date(text: &str) -> std::result::Result<Date, CorruptLog> {
    ninefold_rules::daily::day::read(text).ok_or(DAMAGED)
}
