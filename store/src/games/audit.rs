//! Reading whole games, each consistent in itself, while servers go on writing.

use std::collections::HashSet;

use ninefold_protocol::{RatingChange, Reason};
use ninefold_rules::game::{Entry, Header, Summary};

use super::{
    entities::{entry, game, seat},
    log,
    seats::seat_rows,
};
use crate::{
    accounts::entities::player,
    daily::entities::attempt,
    db::within_timeout,
    prelude::*,
    ratings::{entities::rating_change, update::read_change},
};

pub const PAGE: u64 = 100;

pub type Checked<T> = std::result::Result<T, CorruptLog>;

/// All that is stored of one game.
pub struct GameRecord {
    game: game::Model,
    entries: Vec<entry::Model>,
    seats: Vec<seat::Model>,
    attempts: Vec<attempt::Model>,
    changes: Vec<rating_change::Model>,
    /// Those of its players whose ratings went with their accounts.
    pub deleted: Vec<Uuid>,
}

impl GameRecord {
    pub fn key(&self) -> GameKey {
        self.game.game_key
    }

    pub fn id(&self) -> Uuid {
        self.game.id
    }

    /// Why it was set aside, if it was.
    pub fn damage(&self) -> Option<&str> {
        self.game.damage.as_deref()
    }

    pub fn header(&self) -> Checked<Header> {
        Header::decode(&self.game.header)
    }

    pub fn log(&self) -> Checked<Vec<Entry>> {
        log::decode(&self.entries, 0, self.header()?.created_at)
    }

    /// Each with its player.
    pub fn rating_changes(&self) -> Checked<Vec<(Uuid, RatingChange)>> {
        self.changes.iter().map(|row| Ok((row.player_id, read_change(row, None)?))).collect()
    }

    /// Checks the rows beside the log against what the log folds to.
    pub fn agrees_with(&self, header: &Header, summary: &Summary) -> Checked<()> {
        let corrected = |reason: Reason| self.changes.iter().any(|it| it.reason == name(reason));
        let seats = seat_rows(self.key(), summary).zip(&self.seats).map(|(row, stored)| {
            let cleared = self.changes.iter().any(|it| {
                Some(it.player_id) == row.player_id && it.reason == name(Reason::FlagCleared)
            });
            let deleted = row.player_id.is_some_and(|it| self.deleted.contains(&it));
            let flagged = row.flagged && !cleared && (stored.flagged || !deleted);
            seat::Model { flagged, tallied: stored.tallied, ..row }
        });
        let attempts = summary.seats.iter().filter(|_| header.is_daily()).filter_map(|seat| {
            Some(attempt::Model {
                player_id: seat.person.filter(|it| !self.deleted.contains(it))?,
                date: header.date.clone(),
                twist: header.variant.is_some(),
                game_key: self.key(),
                ranked: header.is_ranked()?,
                outcome: seat.ending.map(|it| name(it.outcome)),
                score_ms: seat.ending.and_then(|it| it.score_ms),
                flagged: seat.ending.is_some_and(|it| it.flagged)
                    && !corrected(Reason::FlagCleared),
                voided: corrected(Reason::Voided),
            })
        });

        let problem = if self.game.finished_at != summary.finished_at {
            "the stored end is not the log's"
        } else if self.game.deadline_at != summary.deadline_at
            || self.game.alive_at.is_some() != summary.attended
        {
            "the stored deadline is not the log's"
        } else if self.seats.len() != summary.seats.len() || !seats.eq(self.seats.iter().cloned()) {
            "the stored seats or results are not the log's"
        } else if !attempts.eq(self.attempts.iter().cloned()) {
            "the stored attempt at the daily is not the log's"
        } else {
            return Ok(());
        };
        Err(CorruptLog(problem))
    }
}

impl Store {
    /// The next few games in the order of their keys, or only the one with the given id.
    pub async fn game_records(
        &self,
        after: GameKey,
        only: Option<Uuid>,
    ) -> Result<Vec<GameRecord>> {
        within_timeout(async {
            let snapshot = self.snapshot().await?;
            let games = game::Entity::find()
                .filter(game::Column::GameKey.gt(after))
                .apply_if(only, |games, id| games.filter(game::Column::Id.eq(id)))
                .order_by_asc(game::Column::GameKey);
            let games = games.limit(PAGE).all(&snapshot).await?;
            let keys = || games.iter().map(|game| game.game_key);
            let entries = entry::Entity::find()
                .filter(entry::Column::GameKey.is_in(keys()))
                .order_by_asc(entry::Column::GameKey)
                .order_by_asc(entry::Column::Position);
            let mut entries = entries.all(&snapshot).await?.into_iter().peekable();
            let seats = seat::Entity::find().filter(seat::Column::GameKey.is_in(keys()));
            let mut seats = seats.order_by_asc(seat::Column::Seat).all(&snapshot).await?;
            let attempts = attempt::Entity::find().filter(attempt::Column::GameKey.is_in(keys()));
            let mut attempts = attempts.all(&snapshot).await?;
            let changes =
                rating_change::Entity::find().filter(rating_change::Column::GameKey.is_in(keys()));
            let mut changes = changes.all(&snapshot).await?;
            let deleted = player::Entity::find()
                .filter(player::Column::Id.is_in(seats.iter().filter_map(|seat| seat.player_id)))
                .filter(player::Column::DeletedAt.is_not_null());
            let deleted: HashSet<Uuid> =
                deleted.all(&snapshot).await?.iter().map(|it| it.id).collect();
            snapshot.commit().await?;

            let records = games.into_iter().map(|game| {
                let key = game.game_key;
                let seats: Vec<_> = seats.extract_if(.., |it| it.game_key == key).collect();
                let people = seats.iter().filter_map(|seat| seat.player_id);
                GameRecord {
                    entries: std::iter::from_fn(|| entries.next_if(|it| it.game_key == key))
                        .collect(),
                    attempts: attempts.extract_if(.., |it| it.game_key == key).collect(),
                    changes: changes.extract_if(.., |it| it.game_key == Some(key)).collect(),
                    deleted: people.filter(|it| deleted.contains(it)).collect(),
                    seats,
                    game,
                }
            });
            Ok(records.collect())
        })
        .await
    }
}
