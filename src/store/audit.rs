//! Reading whole games, each consistent in itself, while servers go on writing.

use sea_orm::{
    AccessMode, ColumnTrait, DbBackend, EntityTrait, IsolationLevel, QueryFilter, QueryOrder,
    QuerySelect, TransactionTrait,
};
use uuid::Uuid;

use super::{
    GameKey, Result, Store,
    entities::{entry, game, seat},
    games::seat_rows,
    log,
};
use crate::rules::{BrokenLog, Entry, Header, Summary};

const PAGE: u64 = 100;

/// All that is stored of one game.
pub struct GameRecord {
    game: game::Model,
    entries: Vec<entry::Model>,
    seats: Vec<seat::Model>,
}

impl GameRecord {
    pub fn key(&self) -> GameKey {
        self.game.game_key
    }

    pub fn id(&self) -> Uuid {
        self.game.id
    }

    pub fn header(&self) -> std::result::Result<Header, BrokenLog> {
        Header::decode(&self.game.header)
    }

    pub fn log(&self) -> std::result::Result<Vec<Entry>, BrokenLog> {
        log::decode(&self.entries, 0)
    }

    /// Checks the rows beside the log against what the log folds to.
    pub fn agrees_with(&self, summary: &Summary) -> std::result::Result<(), BrokenLog> {
        let problem = if self.game.finished_at != summary.finished_at {
            "the stored end is not the log's"
        } else if self.game.deadline_at != summary.deadline_at
            || self.game.alive_at.is_some() != summary.attended
        {
            "the stored deadline is not the log's"
        } else if !seat_rows(self.key(), summary).eq(self.seats.iter().cloned()) {
            "the stored seats or results are not the log's"
        } else {
            return Ok(());
        };
        Err(BrokenLog(problem))
    }
}

impl Store {
    /// The next few games in the order of their keys, or only the one with the given id.
    pub async fn game_records(
        &self,
        after: GameKey,
        only: Option<Uuid>,
    ) -> Result<Vec<GameRecord>> {
        self.read(async {
            let postgres = self.backend() == DbBackend::Postgres;
            let isolation = postgres.then_some(IsolationLevel::RepeatableRead);
            let access = postgres.then_some(AccessMode::ReadOnly);
            let snapshot = self.reader.begin_with_config(isolation, access).await?;

            let mut games = game::Entity::find().filter(game::Column::GameKey.gt(after));
            if let Some(id) = only {
                games = games.filter(game::Column::Id.eq(id));
            }
            let games =
                games.order_by_asc(game::Column::GameKey).limit(PAGE).all(&snapshot).await?;
            let keys = || games.iter().map(|game| game.game_key);
            let entries = entry::Entity::find()
                .filter(entry::Column::GameKey.is_in(keys()))
                .order_by_asc(entry::Column::GameKey)
                .order_by_asc(entry::Column::Position);
            let seats = seat::Entity::find()
                .filter(seat::Column::GameKey.is_in(keys()))
                .order_by_asc(seat::Column::GameKey)
                .order_by_asc(seat::Column::Seat);
            let mut entries = entries.all(&snapshot).await?.into_iter().peekable();
            let mut seats = seats.all(&snapshot).await?.into_iter().peekable();
            snapshot.commit().await?;

            let records = games.into_iter().map(|game| {
                let key = game.game_key;
                GameRecord {
                    entries: std::iter::from_fn(|| entries.next_if(|it| it.game_key == key))
                        .collect(),
                    seats: std::iter::from_fn(|| seats.next_if(|it| it.game_key == key)).collect(),
                    game,
                }
            });
            Ok(records.collect())
        })
        .await
    }
}
