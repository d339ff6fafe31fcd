//! Puzzles going into the bank and out of it.

pub mod banks;
pub mod entities;
pub mod figures;
pub mod observations;

use ninefold_engine::{GRADER_VERSION, Puzzle};
use ninefold_rules::{
    bank::{BankKey, Graded, ItemDifficulty, Thresholds},
    game::{Grade, twist::Variant},
};
use sea_orm::sea_query::{ExprTrait, Query};

use self::{
    banks::with_verdict,
    entities::puzzle::{self, Column},
};
use crate::{
    db::names::{twist_name, twist_named},
    prelude::*,
};

#[derive(Clone)]
pub struct BankPuzzle {
    pub id: i64,
    pub puzzle: Puzzle,
    pub variant: Option<Box<Variant>>,
    pub grade: Grade,
}

#[derive(Clone, Copy)]
pub enum Source {
    Generated,
    Imported,
}

impl Source {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Generated => "generated",
            Self::Imported => "imported",
        }
    }
}

impl Store {
    /// One transaction, so give it few. Skips those that the bank has, and says how many were new.
    pub async fn add_puzzles(
        &self,
        bank_key: BankKey,
        puzzles: &[Graded],
        source: Source,
        now: Millis,
    ) -> Result<u64> {
        self.transact(async |tx| insert(&tx, bank_key, puzzles, source, now, None).await).await
    }

    /// `None` if the bank had it already.
    pub async fn add_served_puzzle(
        &self,
        bank_key: BankKey,
        made: &Graded,
        now: Millis,
    ) -> Result<Option<BankPuzzle>> {
        self.transact(async |tx| {
            let one = std::slice::from_ref(made);
            if insert(&tx, bank_key, one, Source::Generated, now, Some(now)).await? == 0 {
                return tx.discard(None);
            }
            let same = Column::Givens.eq(unique_givens(&made.puzzle));
            let row = puzzle::Entity::find().filter(same).one(&tx).await?;
            row.map(read).transpose()
        })
        .await
    }

    /// Takes a puzzle that has never been served, of the preferred kind if there is one.
    pub async fn take_puzzle(
        &self,
        bank_key: BankKey,
        preference: Option<ItemDifficulty>,
        now: Millis,
    ) -> Result<Option<BankPuzzle>> {
        let taken = self.transact(async |tx| {
            let take = |kind| {
                let next = unserved(bank_key, kind)
                    .select_only()
                    .column(Column::Id)
                    .order_by_asc(Column::DrawOrder);
                let next = next
                    .limit(1)
                    .lock_with_behavior(LockType::NoKeyUpdate, LockBehavior::SkipLocked);
                // With `=`, PostgreSQL runs the subquery once.
                let is_next = Expr::col(Column::Id)
                    .eq(Expr::SubQuery(None, Box::new(next.into_query().into())));
                let update =
                    puzzle::Entity::update_many().col_expr(Column::ServedAt, Expr::value(now));
                update.filter(is_next).exec_with_returning(&tx)
            };
            let mut row = take(preference).await?.pop();
            if row.is_none() && preference.is_some() {
                row = take(None).await?.pop();
            }
            Ok(row)
        });
        // After the commit, so that a damaged puzzle is used up and does not block its bank.
        taken.await?.map(read).transpose()
    }

    /// Uses up a bounded number of the puzzles that were ready before then, and says how many.
    pub async fn retire_puzzles(&self, before: Millis) -> Result<u64> {
        let ready = puzzle::Entity::find()
            .select_only()
            .column(Column::Id)
            .filter(Column::ServedAt.is_null())
            .filter(Column::CreatedAt.lt(before))
            .limit(10 * MAX_LIST as u64);
        let update = puzzle::Entity::update_many()
            .col_expr(Column::ServedAt, Expr::value(before))
            .filter(Column::Id.in_subquery(ready.into_query()));
        self.execute(&update.into_query()).await
    }

    /// How many standard and how many hard puzzles have never been served, each counted `up_to`.
    pub async fn ready_puzzles(&self, bank_key: BankKey, up_to: u64) -> Result<[u64; 2]> {
        let count = async |kind| {
            let some =
                unserved(bank_key, Some(kind)).select_only().column(Column::Tier).limit(up_to);
            let some = some.into_query();
            let count =
                Query::select().expr(Expr::cust("count(*)")).from_subquery(some, "ready").take();
            let row = self.reader.query_one(&count).await?;
            row.map_or(Ok(0), |row| row.try_get_by_index::<i64>(0))
        };
        let standard = count(ItemDifficulty::Standard).await?;
        Ok([standard, count(ItemDifficulty::Hard).await?].map(|count| count as u64))
    }

    /// Hops along the index, where `DISTINCT` would read all of it.
    pub async fn grader_versions(&self) -> Result<Vec<String>> {
        let mut versions = Vec::<String>::new();
        loop {
            let next = puzzle::Entity::find()
                .select_only()
                .column(Column::GraderVersion)
                .filter(Column::GraderVersion.gt(versions.last().map_or("", String::as_str)))
                .order_by_asc(Column::GraderVersion);
            match next.into_tuple().one(&self.reader).await? {
                Some(version) => versions.push(version),
                None => return Ok(versions),
            }
        }
    }

