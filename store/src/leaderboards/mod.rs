//! The leaderboards, which follow from the players, their ratings and their daily attempts.
//!
//! Whatever changes one of those calls [`on_finish`] or [`correct`] in the same transaction.
//! That must hold the players' rows. Neither waits for any other lock, so they can neither deadlock
//! nor be held up by another game's finish. `docs/develop/internals.md` explains the tables.

mod audit;
mod counts;
pub mod entities;
mod guests;
mod moves;
mod pages;
mod review;
mod sources;

use std::collections::BTreeSet;

use ninefold_rules::{
    daily::day,
    ratings::leaderboard::{LeaderboardId, Shift, WORST_KEY},
};
use sea_orm::{QueryResult, Value};

use self::entities::standing;
use crate::{db::list::Kind, games::finish::Finish, prelude::*};

pub use moves::RankMove;
pub use pages::{Place, Selection};
pub use review::{Position, Review};

/// The ids of the friends of the player `$2`.
const FRIENDS: &str = "SELECT friend_id FROM friendships WHERE player_id = $2 AND state = 'friend'";

const A_FRIEND_TAKES_PUSHES: &str = "EXISTS (
    SELECT 1 FROM friendships JOIN push_subscriptions ON push_subscriptions.player_id = friend_id
    WHERE friendships.player_id = moved.player_id AND state = 'friend')";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    Result,
    Correction,
}

/// For `Leaderboards::announce`, after the commit. Unannounced, it is found a second or so later.
#[derive(Debug, Default)]
pub struct Changes {
    pub leaderboards: BTreeSet<LeaderboardId>,
}

/// A player's row on a leaderboard as it is stored, and as it should be.
#[derive(Clone, Copy)]
struct Mover {
    player: Uuid,
    leaderboard: LeaderboardId,
    shift: Shift,
}

/// Moves the players whose seats have ended. Who was passed is worked out after the commit.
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

/// Moves the players on every leaderboard, and passes nobody: for a reset, a ban and the like.
pub(crate) async fn correct(tx: &Transaction, players: &[Uuid]) -> Result<Changes> {
    let surveyed = sources::survey(tx, players, None).await?;
    apply(tx, surveyed, Cause::Correction).await
}

async fn apply(tx: &Transaction, mut movers: Vec<Mover>, cause: Cause) -> Result<Changes> {
    // A line shows more than its value, so it may have changed without moving.
    let leaderboards = movers.iter().map(|mover| mover.leaderboard).collect();
    movers.retain(|mover| mover.shift.from != mover.shift.to);
    if !movers.is_empty() {
        write(tx, &movers, cause).await?;
    }
    Ok(Changes { leaderboards })
}

async fn write(tx: &Transaction, movers: &[Mover], cause: Cause) -> Result<()> {
    let rows = list::of(movers.iter().map(|&Mover { player, leaderboard, shift }| {
        let passes = cause == Cause::Result;
        let is_passed =
            |it: &&Mover| passes && it.leaderboard == leaderboard && shift.passes(it.shift);
        let passed_up_to = if passes { shift.from.or(Some(WORST_KEY)) } else { shift.to };
        let rival = movers.iter().find(is_passed).map(|it| it.player);
        (leaderboard.name(), player, shift.from, shift.to, passed_up_to, rival)
    }));
    let columns = [
        ("board", Kind::Text),
        ("player_id", Kind::Uuid),
        ("was", Kind::Integer),
        ("key", Kind::Integer),
        ("passed_up_to", Kind::Integer),
        ("rival_id", Kind::Uuid),
    ];
    let moved = format!("({}) AS moved", list::table(tx.get_database_backend(), &columns));
    let seen = match cause {
        Cause::Result => "seen_key = coalesce(standings.seen_key, standings.sort_key)",
        Cause::Correction => "seen_key = NULL, seen_rank = NULL, seen_move = excluded.seen_move",
    };
    let awaits_webhooks = match cause {
        Cause::Correction => "FALSE",
        Cause::Result if tx.has_webhooks() => "TRUE",
        Cause::Result => A_FRIEND_TAKES_PUSHES,
    };
    for sql in [
        format!(
            "INSERT INTO standing_deltas (board, sort_key, players)
             SELECT board, was, -1 FROM {moved} WHERE was IS NOT NULL
             UNION ALL SELECT board, key, 1 FROM {moved} WHERE key IS NOT NULL"
        ),
        format!(
            "INSERT INTO rank_moves (board, player_id, from_key, to_key, rival_id, awaits_webhooks)
             SELECT board, player_id, passed_up_to, key, rival_id, {awaits_webhooks}
             FROM {moved} WHERE key IS NOT NULL"
        ),
        // After the moves, so that a newcomer is not passed by one who came with them.
        format!(
            "INSERT INTO standings (player_id, board, sort_key, seen_move)
             SELECT player_id, board, key, {} FROM {moved} WHERE key IS NOT NULL
             ON CONFLICT (player_id, board) DO UPDATE SET sort_key = excluded.sort_key, {seen}",
            moves::LAST
        ),
    ] {
        tx.defer_sql(sql, vec![rows.clone()]).await?;
    }
    for leaver in movers.iter().filter(|it| it.shift.to.is_none()) {
        let delete = standing::Entity::delete_by_id((leaver.player, leaver.leaderboard.name()));
        tx.defer(&delete.into_query()).await?;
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
