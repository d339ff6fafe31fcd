//! What is kept for a player until they have read it.
//!
//! Write a notice in the transaction of its cause, and call `Notices::changed` after the commit.
//! Putting one never waits for a lock, so two at once can both go in under one key. Readers
//! therefore take only the last of a key.

pub mod entities;
pub mod inboxes;
pub mod webhooks;

use ninefold_protocol::Notice;
use ninefold_rules::push::may_be_pushed;
use sea_orm::sea_query::ExprTrait;
use serde_json::json;

use self::entities::notice::{Column, Entity};
use crate::{db::list::Kind, prelude::*, push};

/// The oldest give way.
const MAX_PER_PLAYER: u32 = 100;

/// Takes the place of the player's unread notice with the same key. It has an id of its own, so a
/// `read` of the older one leaves it alone.
pub(crate) async fn put(
    tx: &Transaction,
    player: Uuid,
    key: &str,
    notice: &Notice,
    expires_at: Option<Millis>,
) -> Result<()> {
    put_many(tx, &[player], key, notice, expires_at).await
}

/// As [`put`], for each of the players.
pub(crate) async fn put_many(
    tx: &Transaction,
    players: &[Uuid],
    key: &str,
    notice: &Notice,
    expires_at: Option<Millis>,
) -> Result<()> {
    for players in players.chunks(MAX_LIST) {
        replace(
            tx,
            key,
            expires_at,
            &players.iter().map(|&it| (it, notice.clone())).collect::<Vec<_>>(),
        )
        .await?;
        let newer = "(SELECT count(*) FROM notices AS newer
                      WHERE newer.player_id = notices.player_id AND newer.serial > notices.serial)";
        let excess = of_players(players).filter(Expr::cust(newer).gte(MAX_PER_PLAYER as i32));
        tx.defer(&delete_unlocked(excess).into_query()).await?;
    }
    Ok(())
}

/// As [`put`], with a notice for each player, and for one of a fixed few keys.
pub(crate) async fn replace(
    tx: &Transaction,
    key: &str,
    expires_at: Option<Millis>,
    notices: &[(Uuid, Notice)],
) -> Result<()> {
    if notices.is_empty() {
        return Ok(());
    }
    withdraw_unlocked(tx, &notices.iter().map(|it| it.0).collect::<Vec<_>>(), key).await?;
    let rows = list::of(notices.iter().map(|(player, notice)| {
        let mut body = json!(notice);
        let by = body.as_object_mut().and_then(|body| body.shift_remove("by"));
        let id = uuid::Builder::from_random_bytes(rand::random()).into_uuid();
        (id, player, by.map(|mut by| by["id"].take()), body.to_string())
    }));
    let columns = [
        ("id", Kind::Uuid),
        ("player_id", Kind::Uuid),
        ("by_id", Kind::Uuid),
        ("body", Kind::Text),
    ];
    let new = list::table(tx.get_database_backend(), &columns);
    let dated = format!("SELECT new.*, $2 AS expires_at FROM ({new}) AS new");
    let insert = format!(
        "INSERT INTO notices (id, player_id, by_id, body, expires_at, key)
         SELECT dated.*, $3 FROM ({dated}) AS dated"
    );
    tx.defer_sql(insert, vec![rows.clone(), expires_at.into(), key.into()]).await?;
    if notices.iter().any(|it| may_be_pushed(&it.1)) {
        push::copy_news(tx, &dated, vec![rows.clone(), expires_at.into()]).await?;
    }
    webhooks::copy_notices(tx, &dated, vec![rows, expires_at.into()]).await
}

/// Takes back the players' unread notices with this key.
pub(crate) async fn withdraw(tx: &Transaction, players: &[Uuid], key: &str) -> Result<()> {
    for players in players.chunks(MAX_LIST) {
        let delete = Entity::delete_many()
            .filter(Column::PlayerId.is_in(players.iter().copied()))
            .filter(Column::Key.eq(key));
        tx.defer(&delete.into_query()).await?;
    }
    Ok(())
}

/// As [`withdraw`], but it waits for no lock.
pub(crate) async fn withdraw_unlocked(tx: &Transaction, players: &[Uuid], key: &str) -> Result<()> {
    if players.is_empty() {
        return Ok(());
    }
    let backend = tx.get_database_backend();
    let delete = format!(
        "DELETE FROM notices WHERE serial IN (SELECT serial FROM notices WHERE {} AND key = $2 {})",
        list::has_uuid(backend, "player_id"),
        list::skip_locked(backend)
    );
    tx.defer_sql(delete, vec![list::of(players), key.into()]).await
}

impl Store {
    /// Deletes a bounded number, and says how many.
    pub async fn delete_expired_notices(&self, now: Millis) -> Result<u64> {
        let expired = Entity::find().filter(Column::ExpiresAt.lte(now)).limit(MAX_LIST as u64);
        self.execute(&delete_unlocked(expired).into_query()).await
    }
}

fn of_players(players: &[Uuid]) -> Select<Entity> {
    Entity::find().filter(Column::PlayerId.is_in(players.iter().copied()))
}

/// A row that is locked is being deleted already.
fn delete_unlocked(rows: Select<Entity>) -> sea_orm::DeleteMany<Entity> {
    let serials = rows
        .select_only()
        .column(Column::Serial)
        .lock_with_behavior(LockType::Update, LockBehavior::SkipLocked);
    Entity::delete_many().filter(Column::Serial.in_subquery(serials.into_query()))
}
