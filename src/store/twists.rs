//! The twist on each day's record, and the twist daily's puzzle.

use std::ops::RangeInclusive;

use jiff::{ToSpan, civil::Date};
use ninefold_engine::Twist;
use sea_orm::{
    ActiveValue::Set,
    ColumnTrait, ConnectionTrait, DbBackend, EntityTrait, QueryFilter, QueryOrder, QueryTrait,
    sea_query::{Expr, OnConflict},
};

use super::{
    BankPuzzle, DayRecord, Result, Store,
    days::{pinned_grade, read_date},
    entities::day::{self, Column},
    names::{CLASSIC, name, named},
};
use crate::rules::twist::{REACH_DAYS, SavedTwists};

impl Store {
    /// Enough to tell the twist of each of these dates.
    pub async fn saved_twists(&self, dates: RangeInclusive<Date>) -> Result<SavedTwists> {
        self.read(saved(&self.reader, dates)).await
    }

    /// Draws the day's twist and saves it, unless it has one. `None` for a classic day.
    pub async fn save_twist(&self, record: &DayRecord, today: Date) -> Result<Option<Twist>> {
        let date = record.date;
        self.write(async {
            let transaction = self.begin().await?;
            if self.backend() == DbBackend::Postgres {
                // Two neighbouring days must not be drawn at once, each blind to the other.
                transaction.execute_unprepared("SELECT pg_advisory_xact_lock(9, 31)").await?;
            }
            let twist = saved(&transaction, date..=date).await?.on(date, today, &Twist::pool());
            if let Some(twist) = twist {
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
                insert.exec_without_returning(&transaction).await?;
            }
            transaction.commit().await?;
            Ok(twist)
        })
        .await
    }

    pub async fn twist_daily(&self, date: Date) -> Result<Option<BankPuzzle>> {
        self.read(async {
            match day::Entity::find_by_id(date.to_string()).one(&self.reader).await? {
                Some(row) => self.pinned_puzzle(row.twist_puzzle_id, row.twist_grade).await,
                None => Ok(None),
            }
        })
        .await
    }

    /// Does nothing if the day has one already, or no longer has the record's tier.
    pub async fn pin_twist_daily(&self, record: &DayRecord, drawn: &BankPuzzle) -> Result<()> {
        let update = day::Entity::update_many()
            .col_expr(Column::TwistPuzzleId, Expr::value(drawn.id))
            .col_expr(Column::TwistGrade, Expr::value(pinned_grade(drawn)))
            .filter(Column::Date.eq(record.date.to_string()))
            .filter(Column::Tier.eq(name(record.tier)))
            .filter(Column::TwistPuzzleId.is_null());
        self.execute(update.into_query()).await.map(drop)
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
        .filter(Column::Twist.ne(CLASSIC));
    let mut saved = SavedTwists::default();
    for row in near.all(database).await? {
        saved.days.insert(read_date(&row.date)?, named(&row.twist.unwrap_or_default())?);
    }
    let classic = day::Entity::find().filter(Column::Twist.eq(CLASSIC)).order_by_desc(Column::Date);
    saved.classic_until = classic.one(database).await?.map(|it| read_date(&it.date)).transpose()?;
    Ok(saved)
}
