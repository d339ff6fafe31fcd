//! How many players are ahead of a key, without counting them.
//!
//! Keys are counted in buckets of 1, 32, 32² and so on, so those below any key are the sum of at
//! most 31 buckets of each size. Every finish would want the largest buckets, so a finish only
//! inserts deltas. Readers add those on, and a background task folds them in.
//!
//! In each piece of SQL here, `$1` is the leaderboard's name.

use ninefold_rules::ratings::leaderboard::KEY_BITS;

use super::entities::standing_delta;
use crate::prelude::*;

const BITS_PER_LEVEL: u32 = 5;
const DELTAS_PER_FOLD: u64 = 1_000;

/// A table whose `column1` is the shift of each size of bucket.
pub fn levels() -> String {
    let shifts = (0..KEY_BITS).step_by(BITS_PER_LEVEL as usize).map(|shift| format!("({shift})"));
    format!("(VALUES {}) AS levels", shifts.collect::<Vec<_>>().join(", "))
}

/// The number of players with a lower key than the expression `key`.
pub fn ahead(key: &str) -> String {
    ahead_on("$1", key)
}

pub fn ahead_on(leaderboard: &str, key: &str) -> String {
    let bucket = format!("(({key}) >> levels.column1)");
    format!(
        "((SELECT CAST(coalesce(sum((
             SELECT sum(counts.players) FROM standing_counts AS counts
             WHERE counts.board = {leaderboard} AND counts.shift = levels.column1 AND counts.bucket < {bucket}
             AND counts.bucket >= (({bucket} >> {BITS_PER_LEVEL}) << {BITS_PER_LEVEL})
           )), 0) AS bigint) FROM {levels})
          + (SELECT coalesce(sum(deltas.players), 0) FROM standing_deltas AS deltas
             WHERE deltas.board = {leaderboard} AND deltas.sort_key < {key}))",
        levels = levels()
    )
}

pub fn total() -> String {
    format!(
        "((SELECT coalesce(sum(players), 0) FROM standing_counts WHERE board = $1 AND shift = {})
          + (SELECT coalesce(sum(players), 0) FROM standing_deltas WHERE board = $1))",
        KEY_BITS - BITS_PER_LEVEL
    )
}

/// Ranks `rows`, a query that has `sort_key`, each by itself.
pub fn rank_each(rows: &str) -> String {
    format!("SELECT picked.*, 1 + {} AS rank FROM ({rows}) AS picked", ahead("picked.sort_key"))
}

/// As [`rank_each`], for rows that follow one another on the leaderboard. It counts only twice.
pub fn rank_run(rows: &str) -> String {
    format!(
        "WITH picked AS MATERIALIZED ({rows}),
         head AS MATERIALIZED (
           SELECT sort_key, count(*) AS tied FROM picked GROUP BY sort_key ORDER BY sort_key LIMIT 1)
         SELECT picked.*, CASE
           WHEN sort_key = (SELECT sort_key FROM head) THEN (SELECT 1 + {} FROM head)
           ELSE (SELECT {} - tied FROM head) + rank() OVER (ORDER BY sort_key)
         END AS rank FROM picked",
        ahead("head.sort_key"),
        ahead("head.sort_key + 1")
    )
}

impl Store {
    /// Moves a bounded number of deltas into the counts, and says whether to go on at once.
    pub async fn fold_standing_deltas(&self) -> Result<bool> {
        let count = standing_delta::Entity::find().count(&self.reader);
        let waiting = count.await?;
        let is_behind = waiting > DELTAS_PER_FOLD;
        if waiting == 0 {
            return Ok(false);
        }
        let oldest = format!("standing_deltas ORDER BY serial LIMIT {DELTAS_PER_FOLD}");
        let delete =
            format!("DELETE FROM standing_deltas WHERE serial IN (SELECT serial FROM {oldest})");
        let add = format!(
            "INSERT INTO standing_counts (board, shift, bucket, players)
             SELECT board, column1, sort_key >> column1, sum(players) FROM taken, {}
             GROUP BY 1, 2, 3 HAVING sum(players) <> 0
             ON CONFLICT (board, shift, bucket)
             DO UPDATE SET players = standing_counts.players + excluded.players",
            levels()
        );
        if self.backend() == DbBackend::Postgres {
            // One statement, so that a node cannot freeze while it holds the counts.
            let lock = "(SELECT pg_try_advisory_xact_lock(9, 21))";
            let sql = format!("WITH taken AS ({delete} AND {lock} RETURNING *) {add}");
            let folded = self
                .write(Box::pin(async { Ok(self.writer.get().execute_unprepared(&sql).await?) }));
            return Ok(folded.await?.rows_affected() > 0 && is_behind);
        }
        let sql = format!("WITH taken AS (SELECT * FROM {oldest}) {add}; {delete}");
        self.transact(async |tx| Ok(tx.execute_unprepared(&sql).await.map(|_| is_behind)?)).await
    }
}
