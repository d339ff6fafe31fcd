//! A club's tables, which follow from its members' attempts at the classic daily.

use std::collections::HashMap;

use jiff::civil::Date;
use ninefold_protocol::{ClubDaily, League, LeagueRow, PastWeek, Player, ScoreRow};
use ninefold_rules::{
    daily::day,
    league::{self, Week},
    ranking::rank,
};

use crate::prelude::*;

const PAST_WEEKS: i32 = 8;
/// Whether a row of `attempts` is on its day's tables.
pub(crate) const COUNTS: &str = "attempts.ranked AND attempts.score_ms IS NOT NULL AND NOT attempts.flagged AND NOT attempts.voided";

/// A player, their name, their score, and its time, mistakes and hints.
pub(crate) type Solve = (Uuid, String, Millis, Millis, i32, i32);

pub(crate) fn score_rows(solves: Vec<Solve>) -> Vec<ScoreRow> {
    let row = |(rank, (id, name, value, elapsed_ms, mistakes, hints)): (u64, Solve)| ScoreRow {
        rank,
        player: Player::person(id, name),
        value,
        elapsed_ms,
        mistakes: mistakes as u32,
        hints: hints as u32,
    };
    rank(solves, |it| it.2).into_iter().map(row).collect()
}

impl Store {
    pub async fn club_daily(&self, club: Uuid, date: Date) -> Result<ClubDaily> {
        let sql = format!(
            "SELECT id, name, joined_at, left_at, attempts.game_key, attempts.outcome,
                    CASE WHEN {COUNTS} THEN score_ms END, elapsed_ms, mistakes, hints
             FROM memberships JOIN players ON id = memberships.player_id
             LEFT JOIN attempts ON attempts.player_id = id AND date = $2 AND NOT twist
             LEFT JOIN seats ON seats.game_key = attempts.game_key
             WHERE club_id = $1 AND banned_at IS NULL ORDER BY seniority"
        );
        let (mut solves, mut playing, mut yet_to_play) = (Vec::new(), Vec::new(), Vec::new());
        for row in list::rows(&self.reader, &sql, values![club, date.to_string()]).await? {
            let (
                id,
                name,
                joined_at,
                left_at,
                game,
                outcome,
                score_ms,
                elapsed_ms,
                mistakes,
                hints,
            ) = row;
            let (game, outcome): (Option<GameKey>, Option<String>) = (game, outcome);
            match (score_ms, elapsed_ms, mistakes, hints) {
                _ if !Week::of(date).counts_member(joined_at, left_at) => {}
                (Some(score_ms), Some(elapsed_ms), Some(mistakes), Some(hints)) => {
                    solves.push((id, name, score_ms, elapsed_ms, mistakes, hints));
                }
                _ if game.is_none() => yet_to_play.push(Player::person(id, name)),
                _ if outcome.is_none() => playing.push(Player::person(id, name)),
                _ => {}
            }
        }
        Ok(ClubDaily { date: date.to_string(), items: score_rows(solves), playing, yet_to_play })
    }

    pub async fn club_league(&self, club: Uuid, week: Week) -> Result<League> {
        let sql = format!(
            "SELECT id, name, joined_at, left_at, date, score_ms
             FROM memberships JOIN players ON id = memberships.player_id
             JOIN attempts ON attempts.player_id = id AND date BETWEEN $2 AND $3 AND NOT twist
             WHERE club_id = $1 AND banned_at IS NULL AND {COUNTS}"
        );
        let (first, last) = (week.before(PAST_WEEKS).monday.to_string(), week.sunday().to_string());
        let rows: Vec<(Uuid, String, Millis, Option<Millis>, String, Millis)> =
            list::rows(&self.reader, &sql, values![club, first, &last]).await?;
        let (mut names, mut solves) = (HashMap::new(), Vec::new());
        for (id, name, joined_at, left_at, date, score_ms) in rows {
            names.insert(id, name);
            let date =
                day::read(&date).filter(|&it| Week::of(it).counts_member(joined_at, left_at));
            solves.extend(date.map(|date| (id, date, score_ms)));
        }
        let table = |week: Week| {
            let points = Vec::from_iter(week.day_points(&solves));
            let row = |(rank, (id, days)): (u64, (Uuid, [u32; 7]))| LeagueRow {
                rank,
                player: Player::person(id, names[&id].clone()),
                value: league::total(days).into(),
                day_points: days.to_vec(),
            };
            Vec::from_iter(rank(points, |it| -i64::from(league::total(it.1))).into_iter().map(row))
        };
        let past_week = |week: Week| {
            let rows = table(week);
            Some(PastWeek {
                first_date: week.monday.to_string(),
                points: rows.first()?.value as i32,
                winners: rows.into_iter().filter(|it| it.rank == 1).map(|it| it.player).collect(),
            })
        };
        Ok(League {
            first_date: week.monday.to_string(),
            last_date: last,
            items: table(week),
            past_weeks: (1..=PAST_WEEKS).filter_map(|it| past_week(week.before(it))).collect(),
        })
    }
}