    /// Each id with its puzzle, if that can be read.
    pub async fn puzzles_graded_by(
        &self,
        version: &str,
        limit: u64,
    ) -> Result<Vec<(i64, Option<BankPuzzle>)>> {
        let query = puzzle::Entity::find().filter(Column::GraderVersion.eq(version)).limit(limit);
        let rows = query.all(&self.reader).await?;
        Ok(rows.into_iter().map(|row| (row.id, read(row).ok())).collect())
    }

    /// A puzzle that no longer fits a tier, or has no grade, stays stored but in no bank.
    pub async fn replace_grades(&self, old: &str, grades: &[(i64, Option<Graded>)]) -> Result<()> {
        self.transact(async |tx| {
            banks::lock_all(&tx).await?;
            for (id, graded) in grades {
                let columns = match graded {
                    Some(graded) => {
                        let tier = graded.tier.unwrap_or(graded.band.tier());
                        let twist = graded.variant.as_ref().map(|it| it.twist);
                        grade_columns(graded, &banks::lock(&tx, BankKey { twist, tier }).await?)
                    }
                    None => puzzle::ActiveModel {
                        tier: Set(None),
                        grader_version: Set(GRADER_VERSION.to_owned()),
                        ..Default::default()
                    },
                };
                let still_old = Column::Id.eq(*id).and(Column::GraderVersion.eq(old));
                let update = puzzle::Entity::update_many().set(columns).filter(still_old);
                update.exec(&tx).await?;
            }
            banks::measure_all_again(&tx).await?;
            Ok(())
        })
        .await
    }
}

async fn insert(
    tx: &Transaction,
    bank_key: BankKey,
    puzzles: &[Graded],
    source: Source,
    now: Millis,
    served_at: Option<Millis>,
) -> Result<u64> {
    let thresholds = banks::lock(tx, bank_key).await?;
    let rows = puzzles.iter().map(|graded| puzzle::ActiveModel {
        givens: Set(unique_givens(&graded.puzzle)),
        solution: Set(graded.puzzle.solution.to_string()),
        twist: Set(twist_name(bank_key.twist)),
        rules: Set(graded.variant.as_ref().map(|it| it.rules.to_json().to_string())),
        source: Set(source.name().to_owned()),
        draw_order: Set(rand::random()),
        created_at: Set(now),
        served_at: Set(served_at),
        ..grade_columns(graded, &thresholds)
    });
    let added = puzzle::Entity::insert_many(rows)
        .on_conflict(OnConflict::new().do_nothing().to_owned())
        .exec_without_returning(tx)
        .await?;
    banks::note_growth(tx, bank_key, added).await?;
    Ok(added)
}

/// The column is unique, so a puzzle without givens has its solution after them.
fn unique_givens(Puzzle { givens, solution }: &Puzzle) -> String {
    if givens.filled() == 0 { format!("{givens} {solution}") } else { givens.to_string() }
}

fn grade_columns(graded: &Graded, thresholds: &Thresholds) -> puzzle::ActiveModel {
    puzzle::ActiveModel {
        tier: Set(graded.tier.map(|tier| tier.name().to_owned())),
        grader_version: Set(GRADER_VERSION.to_owned()),
        band: Set(graded.band.name().to_owned()),
        difficulty: Set(graded.difficulty),
        predicted_ms: Set(graded.facts.predicted_ms),
        techniques: Set(graded.facts.techniques.join(" ")),
        late_step: Set(graded.facts.late_step),
        bottleneck: Set(graded.facts.bottleneck),
        ..with_verdict(&thresholds.judge(&graded.facts))
    }
}

fn unserved(bank_key: BankKey, kind: Option<ItemDifficulty>) -> Select<puzzle::Entity> {
    let all = banks::puzzles_of(bank_key).filter(Column::ServedAt.is_null());
    match kind {
        Some(kind) => all.filter(Column::ItemDifficulty.eq(kind.name())),
        None => all,
    }
}

pub(crate) fn read(row: puzzle::Model) -> Result<BankPuzzle> {
    let damaged = CorruptLog("a puzzle cannot be read");
    let board = |text: &str| text.parse().map_err(|_| damaged);
    let mut variant = None;
    if let Some(twist) = twist_named(&row.twist)? {
        let rules = row.rules.as_deref().and_then(|json| serde_json::from_str(json).ok());
        variant = Some(Box::new(Variant { twist, rules: rules.ok_or(damaged)? }));
    }
    let givens = row.givens.split(' ').next().unwrap_or_default();
    let puzzle = Puzzle { givens: board(givens)?, solution: board(&row.solution)? };
    let puzzle::Model { id, grader_version, difficulty, predicted_ms, .. } = row;
    Ok(BankPuzzle {
        id,
        puzzle,
        variant,
        grade: Grade { grader_version, difficulty, predicted_ms },
    })
}
