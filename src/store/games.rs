//! Games' headers, and the summaries kept beside their logs.

use ninefold_protocol::Outcome;
use sea_orm::{
    ActiveValue::{NotSet, Set},
    ColumnTrait, DatabaseTransaction, EntityTrait, IntoActiveModel, PaginatorTrait, QueryFilter,
    QueryOrder, QuerySelect, QueryTrait, Select, SqlErr,
    sea_query::{Expr, LockType, OnConflict},
};
use uuid::Uuid;

use super::{
    LogRow, MAX_LIST, Result, Store, StoreError,
    entities::{game, player, seat},
    log,
};
use crate::rules::{Deed, Entry, Header, Millis, Summary};

/// Unfinished games in which one player has a seat.
pub const MAX_LIVE_GAMES: u64 = 50;

/// A game's short key inside the database. Clients see only its UUID.
pub type GameKey = i64;

pub struct NewGame<'a> {
    pub header: &'a Header,
    pub puzzle_id: Option<i64>,
    pub first_entry: &'a Entry,
    pub summary: &'a Summary,
}

impl Store {
    /// Stores nothing and returns false if the invite code is in use.
    pub async fn create_game(&self, new: NewGame<'_>) -> Result<bool> {
        self.write(async {
            let row = game::ActiveModel {
                game_key: NotSet,
                id: Set(new.header.id),
                header: Set(new.header.encode()),
                puzzle_id: Set(new.puzzle_id),
                invite_code: Set(new.header.invite_code.clone()),
                created_at: Set(new.header.created_at),
                ..Default::default()
            };
            let transaction = self.begin().await?;
            let game = match game::Entity::insert(row).exec(&transaction).await {
                Err(error)
                    if matches!(error.sql_err(), Some(SqlErr::UniqueConstraintViolation(_))) =>
                {
                    return Ok(false);
                }
                inserted => inserted?.last_insert_id,
            };
            let first = LogRow { game, position: 1, body: new.first_entry.encode() };
            if log::insert(&transaction, vec![first]).await?.is_empty() {
                return Ok(false);
            }
            store_summary(&transaction, game, new.first_entry, new.summary).await?;
            transaction.commit().await?;
            Ok(true)
        })
        .await
    }

    pub async fn header(&self, id: Uuid) -> Result<Option<(GameKey, Header)>> {
        let query = game::Entity::find().filter(game::Column::Id.eq(id));
        let row = self.read(async { Ok(query.one(&self.reader).await?) }).await?;
        row.map(|row| Ok((row.game_key, Header::decode(&row.header)?))).transpose()
    }

    pub async fn invited_game(&self, invite_code: &str) -> Result<Option<Uuid>> {
        let query = game::Entity::find().filter(game::Column::InviteCode.eq(invite_code));
        Ok(self.game_ids(query).await?.pop())
    }

    /// Newest first.
    pub async fn live_games(&self, player: Uuid) -> Result<Vec<Uuid>> {
        let keys = live_seats(player).select_only().column(seat::Column::GameKey).into_query();
        let query = game::Entity::find().filter(game::Column::GameKey.in_subquery(keys));
        self.game_ids(query.order_by_desc(game::Column::GameKey)).await
    }

    /// Games whose deadline has passed, or whose player has shown no sign of life, earliest first.
    pub async fn overdue_games(&self, due_by: Millis, silent_since: Millis) -> Result<Vec<Uuid>> {
        let mut overdue = Vec::new();
        for (column, instant) in
            [(game::Column::DeadlineAt, due_by), (game::Column::AliveAt, silent_since)]
        {
            let query = game::Entity::find().filter(column.lte(instant)).order_by_asc(column);
            overdue.extend(self.game_ids(query.limit(MAX_LIST as u64)).await?);
        }
        Ok(overdue)
    }

    pub async fn sign_of_life(&self, game: GameKey) -> Result<Option<Millis>> {
        let query = game::Entity::find_by_id(game);
        let row = self.read(async { Ok(query.one(&self.reader).await?) }).await?;
        Ok(row.and_then(|row| row.alive_at))
    }

