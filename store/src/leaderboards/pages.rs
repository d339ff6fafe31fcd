//! Reading a leaderboard. A page, its ranks and the total come from one statement, so they agree.

use ninefold_protocol::{Player, Ranks, Standing, StandingDetails};
use ninefold_rules::{
    daily::day,
    ratings::{
        glicko::Duelist,
        leaderboard::{LeaderboardId, SortKey, badge, percentile},
        skill,
    },
};
use sea_orm::{QueryResult, Value};

use super::{FRIENDS, counts, query};
use crate::prelude::*;

/// The index has all that these need.
const ROWS: &str = "SELECT player_id, sort_key FROM standings WHERE board = $1";

/// With a column that the index lacks, a few players' rows are found by their ids.
const WHOLE_ROWS: &str = "SELECT player_id, sort_key, seen_rank FROM standings WHERE board = $1";

/// A position in a leaderboard's order. Tied players are in the order of their ids.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Place {
    pub key: SortKey,
    pub player: Uuid,
}

impl Place {
    pub const START: Self = Self { key: -1, player: Uuid::nil() };
}

#[derive(Clone, Copy)]
pub enum Selection {
    Player(Uuid),
    After {
        place: Place,
        limit: u32,
    },
    /// `onward` counts the place itself.
    Around {
        place: Place,
        before: u32,
        onward: u32,
    },
    /// The player and their friends.
    FriendsAfter {
        player: Uuid,
        place: Place,
        limit: u32,
    },
}

impl Selection {
    /// Limits are written out, since PostgreSQL would not keep a plan for an unknown one.
    fn ranked_rows(self) -> (String, Vec<Value>) {
        let order = "ORDER BY sort_key, player_id";
        match self {
            Self::Player(player) => {
                (counts::rank_each(&format!("{ROWS} AND player_id = $2")), vec![player.into()])
            }
            Self::After { place, limit } => {
                let rows =
                    format!("{ROWS} AND (sort_key, player_id) > ($2, $3) {order} LIMIT {limit}");
                (counts::rank_run(&rows), vec![place.key.into(), place.player.into()])
            }
            Self::Around { place, before, onward } => {
                let rows = format!(
                    "SELECT * FROM ({ROWS} AND (sort_key, player_id) < ($2, $3)
                                    ORDER BY sort_key DESC, player_id DESC LIMIT {before}) AS above
                     UNION ALL
                     SELECT * FROM ({ROWS} AND (sort_key, player_id) >= ($2, $3)
                                    {order} LIMIT {onward}) AS below"
                );
                (counts::rank_run(&rows), vec![place.key.into(), place.player.into()])
            }
            Self::FriendsAfter { player, place, limit } => {
                let rows = format!(
                    "SELECT * FROM ({}) AS circle
                     WHERE (sort_key, player_id) > ($3, $4) {order} LIMIT {limit}",
                    rows_of(&format!("{FRIENDS} UNION SELECT $2"))
                );
                (
                    counts::rank_each(&rows),
                    vec![player.into(), place.key.into(), place.player.into()],
                )
            }
        }
    }
}

/// The rows of a few players. Materialised, or an outer `ORDER BY` could have the leaderboard walked.
pub fn rows_of(players: &str) -> String {
    format!(
        "WITH few AS MATERIALIZED ({WHOLE_ROWS} AND player_id IN ({players})) SELECT * FROM few"
    )
}

