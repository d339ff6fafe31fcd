//! What a host does to a result after the fact. Each is a new row; no old one is rewritten.

use ninefold_protocol::{Mode, Rating, RatingParts, Reason, Tier};
use ninefold_rules::ratings::glicko::RATED_GAMES_PER_PAIR_AND_DAY;
use sea_orm::Condition;

use super::{
    entities::rating_change,
    update::{Cause, RatingUpdate, rated_games_of_pair, read_change},
};
use crate::{
    accounts::{entities::player, players::lock_players},
    daily::entities::attempt,
    games::entities::{game, seat},
    leaderboards,
    prelude::*,
};

pub(crate) const VOIDING: &str = "SELECT 1 FROM rating_changes AS changes WHERE reason = 'voided'
    AND changes.game_key = seats.game_key AND changes.player_id = seats.player_id";

pub struct Flag {
    pub game_id: Uuid,
    pub mode: Mode,
    pub date: String,
    pub tier: Tier,
    pub seat: u8,
    pub player_id: Uuid,
    pub name: String,
    pub elapsed_ms: Millis,
    pub predicted_ms: Millis,
}

pub enum Voiding {
    Done,
    NoSeat,
    StillPlaying,
    AlreadyVoid,
}

impl Store {
    /// Those that are not void, newest first.
    pub async fn flags(&self, limit: u64) -> Result<Vec<Flag>> {
        let flagged = flagged_seats().order_by_desc(seat::Column::GameKey).limit(limit);
        let mut flags = Vec::new();
        for seat in flagged.all(&self.reader).await? {
            let damaged = CorruptLog("a flagged seat has no game, player or time");
            let (player_id, elapsed_ms) = seat.player_id.zip(seat.elapsed_ms).ok_or(damaged)?;
            let game = game::Entity::find_by_id(seat.game_key).one(&self.reader).await?;
            let player = player::Entity::find_by_id(player_id).one(&self.reader).await?;
            let (game, player) = game.zip(player).ok_or(damaged)?;
            let game::Model { id: game_id, mode, date, tier, predicted_ms, .. } = game;
            flags.push(Flag {
                game_id,
                mode: named(&mode)?,
                date,
                tier: named(&tier)?,
                seat: seat.seat as u8,
                player_id,
                name: player.name,
                elapsed_ms,
                predicted_ms,
            });
        }
        Ok(flags)
    }

    /// Lets a player's flagged solve count after all, or everyone's in the game, and says whose.
    /// A void one stays as it is.
    pub async fn clear_flags(
        &self,
        game: GameKey,
        player: Option<Uuid>,
        rated: bool,
        at: Millis,
    ) -> Result<Vec<Uuid>> {
        self.transact(async |tx| {
            let seats = seat::Entity::find()
                .filter(seat::Column::GameKey.eq(game))
                .order_by_asc(seat::Column::Seat);
            let people = seats.clone().all(&tx).await?.into_iter().filter_map(|it| it.player_id);
            let players = lock_players(&tx, people).await?;
            let present = players.iter().filter(|it| it.deleted_at.is_none()).map(|it| it.id);
            let exists = |id: &Uuid| present.clone().any(|it| it == *id);
            let chosen = flagged_seats()
                .filter(seat::Column::GameKey.eq(game))
                .apply_if(player, |query, it| query.filter(seat::Column::PlayerId.eq(it)));
            let flagged: Vec<Uuid> =
                chosen.all(&tx).await?.iter().filter_map(|it| it.player_id).collect();
            if flagged.is_empty() {
                return Ok(flagged);
            }
            let seats = seats.all(&tx).await?;

            let cause = Cause { reason: Reason::FlagCleared, game: Some(game), at };
            let mut ratings = RatingUpdate::open(&tx, present.clone()).await?;
            for player in flagged.iter().copied().filter(exists) {
                let standing = standing_changes(&tx, player, game).await?;
                let parts =
                    standing.first().map_or_else(RatingParts::default, |(solve, _)| RatingParts {
                        flag_points: solve.flag_points.map(|withheld| -withheld),
                        games_added: Some(1),
                        ..RatingParts::default()
                    });
                ratings.move_skill(player, cause, parts);
            }
            if let [first, second] = &seats[..]
                && let (Some(one), Some(other)) = (first.player_id, second.player_id)
                && rated
                && [one, other].iter().all(exists)
                && rated_games_of_pair(&tx, [one, other], at).await? < RATED_GAMES_PER_PAIR_AND_DAY
            {
                // In a duel, only the winner can have solved.
                ratings.rate_duel([one, other], f64::from(first.flagged), [cause; 2]);
            }

            let seats = seat::Entity::update_many()
                .filter(seat::Column::GameKey.eq(game))
                .filter(seat::Column::PlayerId.is_in(flagged.clone()));
            seats.col_expr(seat::Column::Flagged, Expr::value(false)).exec(&tx).await?;
            let attempt = attempt::Entity::update_many().filter(attempt::Column::GameKey.eq(game));
            attempt.col_expr(attempt::Column::Flagged, Expr::value(false)).exec(&tx).await?;
            crate::arenas::recount_game(&tx, game, &Vec::from_iter(present.clone())).await?;
            ratings.save(&tx).await?;
            leaderboards::correct(&tx, &present.collect::<Vec<_>>()).await?;
            Ok(flagged)
        })
        .await
    }

