//! The row that each change of a player's value leaves, from which it follows who was passed.

use std::sync::atomic::Ordering::Relaxed;

use ninefold_rules::ratings::leaderboard::SortKey;

use super::{
    FRIENDS,
    entities::rank_move::{Column, Entity},
    pages::rows_of,
    query,
};
use crate::{db::list::Kind, prelude::*};

pub use super::entities::rank_move::Model as RankMove;

pub(super) const LAST: &str = "(SELECT coalesce(max(serial), 0) FROM rank_moves)";
/// A fall whose cause is older than these is told without a name.
const KEPT: i64 = 200_000;
/// Of those who are away, so many get a webhook for one climb, and so do the climber's friends.
const NEAREST: usize = 50;

impl RankMove {
    pub fn passes(&self, leaderboard: &str, key: SortKey) -> bool {
        self.to_key < key && key <= self.from_key && self.leaderboard == leaderboard
    }
}

impl Store {
    pub async fn last_rank_move(&self) -> Result<i64> {
        let rows = query(&self.reader, format!("SELECT {LAST}"), Vec::new()).await?;
        Ok(rows.first().map_or(Ok(0), |row| row.try_get_by_index(0))?)
    }

    /// A bounded number of those after a serial, and those of `earlier` that exist by now, in order.
    pub async fn rank_moves(&self, after: i64, earlier: &[i64]) -> Result<Vec<RankMove>> {
        let earlier_ones = list::table(self.backend(), &[("serial", Kind::Integer)]);
        let sql = format!(
            "SELECT * FROM (SELECT * FROM rank_moves WHERE serial > $2 ORDER BY serial LIMIT 2000) AS new
             UNION ALL SELECT rank_moves.* FROM ({earlier_ones}) AS earlier JOIN rank_moves USING (serial)
             ORDER BY serial"
        );
        let values = [list::of(earlier.iter().map(|it| [it])), after.into()];
        let statement = sea_orm::Statement::from_sql_and_values(self.backend(), sql, values);
        Ok(Entity::find().from_raw_sql(statement).all(&self.reader).await?)
    }

    /// A bounded number of moves that await their webhooks or pushes, and the players whom they concern.
    pub async fn moves_for_webhooks(&self) -> Result<(Vec<i64>, Vec<Uuid>)> {
        let waiting =
            Entity::find().filter(Expr::cust("awaits_webhooks")).order_by_asc(Column::Serial);
        let moves = waiting.limit(100).all(&self.reader).await?;
        let nearest = if self.webhooks_on.load(Relaxed) { NEAREST } else { 0 };
        let passed = "sort_key > $3 AND sort_key <= $4";
        let sql = format!(
            "SELECT player_id FROM (
               SELECT player_id FROM standings WHERE board = $1 AND {passed}
               ORDER BY sort_key, player_id LIMIT {nearest}) AS nearest
             UNION SELECT player_id FROM ({}) AS friends WHERE {passed}",
            rows_of(FRIENDS)
        );
        let mut players = Vec::from_iter(moves.iter().map(|it| it.player_id));
        for it in moves.iter().filter(|it| it.to_key < it.from_key) {
            let values = vec![
                (&it.leaderboard).into(),
                it.player_id.into(),
                it.to_key.into(),
                it.from_key.into(),
            ];
            for row in query(&self.reader, sql.clone(), values).await? {
                players.push(row.try_get_by_index(0)?);
            }
        }
        players.sort_unstable();
        players.dedup();
        Ok((moves.iter().map(|it| it.serial).collect(), players))
    }

    pub async fn end_wait_for_webhooks(&self, moves: &[i64]) -> Result<()> {
        let update = Entity::update_many()
            .col_expr(Column::AwaitsWebhooks, Expr::value(false))
            .filter(Column::Serial.is_in(moves.iter().copied()));
        self.execute(&update.into_query()).await.map(drop)
    }

    /// Deletes a bounded number, and says how many.
    pub async fn delete_old_rank_moves(&self) -> Result<u64> {
        let oldest_kept = self.last_rank_move().await? - KEPT;
        if oldest_kept <= 0 {
            return Ok(0);
        }
        let old = Entity::find()
            .select_only()
            .column(Column::Serial)
            .filter(Column::Serial.lte(oldest_kept));
        let old = old
            .limit(MAX_LIST as u64)
            .lock_with_behavior(LockType::Update, LockBehavior::SkipLocked);
        self.execute(
            &Entity::delete_many()
                .filter(Column::Serial.in_subquery(old.into_query()))
                .into_query(),
        )
        .await
    }
}
