use std::collections::HashMap;

use ninefold_engine::{Puzzle, Tier};
use sea_orm::{
    ActiveValue::{NotSet, Set},
    ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait,
    sea_query::{Expr, LockBehavior, LockType, OnConflict},
};

use super::{Result, Store, entities::puzzle};
use crate::rules::{BrokenLog, Millis};

pub struct BankPuzzle {
    pub id: i64,
    pub puzzle: Puzzle,
}

impl Store {
    /// Skips puzzles that the bank has already, and says how many were new.
    pub async fn add_puzzles(&self, tier: Tier, puzzles: &[Puzzle], now: Millis) -> Result<u64> {
        let rows = puzzles.iter().map(|puzzle| puzzle::ActiveModel {
            id: NotSet,
            givens: Set(puzzle.givens.to_string()),
            solution: Set(puzzle.solution.to_string()),
            tier: Set(tier.name().to_owned()),
            draw_order: Set(rand::random()),
            created_at: Set(now),
            served_at: Set(None),
        });
        let skip_repeats = OnConflict::new().do_nothing().to_owned();
        self.execute(puzzle::Entity::insert_many(rows).on_conflict(skip_repeats).into_query()).await
    }

    /// Takes a puzzle that has never been served.
    pub async fn take_puzzle(&self, tier: Tier, now: Millis) -> Result<Option<BankPuzzle>> {
        self.write(async {
            let transaction = self.begin().await?;
            let next = puzzle::Entity::find()
                .filter(puzzle::Column::Tier.eq(tier.name()))
                .filter(puzzle::Column::ServedAt.is_null())
                .order_by_asc(puzzle::Column::DrawOrder)
                .lock_with_behavior(LockType::NoKeyUpdate, LockBehavior::SkipLocked);
            let Some(row) = next.one(&transaction).await? else { return Ok(None) };
            puzzle::Entity::update_many()
                .col_expr(puzzle::Column::ServedAt, Expr::value(now))
                .filter(puzzle::Column::Id.eq(row.id))
                .exec(&transaction)
                .await?;
            transaction.commit().await?;
            let board = |text: &str| text.parse().map_err(|_| BrokenLog("a puzzle cannot be read"));
            let puzzle = Puzzle { givens: board(&row.givens)?, solution: board(&row.solution)? };
            Ok(Some(BankPuzzle { id: row.id, puzzle }))
        })
        .await
    }

    /// How many puzzles of each tier have never been served.
    pub async fn bank_depths(&self) -> Result<[(Tier, u64); Tier::ALL.len()]> {
        let query = puzzle::Entity::find()
            .select_only()
            .column(puzzle::Column::Tier)
            .expr(puzzle::Column::Tier.count())
            .filter(puzzle::Column::ServedAt.is_null())
            .group_by(puzzle::Column::Tier)
            .into_tuple::<(String, i64)>();
        let rows = self.read(async { Ok(query.all(&self.reader).await?) }).await?;
        let counts: HashMap<String, i64> = rows.into_iter().collect();
        Ok(Tier::ALL.map(|tier| (tier, counts.get(tier.name()).map_or(0, |&count| count as u64))))
    }
}
