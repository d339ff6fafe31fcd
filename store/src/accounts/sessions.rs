use std::collections::HashSet;

use sea_orm::FromQueryResult;

use super::{entities::session, players};
use crate::prelude::*;

pub use super::entities::session::Model as Session;

/// One more ends the session that has gone longest without a refresh.
const MAX_SESSIONS_PER_PLAYER: usize = 100;
const BANNED_AT: &str = "(SELECT banned_at FROM players WHERE players.id = sessions.player_id)";

/// The player of a session.
#[derive(FromQueryResult)]
pub struct Holder {
    pub is_banned: bool,
    pub is_registered: bool,
    pub briefed_on: Option<String>,
}

impl Store {
    /// With its player, so that a request seldom has to ask for them again.
    pub async fn session(&self, id: Uuid, now: Millis) -> Result<Option<(Session, Holder)>> {
        let sql = "SELECT sessions.*, briefed_on, banned_at IS NOT NULL AS is_banned, name_key IS NOT NULL AS is_registered
                   FROM sessions JOIN players ON players.id = player_id WHERE sessions.id = $1 AND expires_at > $2";
        let Some(row) =
            list::query(&self.reader, sql.to_owned(), [id.into(), now.into()]).await?.pop()
        else {
            return Ok(None);
        };
        Ok(Some((Session::from_query_result(&row, "")?, Holder::from_query_result(&row, "")?)))
    }

    /// Does nothing if the stored session has come so far already.
    pub async fn rotate_session(&self, next: &Session) -> Result<()> {
        let update = session::Entity::update_many()
            .col_expr(session::Column::PreviousHash, Expr::value(next.previous_hash.clone()))
            .col_expr(session::Column::TokenHash, Expr::value(next.token_hash.clone()))
            .col_expr(session::Column::Serial, Expr::value(next.serial))
            .col_expr(session::Column::ExpiresAt, Expr::value(next.expires_at))
            .filter(session::Column::Id.eq(next.id))
            .filter(session::Column::Serial.lt(next.serial));
        self.execute(&update.into_query()).await.map(drop)
    }

    pub async fn prolong_session(&self, id: Uuid, expires_at: Millis) -> Result<()> {
        let update = session::Entity::update_many()
            .col_expr(session::Column::ExpiresAt, Expr::value(expires_at))
            .filter(session::Column::Id.eq(id));
        self.execute(&update.into_query()).await.map(drop)
    }

    /// Ends a player's sessions on one device or on all, and says which they were.
    pub async fn end_sessions(&self, player: Uuid, device: Option<Uuid>) -> Result<Vec<Uuid>> {
        self.transact(async |tx| {
            players::lock(&tx, player).await?;
            let chosen = of_player(player)
                .apply_if(device, |query, it| query.filter(session::Column::DeviceId.eq(it)));
            let ended = end(&tx, chosen, 0).await?;
            Ok(ended)
        })
        .await
    }

    /// Those of the given sessions that are gone, or whose player is banned.
    pub async fn ended_sessions(&self, ids: &[Uuid]) -> Result<HashSet<Uuid>> {
        let mut ended = HashSet::new();
        for ids in ids.chunks(MAX_LIST) {
            let mut asked: HashSet<Uuid> = ids.iter().copied().collect();
            let living = session::Entity::find()
                .select_only()
                .column(session::Column::Id)
                .filter(session::Column::Id.is_in(ids.iter().copied()))
                .filter(Expr::cust(format!("{BANNED_AT} IS NULL")));
            // Nearly always all are there, and a count is much cheaper than their rows.
            if living.clone().count(&self.reader).await? < asked.len() as u64 {
                for id in living.into_tuple::<Uuid>().all(&self.reader).await? {
                    asked.remove(&id);
                }
                ended.extend(asked);
            }
        }
        Ok(ended)
    }

    /// Those that a ban has to close the sockets of.
    pub async fn sessions_of(&self, player: Uuid) -> Result<Vec<Uuid>> {
        let ids = of_player(player).select_only().column(session::Column::Id).into_tuple();
        Ok(ids.all(&self.reader).await?)
    }

    /// Deletes a bounded number, and gives the player of each.
    pub async fn delete_expired_sessions(&self, now: Millis) -> Result<Vec<Uuid>> {
        let sql = format!(
            "DELETE FROM sessions WHERE id IN
             (SELECT id FROM sessions WHERE expires_at <= $1 LIMIT {MAX_LIST}) RETURNING player_id"
        );
        self.transact(async |tx| {
            let rows = list::query(&tx, sql.clone(), [now.into()]).await?;
            rows.iter().map(|row| Ok(row.try_get_by_index(0)?)).collect()
        })
        .await
    }

    /// Those among `players` who are guests, have no way back in, and never had a seat.
    pub async fn unused_guests(&self, players: &[Uuid]) -> Result<Vec<Uuid>> {
        let sql = format!(
            "SELECT id FROM players WHERE {} AND name_key IS NULL AND deleted_at IS NULL
             AND NOT EXISTS (SELECT 1 FROM sessions WHERE player_id = players.id)
             AND NOT EXISTS (SELECT 1 FROM seats WHERE player_id = players.id)",
            list::has_uuid(self.backend(), "id")
        );
        let rows = list::query(&self.reader, sql, [list::of(players)]).await?;
        rows.iter().map(|row| Ok(row.try_get_by_index(0)?)).collect()
    }
}

pub(crate) fn of_player(player: Uuid) -> Select<session::Entity> {
    session::Entity::find().filter(session::Column::PlayerId.eq(player))
}

pub(crate) async fn insert(tx: &Transaction, session: &Session) -> Result<()> {
    session::Entity::insert(session.clone().into_active_model()).exec_without_returning(tx).await?;
    Ok(())
}

/// Makes room for one more, and says which sessions that ended.
pub(crate) async fn make_room(tx: &Transaction, player: Uuid) -> Result<Vec<Uuid>> {
    let freshest_first = of_player(player).order_by_desc(session::Column::ExpiresAt);
    end(tx, freshest_first, MAX_SESSIONS_PER_PLAYER - 1).await
}

/// Ends all that `chosen` finds after the first `spared`, and says which they were.
pub(crate) async fn end(
    tx: &Transaction,
    chosen: Select<session::Entity>,
    spared: usize,
) -> Result<Vec<Uuid>> {
    let ids = chosen.select_only().column(session::Column::Id).into_tuple::<Uuid>();
    let ended: Vec<_> = ids.all(tx).await?.into_iter().skip(spared).collect();
    if !ended.is_empty() {
        let among_them = session::Column::Id.is_in(ended.iter().copied());
        session::Entity::delete_many().filter(among_them).exec(tx).await?;
    }
    Ok(ended)
}
