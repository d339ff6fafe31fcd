//! Each bank's thresholds, and the verdicts that follow from them.
//!
//! Whoever writes a verdict holds the bank's row, so none is written under thresholds that have
//! been replaced.

use std::collections::BTreeMap;

use ninefold_engine::Tier;
use sea_orm::{
    ActiveValue::Set,
    ColumnTrait, DatabaseTransaction, EntityTrait, PaginatorTrait, QueryFilter, QueryOrder,
    QuerySelect, QueryTrait, Select,
    sea_query::{Expr, ExprTrait, LockType, OnConflict},
};

use super::{
    MAX_LIST, Result, Store,
    entities::{bank, puzzle},
    names::{twist_name, twist_named},
};
use crate::{
    bank::{Basis, Facts, ItemDifficulty, Shelf, Thresholds},
    rules::BrokenLog,
};

/// Puts a quartile within about one percentage point, however large the bank.
const SAMPLE: u64 = 2000;
/// Measuring again only after growth by an eighth keeps the work per added puzzle constant.
const GROWTH_DIVISOR: u64 = 8;
const DAMAGED: BrokenLog = BrokenLog("a bank's thresholds cannot be read");

impl Store {
    /// Takes one small step for each bank whose thresholds or verdicts are out of date. False when
    /// none is.
    pub async fn review_banks(&self) -> Result<bool> {
        let due = bank::Entity::find()
            .filter(bank::Column::JudgeFrom.is_not_null().or(bank::Column::MeasureIn.lte(0)));
        let banks = self.read(async { Ok(due.all(&self.reader).await?) }).await?;
        for bank in &banks {
            let shelf = shelf_named(&bank.twist, &bank.tier)?;
            match bank.judge_from {
                Some(from) => self.judge_page(shelf, bank, from).await?,
                None => self.measure(shelf, bank).await?,
            }
        }
        Ok(!banks.is_empty())
    }

    /// The classic banks, and then those of the twists that have had a puzzle.
    pub async fn shelves(&self) -> Result<Vec<Shelf>> {
        let banks = self.read(async { Ok(bank::Entity::find().all(&self.reader).await?) }).await?;
        let shelves = banks.iter().map(|bank| shelf_named(&bank.twist, &bank.tier));
        let mut shelves = shelves.collect::<Result<Vec<_>>>()?;
        shelves.sort_unstable();
        Ok(shelves)
    }

    /// The puzzles of a bank from a place in the draw order, and the place of the next page.
    pub(super) async fn bank_page(
        &self,
        shelf: Shelf,
        from: i64,
        limit: u64,
    ) -> Result<(Vec<puzzle::Model>, Option<i64>)> {
        let page = puzzles_of(shelf)
            .filter(puzzle::Column::DrawOrder.gte(from))
            .order_by_asc(puzzle::Column::DrawOrder)
            .limit(limit + 1);
        let mut rows = self.read(async { Ok(page.all(&self.reader).await?) }).await?;
        let next = if rows.len() as u64 > limit { rows.pop() } else { None };
        Ok((rows, next.map(|row| row.draw_order)))
    }

    async fn measure(&self, shelf: Shelf, before: &bank::Model) -> Result<()> {
        let count = puzzles_of(shelf).select_only().column(puzzle::Column::Tier);
        let size = self.read(async { Ok(count.count(&self.reader).await?) }).await?;
        let (sample, _) = self.bank_page(shelf, i64::MIN, SAMPLE).await?;
        let thresholds = Thresholds::of(&sample.iter().map(facts).collect::<Vec<_>>());
        // Added to what is stored, so that puzzles that came in meanwhile still count.
        let wait = (size / GROWTH_DIVISOR + 1) as i64 - before.measure_in;
        let update = bank::Entity::update_many()
            .col_expr(bank::Column::Thresholds, Expr::value(encode(&thresholds)))
            .col_expr(bank::Column::MeasureIn, Expr::col(bank::Column::MeasureIn).add(wait))
            .col_expr(bank::Column::JudgeFrom, Expr::value(i64::MIN))
            .filter(row_of(shelf))
            .filter(bank::Column::MeasureIn.lte(0));
        self.execute(update.into_query()).await.map(drop)
    }

