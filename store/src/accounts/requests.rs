//! Requests that came with an `Idempotency-Key`, and their replies.

use super::entities::request::{Column, Entity};
use crate::prelude::*;

pub use super::entities::request::Model as KeyedRequest;

pub enum Attempt {
    /// The caller is to carry it out, with this seed.
    Begun(Uuid),
    Answered(Vec<u8>),
    InProgress,
    /// The key was used for another request.
    Mismatched,
}

impl Store {
    /// Takes the request on, unless it has its reply or a node is working on it.
    pub async fn begin_request(&self, new: &KeyedRequest, now: Millis) -> Result<Attempt> {
        self.transact(async |tx| {
            let insert = Entity::insert(new.clone().into_active_model())
                .on_conflict(OnConflict::new().do_nothing().to_owned());
            if insert.exec_without_returning(&tx).await? > 0 {
                return Ok(Attempt::Begun(new.seed));
            }
            let first = Entity::find_by_id(new.id.clone()).lock_exclusive().one(&tx).await?;
            let next = match first {
                // It has only just been deleted.
                None => return Ok(Attempt::InProgress),
                Some(first) if first.expires_at <= now => new.clone(),
                Some(first) if first.fingerprint != new.fingerprint => {
                    return Ok(Attempt::Mismatched);
                }
                Some(KeyedRequest { reply: Some(reply), .. }) => {
                    return Ok(Attempt::Answered(reply));
                }
                Some(first) if first.held_until > now => return Ok(Attempt::InProgress),
                Some(first) => KeyedRequest { held_until: new.held_until, ..first },
            };
            Entity::delete_by_id(new.id.clone()).exec(&tx).await?;
            Entity::insert(next.clone().into_active_model()).exec_without_returning(&tx).await?;
            Ok(Attempt::Begun(next.seed))
        })
        .await
    }

    /// Without a reply, the request can be tried again at once.
    pub async fn end_request(
        &self,
        id: &[u8],
        reply: Option<Vec<u8>>,
        owner: Option<Uuid>,
    ) -> Result<()> {
        let update = release()
            .col_expr(Column::Reply, Expr::value(reply))
            .apply_if(owner, |it, owner| it.col_expr(Column::PlayerId, Expr::value(owner)))
            .filter(Column::Id.eq(id));
        self.execute(&update.into_query()).await.map(drop)
    }

    /// For the only server of a database, as it starts.
    pub async fn release_requests(&self) -> Result<()> {
        self.execute(&release().into_query()).await.map(drop)
    }

    /// Deletes a bounded number, and says how many.
    pub async fn delete_expired_requests(&self, now: Millis) -> Result<u64> {
        let expired = Entity::find()
            .select_only()
            .column(Column::Id)
            .filter(Column::ExpiresAt.lte(now))
            .limit(MAX_LIST as u64);
        let delete = Entity::delete_many().filter(Column::Id.in_subquery(expired.into_query()));
        self.execute(&delete.into_query()).await
    }
}

fn release() -> sea_orm::UpdateMany<Entity> {
    Entity::update_many()
        .col_expr(Column::HeldUntil, Expr::value(0_i64))
        .filter(Column::Reply.is_null())
}
