//! What real solves say of a puzzle's item difficulty.

use std::collections::{BTreeMap, HashMap};

use ninefold_engine::Tier;
use ninefold_protocol::Reason;
use sea_orm::{
    ActiveValue::Set, ColumnTrait, DatabaseTransaction, EntityTrait, QueryFilter, QuerySelect,
};

use super::{
    GameKey, Result, banks,
    entities::{game, puzzle, rating_change},
    names::name,
};
use crate::rules::{Millis, skill};

/// Adds unflagged solves of one-seat games, each with its time, and judges their puzzles again.
pub(super) async fn add(
    transaction: &DatabaseTransaction,
    solves: HashMap<GameKey, Millis>,
) -> Result<()> {
    if solves.is_empty() {
        return Ok(());
    }
    let games = game::Entity::find()
        .select_only()
        .columns([game::Column::GameKey, game::Column::PuzzleId])
        .filter(game::Column::GameKey.is_in(solves.keys().copied()))
        .filter(game::Column::PuzzleId.is_not_null());
    let puzzle_of: HashMap<GameKey, i64> =
        games.into_tuple().all(transaction).await?.into_iter().collect();
    let skills = rating_change::Entity::find()
        .filter(rating_change::Column::GameKey.is_in(solves.keys().copied()))
        .filter(rating_change::Column::Reason.eq(name(Reason::Solved)));

    let mut log_times = BTreeMap::<i64, Vec<f64>>::new();
    for change in skills.all(transaction).await? {
        let Some(game) = change.game_key.filter(|it| puzzle_of.contains_key(it)) else { continue };
        let levelled_ms = skill::levelled_ms(change.before as u8, solves[&game]);
        log_times.entry(puzzle_of[&game]).or_default().push(levelled_ms.ln());
    }

    // All of them, in the order in which a regrading takes them.
    let mut thresholds = HashMap::new();
    for tier in Tier::ALL {
        thresholds.insert(tier.name(), banks::lock(transaction, tier).await?);
    }
    let puzzles =
        puzzle::Entity::find().filter(puzzle::Column::Id.is_in(log_times.keys().copied()));
    for mut row in puzzles.all(transaction).await? {
        row.solves += log_times[&row.id].len() as i64;
        row.log_time_sum += log_times[&row.id].iter().sum::<f64>();
        let bank = row.tier.as_deref().and_then(|tier| thresholds.get(tier));
        let verdict = bank.map(|bank| banks::with_verdict(&bank.judge(&banks::facts(&row))));
        let columns = puzzle::ActiveModel {
            solves: Set(row.solves),
            log_time_sum: Set(row.log_time_sum),
            ..verdict.unwrap_or_default()
        };
        puzzle::Entity::update_many()
            .set(columns)
            .filter(puzzle::Column::Id.eq(row.id))
            .exec(transaction)
            .await?;
    }
    Ok(())
}