    async fn judge_page(&self, shelf: Shelf, bank: &bank::Model, from: i64) -> Result<()> {
        let thresholds = decode(bank)?;
        let (rows, next) = self.bank_page(shelf, from, MAX_LIST as u64).await?;
        let mut changed = BTreeMap::<Vec<Basis>, Vec<i64>>::new();
        for row in rows {
            let bases = thresholds.judge(&facts(&row));
            if names(&bases) != row.difficulty_basis {
                changed.entry(bases).or_default().push(row.id);
            }
        }
        self.write(async {
            let transaction = self.begin().await?;
            let advanced = bank::Entity::update_many()
                .col_expr(bank::Column::JudgeFrom, Expr::value(next))
                .filter(row_of(shelf))
                .filter(bank::Column::JudgeFrom.eq(from))
                .filter(bank::Column::Thresholds.eq(bank.thresholds.clone()))
                .exec(&transaction)
                .await?;
            if advanced.rows_affected == 0 {
                // Another node judged this page first.
                return Ok(());
            }
            for (bases, ids) in changed {
                let update = puzzle::Entity::update_many().set(with_verdict(&bases));
                update.filter(puzzle::Column::Id.is_in(ids)).exec(&transaction).await?;
            }
            transaction.commit().await
        })
        .await
    }
}

/// Holds the bank's row until the transaction ends.
pub(super) async fn lock(transaction: &DatabaseTransaction, shelf: Shelf) -> Result<Thresholds> {
    if shelf.twist.is_some() {
        let first = bank::ActiveModel {
            twist: Set(twist_name(shelf.twist)),
            tier: Set(shelf.tier.name().to_owned()),
            ..Default::default()
        };
        let insert =
            bank::Entity::insert(first).on_conflict(OnConflict::new().do_nothing().to_owned());
        insert.exec_without_returning(transaction).await?;
    }
    let row = bank::Entity::find().filter(row_of(shelf)).lock(LockType::NoKeyUpdate);
    decode(&row.one(transaction).await?.ok_or(DAMAGED)?)
}

/// Comes before locking several banks, so that no two transactions do that at once and deadlock.
pub(super) async fn take_turn(transaction: &DatabaseTransaction) -> Result<()> {
    lock(transaction, Tier::Novice.into()).await.map(drop)
}

fn row_of(shelf: Shelf) -> Expr {
    bank::Column::Twist.eq(twist_name(shelf.twist)).and(bank::Column::Tier.eq(shelf.tier.name()))
}

pub(super) fn shelf_named(twist: &str, tier: &str) -> Result<Shelf> {
    Ok(Shelf { twist: twist_named(twist)?, tier: tier.parse().map_err(|_| DAMAGED)? })
}

pub(super) async fn note_growth(
    transaction: &DatabaseTransaction,
    shelf: Shelf,
    added: u64,
) -> Result<()> {
    bank::Entity::update_many()
        .col_expr(bank::Column::MeasureIn, Expr::col(bank::Column::MeasureIn).sub(added as i64))
        .filter(row_of(shelf))
        .exec(transaction)
        .await?;
    Ok(())
}

pub(super) async fn measure_all_again(transaction: &DatabaseTransaction) -> Result<()> {
    let update = bank::Entity::update_many().col_expr(bank::Column::MeasureIn, Expr::value(0));
    update.exec(transaction).await?;
    Ok(())
}

pub(super) fn puzzles_of(shelf: Shelf) -> Select<puzzle::Entity> {
    puzzle::Entity::find()
        .filter(puzzle::Column::Twist.eq(twist_name(shelf.twist)))
        .filter(puzzle::Column::Tier.eq(shelf.tier.name()))
}

pub(super) fn with_verdict(bases: &[Basis]) -> puzzle::ActiveModel {
    let kind = if bases.is_empty() { ItemDifficulty::Standard } else { ItemDifficulty::Hard };
    puzzle::ActiveModel {
        item_difficulty: Set(kind.name().to_owned()),
        difficulty_basis: Set(names(bases)),
        ..Default::default()
    }
}

fn names(bases: &[Basis]) -> String {
    bases.iter().map(|basis| basis.name()).collect::<Vec<_>>().join(" ")
}

pub(super) fn facts(row: &puzzle::Model) -> Facts {
    Facts {
        predicted_ms: row.predicted_ms,
        techniques: row.techniques.split_whitespace().map(str::to_owned).collect(),
        late_step: row.late_step,
        bottleneck: row.bottleneck,
        observed_ms: Facts::observe(row.solves, row.log_time_sum),
    }
}

fn encode(thresholds: &Thresholds) -> String {
    serde_json::to_string(thresholds).expect("thresholds have only string keys")
}

fn decode(bank: &bank::Model) -> Result<Thresholds> {
    let Some(json) = &bank.thresholds else { return Ok(Thresholds::default()) };
    Ok(serde_json::from_str(json).map_err(|_| DAMAGED)?)
}
