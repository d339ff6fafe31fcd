//! What the leaderboards should hold, read from the tables that they follow from.

use std::collections::BTreeMap;

use ninefold_rules::ratings::leaderboard::{LeaderboardId, Shift, SortKey, TWIST_SUFFIX};

use super::{Mover, bind, guests::GUESTS_ARE_RANKED, query};
use crate::prelude::*;

/// Each row that the players have or should have, by leaderboard. It is one statement, and so one snapshot.
pub async fn survey(
    database: &impl ConnectionTrait,
    players: &[Uuid],
    leaderboards: Option<&[LeaderboardId]>,
) -> Result<Vec<Mover>> {
    if players.is_empty() || leaderboards.is_some_and(<[_]>::is_empty) {
        return Ok(Vec::new());
    }
    let mut values = Vec::new();
    let players = bind(&mut values, players.iter().map(|&player| player.into()));
    let wanted = leaderboards.map_or("TRUE".to_owned(), |leaderboards| {
        format!("board IN ({})", bind(&mut values, leaderboards.iter().map(|it| it.name().into())))
    });
    let of_eligible = format!(
        "JOIN players ON players.id = player_id
         WHERE player_id IN ({players}) AND banned_at IS NULL AND deleted_at IS NULL
         AND (name_key IS NOT NULL OR {GUESTS_ARE_RANKED})"
    );
    let sql = format!(
        "SELECT * FROM (
           SELECT player_id, board, CAST(sort_key AS double precision), CAST(NULL AS integer)
           FROM standings WHERE player_id IN ({players})
           UNION ALL
           SELECT player_id, CAST('skill' AS text), CAST(skill AS double precision), games_completed
           FROM ratings {of_eligible}
           UNION ALL
           SELECT player_id, CAST('duel' AS text), duel_rating, wins + losses + draws
           FROM ratings {of_eligible}
           UNION ALL
           SELECT player_id, date || CASE WHEN twist THEN '{TWIST_SUFFIX}' ELSE '' END,
                  CAST(score_ms AS double precision), 0
           FROM attempts {of_eligible}
           AND ranked AND score_ms IS NOT NULL AND NOT flagged AND NOT voided
         ) AS facts WHERE {wanted}"
    );
    let mut shifts = BTreeMap::<_, Shift>::new();
    for row in query(database, sql, values).await? {
        let (player, leaderboard, figure, games): (Uuid, String, f64, Option<i32>) =
            row.try_get_many_by_index()?;
        let leaderboard = LeaderboardId::named(&leaderboard)
            .ok_or(CorruptLog("a leaderboard has no such name"))?;
        let shift = shifts.entry((leaderboard, player)).or_default();
        match games {
            Some(games) => shift.to = leaderboard.key(figure, games as u32),
            None => shift.from = Some(figure as SortKey),
        }
    }
    shifts.retain(|_, shift| *shift != Shift::default());
    Ok(shifts
        .into_iter()
        .map(|((leaderboard, player), shift)| Mover { player, leaderboard, shift })
        .collect())
}
