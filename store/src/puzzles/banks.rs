//! Each bank's thresholds, and the verdicts that follow from them.
//!
//! Whoever writes a verdict holds the bank's row, so none is written under thresholds that have
//! been replaced.

use std::collections::BTreeMap;

use ninefold_engine::Tier;
use ninefold_rules::bank::{BankKey, Basis, Facts, ItemDifficulty, Thresholds};
use sea_orm::sea_query::ExprTrait;

use super::entities::{bank, puzzle};
use crate::{
    db::names::{twist_name, twist_named},
    prelude::*,
};

/// Puts a quartile within about one percentage point, however large the bank.
const SAMPLE: u64 = 2000;
/// Measuring again only after growth by an eighth keeps the work per added puzzle constant.
const GROWTH_DIVISOR: u64 = 8;
const DAMAGED: CorruptLog = CorruptLog("a bank's thresholds cannot be read");

impl Store {
    /// Takes one small step for each bank whose thresholds or verdicts are out of date. False when
    /// none is.
    pub async fn review_banks(&self) -> Result<bool> {
        let due = bank::Entity::find()
            .filter(bank::Column::JudgeFrom.is_not_null().or(bank::Column::MeasureIn.lte(0)));
        let banks = due.all(&self.reader).await?;
        for bank in &banks {
            let bank_key = bank_key_named(&bank.twist, &bank.tier)?;
            match bank.judge_from {
                Some(from) => self.judge_page(bank_key, bank, from).await?,
                None => self.measure(bank_key, bank).await?,
            }
        }
        Ok(!banks.is_empty())
    }

    /// The classic banks, and then those of the twists that have had a puzzle.
    pub async fn bank_keys(&self) -> Result<Vec<BankKey>> {
        let banks = bank::Entity::find().all(&self.reader).await?;
        let bank_keys = banks.iter().map(|bank| bank_key_named(&bank.twist, &bank.tier));
        let mut bank_keys = bank_keys.collect::<Result<Vec<_>>>()?;
        bank_keys.sort_unstable();
        Ok(bank_keys)
    }

    /// The puzzles of a bank from a place in the draw order, and the place of the next page.
    pub(crate) async fn bank_page(
        &self,
        bank_key: BankKey,
        from: i64,
        limit: u64,
    ) -> Result<(Vec<puzzle::Model>, Option<i64>)> {
        let page = puzzles_of(bank_key)
            .filter(puzzle::Column::DrawOrder.gte(from))
            .order_by_asc(puzzle::Column::DrawOrder)
            .limit(limit + 1);
        let mut rows = page.all(&self.reader).await?;
        let next = if rows.len() as u64 > limit { rows.pop() } else { None };
        Ok((rows, next.map(|row| row.draw_order)))
    }

    async fn measure(&self, bank_key: BankKey, before: &bank::Model) -> Result<()> {
        let count = puzzles_of(bank_key).select_only().column(puzzle::Column::Tier);
        let size = count.count(&self.reader).await?;
        let (sample, _) = self.bank_page(bank_key, i64::MIN, SAMPLE).await?;
        let thresholds = Thresholds::of(&sample.iter().map(facts).collect::<Vec<_>>());
        // Added to what is stored, so that puzzles that came in meanwhile still count.
        let wait = (size / GROWTH_DIVISOR + 1) as i64 - before.measure_in;
        let update = bank::Entity::update_many()
            .col_expr(bank::Column::Thresholds, Expr::value(encode(&thresholds)))
            .col_expr(bank::Column::MeasureIn, Expr::col(bank::Column::MeasureIn).add(wait))
            .col_expr(bank::Column::JudgeFrom, Expr::value(i64::MIN))
            .filter(row_of(bank_key))
            .filter(bank::Column::MeasureIn.lte(0));
        self.execute(&update.into_query()).await.map(drop)
    }

    async fn judge_page(&self, bank_key: BankKey, bank: &bank::Model, from: i64) -> Result<()> {
        let thresholds = decode(bank)?;
        let (rows, next) = self.bank_page(bank_key, from, MAX_LIST as u64).await?;
        let mut changed = BTreeMap::<Vec<Basis>, Vec<i64>>::new();
        for row in rows {
            let bases = thresholds.judge(&facts(&row));
            if names(&bases) != row.difficulty_basis {
                changed.entry(bases).or_default().push(row.id);
            }
        }
        self.transact(async |tx| {
            let advanced = bank::Entity::update_many()
                .col_expr(bank::Column::JudgeFrom, Expr::value(next))
                .filter(row_of(bank_key))
                .filter(bank::Column::JudgeFrom.eq(from))
                .filter(bank::Column::Thresholds.eq(bank.thresholds.clone()))
                .exec(&tx)
                .await?;
            if advanced.rows_affected == 0 {
                // Another node judged this page first.
                return Ok(());
            }
            for (bases, ids) in &changed {
                let update = puzzle::Entity::update_many().set(with_verdict(bases));
                update.filter(puzzle::Column::Id.is_in(ids.clone())).exec(&tx).await?;
            }
            Ok(())
        })
        .await
    }
}

/// Holds the bank's row until the transaction ends.
pub(crate) async fn lock(tx: &Transaction, bank_key: BankKey) -> Result<Thresholds> {
    if bank_key.twist.is_some() {
        let first = bank::ActiveModel {
            twist: Set(twist_name(bank_key.twist)),
            tier: Set(bank_key.tier.name().to_owned()),
            ..Default::default()
        };
        let insert =
            bank::Entity::insert(first).on_conflict(OnConflict::new().do_nothing().to_owned());
        insert.exec_without_returning(tx).await?;
    }
    let row = bank::Entity::find().filter(row_of(bank_key)).lock(LockType::NoKeyUpdate);
    decode(&row.one(tx).await?.ok_or(DAMAGED)?)
}

/// Comes before locking several banks, so that no two transactions do that at once and deadlock.
pub(crate) async fn lock_all(tx: &Transaction) -> Result<()> {
    lock(tx, Tier::Novice.into()).await.map(drop)
}

fn row_of(bank_key: BankKey) -> Expr {
    bank::Column::Twist
        .eq(twist_name(bank_key.twist))
        .and(bank::Column::Tier.eq(bank_key.tier.name()))
}

pub(crate) fn bank_key_named(twist: &str, tier: &str) -> Result<BankKey> {
    Ok(BankKey { twist: twist_named(twist)?, tier: tier.parse().map_err(|_| DAMAGED)? })
}

pub(crate) async fn note_growth(tx: &Transaction, bank_key: BankKey, added: u64) -> Result<()> {
    bank::Entity::update_many()
        .col_expr(bank::Column::MeasureIn, Expr::col(bank::Column::MeasureIn).sub(added as i64))
        .filter(row_of(bank_key))
        .exec(tx)
        .await?;
    Ok(())
}

pub(crate) async fn measure_all_again(tx: &Transaction) -> Result<()> {
    let update = bank::Entity::update_many().col_expr(bank::Column::MeasureIn, Expr::value(0));
    update.exec(tx).await?;
    Ok(())
}

pub(crate) fn puzzles_of(bank_key: BankKey) -> Select<puzzle::Entity> {
    puzzle::Entity::find()
        .filter(puzzle::Column::Twist.eq(twist_name(bank_key.twist)))
        .filter(puzzle::Column::Tier.eq(bank_key.tier.name()))
}

pub(crate) fn with_verdict(bases: &[Basis]) -> puzzle::ActiveModel {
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

pub(crate) fn facts(row: &puzzle::Model) -> Facts {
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
