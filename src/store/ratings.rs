//! Reading ratings, and the changes that a player asks for.

use std::collections::HashMap;

use ninefold_protocol::{Level, Rating, RatingChange, RatingParts, Reason};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait};
use uuid::Uuid;

use super::{
    BoardNews, GameKey, Ratings, Result, Store, boards,
    entities::{game, player, rating, rating_change},
    ledger::{Cause, Ledger, read_change},
    names::name,
    seats::lock_players,
};
use crate::rules::{Millis, skill};

impl Store {
    pub async fn ratings(&self, player: Uuid) -> Result<Ratings> {
        let query = rating::Entity::find_by_id(player);
        let row = self.read(async { Ok(query.one(&self.reader).await?) }).await?;
        Ok(row.unwrap_or_else(|| Ratings::of_newcomer(player)))
    }

    pub async fn is_registered(&self, player: Uuid) -> Result<bool> {
        let query = player::Entity::find_by_id(player);
        let row = self.read(async { Ok(query.one(&self.reader).await?) }).await?;
        Ok(row.is_some_and(|row| row.name_key.is_some()))
    }

    /// Each with its player, oldest first.
    pub async fn rating_changes_of_game(
        &self,
        game: GameKey,
        game_id: Uuid,
    ) -> Result<Vec<(Uuid, RatingChange)>> {
        let query = rating_change::Entity::find().filter(rating_change::Column::GameKey.eq(game));
        let mut rows = self.read(async { Ok(query.all(&self.reader).await?) }).await?;
        rows.sort_unstable_by_key(|row| row.id);
        rows.iter().map(|row| Ok((row.player_id, read_change(row, Some(game_id))?))).collect()
    }

    /// Each with its id, newest first, from the id `up_to` down.
    pub async fn rating_changes(
        &self,
        player: Uuid,
        rating: Option<Rating>,
        up_to: i64,
        limit: u64,
    ) -> Result<Vec<(i64, RatingChange)>> {
        use rating_change::Column;
        self.read(async {
            let rows = rating_change::Entity::find()
                .filter(Column::PlayerId.eq(player))
                .filter(Column::Id.lte(up_to))
                .apply_if(rating, |rows, rating| rows.filter(Column::Rating.eq(name(rating))))
                .order_by_desc(Column::Id)
                .limit(limit)
                .all(&self.reader)
                .await?;
            let games = game::Entity::find()
                .select_only()
                .columns([game::Column::GameKey, game::Column::Id])
                .filter(game::Column::GameKey.is_in(rows.iter().filter_map(|row| row.game_key)));
            let ids: HashMap<GameKey, Uuid> =
                games.into_tuple().all(&self.reader).await?.into_iter().collect();
            let game_id = |row: &rating_change::Model| ids.get(&row.game_key?).copied();
            rows.iter().map(|row| Ok((row.id, read_change(row, game_id(row))?))).collect()
        })
        .await
    }

    /// Starts skill afresh: at a level or, for a reset, at 0. `None` if a level is chosen already.
    pub async fn restart_skill(
        &self,
        player: Uuid,
        level: Option<Level>,
        at: Millis,
    ) -> Result<Option<BoardNews>> {
        self.write(async {
            let transaction = self.begin().await?;
            lock_players(&transaction, [player]).await?;
            let mut ledger = Ledger::open(&transaction, [player].into_iter()).await?;
            let (reason, skill) = match level {
                Some(_) if ledger.of(player).level_chosen => return Ok(None),
                Some(level) => (Reason::LevelChosen, skill::start_of(level)),
                None => (Reason::Reset, 0),
            };
            ledger.set_skill(
                player,
                Cause { reason, game: None, at },
                skill,
                RatingParts::default(),
            );
            ledger.save(&transaction).await?;
            let news = boards::correct(&transaction, &[player]).await?;
            transaction.commit().await?;
            Ok(Some(news))
        })
        .await
    }
}
