//! A player's finished games.

use std::collections::HashMap;

use ninefold_protocol::{Mode, Outcome, PastGame, PastSeat, Player, Rating, UnratedReason};
use ninefold_rules::game::{Entry, Game, Header, twist::twist_to_wire, view};
use sea_orm::JoinType;

use crate::{
    StoreError,
    accounts::entities::player,
    db::names::twist_named,
    games::entities::{game, seat},
    prelude::*,
    ratings::entities::rating_change,
};

const DAMAGED: CorruptLog = CorruptLog("a finished game lacks a seat, a result or a player");

impl Store {
    /// Each with its key, newest first, from the key `up_to` down.
    pub async fn history(
        &self,
        player: Uuid,
        mode: Option<Mode>,
        up_to: GameKey,
        limit: u64,
    ) -> Result<Vec<(GameKey, PastGame)>> {
        let own_seats = played_by(player)
            .filter(seat::Column::GameKey.lte(up_to))
            .apply_if(mode, |seats, mode| seats.filter(game::Column::Mode.eq(name(mode))))
            .limit(limit);
        let own_seats = own_seats.all(&self.reader).await?;
        let keys = || own_seats.iter().map(|seat| seat.game_key);
        let games = game::Entity::find().filter(game::Column::GameKey.is_in(keys()));
        let games = games.all(&self.reader).await?;
        let seats = seat::Entity::find().filter(seat::Column::GameKey.is_in(keys()));
        let seats = seats.order_by_asc(seat::Column::Seat).all(&self.reader).await?;
        let people = player::Column::Id.is_in(seats.iter().filter_map(|seat| seat.player_id));
        let people = player::Entity::find().filter(people).all(&self.reader).await?;
        let people: HashMap<_, _> =
            people.into_iter().map(|it| (it.id, Player::person(it.id, it.name))).collect();

        let moved = rating_change::Entity::find()
            .filter(rating_change::Column::PlayerId.eq(player))
            .filter(rating_change::Column::Rating.eq(name(Rating::Duel)))
            .filter(rating_change::Column::GameKey.is_in(keys()));
        let moved = moved.all(&self.reader).await?;

        let mut history = Vec::new();
        for own in &own_seats {
            let game = games.iter().find(|it| it.game_key == own.game_key).ok_or(DAMAGED)?;
            let seats = seats.iter().filter(|it| it.game_key == own.game_key);
            let header = Header::decode(&game.header).ok();
            let is_unrated =
                game.rated && !moved.iter().any(|it| it.game_key == Some(game.game_key));
            let unrated_reason = match &header {
                Some(header) if is_unrated => self.unrated_reason(game.game_key, header).await?,
                _ => None,
            };
            let scripted = match header.as_ref().and_then(Header::scripted_rival) {
                Some(id) => Some(self.player(id).await?),
                None => None,
            };
            let player_in = |seat: &seat::Model| match seat.player_id {
                Some(id) => people.get(&id).cloned(),
                None => scripted.clone(),
            };
            history.push((
                own.game_key,
                PastGame {
                    game_id: game.id,
                    mode: named(&game.mode)?,
                    tier: named(&game.tier)?,
                    twist: twist_named(&game.twist)?.map(twist_to_wire),
                    date: game.date.clone(),
                    archive_date: header.and_then(|it| it.archive_date),
                    rated: game.rated,
                    unrated_reason,
                    predicted_ms: game.predicted_ms,
                    finished_at: game.finished_at.ok_or(DAMAGED)?,
                    seat: own.seat as u8,
                    seats: seats
                        .map(|it| {
                            player_in(it).and_then(|player| past_seat(it, player)).ok_or(DAMAGED)
                        })
                        .collect::<std::result::Result<_, _>>()?,
                },
            ));
        }
        Ok(history)
    }

    /// The player's latest finished games with their logs, newest first. A damaged one is left out.
    pub async fn latest_logs(&self, player: Uuid, limit: u64) -> Result<Vec<(Header, Vec<Entry>)>> {
        let games = played_by(player)
            .select_only()
            .column(game::Column::GameKey)
            .column(game::Column::Header);
        let games: Vec<(GameKey, String)> =
            games.limit(limit).into_tuple().all(&self.reader).await?;
        let mut logs = Vec::new();
        for (key, header) in games {
            let Ok(header) = Header::decode(&header) else { continue };
            match self.entries(key, &header).await {
                Err(StoreError::Damaged(_)) => {}
                entries => logs.push((header, entries?)),
            }
        }
        Ok(logs)
    }

    /// Few duels move nothing, so this can be read from the log. A damaged one gives no reason.
    async fn unrated_reason(&self, key: GameKey, header: &Header) -> Result<Option<UnratedReason>> {
        let entries = match self.entries(key, header).await {
            Err(StoreError::Damaged(_)) => return Ok(None),
            entries => entries?,
        };
        let mut game = Game::new(header.clone());
        let is_whole = entries.iter().all(|entry| game.apply(entry).is_ok());
        Ok(view::unrated_reason(&game, &view::Roster::default()).filter(|_| is_whole))
    }
}

/// Newest first, and joined to their games. A game that was called off is no part of a history.
pub(crate) fn played_by(player: Uuid) -> Select<seat::Entity> {
    with_games(seat::Entity::find())
        .filter(seat::Column::PlayerId.eq(player))
        .filter(seat::Column::Place.is_not_null())
        .filter(seat::Column::Outcome.ne(name(Outcome::Aborted)))
        .order_by_desc(seat::Column::GameKey)
}

pub(crate) fn with_games(seats: Select<seat::Entity>) -> Select<seat::Entity> {
    let game = seat::Entity::belongs_to(game::Entity)
        .from(seat::Column::GameKey)
        .to(game::Column::GameKey);
    seats.join(JoinType::InnerJoin, game.into())
}

fn past_seat(seat: &seat::Model, player: Player) -> Option<PastSeat> {
    Some(PastSeat {
        seat: seat.seat as u8,
        player,
        outcome: named(seat.outcome.as_ref()?).ok()?,
        place: seat.place? as u8,
        elapsed_ms: seat.elapsed_ms?,
        mistakes: seat.mistakes? as u32,
        hints: seat.hints? as u32,
    })
}
