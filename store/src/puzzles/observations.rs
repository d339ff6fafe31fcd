//! What real solves say of a puzzle's item difficulty.

use std::collections::{BTreeMap, HashMap};

use ninefold_protocol::Reason;
use ninefold_rules::ratings::skill;

use super::{banks, entities::puzzle};
use crate::{
    games::entities::game,
    prelude::*,
    ratings::entities::{rating, rating_change},
};

/// Adds unflagged solves of one-seat games, each with its player and time, and judges their puzzles again.
pub(crate) async fn add(tx: &Transaction, solves: HashMap<GameKey, (Uuid, Millis)>) -> Result<()> {
    if solves.is_empty() {
        return Ok(());
    }
    let games = game::Entity::find()
        .select_only()
        .columns([game::Column::GameKey, game::Column::PuzzleId])
        .filter(game::Column::GameKey.is_in(solves.keys().copied()))
        .filter(game::Column::PuzzleId.is_not_null());
    let puzzle_of: HashMap<GameKey, i64> = games.into_tuple().all(tx).await?.into_iter().collect();
    let skills = rating_change::Entity::find()
        .filter(rating_change::Column::GameKey.is_in(solves.keys().copied()))
        .filter(rating_change::Column::Reason.eq(name(Reason::Solved)));
    let skills = skills.all(tx).await?;
    // A twist moves no skill, so its solver has the same skill after it as before.
    let ratings = rating::Entity::find()
        .filter(rating::Column::PlayerId.is_in(solves.values().map(|solve| solve.0)));
    let ratings = ratings.all(tx).await?;

    let mut log_times = BTreeMap::<i64, Vec<f64>>::new();
    for (game, puzzle) in puzzle_of {
        let (player, elapsed_ms) = solves[&game];
        let before = skills.iter().find(|it| it.game_key == Some(game)).map(|it| it.before as u8);
        let current =
            || ratings.iter().find(|it| it.player_id == player).map_or(0, |it| it.skill());
        let levelled_ms = skill::levelled_ms(before.unwrap_or_else(current), elapsed_ms);
        log_times.entry(puzzle).or_default().push(levelled_ms.ln());
    }

    banks::lock_all(tx).await?;
    let puzzles =
        puzzle::Entity::find().filter(puzzle::Column::Id.is_in(log_times.keys().copied()));
    for mut row in puzzles.all(tx).await? {
        row.solves += log_times[&row.id].len() as i64;
        row.log_time_sum += log_times[&row.id].iter().sum::<f64>();
        let mut verdict = None;
        if let Some(tier) = &row.tier {
            let bank = banks::lock(tx, banks::bank_key_named(&row.twist, tier)?).await?;
            verdict = Some(banks::with_verdict(&bank.judge(&banks::facts(&row))));
        }
        let columns = puzzle::ActiveModel {
            solves: Set(row.solves),
            log_time_sum: Set(row.log_time_sum),
            ..verdict.unwrap_or_default()
        };
        puzzle::Entity::update_many()
            .set(columns)
            .filter(puzzle::Column::Id.eq(row.id))
            .exec(tx)
            .await?;
    }
    Ok(())
}
