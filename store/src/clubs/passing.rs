//! Tells clubmates that they have been passed. A finish only marks its player's memberships.

use std::collections::BTreeMap;

use ninefold_protocol::{Leaderboard, Notice, Player};
use ninefold_rules::{daily::day, ranking::rank};

use super::COUNTS;
use crate::{games::finish::Finish, notices, prelude::*, social::friendships::blocked_pairs};

pub(crate) async fn on_finish(tx: &Transaction, finish: &Finish<'_>) -> Result<()> {
    let header = finish.header;
    let is_on_tables = header.is_ranked() == Some(true) && header.variant.is_none();
    match finish.ended.first() {
        Some((player, ending)) if is_on_tables && ending.score_ms.is_some() => {
            let sql =
                "UPDATE memberships SET solved_on = $2 WHERE player_id = $1 AND left_at IS NULL";
            tx.defer_sql(sql.to_owned(), values![*player, &header.date]).await
        }
        _ => Ok(()),
    }
}

impl Store {
    /// Deals with a bounded number of solves, and gives those who were told. `None` if there was none.
    pub async fn tell_passed_clubmates(&self) -> Result<Option<Vec<Uuid>>> {
        let marked = "SELECT club_id, solved_on, player_id FROM memberships WHERE solved_on IS NOT NULL LIMIT 20";
        if list::one::<Uuid>(&self.reader, marked, values![]).await?.is_none() {
            return Ok(None);
        }
        let marked = format!("{marked} {}", list::skip_locked(self.backend()));
        self.transact(async |tx| {
            let mut solvers = BTreeMap::<(Uuid, String), Vec<Uuid>>::new();
            for (club, date, player) in list::rows(&tx, &marked, values![]).await? {
                let sql =
                    "UPDATE memberships SET solved_on = NULL WHERE club_id = $1 AND player_id = $2";
                tx.defer_sql(sql.to_owned(), values![club, player]).await?;
                solvers.entry((club, date)).or_default().push(player);
            }
            let mut told = Vec::new();
            for ((club, date), solvers) in &solvers {
                told.extend(tell(&tx, *club, date, solvers).await?);
            }
            Ok((!solvers.is_empty()).then_some(told))
        })
        .await
    }
}

async fn tell(tx: &Transaction, club: Uuid, date: &str, solvers: &[Uuid]) -> Result<Vec<Uuid>> {
    let key = format!("club_rank:{club}:{date}");
    let sql = format!(
        "SELECT id, score_ms, ended_at,
                (SELECT body FROM notices WHERE notices.player_id = players.id AND key = $3 ORDER BY serial DESC LIMIT 1)
         FROM memberships JOIN players ON id = memberships.player_id
         JOIN attempts ON attempts.player_id = id AND date = $2 AND NOT twist
         JOIN seats ON seats.game_key = attempts.game_key
         WHERE club_id = $1 AND left_at IS NULL AND banned_at IS NULL AND {COUNTS}"
    );
    let rows: Vec<(Uuid, Millis, Millis, Option<String>)> =
        list::rows(tx, &sql, values![club, date, &key]).await?;
    let blocked = blocked_pairs(tx, &Vec::from_iter(rows.iter().map(|it| it.0))).await?;
    let new: Vec<_> = rows.iter().filter(|it| solvers.contains(&it.0)).collect();
    let fall = |(new_rank, row): (u64, &(Uuid, Millis, Millis, Option<String>))| {
        let (player, score_ms, ended_at, unread) = row;
        let passers = new.iter().filter(|it| it.1 < *score_ms && it.2 >= *ended_at);
        let named = passers.clone().filter(|it| !blocked.contains(&(*player, it.0)));
        let by = Some(Player::person(named.max_by_key(|it| it.2)?.0, String::new()));
        let old_rank = match unread.as_deref().map(serde_json::from_str) {
            Some(Ok(Notice::RankPassed { old_rank, .. })) => old_rank,
            _ => new_rank - passers.count() as u64,
        };
        let (leaderboard, date, club_id) = (Leaderboard::Daily, Some(date.to_owned()), Some(club));
        Some((*player, Notice::RankPassed { leaderboard, date, club_id, by, old_rank, new_rank }))
    };
    let falls: Vec<_> =
        rank(rows.iter().collect(), |it| it.1).into_iter().filter_map(fall).collect();
    notices::replace(tx, &key, day::read(date).map(day::closes_at), &falls).await?;
    Ok(falls.into_iter().map(|it| it.0).collect())
}
