//! The leaderboards, which follow from the players, their ratings and their daily attempts.
//!
//! Whatever changes one of those calls [`record_results`] or [`correct`] in the same transaction.
//! That must hold the players' rows. Neither waits for any other lock, so they can neither deadlock
//! nor be held up by another game's finish. `docs/play/leaderboards.md` explains the tables.

mod audit;
mod counts;
mod guests;
mod pages;
mod passing;
mod seen;
mod sources;

use std::collections::BTreeSet;

pub use pages::{Place, Selection};
use sea_orm::{
    ActiveValue::{NotSet, Set},
    ColumnTrait, ConnectionTrait, DatabaseTransaction, EntityTrait, QueryFilter, QueryResult,
    Value,
};
pub(super) use seen::note_read;
use uuid::Uuid;

use super::{
    Result,
    entities::{standing, standing_delta},
};
use crate::rules::leaderboard::{Board, Shift};

/// The ids of the friends of the player `$2`.
const FRIENDS: &str = "SELECT friend_id FROM friendships WHERE player_id = $2 AND state = 'friend'";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    Result,
    Correction,
}

/// For `Hub::announce`, after the commit. Unannounced, it is found a second or so later.
#[derive(Debug, Default)]
pub struct BoardNews {
    pub boards: BTreeSet<Board>,
    pub notified: Vec<Uuid>,
}

/// A player's row on a board as it is stored, and as it should be.
#[derive(Clone, Copy)]
struct Mover {
    player: Uuid,
    board: Board,
    shift: Shift,
}

/// Moves the players whose game has ended, and tells those whom they pass.
pub(super) async fn record_results(
    transaction: &DatabaseTransaction,
    players: &[Uuid],
    boards: &[Board],
) -> Result<BoardNews> {
    let surveyed = sources::survey(transaction, players, Some(boards)).await?;
    apply(transaction, surveyed, Cause::Result).await
}

/// Moves the players on every board, and tells nobody: for a reset, a ban and the like.
pub(super) async fn correct(
    transaction: &DatabaseTransaction,
    players: &[Uuid],
) -> Result<BoardNews> {
    let surveyed = sources::survey(transaction, players, None).await?;
    apply(transaction, surveyed, Cause::Correction).await
}

async fn apply(
    transaction: &DatabaseTransaction,
    mut movers: Vec<Mover>,
    cause: Cause,
) -> Result<BoardNews> {
    // A line shows more than its value, so it may have changed without moving.
    let boards = movers.iter().map(|mover| mover.board).collect();
    let mut news = BoardNews { boards, notified: Vec::new() };
    movers.retain(|mover| mover.shift.from != mover.shift.to);
    for movers in movers.chunk_by(|one, other| one.board == other.board) {
        write(transaction, movers).await?;
        if cause == Cause::Result {
            news.notified.extend(passing::tell_the_passed(transaction, movers).await?);
        }
    }
    Ok(news)
}

/// The movers are all on one board.
async fn write(transaction: &DatabaseTransaction, movers: &[Mover]) -> Result<()> {
    let board = movers[0].board.name();
    let changes = movers.iter().flat_map(|it| [(it.shift.from, -1), (it.shift.to, 1)]);
    let deltas = changes.filter_map(|(key, players)| {
        Some(standing_delta::ActiveModel {
            serial: NotSet,
            board: Set(board.clone()),
            sort_key: Set(key?),
            players: Set(players),
        })
    });
    let deltas: Vec<_> = deltas.collect();
    standing_delta::Entity::insert_many(deltas).exec_without_returning(transaction).await?;

    let (mut leaving, mut rows, mut values) = (Vec::new(), Vec::new(), vec![board.clone().into()]);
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
            .filter(standing::Column::Board.eq(board))
            .filter(standing::Column::PlayerId.is_in(leaving));
        delete.exec(transaction).await?;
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
        query(transaction, upsert, values).await?;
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
    Ok(super::list::query(database, sql, values).await?)
}