    pub async fn note_signs_of_life(&self, games: &[GameKey], now: Millis) -> Result<()> {
        for games in games.chunks(MAX_LIST) {
            // A game that is no longer attended has no `alive_at`, and fails this test.
            let update = game::Entity::update_many()
                .col_expr(game::Column::AliveAt, Expr::value(now))
                .filter(game::Column::GameKey.is_in(games.iter().copied()))
                .filter(game::Column::AliveAt.lt(now));
            self.execute(update.into_query()).await?;
        }
        Ok(())
    }

    /// Frees a bounded number of codes, and says how many.
    pub async fn free_invite_codes(&self, created_before: Millis) -> Result<u64> {
        let old = game::Entity::find()
            .select_only()
            .column(game::Column::GameKey)
            .filter(game::Column::InviteCode.is_not_null())
            .filter(game::Column::CreatedAt.lt(created_before))
            .limit(MAX_LIST as u64);
        let update = game::Entity::update_many()
            .col_expr(game::Column::InviteCode, Expr::value(None::<String>))
            .filter(game::Column::GameKey.in_subquery(old.into_query()));
        self.execute(update.into_query()).await
    }

    async fn game_ids(&self, query: Select<game::Entity>) -> Result<Vec<Uuid>> {
        let query = query.select_only().column(game::Column::Id).into_tuple();
        self.read(async { Ok(query.all(&self.reader).await?) }).await
    }
}

/// Stores the summary that `entry` led to.
pub(super) async fn store_summary(
    transaction: &DatabaseTransaction,
    game: GameKey,
    entry: &Entry,
    summary: &Summary,
) -> Result<()> {
    game::Entity::update_many()
        .col_expr(game::Column::DeadlineAt, Expr::value(summary.deadline_at))
        .col_expr(game::Column::AliveAt, Expr::value(summary.attended.then_some(entry.at)))
        .col_expr(game::Column::FinishedAt, Expr::value(summary.finished_at))
        .filter(game::Column::GameKey.eq(game))
        .exec(transaction)
        .await?;
    if let Deed::Seated { player } = entry.deed {
        check_room_for_game(transaction, player).await?;
    } else if summary.results.is_empty() {
        return Ok(());
    }
    use seat::Column::*;
    let set_results = OnConflict::columns([GameKey, Seat])
        .update_columns([Outcome, Place, ElapsedMs, Mistakes, InvalidAttempts, Hints])
        .to_owned();
    seat::Entity::insert_many(seat_rows(game, summary).map(IntoActiveModel::into_active_model))
        .on_conflict(set_results)
        .exec_without_returning(transaction)
        .await?;
    Ok(())
}

/// Locks the player, so that two nodes cannot each grant the last game under the limit.
async fn check_room_for_game(transaction: &DatabaseTransaction, player: Uuid) -> Result<()> {
    player::Entity::find_by_id(player).lock(LockType::NoKeyUpdate).one(transaction).await?;
    if live_seats(player).count(transaction).await? >= MAX_LIVE_GAMES {
        return Err(StoreError::TooManyGames);
    }
    Ok(())
}

fn live_seats(player: Uuid) -> Select<seat::Entity> {
    seat::Entity::find()
        .filter(seat::Column::PlayerId.eq(player))
        .filter(seat::Column::Outcome.is_null())
}

pub(super) fn seat_rows(game: GameKey, summary: &Summary) -> impl Iterator<Item = seat::Model> {
    summary.players.iter().enumerate().map(move |(index, &player_id)| {
        let result = summary.results.get(index);
        seat::Model {
            game_key: game,
            seat: index as i32,
            player_id,
            outcome: result.map(|it| outcome_name(it.outcome).to_owned()),
            place: result.map(|it| it.place.into()),
            elapsed_ms: result.map(|it| it.elapsed_ms),
            mistakes: result.map(|it| it.mistakes as i32),
            invalid_attempts: result.map(|it| it.invalid_attempts as i32),
            hints: result.map(|it| it.hints as i32),
        }
    })
}

fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Solved => "solved",
        Outcome::Beaten => "beaten",
        Outcome::WonByDefault => "won_by_default",
        Outcome::Resigned => "resigned",
        Outcome::TimedOut => "timed_out",
        Outcome::Aborted => "aborted",
    }
}
