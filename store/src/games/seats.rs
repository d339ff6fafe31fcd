//! The summary that is kept beside a game's log, in the transaction of the entry that changes it.

use ninefold_protocol::{Mode, Player};
use ninefold_rules::game::{Ending, Header, SeatSummary, Summary};

use super::{
    entities::{game, seat},
    finish, invitations,
};
use crate::{Changes, StoreError, accounts::players::lock_players, notices::webhooks, prelude::*};

/// Unfinished games in which one player has a seat.
pub const MAX_LIVE_GAMES: u64 = 50;

/// What one entry, or the first few of a new game, did to the summary.
pub struct Transition<'a> {
    pub header: &'a Header,
    pub at: Millis,
    pub before: &'a Summary,
    pub after: &'a Summary,
}

impl Transition<'_> {
    /// The people who have just taken a seat, which may be one that was left.
    pub(crate) fn newcomers(&self) -> impl Iterator<Item = Uuid> {
        let is_new = |&(index, seat): &(usize, &SeatSummary)| {
            self.before
                .seats
                .get(index)
                .is_none_or(|it| it.ending.is_some() && seat.ending.is_none())
        };
        self.after.seats.iter().enumerate().filter(is_new).filter_map(|(_, seat)| seat.person)
    }

    /// The people whose seats have just ended.
    pub(crate) fn endings(&self) -> impl Iterator<Item = (Uuid, Ending)> {
        let had_ended = |index| {
            self.before.seats.get(index).is_some_and(|it: &SeatSummary| it.ending.is_some())
        };
        let seats =
            self.after.seats.iter().enumerate().filter(move |&(index, _)| !had_ended(index));
        seats.filter_map(|(_, seat)| seat.person.zip(seat.ending))
    }
}

pub(crate) async fn store_transition(
    tx: &Transaction,
    game: GameKey,
    transition: &Transition<'_>,
) -> Result<Changes> {
    let after = transition.after;
    let update = game::Entity::update_many()
        .col_expr(game::Column::DeadlineAt, Expr::value(after.deadline_at))
        .col_expr(game::Column::AliveAt, Expr::value(after.attended.then_some(transition.at)))
        .col_expr(game::Column::FinishedAt, Expr::value(after.finished_at))
        .filter(game::Column::GameKey.eq(game));
    tx.defer(&update.into_query()).await?;
    let (_, changes) = store_seats(tx, game, transition).await?;
    invitations::update_notices(tx, transition).await?;
    if let Some((host, guest)) =
        after.seats.first().and_then(|it| it.person).zip(transition.newcomers().next())
    {
        webhooks::invite_accepted(tx, transition.header.id, host, guest).await?;
    }
    Ok(changes)
}

/// What is read of a player as they take a seat.
pub(crate) struct Newcomer {
    pub player: Player,
    pub briefed_on: Option<String>,
}

pub(crate) async fn store_seats(
    tx: &Transaction,
    game: GameKey,
    transition: &Transition<'_>,
) -> Result<(Vec<Newcomer>, Changes)> {
    let Transition { before, after, .. } = transition;
    if before.seats == after.seats {
        return Ok(Default::default());
    }
    let concerned = transition.newcomers().chain(transition.endings().map(|(player, _)| player));
    // SQLite needs no lock, and only an ending needs the rows.
    let mut players = Vec::new();
    if tx.get_database_backend() != DbBackend::Sqlite || transition.endings().next().is_some() {
        players = lock_players(tx, concerned).await?;
    }

    // A seat that ended earlier only gains its place, since the host may have cleared its flag.
    use seat::Column::*;
    let (mut placed, mut changed) = (Vec::new(), Vec::new());
    for (index, row) in seat_rows(game, after).enumerate() {
        match before.seats.get(index) {
            Some(earlier) if *earlier == after.seats[index] => {}
            Some(earlier) if earlier.ending.is_some() && row.outcome.is_some() => placed.push(row),
            _ => changed.push(row),
        }
    }
    let ending = [
        Place,
        PlayerId,
        Outcome,
        ElapsedMs,
        Mistakes,
        InvalidAttempts,
        Hints,
        AutoNotes,
        EndedAt,
        Flagged,
    ];
    for (rows, columns) in [(placed, &ending[..1]), (changed, &ending[..])] {
        if !rows.is_empty() {
            let update =
                OnConflict::columns([GameKey, Seat]).update_columns(columns.to_vec()).to_owned();
            let rows = rows.into_iter().map(IntoActiveModel::into_active_model);
            tx.defer(&seat::Entity::insert_many(rows).on_conflict(update).into_query()).await?;
        }
    }
    let mut newcomers = Vec::new();
    for id in transition.newcomers() {
        let sql = "SELECT name, briefed_on, (SELECT count(*) FROM seats WHERE player_id = $1 AND outcome IS NULL)
                   FROM players WHERE id = $1";
        let row = list::query(tx, sql.to_owned(), [id.into()]).await?.pop();
        let (name, briefed_on, live_games): (_, _, i64) =
            row.ok_or(CorruptLog("a player is missing"))?.try_get_many_by_index()?;
        if live_games as u64 > MAX_LIVE_GAMES {
            return Err(StoreError::TooManyGames);
        }
        newcomers.push(Newcomer { player: Player::person(id, name), briefed_on });
    }
    Ok((newcomers, finish::run(tx, game, transition, &players).await?))
}

pub(crate) fn live_seats(player: Uuid) -> Select<seat::Entity> {
    seat::Entity::find()
        .filter(seat::Column::PlayerId.eq(player))
        .filter(seat::Column::Outcome.is_null())
}

pub(crate) fn live_games(player: Uuid, mode: Option<Mode>) -> Select<game::Entity> {
    let keys = live_seats(player).select_only().column(seat::Column::GameKey).into_query();
    let games = game::Entity::find().filter(game::Column::GameKey.in_subquery(keys));
    games.apply_if(mode, |games, mode| games.filter(game::Column::Mode.eq(name(mode))))
}

pub(crate) fn seat_rows(game: GameKey, summary: &Summary) -> impl Iterator<Item = seat::Model> {
    (0..).zip(&summary.seats).map(move |(index, &SeatSummary { person, ending, place })| {
        seat::Model {
            game_key: game,
            seat: index,
            player_id: person,
            place: place.map(i32::from),
            outcome: ending.map(|it| name(it.outcome)),
            elapsed_ms: ending.map(|it| it.elapsed_ms),
            mistakes: ending.map(|it| it.mistakes as i32),
            invalid_attempts: ending.map(|it| it.invalid_attempts as i32),
            hints: ending.map(|it| it.hints as i32),
            auto_notes: ending.is_some_and(|it| it.auto_notes),
            ended_at: ending.map(|it| it.at),
            flagged: ending.is_some_and(|it| it.flagged),
            tallied: false,
        }
    })
}
