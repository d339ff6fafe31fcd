//! A live game that can no longer be read is set aside, so that it stands in nobody's way.

use ninefold_protocol::Outcome;

use super::entities::{game, invitation, seat};
use crate::{
    accounts::players::lock_players, daily::entities::attempt, notices::entities::notice,
    prelude::*, queue::entities::ticket,
};

impl Store {
    /// Aborts the game's seats, and leaves its log as it is. True if that is news.
    pub async fn set_aside(&self, id: Uuid, damage: CorruptLog, now: Millis) -> Result<bool> {
        let live = game::Entity::find()
            .filter(game::Column::Id.eq(id))
            .filter(game::Column::FinishedAt.is_null());
        let Some(row) = live.one(&self.reader).await? else { return Ok(false) };
        let key = row.game_key;
        self.transact(async |tx| {
            let ended = game::ActiveModel {
                damage: Set(Some(damage.to_string())),
                finished_at: Set(Some(now)),
                deadline_at: Set(None),
                alive_at: Set(None),
                ..Default::default()
            };
            let update = game::Entity::update_many().set(ended).filter(game::Column::GameKey.eq(key));
            if update.filter(game::Column::FinishedAt.is_null()).exec(&tx).await?.rows_affected == 0 {
                return Ok(false);
            }
            let players: Vec<_> = players(&tx, key).await?.into_iter().flatten().collect();
            lock_players(&tx, players.clone()).await?;
            let sql = "UPDATE seats SET outcome = coalesce(outcome, $2), place = 1,
                         elapsed_ms = coalesce(elapsed_ms, 0), mistakes = coalesce(mistakes, 0),
                         invalid_attempts = coalesce(invalid_attempts, 0), hints = coalesce(hints, 0),
                         ended_at = coalesce(ended_at, $3)
                       WHERE game_key = $1";
            list::query(&tx, sql.to_owned(), [key.into(), name(Outcome::Aborted).into(), now.into()]).await?;
            // The player gets another attempt, and so can keep their streak.
            attempt::Entity::delete_many().filter(attempt::Column::PlayerId.is_in(players.clone())).filter(attempt::Column::GameKey.eq(key)).exec(&tx).await?;
            ticket::Entity::delete_many().filter(ticket::Column::GameId.eq(id)).exec(&tx).await?;
            invitation::Entity::delete_many().filter(invitation::Column::ById.is_in(players.clone())).filter(invitation::Column::GameId.eq(id)).exec(&tx).await?;
            for (sql, game) in [
                ("DELETE FROM ghost_attempts WHERE game_key = $1", values![key]),
                ("UPDATE arena_players SET game_id = NULL WHERE game_id = $1", values![id]),
            ] {
                tx.defer_sql(sql.to_owned(), game).await?;
            }
            let about_it = notice::Column::Body.contains(id.to_string());
            notice::Entity::delete_many().filter(notice::Column::PlayerId.is_in(players)).filter(about_it).exec(&tx).await?;
            Ok(true)
        })
        .await
    }

    /// If the game was set aside, the player of each seat, or `None` for a bot.
    pub async fn seats_set_aside(&self, key: GameKey) -> Result<Option<Vec<Option<Uuid>>>> {
        let row = game::Entity::find_by_id(key).one(&self.reader).await?;
        if row.is_none_or(|it| it.damage.is_none()) {
            return Ok(None);
        }
        players(&self.reader, key).await.map(Some)
    }
}

async fn players(database: &impl ConnectionTrait, key: GameKey) -> Result<Vec<Option<Uuid>>> {
    let seats = seat::Entity::find().filter(seat::Column::GameKey.eq(key));
    Ok(seats
        .order_by_asc(seat::Column::Seat)
        .all(database)
        .await?
        .iter()
        .map(|it| it.player_id)
        .collect())
}
