//! Compares players' ranks with those that they last learned of, and leaves a notice for each fall.
//!
//! It rests only on what is stored, so it can be done at any time, by any node, and twice.

use std::collections::{BTreeMap, HashSet};

use ninefold_protocol::{Notice, Player};
use ninefold_rules::{
    daily::day::{self, DAY_MS},
    ratings::leaderboard::{LeaderboardId, SortKey},
};
use sea_orm::FromQueryResult;

use super::{counts::ahead_on, moves::LAST};
use crate::{db::list::Kind, notices, prelude::*};

/// Names sort as skill, duel, and then dates, so this takes in the player's last two days at least.
const LEADERBOARDS_COMPARED: u64 = 6;
/// Each date is a leaderboard, so a client that reads nothing would otherwise gather notices for ever.
const DAILY_NOTICE_LASTS_MS: Millis = 90 * DAY_MS;
const KEY_PREFIX: &str = "rank_passed:";

/// A leaderboard's name, and a player's key there.
pub type Position = (String, SortKey);

#[derive(Default)]
pub struct Review {
    pub positions: Vec<(Uuid, Position)>,
    /// Those whose notices have changed.
    pub notified: Vec<Uuid>,
}

#[derive(FromQueryResult)]
struct Row {
    player_id: Uuid,
    board: String,
    sort_key: SortKey,
    seen_key: Option<SortKey>,
    seen_rank: Option<i64>,
    seen_move: i64,
    rank: i64,
    last_move: i64,
    /// The last who passed them since, and is still ahead.
    passer: Option<Uuid>,
    /// How many did, for a player who has learned of no rank yet.
    passers: Option<i64>,
    unread: Option<String>,
}

#[derive(serde::Deserialize)]
struct Fall {
    old_rank: i64,
    new_rank: i64,
}

enum Verdict {
    Tell(Fall),
    Withdraw,
}

impl Row {
    fn verdict(&self) -> Option<Verdict> {
        let unread: Option<Fall> =
            self.unread.as_ref().and_then(|it| serde_json::from_str(it).ok());
        let seen_rank = self.seen_rank.unwrap_or((self.rank - self.passers.unwrap_or(0)).max(1));
        // A player's own defeat is no news to them.
        let was_passed =
            self.rank > seen_rank && (self.passer.is_some() || self.seen_key.is_none());
        if was_passed && unread.as_ref().is_none_or(|it| self.rank > it.new_rank) {
            let old_rank = unread.map_or(seen_rank, |it| it.old_rank.min(seen_rank));
            return Some(Verdict::Tell(Fall { old_rank, new_rank: self.rank }));
        }
        let has_climbed = self.seen_key.is_some_and(|it| self.sort_key < it);
        unread.filter(|it| has_climbed || self.rank <= it.old_rank).map(|_| Verdict::Withdraw)
    }
}

impl Store {
    /// Give it a few hundred players at most.
    pub async fn review_ranks(&self, players: &[Uuid], now: Millis) -> Result<Review> {
        let rows = list::query(
            &self.reader,
            ranked(self.backend()),
            [list::of(players.iter().map(|it| [it]))],
        )
        .await?;
        let (mut review, mut changed) = (Review::default(), Vec::new());
        for row in rows {
            let row = Row::from_query_result(&row, "")?;
            let is_recent = |it: &LeaderboardId| expiry(*it).is_none_or(|at| at > now);
            let Some(leaderboard) = LeaderboardId::named(&row.board).filter(is_recent) else {
                continue;
            };
            review.positions.push((row.player_id, (row.board.clone(), row.sort_key)));
            if row.seen_rank != Some(row.rank) || row.seen_key.is_some() || row.verdict().is_some()
            {
                changed.push((leaderboard, row));
            }
        }
        if !changed.is_empty() {
            review.notified = self.transact(async |tx| store(&tx, &changed).await).await?;
        }
        Ok(review)
    }
}

