//! Counts of wrong passwords, kept here so that all nodes share them and a restart keeps them.

use sea_orm::sea_query::ExprTrait;

use super::entities::guess;
use crate::prelude::*;

/// A leaky bucket of guesses.
pub struct Bucket {
    pub key: Vec<u8>,
    pub capacity: i64,
    /// The time in which one guess is forgiven.
    pub leak_ms: Millis,
}

impl Store {
    /// Adds a guess to all the buckets. If one is full it adds to none, and says how long to wait.
    pub async fn add_guess(&self, buckets: &[Bucket], now: Millis) -> Result<Option<Millis>> {
        self.transact(async |tx| {
            for Bucket { key, capacity, leak_ms } in buckets {
                let stored = || Expr::col((guess::Entity, guess::Column::EmptyAt));
                let from: Expr = Expr::case(stored().gt(now), stored()).finally(now).into();
                let add = OnConflict::column(guess::Column::Bucket)
                    .value(guess::Column::EmptyAt, from.add(*leak_ms))
                    .to_owned();
                let first = guess::Model { bucket: key.clone(), empty_at: now + leak_ms };
                guess::Entity::insert(first.into_active_model())
                    .on_conflict(add)
                    .exec_without_returning(&tx)
                    .await?;
                let row = guess::Entity::find_by_id(key.clone()).one(&tx).await?;
                let excess_ms = row.map_or(0, |row| row.empty_at - now - capacity * leak_ms);
                if excess_ms > 0 {
                    // `now` may be older than the guesses that got in first.
                    return tx.discard(Some(Ord::min(excess_ms, *leak_ms)));
                }
            }
            Ok(None)
        })
        .await
    }

    pub async fn take_back_guess(&self, buckets: &[Bucket]) -> Result<()> {
        for Bucket { key, leak_ms, .. } in buckets {
            let update = guess::Entity::update_many()
                .col_expr(guess::Column::EmptyAt, Expr::col(guess::Column::EmptyAt).sub(*leak_ms))
                .filter(guess::Column::Bucket.eq(key.clone()));
            self.execute(&update.into_query()).await?;
        }
        Ok(())
    }

    /// Deletes a bounded number, and says how many.
    pub async fn delete_empty_buckets(&self, now: Millis) -> Result<u64> {
        let empty = guess::Entity::find()
            .select_only()
            .column(guess::Column::Bucket)
            .filter(guess::Column::EmptyAt.lte(now))
            .limit(MAX_LIST as u64);
        let delete = guess::Entity::delete_many()
            .filter(guess::Column::Bucket.in_subquery(empty.into_query()))
            .filter(guess::Column::EmptyAt.lte(now));
        self.execute(&delete.into_query()).await
    }
}
