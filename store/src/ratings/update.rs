//! The one way in which a rating changes: with a row that says why, while its player is locked.

use ninefold_protocol::{Rating, RatingChange, RatingParts, Reason};
use ninefold_rules::{
    daily::day,
    ratings::{glicko::Duelist, skill},
};
use sea_orm::{Iterable, sea_query::ExprTrait};

use super::entities::{rating, rating_change};
use crate::{games::entities::seat, prelude::*};

pub use super::entities::rating::Model as PlayerRatings;

impl PlayerRatings {
    /// A player has no row until something moves.
    pub fn of_newcomer(player_id: Uuid) -> Self {
        Self {
            player_id,
            skill: 0,
            level_chosen: false,
            games_completed: 0,
            duel_rating: Duelist::NEW.rating,
            duel_deviation: Duelist::NEW.deviation,
            duel_volatility: Duelist::NEW.volatility,
            last_duel_at: None,
            wins: 0,
            losses: 0,
            draws: 0,
        }
    }

    pub fn skill(&self) -> u8 {
        self.skill as u8
    }

    pub fn duelist(&self, now: Millis) -> Duelist {
        let Self {
            duel_rating: rating,
            duel_deviation: deviation,
            duel_volatility: volatility,
            ..
        } = *self;
        Duelist { rating, deviation, volatility }
            .after_idling(now - self.last_duel_at.unwrap_or(now))
    }

    /// Counts a change in the tallies beside the two ratings.
    pub fn tally(&mut self, reason: Reason, parts: &RatingParts) {
        self.games_completed += parts.games_added.unwrap_or(0);
        match parts.score {
            Some(1.0) => self.wins += 1,
            Some(0.0) => self.losses += 1,
            Some(_) => self.draws += 1,
            None => {}
        }
        match reason {
            Reason::LevelChosen => self.level_chosen = true,
            Reason::Reset => (self.level_chosen, self.games_completed) = (false, 0),
            _ => {}
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Cause {
    pub reason: Reason,
    pub game: Option<GameKey>,
    pub at: Millis,
}

/// Some locked players' ratings, and the changes to them that are yet to be saved.
pub(crate) struct RatingUpdate {
    rows: Vec<PlayerRatings>,
    changes: Vec<rating_change::ActiveModel>,
}

impl RatingUpdate {
    pub async fn open(
        tx: &Transaction,
        players: impl Iterator<Item = Uuid> + Clone,
    ) -> Result<Self> {
        let stored = rating::Entity::find().filter(rating::Column::PlayerId.is_in(players.clone()));
        let stored = stored.all(tx).await?;
        let row = |player| {
            let row = stored.iter().find(|row| row.player_id == player);
            row.cloned().unwrap_or_else(|| PlayerRatings::of_newcomer(player))
        };
        Ok(Self { rows: players.map(row).collect(), changes: Vec::new() })
    }

    pub fn of(&mut self, player: Uuid) -> &mut PlayerRatings {
        let row = self.rows.iter_mut().find(|row| row.player_id == player);
        row.expect("the update was opened for this player")
    }

    pub fn move_skill(&mut self, player: Uuid, cause: Cause, parts: RatingParts) {
        let after = skill::after(self.of(player).skill(), &parts);
        self.set_skill(player, cause, after, parts);
    }

    pub fn set_skill(&mut self, player: Uuid, cause: Cause, after: u8, parts: RatingParts) {
        let before = std::mem::replace(&mut self.of(player).skill, after.into());
        self.record(player, Rating::Skill, cause, [before.into(), after.into()], parts);
    }

    /// `score` is the first player's.
    pub fn rate_duel(&mut self, pair: [Uuid; 2], score: f64, causes: [Cause; 2]) {
        let duelists = pair.map(|player| self.of(player).duelist(causes[0].at));
        for (side, score) in [(0, score), (1, 1.0 - score)] {
            let (after, parts) = duelists[side].duel(duelists[1 - side], score);
            let row = self.of(pair[side]);
            Duelist {
                rating: row.duel_rating,
                deviation: row.duel_deviation,
                volatility: row.duel_volatility,
            } = after;
            row.last_duel_at = Some(causes[side].at);
            let change = [duelists[side].rating, after.rating];
            self.record(pair[side], Rating::Duel, causes[side], change, parts);
        }
    }

    fn record(
        &mut self,
        player: Uuid,
        rating: Rating,
        cause: Cause,
        [before, after]: [f64; 2],
        parts: RatingParts,
    ) {
        self.of(player).tally(cause.reason, &parts);
        self.changes.push(rating_change::ActiveModel {
            id: NotSet,
            player_id: Set(player),
            rating: Set(name(rating)),
            reason: Set(name(cause.reason)),
            game_key: Set(cause.game),
            before: Set(before),
            after: Set(after),
            parts: Set(serde_json::to_string(&parts).expect("its keys are strings")),
            created_at: Set(cause.at),
        });
    }

    pub async fn save(self, tx: &Transaction) -> Result<()> {
        if self.changes.is_empty() {
            return Ok(());
        }
        let replace = OnConflict::column(rating::Column::PlayerId)
            .update_columns(rating::Column::iter().skip(1))
            .to_owned();
        let rows = self.rows.into_iter().map(IntoActiveModel::into_active_model);
        tx.defer(&rating::Entity::insert_many(rows).on_conflict(replace).into_query()).await?;
        tx.defer(&rating_change::Entity::insert_many(self.changes).into_query()).await
    }
}

/// On the UTC day of `at`.
pub(crate) async fn rated_games_of_pair(
    database: &impl ConnectionTrait,
    [player, rival]: [Uuid; 2],
    at: Millis,
) -> Result<u64> {
    use rating_change::Column;
    let midnight = day::start_of(day::date_of(at));
    let same_game = Expr::col((seat::Entity, seat::Column::GameKey))
        .equals((rating_change::Entity, Column::GameKey));
    let rivals_seat = seat::Entity::find()
        .select_only()
        .column(seat::Column::Seat)
        .filter(same_game)
        .filter(seat::Column::PlayerId.eq(rival));
    let duels = rating_change::Entity::find()
        .filter(Column::PlayerId.eq(player))
        .filter(Column::CreatedAt.between(midnight, midnight + day::DAY_MS - 1))
        .filter(Column::Rating.eq(name(Rating::Duel)))
        .filter(Expr::exists(rivals_seat.into_query()));
    Ok(duels.count(database).await?)
}

pub(crate) fn read_change(
    row: &rating_change::Model,
    game_id: Option<Uuid>,
) -> std::result::Result<RatingChange, CorruptLog> {
    let parts = serde_json::from_str(&row.parts);
    Ok(RatingChange {
        rating: named(&row.rating)?,
        reason: named(&row.reason)?,
        game_id,
        before: row.before,
        after: row.after,
        created_at: row.created_at,
        parts: parts.map_err(|_| CorruptLog("a rating change cannot be read"))?,
    })
}