fn ranked(backend: DbBackend) -> String {
    let passings = "FROM rank_moves AS moves WHERE serial > own.seen_move AND moves.board = own.board
        AND (rival_id = own.player_id OR to_key < own.sort_key AND to_key < own.was AND from_key >= own.was)
        AND own.sort_key > (SELECT sort_key FROM standings WHERE player_id = moves.player_id AND board = own.board)";
    format!(
        "WITH own AS MATERIALIZED (
           SELECT mine.*, coalesce(seen_key, sort_key) AS was, 1 + {ahead} AS rank
           FROM ({listed}) AS listed CROSS JOIN standings AS mine
           WHERE mine.player_id = listed.id AND mine.board >= coalesce((
             SELECT board FROM standings WHERE player_id = listed.id
             ORDER BY board DESC LIMIT 1 OFFSET {LEADERBOARDS_COMPARED} - 1), ''))
         SELECT player_id, board, sort_key, seen_key, seen_rank, seen_move, rank, {LAST} AS last_move,
           CASE WHEN rank > coalesce(seen_rank, 1)
             THEN (SELECT moves.player_id {passings} ORDER BY serial DESC LIMIT 1) END AS passer,
           CASE WHEN seen_rank IS NULL THEN (SELECT count(DISTINCT moves.player_id) {passings}) END AS passers,
           (SELECT body FROM notices WHERE player_id = own.player_id AND key = '{KEY_PREFIX}' || own.board
            ORDER BY serial DESC LIMIT 1) AS unread
         FROM own",
        ahead = ahead_on("mine.board", "mine.sort_key"),
        listed = list::table(backend, &[("id", Kind::Uuid)]),
    )
}

/// Gives the players whose notices it changed.
async fn store(tx: &Transaction, rows: &[(LeaderboardId, Row)]) -> Result<Vec<Uuid>> {
    let stored = store_seen(tx, rows).await?;
    let mut verdicts = BTreeMap::<_, (Vec<_>, Vec<_>)>::new();
    for (leaderboard, row) in
        rows.iter().filter(|(_, it)| stored.contains(&(it.player_id, it.board.clone())))
    {
        let (told, withdrawn) = verdicts.entry(*leaderboard).or_default();
        match row.verdict() {
            Some(Verdict::Tell(fall)) => {
                told.push((row.player_id, notice(*leaderboard, row.passer, &fall)))
            }
            Some(Verdict::Withdraw) => withdrawn.push(row.player_id),
            None => {}
        }
    }
    let mut notified = Vec::new();
    for (leaderboard, (told, withdrawn)) in verdicts {
        let key = format!("{KEY_PREFIX}{}", leaderboard.name());
        notices::replace(tx, &key, expiry(leaderboard), &told).await?;
        notices::withdraw_unlocked(tx, &withdrawn, &key).await?;
        notified.extend(told.iter().map(|it| it.0).chain(withdrawn));
    }
    Ok(notified)
}

/// Passes over a row that is locked or has changed: a finish or another review has it, and goes on from there.
async fn store_seen(
    tx: &Transaction,
    rows: &[(LeaderboardId, Row)],
) -> Result<HashSet<(Uuid, String)>> {
    let backend = tx.get_database_backend();
    let numbers =
        ["key", "old_rank", "old_move", "rank", "last_move"].map(|it| (it, Kind::Integer));
    let mut seen =
        list::table(backend, &[&[("id", Kind::Uuid), ("name", Kind::Text)], &numbers[..]].concat());
    if backend == DbBackend::Postgres {
        seen = format!(
            "SELECT listed.* FROM ({seen}) AS listed JOIN standings AS free ON player_id = id AND board = name
             FOR NO KEY UPDATE OF free SKIP LOCKED"
        );
    }
    let sql = format!(
        "UPDATE standings SET seen_rank = rank, seen_move = last_move, seen_key = NULL FROM ({seen}) AS seen
         WHERE player_id = id AND board = name
         AND sort_key + 0 = key AND coalesce(seen_rank, 0) = old_rank AND seen_move = old_move
         RETURNING player_id, board"
    );
    let listed = list::of(rows.iter().map(|(_, it)| {
        (
            it.player_id,
            &it.board,
            it.sort_key,
            it.seen_rank.unwrap_or(0),
            it.seen_move,
            it.rank,
            it.last_move,
        )
    }));
    list::query(tx, sql, [listed])
        .await?
        .iter()
        .map(|row| Ok(row.try_get_many_by_index()?))
        .collect()
}

fn notice(leaderboard: LeaderboardId, by: Option<Uuid>, fall: &Fall) -> Notice {
    let (leaderboard, date) = leaderboard.to_wire();
    // A notice keeps only the id.
    let by = by.map(|id| Player::person(id, String::new()));
    Notice::RankPassed {
        leaderboard,
        date,
        club_id: None,
        by,
        old_rank: fall.old_rank as u64,
        new_rank: fall.new_rank as u64,
    }
}

fn expiry(leaderboard: LeaderboardId) -> Option<Millis> {
    leaderboard.date().map(|date| day::start_of(date) + DAILY_NOTICE_LASTS_MS)
}
