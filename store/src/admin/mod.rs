//! What a host and the admins keep: who is one, what they did, reports and access codes.

pub mod access_codes;
pub mod acts;
pub mod entities;
mod players;
pub mod reports;

use crate::prelude::*;

impl Store {
    /// How many people played on a date, and in how many games.
    pub async fn activity(&self, date: jiff::civil::Date) -> Result<(i64, i64)> {
        let sql = "SELECT count(DISTINCT player_id), count(DISTINCT games.game_key)
                   FROM games JOIN seats ON seats.game_key = games.game_key
                   WHERE date = $1 AND (outcome IS NULL OR outcome <> 'aborted')";
        let rows = list::query(&self.reader, sql.to_owned(), [date.to_string().into()]).await?;
        Ok(rows.first().map(|row| row.try_get_many_by_index()).transpose()?.unwrap_or_default())
    }
}
