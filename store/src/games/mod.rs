//! Games and their logs. This file finds games, and writes the columns that no entry changes.

pub mod audit;
mod damage;
pub mod entities;
pub mod finish;
pub mod invitations;
pub mod log;
pub mod new_game;
pub mod seats;

use ninefold_protocol::Mode;
use ninefold_rules::game::{Header, mode::ModeRules};
use sea_orm::sea_query::ExprTrait;

use self::entities::{game, seat};
use crate::{db::names::mode_names, prelude::*};

/// A game's short key inside the database. Clients see only its UUID.
pub type GameKey = i64;

impl Store {
    pub async fn header(&self, id: Uuid) -> Result<Option<(GameKey, Header)>> {
        let query = game::Entity::find().filter(game::Column::Id.eq(id));
        let row = query.one(&self.reader).await?;
        row.map(|row| Ok((row.game_key, Header::decode(&row.header)?))).transpose()
    }

    pub async fn invited_game(&self, invite_code: &str) -> Result<Option<Uuid>> {
        let query = game::Entity::find().filter(game::Column::InviteCode.eq(invite_code));
        Ok(self.game_ids(query).await?.pop())
    }

    /// Those in which the player's seat has not ended, newest first.
    pub async fn live_games(&self, player: Uuid, mode: Option<Mode>) -> Result<Vec<Uuid>> {
        self.game_ids(seats::live_games(player, mode).order_by_desc(game::Column::GameKey)).await
    }

    /// Those that others play on after the player has solved or resigned, newest first.
    pub async fn ongoing_games(&self, player: Uuid) -> Result<Vec<Uuid>> {
        let keys = seat::Entity::find()
            .select_only()
            .column(seat::Column::GameKey)
            .filter(seat::Column::PlayerId.eq(player))
            .filter(Expr::cust("outcome IS NOT NULL AND place IS NULL AND outcome <> 'aborted'"));
        let games =
            game::Entity::find().filter(game::Column::GameKey.in_subquery(keys.into_query()));
        self.game_ids(games.order_by_desc(game::Column::GameKey).limit(seats::MAX_LIVE_GAMES)).await
    }

    /// Games whose deadline has passed, or whose player has shown no sign of life, earliest first.
    /// A whole day's dailies expire at once and can wait, while a race that waits is aborted.
    pub async fn overdue_games(&self, due_by: Millis, silent_since: Millis) -> Result<Vec<Uuid>> {
        let mut overdue = Vec::new();
        use game::Column::{AliveAt, DeadlineAt};
        let is_daily = || game::Column::Mode.is_in(mode_names(ModeRules::is_daily));
        for (column, instant, which, limit) in [
            (DeadlineAt, due_by, is_daily().not(), MAX_LIST),
            (AliveAt, silent_since, is_daily().not(), MAX_LIST),
            (DeadlineAt, due_by, is_daily(), MAX_LIST / 5),
        ] {
            let query =
                game::Entity::find().filter(column.lte(instant)).filter(which).order_by_asc(column);
            overdue.extend(self.game_ids(query.limit(limit as u64)).await?);
        }
        Ok(overdue)
    }

    /// A bounded number of the games that have a deadline, in order, after one of them.
    pub async fn games_with_deadlines(
        &self,
        after: (Millis, GameKey),
    ) -> Result<Vec<(Millis, GameKey, Uuid)>> {
        let sql = format!(
            "SELECT deadline_at, game_key, id FROM games WHERE deadline_at >= $1
             AND (deadline_at, game_key) > ($1, $2) ORDER BY 1, 2 LIMIT {MAX_LIST}"
        );
        let rows = list::query(&self.reader, sql, [after.0.into(), after.1.into()]).await?;
        rows.iter().map(|row| Ok(row.try_get_many_by_index()?)).collect()
    }

    pub async fn sign_of_life(&self, game: GameKey) -> Result<Option<Millis>> {
        let query = game::Entity::find_by_id(game);
        let row = query.one(&self.reader).await?;
        Ok(row.and_then(|row| row.alive_at))
    }

    pub async fn note_signs_of_life(&self, games: &[GameKey], now: Millis) -> Result<()> {
        for games in games.chunks(MAX_LIST) {
            // A game that is no longer attended has no `alive_at`, and fails this test.
            let update = game::Entity::update_many()
                .col_expr(game::Column::AliveAt, Expr::value(now))
                .filter(game::Column::GameKey.is_in(games.iter().copied()))
                .filter(game::Column::AliveAt.lt(now));
            self.execute(&update.into_query()).await?;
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
        self.execute(&update.into_query()).await
    }

    async fn game_ids(&self, query: Select<game::Entity>) -> Result<Vec<Uuid>> {
        let query = query.select_only().column(game::Column::Id).into_tuple();
        Ok(query.all(&self.reader).await?)
    }
}