    /// The game in which a player tried a daily.
    pub async fn daily_game(&self, player: Uuid, date: &str, twist: bool) -> Result<Option<Uuid>> {
        let attempt = attempt::Entity::find_by_id((player, date.to_owned(), twist));
        let Some(attempt) = attempt.one(&self.reader).await? else { return Ok(None) };
        Ok(game::Entity::find_by_id(attempt.game_key).one(&self.reader).await?.map(|it| it.id))
    }

    /// Undoes what a result did to skill. A daily's also leaves its leaderboard and the streak.
    pub async fn void_result(&self, player: Uuid, game: GameKey, at: Millis) -> Result<Voiding> {
        self.transact(async |tx| {
            let seats = seat::Entity::find().filter(seat::Column::GameKey.eq(game));
            let people: Vec<_> =
                seats.clone().all(&tx).await?.into_iter().filter_map(|it| it.player_id).collect();
            let locked = lock_players(&tx, people.clone()).await?;
            let is_living = locked.iter().any(|it| it.id == player && it.deleted_at.is_none());
            let seat = seats.filter(seat::Column::PlayerId.eq(player));
            match seat.clone().one(&tx).await?.filter(|_| is_living) {
                None => return Ok(Voiding::NoSeat),
                Some(seat) if seat.outcome.is_none() => return Ok(Voiding::StillPlaying),
                Some(_) => {}
            }
            if seat.filter(Expr::cust(format!("EXISTS ({VOIDING})"))).one(&tx).await?.is_some() {
                return Ok(Voiding::AlreadyVoid);
            }
            let update = attempt::Entity::update_many().filter(attempt::Column::GameKey.eq(game));
            update.col_expr(attempt::Column::Voided, Expr::value(true)).exec(&tx).await?;

            let standing = standing_changes(&tx, player, game).await?;
            let games: i32 = standing.iter().filter_map(|(parts, _)| parts.games_added).sum();
            let parts = RatingParts {
                void_points: Some(-standing.iter().map(|(_, gain)| gain).sum::<i32>()),
                games_added: (games > 0).then_some(-games),
                ..RatingParts::default()
            };
            let mut ratings = RatingUpdate::open(&tx, [player].into_iter()).await?;
            ratings.move_skill(
                player,
                Cause { reason: Reason::Voided, game: Some(game), at },
                parts,
            );
            ratings.save(&tx).await?;
            crate::arenas::recount_game(&tx, game, &people).await?;
            leaderboards::correct(&tx, &[player]).await?;
            Ok(Voiding::Done)
        })
        .await
    }
}

fn flagged_seats() -> Select<seat::Entity> {
    let flagged = seat::Entity::find().filter(Expr::col(seat::Column::Flagged));
    flagged.filter(Expr::cust(format!("NOT EXISTS ({VOIDING})")))
}

/// The parts and the gain of each change that a game made to a player's skill, oldest first.
/// There are none once it is voided, or a reset has wiped them out.
async fn standing_changes(
    tx: &Transaction,
    player: Uuid,
    game: GameKey,
) -> Result<Vec<(RatingParts, i32)>> {
    use rating_change::Column;
    let rows = rating_change::Entity::find()
        .filter(Column::PlayerId.eq(player))
        .filter(Column::Rating.eq(name(Rating::Skill)))
        .filter(Condition::any().add(Column::GameKey.eq(game)).add(Column::GameKey.is_null()))
        .order_by_asc(Column::Id);
    let mut standing = Vec::new();
    for row in rows.all(tx).await? {
        let change = read_change(&row, None)?;
        match change.reason {
            Reason::Reset | Reason::Voided => standing.clear(),
            // It replaced the score, and left the count of games.
            Reason::LevelChosen => {
                standing.iter_mut().for_each(|(parts, gain): &mut (RatingParts, i32)| {
                    (parts.flag_points, *gain) = (None, 0)
                })
            }
            _ => standing.push((change.parts, (change.after - change.before) as i32)),
        }
    }
    Ok(standing)
}
