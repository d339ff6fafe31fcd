//! The twist on each day's record, and the twist daily's puzzle.

use std::ops::RangeInclusive;

use jiff::{ToSpan, civil::Date};
use ninefold_engine::Twist;
use ninefold_rules::daily::twists::{REACH_DAYS, SavedTwists};

use super::{
    entities::day::{self, Column},
    pinned_grade, read_date,
};
use crate::{BankPuzzle, DayRecord, prelude::*};

impl Store {
    /// Enough to tell the twist of each of these dates.
    pub async fn saved_twists(&self, dates: RangeInclusive<Date>) -> Result<SavedTwists> {
        saved(&self.reader, dates).await
    }

    /// Draws the day's twist and saves it, unless it has one.
    pub async fn save_twist(&self, record: &DayRecord) -> Result<Twist> {
        let date = record.date;
        self.transact(async |tx| {
            if self.backend() == DbBackend::Postgres {
                // Two neighbouring days must not be drawn at once, each blind to the other.
                tx.execute_unprepared("SELECT pg_advisory_xact_lock(9, 31)").await?;
            }
            let twist = saved(&tx, date..=date).await?.on(date, &Twist::pool());
            let row = day::ActiveModel {
                date: Set(date.to_string()),
                tier: Set(name(record.tier)),
                policy_version: Set(record.policy_version.clone()),
                twist: Set(Some(twist.code())),
                ..Default::default()
            };
            let only_the_twist =
                OnConflict::column(Column::Date).update_column(Column::Twist).to_owned();
            let insert = day::Entity::insert(row).on_conflict(only_the_twist);
            insert.exec_without_returning(&tx).await?;
            Ok(twist)
        })
        .await
    }

    pub async fn twist_daily(&self, date: Date) -> Result<Option<BankPuzzle>> {
        match day::Entity::find_by_id(date.to_string()).one(&self.reader).await? {
            Some(row) => self.pinned_puzzle(row.twist_puzzle_id, row.twist_grade).await,
            None => Ok(None),
        }
    }

    /// Does nothing if the day has one already, or no longer has the record's tier.
    pub async fn pin_twist_daily(&self, record: &DayRecord, drawn: &BankPuzzle) -> Result<()> {
        let update = day::Entity::update_many()
            .col_expr(Column::TwistPuzzleId, Expr::value(drawn.id))
            .col_expr(Column::TwistGrade, Expr::value(pinned_grade(drawn)))
            .filter(Column::Date.eq(record.date.to_string()))
            .filter(Column::Tier.eq(name(record.tier)))
            .filter(Column::TwistPuzzleId.is_null());
        self.execute(&update.into_query()).await.map(drop)
    }
}

async fn saved(
    database: &impl ConnectionTrait,
    dates: RangeInclusive<Date>,
) -> Result<SavedTwists> {
    let first = dates.start().saturating_sub(REACH_DAYS.days()).to_string();
    let last = dates.end().saturating_add(REACH_DAYS.days()).to_string();
    let near = day::Entity::find()
        .filter(Column::Date.between(first, last))
        .filter(Column::Twist.is_not_null());
    let mut saved = SavedTwists::default();
    for row in near.all(database).await? {
        saved.days.insert(read_date(&row.date)?, named(&row.twist.unwrap_or_default())?);
    }

    Ok(saved)
}
