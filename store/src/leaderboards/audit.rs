//! Checks the leaderboards against their sources, and the counts against the leaderboards.

use super::{Mover, counts, query, sources::survey};
use crate::{accounts::entities::player, prelude::*};

impl Store {
    /// A line for each thing that is wrong. Each comparison is one statement, so servers may run.
    pub async fn audit_leaderboards(&self) -> Result<Vec<String>> {
        let mut problems = self.audit_counts().await?;
        if self.is_sweeping_guests().await? {
            problems
                .push("boards: a change of --no-guests-on-boards is still being applied".into());
            return Ok(problems);
        }
        let mut last = Uuid::nil();
        loop {
            let next = player::Entity::find()
                .select_only()
                .column(player::Column::Id)
                .filter(player::Column::Id.gt(last))
                .order_by_asc(player::Column::Id)
                .limit(MAX_LIST as u64);
            let players: Vec<Uuid> = next.into_tuple().all(&self.reader).await?;
            let Some(&newest) = players.last() else { return Ok(problems) };
            last = newest;
            let surveyed = survey(&self.reader, &players, None).await?;
            let astray = surveyed.into_iter().filter(|it| it.shift.from != it.shift.to);
            problems.extend(astray.map(|Mover { player, leaderboard, shift }| {
                let [stored, due] = [shift.from, shift.to].map(|key| {
                    key.map_or("absent".to_owned(), |key| format!("at {}", leaderboard.value(key)))
                });
                format!(
                    "board {}: player {player} is {stored}, and should be {due}",
                    leaderboard.name()
                )
            }));
        }
    }

    /// It reads every row, so it has no time limit.
    async fn audit_counts(&self) -> Result<Vec<String>> {
        let sql = format!(
            "SELECT DISTINCT board FROM (
               SELECT board FROM (
                 SELECT board, shift, bucket, players FROM standing_counts
                 UNION ALL
                 SELECT board, column1, sort_key >> column1, players FROM (
                   SELECT board, sort_key, players FROM standing_deltas
                   UNION ALL
                   SELECT board, sort_key, -count(*) FROM standings GROUP BY board, sort_key
                 ) AS uncounted, {}
               ) AS terms GROUP BY board, shift, bucket HAVING sum(players) <> 0
             ) AS wrong",
            counts::levels()
        );
        let rows = query(&self.reader.pool.get(), sql, Vec::new()).await?;
        let leaderboards = rows.iter().map(|row| row.try_get_by_index::<String>(0));
        leaderboards
            .map(|leaderboard| {
                Ok(format!("board {}: its counts disagree with its rows", leaderboard?))
            })
            .collect()
    }
}
