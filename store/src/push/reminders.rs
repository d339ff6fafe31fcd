//! The hour at which a player wants to hear that their streak is in danger.

use ninefold_protocol::Notice;
use ninefold_rules::daily::day::{self, DAY_MS};

use crate::{accounts::players, games::finish::Finish, notices, prelude::*};

const NOTICE_KEY: &str = "streak";

impl Store {
    /// `None` turns it off.
    pub async fn set_reminder(
        &self,
        player: Uuid,
        utc_hour: Option<u8>,
        now: Millis,
    ) -> Result<()> {
        self.transact(async |tx| {
            let living = players::lock_living(&tx, player).await?;
            tx.defer_sql("DELETE FROM reminders WHERE player_id = $1".to_owned(), values![player])
                .await?;
            let Some(hour) = living.and(utc_hour).map(i32::from) else { return Ok(()) };
            let sql = "INSERT INTO reminders (player_id, utc_hour, due_at) VALUES ($1, $2, $3)";
            tx.defer_sql(sql.to_owned(), values![player, hour, next_at(hour, now)]).await
        })
        .await
    }

    /// Deals with a bounded number that are due, and gives their players.
    pub async fn remind(&self, now: Millis) -> Result<Vec<Uuid>> {
        let sql = "SELECT player_id, utc_hour FROM reminders WHERE due_at <= $1 LIMIT 100";
        let due: Vec<(Uuid, i32)> = list::rows(&self.reader, sql, values![now]).await?;
        let today = day::date_of(now);
        for &(player, hour) in &due {
            let days = self.streak_days(Some(player)).await?;
            let next_at = next_at(hour, now);
            // After an outage, the hour that was missed may be yesterday's.
            let date = days.date_in_danger(today).filter(|_| day::date_of(next_at) > today);
            let remind = async |tx| {
                let sql = "UPDATE reminders SET due_at = $3 WHERE player_id = $1 AND due_at <= $2 RETURNING player_id";
                let taken = list::one::<Uuid>(&tx, sql, values![player, now, next_at]).await?;
                let Some(date) = taken.and(date) else { return Ok(()) };
                let notice =
                    Notice::StreakInDanger { streak: days.streak(today), date: date.to_string() };
                notices::put(&tx, player, NOTICE_KEY, &notice, Some(day::start_of(today) + DAY_MS))
                    .await
            };
            self.transact(remind).await?;
        }
        Ok(due.into_iter().map(|it| it.0).collect())
    }
}

fn next_at(utc_hour: i32, now: Millis) -> Millis {
    let today_at = day::start_of(day::date_of(now)) + Millis::from(utc_hour) * DAY_MS / 24;
    if today_at > now { today_at } else { today_at + DAY_MS }
}

pub(crate) async fn on_finish(tx: &Transaction, finish: &Finish<'_>) -> Result<()> {
    let solvers =
        finish.ended.iter().filter(|it| finish.header.is_daily() && it.1.score_ms.is_some());
    notices::withdraw(tx, &Vec::from_iter(solvers.map(|it| it.0)), NOTICE_KEY).await
}
