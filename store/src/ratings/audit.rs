//! Reading whole players, each consistent in itself, while servers go on writing.

use ninefold_protocol::RatingChange;

use super::{
    entities::{rating, rating_change},
    update::{PlayerRatings, rated_games_of_pair, read_change},
};
use crate::{
    accounts::entities::player,
    db::within_timeout,
    games::audit::{Checked, PAGE},
    prelude::*,
};

/// A player's ratings, and every change that led to them.
pub struct PlayerRecord {
    pub ratings: PlayerRatings,
    changes: Vec<rating_change::Model>,
}

impl PlayerRecord {
    /// Oldest first.
    pub fn changes(&self) -> Checked<Vec<RatingChange>> {
        self.changes.iter().map(|row| read_change(row, None)).collect()
    }
}

impl Store {
    /// The next few players in the order of their ids.
    pub async fn player_records(&self, after: Uuid) -> Result<Vec<PlayerRecord>> {
        within_timeout(async {
            let snapshot = self.snapshot().await?;
            let players = player::Entity::find()
                .select_only()
                .column(player::Column::Id)
                .filter(player::Column::Id.gt(after))
                .order_by_asc(player::Column::Id);
            let ids: Vec<Uuid> = players.limit(PAGE).into_tuple().all(&snapshot).await?;
            let rows = rating::Entity::find().filter(rating::Column::PlayerId.is_in(ids.clone()));
            let rows = rows.all(&snapshot).await?;
            let changes = rating_change::Entity::find()
                .filter(rating_change::Column::PlayerId.is_in(ids.clone()));
            let mut changes =
                changes.order_by_asc(rating_change::Column::Id).all(&snapshot).await?;
            snapshot.commit().await?;

            let record = |id| PlayerRecord {
                ratings: rows
                    .iter()
                    .find(|it| it.player_id == id)
                    .cloned()
                    .unwrap_or_else(|| PlayerRatings::of_newcomer(id)),
                changes: changes.extract_if(.., |it| it.player_id == id).collect(),
            };
            Ok(ids.into_iter().map(record).collect())
        })
        .await
    }

    /// On the UTC day of `at`.
    pub async fn rated_games_of_pair(&self, pair: [Uuid; 2], at: Millis) -> Result<u64> {
        rated_games_of_pair(&self.reader, pair, at).await
    }
}
