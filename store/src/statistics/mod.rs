//! Statistics. A player's are summed when asked for. The server's are kept, and a background task adds
//! finished seats to them, so that no game's ending waits for a row that all games share.

pub mod entities;
pub mod history;

use std::collections::BTreeMap;

use ninefold_engine::Twist;
use ninefold_protocol::Outcome;
use ninefold_rules::{
    game::mode::ModeRules,
    ratings::tally::{Played, Tally},
};
use sea_orm::{FromQueryResult, Statement, sea_query::ExprTrait};

use self::{
    entities::tally,
    history::{played_by, with_games},
};
use crate::{
    db::names::{mode_names, twist_name, twist_named},
    games::entities::{game, seat},
    prelude::*,
    puzzles::observations,
};

/// The period of the tallies that cover every date. It sorts after them all.
pub const ALL_TIME: &str = "all";
/// A player's statistics cover this many of their latest games.
const PLAYER_GAMES: u64 = 20_000;
/// In the words of its partial index, which SQLite uses only then.
const UNTALLIED: &str = "place IS NOT NULL AND NOT tallied AND NOT flagged";

/// By period, tier and twist.
pub type Tallies = BTreeMap<(String, String, Option<Twist>), Tally>;

#[derive(FromQueryResult)]
struct FinishedSeat {
    game_key: GameKey,
    seat: i32,
    player_id: Option<Uuid>,
    outcome: String,
    elapsed_ms: Millis,
    mistakes: i32,
    hints: i32,
    mode: String,
    date: String,
    tier: String,
    twist: String,
    predicted_ms: Millis,
    whole_puzzle: bool,
}

impl Store {
    /// Those of all time, and of the dates from `since` on.
    pub async fn server_tallies(&self, since: &str) -> Result<Tallies> {
        stored(&self.reader, tally::Column::Period.gte(since)).await
    }

    pub async fn player_tallies(&self, player: Uuid) -> Result<Tallies> {
        let seats = played_by(player).filter(seat::Column::Flagged.eq(false)).limit(PLAYER_GAMES);
        sum(&finished(&self.reader, seats).await?)
    }

    /// Adds some finished seats to the server's tallies. True if more may be waiting.
    pub async fn tally_seats(&self) -> Result<bool> {
        let waiting = with_games(seat::Entity::find())
            .filter(Expr::cust(UNTALLIED))
            .order_by_asc(seat::Column::GameKey);
        if finished(&self.reader, waiting.clone().limit(1)).await?.is_empty() {
            return Ok(false);
        }
        self.transact(async |tx| {
            if !is_only_tallier(&tx).await? {
                return Ok(false);
            }
            let seats = finished(&tx, waiting.clone().limit(MAX_LIST as u64)).await?;
            if seats.is_empty() {
                return Ok(false);
            }
            let key =
                Expr::tuple([Expr::col(seat::Column::GameKey), Expr::col(seat::Column::Seat)]);
            seat::Entity::update_many()
                .col_expr(seat::Column::Tallied, Expr::value(true))
                .filter(seat::Column::GameKey.is_in(seats.iter().map(|it| it.game_key)))
                .filter(key.in_tuples(seats.iter().map(|it| (it.game_key, it.seat))))
                .exec(&tx)
                .await?;
            add_to_stored(&tx, sum(&seats)?).await?;
            // Only a daily's puzzle is solved often enough to be judged by its solves.
            let dailies = mode_names(ModeRules::is_daily);
            let solved_daily = |it: &&FinishedSeat| dailies.contains(&it.mode) && it.is_solved();
            let solves = seats
                .iter()
                .filter(solved_daily)
                .filter_map(|it| Some((it.game_key, (it.player_id?, it.elapsed_ms))));
            observations::add(&tx, solves.collect()).await?;
            Ok(seats.len() == MAX_LIST)
        })
        .await
    }
}

impl FinishedSeat {
    fn is_solved(&self) -> bool {
        self.outcome == name(Outcome::Solved)
    }
}

async fn finished(
    database: &impl ConnectionTrait,
    seats: Select<seat::Entity>,
) -> Result<Vec<FinishedSeat>> {
    use game::Column::{Date, Mode, PredictedMs, Tier, Twist, WholePuzzle};
    let seats = seats.columns([Mode, Date, Tier, Twist, PredictedMs, WholePuzzle]);
    Ok(seats.into_model().all(database).await?)
}

fn sum(seats: &[FinishedSeat]) -> Result<Tallies> {
    let mut tallies = Tallies::new();
    for seat in
        seats.iter().filter(|it| it.player_id.is_some() && it.outcome != name(Outcome::Aborted))
    {
        let solved = seat.is_solved();
        let times_ms =
            (solved && seat.whole_puzzle).then_some((seat.elapsed_ms, seat.predicted_ms));
        let played =
            Played { solved, times_ms, mistakes: seat.mistakes as u32, hints: seat.hints as u32 };
        let twist = twist_named(&seat.twist)?;
        for period in [&seat.date, ALL_TIME] {
            tallies.entry((period.to_owned(), seat.tier.clone(), twist)).or_default().count(played);
        }
    }
    Ok(tallies)
}

async fn stored(database: &impl ConnectionTrait, which: Expr) -> Result<Tallies> {
    let rows = tally::Entity::find().filter(which).all(database).await?;
    let read = |row: tally::Model| {
        let tally =
            serde_json::from_str(&row.tally).map_err(|_| CorruptLog("a tally cannot be read"))?;
        Ok(((row.period, row.tier, twist_named(&row.twist)?), tally))
    };
    rows.into_iter().map(read).collect()
}

async fn add_to_stored(tx: &Transaction, more: Tallies) -> Result<()> {
    if more.is_empty() {
        return Ok(());
    }
    let periods = tally::Column::Period.is_in(more.keys().map(|(period, ..)| period));
    let mut before = stored(tx, periods).await?;
    let rows = more.into_iter().map(|(key, added)| {
        let mut tally = before.remove(&key).unwrap_or_default();
        tally.add(&added);
        let tally = serde_json::to_string(&tally).expect("its keys are numbers");
        tally::Model { period: key.0, tier: key.1, twist: twist_name(key.2), tally }
            .into_active_model()
    });
    let replace =
        OnConflict::columns([tally::Column::Period, tally::Column::Tier, tally::Column::Twist])
            .update_column(tally::Column::Tally)
            .to_owned();
    tally::Entity::insert_many(rows).on_conflict(replace).exec_without_returning(tx).await?;
    Ok(())
}

/// On SQLite every transaction is.
async fn is_only_tallier(tx: &Transaction) -> Result<bool> {
    if tx.get_database_backend() != DbBackend::Postgres {
        return Ok(true);
    }
    let lock =
        Statement::from_string(DbBackend::Postgres, "SELECT pg_try_advisory_xact_lock(9, 30)");
    let row = tx.query_one_raw(lock).await?;
    Ok(row.map(|row| row.try_get_by_index(0)).transpose()?.unwrap_or(false))
}
