//! Tells those whom a result has passed. The work is bounded, however far the climb.

use std::collections::HashMap;

use ninefold_protocol::{Notice, Player};
use ninefold_rules::{
    daily::day::{self, DAY_MS},
    ratings::leaderboard::{LeaderboardId, Shift, SortKey},
};
use serde_json::Value;

use super::{
    FRIENDS, Mover, counts,
    pages::{WHOLE_ROWS, rows_of},
    query,
};
use crate::{notices, prelude::*};

/// Those further back find out when they connect.
const NEAREST: usize = 50;
/// Each date is a leaderboard, so a client that reads nothing would otherwise gather notices for ever.
const DAILY_NOTICE_LASTS_MS: Millis = 90 * DAY_MS;
pub const KEY_PREFIX: &str = "rank_passed:";

pub struct Fall {
    pub by: Option<Uuid>,
    pub old_rank: u64,
    pub new_rank: u64,
}

/// The movers are on one leaderboard, and have moved already. Returns the players who were told.
pub async fn tell_the_passed(tx: &Transaction, movers: &[Mover]) -> Result<Vec<Uuid>> {
    let leaderboard = movers[0].leaderboard;
    let before_the_moves = |rank: i64, key: SortKey| {
        rank - movers.iter().map(|mover| mover.shift.effect_on(key)).sum::<i64>()
    };
    let mut falls = HashMap::new();
    for climber in movers {
        let Some((to, from)) = climber.shift.climb() else { continue };
        let mut tell = |player, old_rank: i64, new_rank: i64| {
            let (old_rank, new_rank) = (old_rank as u64, new_rank as u64);
            falls.insert(player, Fall { by: Some(climber.player), old_rank, new_rank });
        };
        let values = vec![leaderboard.name().into(), climber.player.into(), to.into(), from.into()];
        for row in query(tx, nearest_and_friends(), values).await? {
            let (player, key, seen_rank, rank): (Uuid, SortKey, Option<i64>, i64) =
                row.try_get_many_by_index()?;
            if movers.iter().all(|mover| mover.player != player) {
                // A fall that they have not been told of is part of this one.
                tell(player, before_the_moves(rank, key).min(seen_rank.unwrap_or(rank)), rank);
            }
        }
        // The loser of a duel can be passed on the way down.
        for rival in movers.iter().filter(|rival| climber.shift.passes(rival.shift)) {
            let Shift { from: Some(was), to: Some(is) } = rival.shift else { continue };
            let sql = format!("SELECT 1 + {}, 1 + {}", counts::ahead("$2"), counts::ahead("$3"));
            let values = vec![leaderboard.name().into(), was.into(), is.into()];
            for row in query(tx, sql, values).await? {
                let (rank_of_old_key, rank) = row.try_get_many_by_index()?;
                tell(rival.player, before_the_moves(rank_of_old_key, was), rank);
            }
        }
    }
    // What a climber was last told of their rank is out of date.
    let climbers = movers.iter().filter(|it| it.shift.from.is_some() && it.shift.climb().is_some());
    let climbers: Vec<_> = climbers.map(|it| it.player).collect();
    let outdated = notices::withdraw_unlocked(tx, &climbers, &notice_key(leaderboard)).await?;
    put(tx, leaderboard, &falls).await?;
    Ok(falls.into_keys().chain(outdated).collect())
}

/// Of those whose key is above `$3` and at most `$4`.
fn nearest_and_friends() -> String {
    let passed = "sort_key > $3 AND sort_key <= $4";
    let nearest = format!("{WHOLE_ROWS} AND {passed} ORDER BY sort_key, player_id LIMIT {NEAREST}");
    let friends = format!("SELECT * FROM ({}) AS friends WHERE {passed}", rows_of(FRIENDS));
    format!(
        "SELECT * FROM ({}) AS nearest UNION ALL {}",
        counts::rank_run(&nearest),
        counts::rank_each(&friends)
    )
}

/// Folds each fall into its player's unread notice for the leaderboard.
pub async fn put(
    tx: &Transaction,
    leaderboard: LeaderboardId,
    falls: &HashMap<Uuid, Fall>,
) -> Result<()> {
    let (kind, date) = leaderboard.to_wire();
    let fold = |player, unread: Option<&Value>| {
        let Fall { by, old_rank, new_rank } = falls[&player];
        let earlier = unread.and_then(|unread| unread["old_rank"].as_u64());
        Notice::RankPassed {
            leaderboard: kind,
            date: date.clone(),
            // A notice keeps only the id.
            by: by.map(|id| Player::person(id, String::new())),
            old_rank: old_rank.min(earlier.unwrap_or(old_rank)),
            new_rank,
        }
    };
    let players: Vec<_> = falls.keys().copied().collect();
    notices::put_folded(tx, &players, &notice_key(leaderboard), expiry(leaderboard), fold).await
}

pub fn notice_key(leaderboard: LeaderboardId) -> String {
    format!("{KEY_PREFIX}{}", leaderboard.name())
}

pub fn expiry(leaderboard: LeaderboardId) -> Option<Millis> {
    match leaderboard {
        LeaderboardId::Daily(date) | LeaderboardId::Twist(date) => {
            Some(day::start_of(date) + DAILY_NOTICE_LASTS_MS)
        }
        LeaderboardId::Skill | LeaderboardId::Duel => None,
    }
}
