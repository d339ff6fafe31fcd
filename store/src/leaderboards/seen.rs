//! The rank that a player last learned of, which shows a fall that no finish told them about.

use std::collections::{BTreeMap, HashMap};

use ninefold_rules::ratings::leaderboard::LeaderboardId;
use sea_orm::UpdateMany;

use super::{
    entities::standing::{Column, Entity, Model},
    passing::{self, Fall, KEY_PREFIX},
};
use crate::{
    db::list::Kind,
    notices::{self, entities::notice},
    prelude::*,
};

/// Names sort as skill, duel, and then dates, so this takes in the player's last two days at least.
const LEADERBOARDS_COMPARED: u64 = 6;

impl Store {
    /// Leaves a notice for each leaderboard on which the player has fallen unawares, and takes back
    /// one whose rank they have regained. Says if it did either.
    pub async fn compare_ranks(&self, player: Uuid, now: Millis) -> Result<bool> {
        let rows = Entity::find()
            .filter(Column::PlayerId.eq(player))
            .order_by_desc(Column::Leaderboard)
            .limit(LEADERBOARDS_COMPARED);
        let (rows, mut notified) = (rows.all(&self.reader).await?, false);
        if rows.is_empty() {
            return Ok(false);
        }
        let unread = notice::Entity::find().filter(notice::Column::PlayerId.eq(player));
        let unread = unread.all(&self.reader).await?;
        for row in rows {
            let is_recent = |leaderboard: &LeaderboardId| {
                passing::expiry(*leaderboard).is_none_or(|it| it > now)
            };
            let Some(leaderboard) = LeaderboardId::named(&row.leaderboard).filter(is_recent) else {
                continue;
            };
            let Some(rank) = self.rank(leaderboard, player).await? else { continue };
            let key = passing::notice_key(leaderboard);
            let mut falls =
                unread.iter().filter(|it| it.key == key).filter_map(|it| ranks(&it.body));
            if falls.any(|it| rank as i64 <= it.old_rank) {
                self.transact(async |tx| notices::withdraw(&tx, &[player], &key).await).await?;
                notified = true;
            }
            if row.seen_rank != Some(rank as i64) {
                notified |=
                    self.transact(async |tx| see_rank(&tx, leaderboard, &row, rank).await).await?;
            }
        }
        Ok(notified)
    }
}

async fn see_rank(
    tx: &Transaction,
    leaderboard: LeaderboardId,
    row: &Model,
    rank: u64,
) -> Result<bool> {
    // If it has changed since it was read, another device or a finish has seen to it.
    let as_read = row.seen_rank.map_or(Column::SeenRank.is_null(), |it| Column::SeenRank.eq(it));
    let update = set_seen(row.player_id, &row.leaderboard, rank as i64)
        .filter(as_read)
        .filter(Column::SortKey.eq(row.sort_key));
    let is_ours = update.exec(tx).await?.rows_affected > 0;
    let old_rank = row.seen_rank.map_or(rank, |seen| seen as u64);
    let mut is_new = is_ours && rank > old_rank;
    if is_new {
        let unread = notice::Entity::find()
            .filter(notice::Column::PlayerId.eq(row.player_id))
            .filter(notice::Column::Key.eq(passing::notice_key(leaderboard)));
        let unread = unread.all(tx).await?;
        is_new = unread.iter().filter_map(|it| new_rank(&it.body)).all(|told| rank as i64 > told);
    }
    if is_new {
        let fall = Fall { by: None, old_rank, new_rank: rank };
        passing::put(tx, leaderboard, &HashMap::from([(row.player_id, fall)])).await?;
    }
    Ok(is_new)
}

/// A fall that has been read is not found again at the next connection.
///
/// Takes each notice's player, key and body. A row that is locked is getting a newer rank.
pub async fn note_read(tx: &Transaction, notices: &[(Uuid, String, String)]) -> Result<()> {
    let mut told = BTreeMap::new();
    for (player, key, body) in notices {
        if let Some((leaderboard, rank)) = key.strip_prefix(KEY_PREFIX).zip(new_rank(body)) {
            told.entry((player, leaderboard)).and_modify(|it| *it = rank.max(*it)).or_insert(rank);
        }
    }
    if told.is_empty() {
        return Ok(());
    }
    let backend = tx.get_database_backend();
    let columns = [("player_id", Kind::Uuid), ("board", Kind::Text), ("rank", Kind::Integer)];
    let mut rows = list::table(backend, &columns);
    if backend == DbBackend::Postgres {
        rows = format!(
            "SELECT listed.* FROM ({rows}) AS listed JOIN standings AS free USING (player_id, board)
             FOR NO KEY UPDATE OF free SKIP LOCKED"
        );
    }
    let sql = format!(
        "UPDATE standings SET seen_rank = told.rank FROM ({rows}) AS told
         WHERE standings.player_id = told.player_id AND standings.board = told.board
         AND seen_rank < told.rank"
    );
    let told = told.into_iter().map(|((player, leaderboard), rank)| (player, leaderboard, rank));
    list::query(tx, sql, [list::of(told)]).await?;
    Ok(())
}

fn set_seen(player: Uuid, leaderboard: &str, rank: i64) -> UpdateMany<Entity> {
    Entity::update_many()
        .col_expr(Column::SeenRank, Expr::value(rank))
        .filter(Column::PlayerId.eq(player))
        .filter(Column::Leaderboard.eq(leaderboard))
}

#[derive(serde::Deserialize)]
struct Ranks {
    old_rank: i64,
    new_rank: i64,
}

fn ranks(body: &str) -> Option<Ranks> {
    serde_json::from_str(body).ok()
}

fn new_rank(body: &str) -> Option<i64> {
    ranks(body).map(|it| it.new_rank)
}
