use std::collections::HashSet;

use ninefold_protocol::Player;
use sea_orm::{
    ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, QuerySelect, QueryTrait,
    sea_query::Expr,
};
use uuid::Uuid;

pub use super::entities::session::Model as Session;
use super::{
    MAX_LIST, Result, Store,
    entities::{player, session},
};
use crate::rules::{BrokenLog, Millis};

impl Store {
    pub async fn create_player(
        &self,
        player: &Player,
        session: Session,
        now: Millis,
    ) -> Result<()> {
        self.write(async {
            let row = player::Model {
                id: player.id,
                name: player.name.clone(),
                name_key: None,
                created_at: now,
                briefed_on: None,
                banned_at: None,
                deleted_at: None,
            };
            let transaction = self.begin().await?;
            player::Entity::insert(row.into_active_model())
                .exec_without_returning(&transaction)
                .await?;
            session::Entity::insert(session.into_active_model())
                .exec_without_returning(&transaction)
                .await?;
            Ok(transaction.commit().await?)
        })
        .await
    }

    /// A player that another row refers to.
    pub async fn player(&self, id: Uuid) -> Result<Player> {
        self.read(async {
            let row = player::Entity::find_by_id(id).one(&self.reader).await?;
            let row = row.ok_or(BrokenLog("a player is missing"))?;
            Ok(Player { id, name: row.name })
        })
        .await
    }

    pub async fn session(&self, id: Uuid, now: Millis) -> Result<Option<Session>> {
        let query = session::Entity::find_by_id(id).filter(session::Column::ExpiresAt.gt(now));
        self.read(async { Ok(query.one(&self.reader).await?) }).await
    }

    /// Does nothing if the session has been rotated since it was read.
    pub async fn rotate_session(
        &self,
        session: &Session,
        next_hash: Vec<u8>,
        expires_at: Millis,
    ) -> Result<()> {
        let update = session::Entity::update_many()
            .col_expr(session::Column::PreviousHash, Expr::value(session.token_hash.clone()))
            .col_expr(session::Column::TokenHash, Expr::value(next_hash))
            .col_expr(session::Column::ExpiresAt, Expr::value(expires_at))
            .filter(session::Column::Id.eq(session.id))
            .filter(session::Column::TokenHash.eq(session.token_hash.clone()));
        self.execute(update.into_query()).await.map(drop)
    }

    pub async fn end_session(&self, id: Uuid) -> Result<()> {
        let delete = session::Entity::delete_many().filter(session::Column::Id.eq(id));
        self.execute(delete.into_query()).await.map(drop)
    }

    /// Those of the given sessions that are gone.
    pub async fn ended_sessions(&self, ids: &[Uuid]) -> Result<HashSet<Uuid>> {
        let mut ended: HashSet<Uuid> = ids.iter().copied().collect();
        for ids in ids.chunks(MAX_LIST) {
            let query = session::Entity::find()
                .select_only()
                .column(session::Column::Id)
                .filter(session::Column::Id.is_in(ids.iter().copied()))
                .into_tuple::<Uuid>();
            for id in self.read(async { Ok(query.all(&self.reader).await?) }).await? {
                ended.remove(&id);
            }
        }
        Ok(ended)
    }

    /// Deletes a bounded number, and says how many.
    pub async fn delete_expired_sessions(&self, now: Millis) -> Result<u64> {
        let expired = session::Entity::find()
            .select_only()
            .column(session::Column::Id)
            .filter(session::Column::ExpiresAt.lte(now))
            .limit(MAX_LIST as u64);
        let delete = session::Entity::delete_many()
            .filter(session::Column::Id.in_subquery(expired.into_query()));
        self.execute(delete.into_query()).await
    }
}
