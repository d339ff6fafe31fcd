//! A report is kept until an admin has dealt with it.

use super::entities::report::{ActiveModel, Column, Entity};
use crate::{accounts::players::lock_players, games::entities::seat, prelude::*};

pub use super::entities::report::Model as Report;

impl Store {
    /// It replaces the sender's earlier one about the same player and game, and is given its `serial`.
    pub async fn add_report(&self, report: Report) -> Result<()> {
        self.transact(async |tx| {
            let both = lock_players(&tx, [report.player_id, report.by_id]).await?;
            if both.iter().any(|it| it.deleted_at.is_some()) {
                return Ok(());
            }
            let game = report.game_id.map_or(Column::GameId.is_null(), |it| Column::GameId.eq(it));
            Entity::delete_many()
                .filter(Column::ById.eq(report.by_id))
                .filter(Column::PlayerId.eq(report.player_id))
                .filter(game)
                .exec(&tx)
                .await?;
            let row = ActiveModel { serial: NotSet, ..report.clone().into_active_model() };
            Entity::insert(row).exec_without_returning(&tx).await?;
            Ok(())
        })
        .await
    }

    /// Newest first, from the serial `up_to` down.
    pub async fn reports(&self, up_to: i64, limit: u64) -> Result<Vec<Report>> {
        let query = Entity::find().filter(Column::Serial.lte(up_to)).order_by_desc(Column::Serial);
        Ok(query.limit(limit).all(&self.reader).await?)
    }

    pub async fn take_report(&self, id: Uuid) -> Result<Option<Report>> {
        let report = Entity::find().filter(Column::Id.eq(id)).one(&self.reader).await?;
        let delete = Entity::delete_many().filter(Column::Id.eq(id));
        let deleted = self.execute(&delete.into_query()).await?;
        Ok(report.filter(|_| deleted > 0))
    }

    pub async fn delete_reports(&self, player: Uuid, game_id: Uuid) -> Result<()> {
        let about = Entity::delete_many().filter(Column::PlayerId.eq(player));
        self.execute(&about.filter(Column::GameId.eq(game_id)).into_query()).await.map(drop)
    }

    pub async fn has_seat(&self, player: Uuid, game: GameKey) -> Result<bool> {
        let seats = seat::Entity::find().filter(seat::Column::GameKey.eq(game));
        Ok(seats.filter(seat::Column::PlayerId.eq(player)).one(&self.reader).await?.is_some())
    }
}
