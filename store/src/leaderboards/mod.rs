//! The leaderboards, which follow from the players, their ratings and their daily attempts.
//!
//! Whatever changes one of those calls [`on_finish`] or [`correct`] in the same transaction.
//! That must hold the players' rows. Neither waits for any other lock, so they can neither deadlock
//! nor be held up by another game's finish. `docs/develop/internals.md` explains the tables.

mod audit;
mod counts;
pub mod entities;
mod guests;
mod pages;
mod passing;
mod seen;
mod sources;

use std::collections::BTreeSet;

use ninefold_rules::{
    daily::day,
    ratings::leaderboard::{LeaderboardId, Shift},
};
use sea_orm::{QueryResult, Value};

use self::entities::{standing, standing_delta};
use crate::{games::finish::Finish, prelude::*};

pub use pages::{Place, Selection};
pub(crate) use seen::note_read;

/// The ids of the friends of the player `$2`.
const FRIENDS: &str = "SELECT friend_id FROM friendships WHERE player_id = $2 AND state = 'friend'";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    Result,
    Correction,
}

/// For `Leaderboards::announce`, after the commit. Unannounced, it is found a second or so later.
#[derive(Debug, Default)]
pub struct Changes {
    pub leaderboards: BTreeSet<LeaderboardId>,
    pub notified: Vec<Uuid>,
}

/// A player's row on a leaderboard as it is stored, and as it should be.
#[derive(Clone, Copy)]
struct Mover {
    player: Uuid,
    leaderboard: LeaderboardId,
    shift: Shift,
}

/// Moves the players whose seats have ended, and tells those whom they pass.
pub(crate) async fn on_finish(tx: &Transaction, finish: &Finish<'_>) -> Result<Changes> {
    let header = finish.header;
    let of_day = if header.variant.is_some() { LeaderboardId::Twist } else { LeaderboardId::Daily };
    let mut moved =
        Vec::from_iter(day::read(&header.date).filter(|_| header.is_daily()).map(of_day));
    moved.extend(header.moves_skill().then_some(LeaderboardId::Skill));
    moved.extend(header.rated.then_some(LeaderboardId::Duel));
    let players: Vec<_> = finish.played().map(|(player, ..)| player).collect();
    let surveyed = sources::survey(tx, &players, Some(&moved)).await?;
    apply(tx, surveyed, Cause::Result).await
}

/// Moves the players on every leaderboard, and tells nobody: for a reset, a ban and the like.
pub(crate) async fn correct(tx: &Transaction, players: &[Uuid]) -> Result<Changes> {
    let surveyed = sources::survey(tx, players, None).await?;
    apply(tx, surveyed, Cause::Correction).await
}

async fn apply(tx: &Transaction, mut movers: Vec<Mover>, cause: Cause) -> Result<Changes> {
    // A line shows more than its value, so it may have changed without moving.
    let leaderboards = movers.iter().map(|mover| mover.leaderboard).collect();
    let mut changes = Changes { leaderboards, notified: Vec::new() };
    movers.retain(|mover| mover.shift.from != mover.shift.to);
    for movers in movers.chunk_by(|one, other| one.leaderboard == other.leaderboard) {
        write(tx, movers).await?;
        if cause == Cause::Result {
            changes.notified.extend(passing::tell_the_passed(tx, movers).await?);
        }
    }
    Ok(changes)
}

/// The movers are all on one leaderboard.
async fn write(tx: &Transaction, movers: &[Mover]) -> Result<()> {
    let leaderboard = movers[0].leaderboard.name();
    let changes = movers.iter().flat_map(|it| [(it.shift.from, -1), (it.shift.to, 1)]);
    let deltas = changes.filter_map(|(key, players)| {
        Some(standing_delta::ActiveModel {
            serial: NotSet,
            leaderboard: Set(leaderboard.clone()),
            sort_key: Set(key?),
            players: Set(players),
        })
    });
    let deltas: Vec<_> = deltas.collect();
    standing_delta::Entity::insert_many(deltas).exec_without_returning(tx).await?;

    let (mut leaving, mut rows, mut values) =
        (Vec::new(), Vec::new(), vec![leaderboard.clone().into()]);
    for mover in movers {
        match mover.shift.to {
            Some(key) => {
                rows.push(format!("({})", bind(&mut values, [mover.player.into(), key.into()])))
            }
            None => leaving.push(mover.player),
        }
    }
    if !leaving.is_empty() {
        let delete = standing::Entity::delete_many()
            .filter(standing::Column::Leaderboard.eq(leaderboard))
            .filter(standing::Column::PlayerId.is_in(leaving));
        delete.exec(tx).await?;
    }
    if !rows.is_empty() {
        let (rows, ahead) = (rows.join(", "), counts::ahead("moved.column2"));
        // Without a `WHERE`, SQLite would read `ON CONFLICT` as the start of a join.
        let upsert = format!(
            "INSERT INTO standings (player_id, board, sort_key, seen_rank)
             SELECT column1, $1, column2, 1 + {ahead} FROM (VALUES {rows}) AS moved WHERE TRUE
             ON CONFLICT (player_id, board)
             DO UPDATE SET sort_key = excluded.sort_key, seen_rank = excluded.seen_rank"
        );
        query(tx, upsert, values).await?;
    }
    Ok(())
}

/// Adds values to a statement's, and gives their placeholders.
fn bind(values: &mut Vec<Value>, more: impl IntoIterator<Item = Value>) -> String {
    let first = values.len() + 1;
    values.extend(more);
    (first..=values.len()).map(|number| format!("${number}")).collect::<Vec<_>>().join(", ")
}

async fn query(
    database: &impl ConnectionTrait,
    sql: String,
    values: Vec<Value>,
) -> Result<Vec<QueryResult>> {
    Ok(list::query(database, sql, values).await?)
}