impl Store {
    /// The lines in order, and the number of players on the leaderboard.
    pub async fn standings(
        &self,
        leaderboard: LeaderboardId,
        selection: Selection,
        now: Millis,
    ) -> Result<(Vec<(Place, Standing)>, u64)> {
        let (ranked, mut values) = selection.ranked_rows();
        values.insert(0, leaderboard.name().into());
        let ratings = "LEFT JOIN ratings ON ratings.player_id = ranked.player_id";
        let (details, joins) = match leaderboard {
            LeaderboardId::Skill => ("skill, games_completed", ratings),
            LeaderboardId::Duel => {
                ("wins, losses, draws, duel_deviation, duel_volatility, last_duel_at", ratings)
            }
            LeaderboardId::Daily(_) | LeaderboardId::Twist(_) => (
                "elapsed_ms, mistakes, hints, auto_notes,
                 (SELECT id FROM games WHERE games.game_key = attempts.game_key) AS game_id",
                "LEFT JOIN attempts ON attempts.player_id = ranked.player_id
                   AND date = substr($1, 1, 10) AND twist = (length($1) > 10)
                 LEFT JOIN seats ON seats.game_key = attempts.game_key AND seat = 0",
            ),
        };
        // An empty page still gives one row, for the total.
        let sql = format!(
            "WITH board AS MATERIALIZED (SELECT {} AS total)
             SELECT total, ranked.player_id, sort_key, rank, name, {details}
             FROM board LEFT JOIN ({ranked}) AS ranked ON TRUE
             LEFT JOIN players ON players.id = ranked.player_id {joins}
             ORDER BY sort_key, ranked.player_id",
            counts::total()
        );
        let (mut lines, mut total) = (Vec::new(), 0);
        for row in query(&self.reader, sql, values).await? {
            total = row.try_get_by_index::<i64>(0)? as u64;
            let Some(player) = row.try_get_by_index(1)? else { break };
            let key = row.try_get_by_index(2)?;
            let rank = row.try_get_by_index::<i64>(3)? as u64;
            let standing = Standing {
                rank,
                player: Player::person(player, row.try_get_by_index(4)?),
                value: leaderboard.value(key),
                details: read_details(leaderboard, &row, (rank, total), now)?,
            };
            lines.push((Place { key, player }, standing));
        }
        Ok((lines, total))
    }

    pub async fn ranks(&self, player: Uuid, now: Millis) -> Result<Ranks> {
        let today = LeaderboardId::Daily(day::date_of(now));
        Ok(Ranks {
            skill: self.rank(LeaderboardId::Skill, player).await?,
            duel: self.rank(LeaderboardId::Duel, player).await?,
            daily: self.rank(today, player).await?,
            twist: self.rank(LeaderboardId::Twist(day::date_of(now)), player).await?,
        })
    }

    pub(crate) async fn rank(
        &self,
        leaderboard: LeaderboardId,
        player: Uuid,
    ) -> Result<Option<u64>> {
        let sql = counts::rank_each(&format!("{ROWS} AND player_id = $2"));
        let values = vec![leaderboard.name().into(), player.into()];
        let rows = query(&self.reader, sql, values).await?;
        rows.first().map(|row| Ok(row.try_get::<i64>("", "rank")? as u64)).transpose()
    }
}

fn read_details(
    leaderboard: LeaderboardId,
    row: &QueryResult,
    (rank, total): (u64, u64),
    now: Millis,
) -> Result<StandingDetails> {
    let count = |column| row.try_get_by::<i32, &str>(column).map(|count| count as u32);
    Ok(match leaderboard {
        LeaderboardId::Skill => {
            let skill = count("skill")? as u8;
            let (level, games_completed) = (skill::level(skill), count("games_completed")?);
            StandingDetails::Skill { skill, level, games_completed, badge: badge(rank) }
        }
        LeaderboardId::Duel => {
            let duelist = Duelist {
                deviation: row.try_get_by("duel_deviation")?,
                volatility: row.try_get_by("duel_volatility")?,
                ..Duelist::NEW
            };
            let last_duel_at: Option<Millis> = row.try_get_by("last_duel_at")?;
            StandingDetails::Duel {
                provisional: duelist
                    .after_idling(now - last_duel_at.unwrap_or(now))
                    .is_provisional(),
                wins: count("wins")?,
                losses: count("losses")?,
                draws: count("draws")?,
            }
        }
        LeaderboardId::Daily(date) | LeaderboardId::Twist(date) => StandingDetails::Daily {
            elapsed_ms: row.try_get_by("elapsed_ms")?,
            mistakes: count("mistakes")?,
            hints: count("hints")?,
            auto_notes: row.try_get_by("auto_notes")?,
            percentile: percentile(rank, total),
            game_id: (now >= day::closes_at(date)).then_some(row.try_get_by("game_id")?),
        },
    })
}
