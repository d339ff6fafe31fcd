//! Deleting a player. One transaction takes the account away, and the bulk follows in batches.

use sea_orm::Condition;

use super::{
    entities::{erasure, player},
    players, sessions,
};
use crate::{
    games::entities::{entry, game, seat},
    leaderboards, personal_tables,
    prelude::*,
};

/// In one transaction, which moves on SQLite have to wait for.
const GAMES_AT_ONCE: u64 = 20;
const NOBODY_LEFT: &str = "NOT EXISTS (
    SELECT 1 FROM seats AS taken JOIN players ON players.id = taken.player_id
    WHERE taken.game_key = games.game_key AND players.deleted_at IS NULL)";

impl Store {
    /// Leaves a nameless row for rivals' games to refer to, and says which sessions ended.
    pub async fn delete_player(
        &self,
        id: Uuid,
        placeholder: &str,
        now: Millis,
    ) -> Result<Vec<Uuid>> {
        self.transact(async |tx| {
            take_turn(&tx).await?;
            if players::lock_living(&tx, id).await?.is_none() {
                return Ok(Vec::new());
            }
            players::set_name(id, placeholder, None, None)
                .col_expr(player::Column::BriefedOn, Expr::value(None::<String>))
                .col_expr(player::Column::DeletedAt, Expr::value(now))
                .exec(&tx)
                .await?;
            let ended = sessions::end(&tx, sessions::of_player(id), 0).await?;
            leaderboards::correct(&tx, &[id]).await?;
            erase_rows(&tx, id).await?;
            let pending = erasure::Model { player_id: id, began_at: now };
            erasure::Entity::insert(pending.into_active_model())
                .exec_without_returning(&tx)
                .await?;
            Ok(ended)
        })
        .await
    }

    /// Deletes a few of a deleted player's finished games that are nobody else's any more, and any
    /// personal row that has been written since. Gives the last game's key, to go on after.
    pub async fn erase_more(
        &self,
        player: Uuid,
        finished_by: Millis,
        after: GameKey,
    ) -> Result<Option<GameKey>> {
        let lone_games = games_of(player, after)
            .filter(game::Column::FinishedAt.lte(finished_by))
            .filter(Expr::cust(NOBODY_LEFT))
            .select_only()
            .column(game::Column::GameKey)
            .limit(GAMES_AT_ONCE)
            .into_tuple::<GameKey>();
        let keys = lone_games.all(&self.reader).await?;
        self.transact(async |tx| {
            take_turn(&tx).await?;
            players::lock(&tx, player).await?;
            erase_rows(&tx, player).await?;
            let entries = entry::Column::GameKey.is_in(keys.clone());
            entry::Entity::delete_many().filter(entries).exec(&tx).await?;
            let seats = seat::Column::GameKey.is_in(keys.clone());
            seat::Entity::delete_many().filter(seats).exec(&tx).await?;
            let games = game::Column::GameKey.is_in(keys.clone());
            game::Entity::delete_many().filter(games).exec(&tx).await?;
            Ok(keys.last().copied())
        })
        .await
    }

    pub async fn all_games_finished(&self, player: Uuid, by: Millis) -> Result<bool> {
        let finished_at = game::Column::FinishedAt;
        let later = Condition::any().add(finished_at.is_null()).add(finished_at.gt(by));
        let later = games_of(player, 0).filter(later);
        Ok(later.one(&self.reader).await?.is_none())
    }

    /// The players whose deletion began by then and is not known to be complete.
    pub async fn open_erasures(&self, began_by: Millis) -> Result<Vec<Uuid>> {
        let query = erasure::Entity::find()
            .select_only()
            .column(erasure::Column::PlayerId)
            .filter(erasure::Column::BeganAt.lte(began_by))
            .order_by_desc(erasure::Column::BeganAt)
            .limit(MAX_LIST as u64)
            .into_tuple();
        Ok(query.all(&self.reader).await?)
    }

    pub async fn close_erasure(&self, player: Uuid) -> Result<()> {
        let delete = erasure::Entity::delete_many().filter(erasure::Column::PlayerId.eq(player));
        self.execute(&delete.into_query()).await.map(drop)
    }

    /// The next few games in which a player has or had a seat, oldest first.
    pub async fn games_to_export(
        &self,
        player: Uuid,
        after: GameKey,
    ) -> Result<Vec<(GameKey, Uuid)>> {
        let query = games_of(player, after)
            .select_only()
            .columns([game::Column::GameKey, game::Column::Id])
            .limit(MAX_LIST as u64)
            .into_tuple();
        Ok(query.all(&self.reader).await?)
    }
}

/// Two friends' deletions remove the same rows in opposite orders, so deletions go one at a time.
async fn take_turn(tx: &Transaction) -> Result<()> {
    if tx.get_database_backend() == DbBackend::Postgres {
        tx.execute_unprepared("SELECT pg_advisory_xact_lock(9, 32)").await?;
    }
    Ok(())
}

async fn erase_rows(tx: &Transaction, player: Uuid) -> Result<()> {
    for table in personal_tables() {
        table.erase(tx, player).await?;
    }
    Ok(())
}

fn games_of(player: Uuid, after: GameKey) -> Select<game::Entity> {
    let seats = seat::Entity::find()
        .select_only()
        .column(seat::Column::GameKey)
        .filter(seat::Column::PlayerId.eq(player))
        .filter(seat::Column::GameKey.gt(after));
    game::Entity::find()
        .filter(game::Column::GameKey.in_subquery(seats.into_query()))
        .order_by_asc(game::Column::GameKey)
}
