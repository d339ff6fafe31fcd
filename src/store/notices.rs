//! What is kept for a player until they have read it.
//!
//! Write a notice in the transaction of its cause, and call `Hub::notices_changed` after the commit.
//! Putting one never waits for a lock, so two at once can both go in under one key. Readers
//! therefore take only the last of a key.

use std::collections::{HashMap, HashSet};

use ninefold_protocol::Notice;
use sea_orm::{
    ActiveValue::{NotSet, Set},
    ColumnTrait, DatabaseTransaction, EntityTrait, QueryFilter, QueryOrder, QuerySelect,
    QueryTrait, Select,
    sea_query::{Expr, ExprTrait, LockBehavior, LockType},
};
use serde_json::{Value, json};
use uuid::Uuid;

use super::{
    MAX_LIST, Result, Store, boards,
    entities::notice::{ActiveModel, Column, Entity},
};
use crate::rules::{BrokenLog, Millis};

/// The oldest give way.
const MAX_PER_PLAYER: u32 = 100;
const DAMAGED: BrokenLog = BrokenLog("a notice cannot be read");

/// Takes the place of the player's unread notice with the same key. It has an id of its own, so a
/// `read` of the older one leaves it alone.
pub(super) async fn put(
    transaction: &DatabaseTransaction,
    player: Uuid,
    key: &str,
    notice: &Notice,
    expires_at: Option<Millis>,
) -> Result<()> {
    put_many(transaction, &[player], key, notice, expires_at).await
}

/// As [`put`], for each of the players.
pub(super) async fn put_many(
    transaction: &DatabaseTransaction,
    players: &[Uuid],
    key: &str,
    notice: &Notice,
    expires_at: Option<Millis>,
) -> Result<()> {
    for players in players.chunks(MAX_LIST) {
        put_folded(transaction, players, key, expires_at, |_, _| notice.clone()).await?;
        let newer = "(SELECT count(*) FROM notices AS newer
                      WHERE newer.player_id = notices.player_id AND newer.serial > notices.serial)";
        let excess = of_players(players).filter(Expr::cust(newer).gte(MAX_PER_PLAYER as i32));
        delete_unlocked(excess).exec(transaction).await?;
    }
    Ok(())
}

/// For one of a fixed few keys. `fold` is given a player, and the body of their unread notice.
pub(super) async fn put_folded(
    transaction: &DatabaseTransaction,
    players: &[Uuid],
    key: &str,
    expires_at: Option<Millis>,
    fold: impl Fn(Uuid, Option<&Value>) -> Notice,
) -> Result<()> {
    for players in players.chunks(MAX_LIST) {
        let unread = delete_unlocked(of_players(players).filter(Column::Key.eq(key)));
        let mut unread = unread.exec_with_returning(transaction).await?;
        unread.sort_by_key(|row| std::cmp::Reverse(row.serial));
        let earliest: HashMap<_, _> = unread.iter().map(|row| (row.player_id, &row.body)).collect();
        let ids: Vec<Uuid> = players.iter().map(|_| Uuid::new_v4()).collect();
        let rows = players.iter().zip(&ids).map(|(&player, &id)| {
            let older = earliest.get(&player).and_then(|body| serde_json::from_str(body).ok());
            let mut body = json!(fold(player, older.as_ref()));
            let by = body.as_object_mut().and_then(|body| body.shift_remove("by"));
            ActiveModel {
                serial: NotSet,
                id: Set(id),
                player_id: Set(player),
                key: Set(key.to_owned()),
                by_id: Set(by.and_then(|by| by["id"].as_str()?.parse().ok())),
                body: Set(body.to_string()),
                expires_at: Set(expires_at),
            }
        });
        Entity::insert_many(rows.collect::<Vec<_>>()).exec_without_returning(transaction).await?;
        super::webhooks::copy_notices(transaction, players, &ids).await?;
    }
    Ok(())
}

/// Takes back the players' unread notices with this key.
pub(super) async fn withdraw(
    transaction: &DatabaseTransaction,
    players: &[Uuid],
    key: &str,
) -> Result<()> {
    for players in players.chunks(MAX_LIST) {
        let delete = Entity::delete_many()
            .filter(Column::PlayerId.is_in(players.iter().copied()))
            .filter(Column::Key.eq(key));
        delete.exec(transaction).await?;
    }
    Ok(())
}

impl Store {
    /// The ids of each player's unread notices, oldest first. A player with none is left out.
    pub async fn unread_notices(
        &self,
        players: &[Uuid],
        now: Millis,
    ) -> Result<HashMap<Uuid, Vec<Uuid>>> {
        let mut unread = HashMap::<_, Vec<_>>::new();
        for players in players.chunks(MAX_LIST) {
            let query = of_players(players)
                .select_only()
                .columns([Column::PlayerId, Column::Key, Column::Id, Column::ExpiresAt])
                .order_by_desc(Column::Serial)
                .into_tuple::<(Uuid, String, Uuid, Option<Millis>)>();
            let rows = self.read(async { Ok(query.all(&self.reader).await?) }).await?;
            let mut keys = HashSet::new();
            for (player, key, id, expires_at) in rows {
                if keys.insert((player, key)) && expires_at.is_none_or(|it| it > now) {
                    unread.entry(player).or_default().insert(0, id);
                }
            }
        }
        Ok(unread)
    }

    /// The players' notices by id, as they go over the socket.
    pub async fn notice_messages(&self, players: &[Uuid]) -> Result<HashMap<Uuid, Value>> {
        let mut messages = HashMap::new();
        for players in players.chunks(MAX_LIST) {
            let query = of_players(players)
                .select_only()
                .columns([Column::Id, Column::Body, Column::ById])
                .expr(Expr::cust("(SELECT name FROM players WHERE players.id = by_id)"))
                .into_tuple::<(Uuid, String, Option<Uuid>, Option<String>)>();
            let rows = self.read(async { Ok(query.all(&self.reader).await?) }).await?;
            for (id, body, by_id, by_name) in rows {
                let mut message = Value::Object(serde_json::from_str(&body).or(Err(DAMAGED))?);
                message["id"] = json!(id);
                if let Some((id, name)) = by_id.zip(by_name) {
                    message["by"] = json!({"id": id, "name": name});
                }
                messages.insert(id, message);
            }
        }
        Ok(messages)
    }

    /// Deletes the notice with any that it was hiding, and says whether there was one.
    pub async fn read_notice(&self, player: Uuid, id: Uuid) -> Result<bool> {
        let query = of_players(&[player]).filter(Column::Id.eq(id));
        let row = self.read(async { Ok(query.one(&self.reader).await?) }).await?;
        let Some(row) = row else { return Ok(false) };
        let delete = Entity::delete_many()
            .filter(Column::PlayerId.eq(player))
            .filter(Column::Key.eq(&row.key))
            .filter(Column::Serial.lte(row.serial));
        self.write(async {
            let transaction = self.begin().await?;
            boards::note_read(&transaction, &row).await?;
            let deleted = delete.exec(&transaction).await?.rows_affected;
            transaction.commit().await?;
            Ok(deleted > 0)
        })
        .await
    }

    /// Deletes a bounded number, and says how many.
    pub async fn delete_expired_notices(&self, now: Millis) -> Result<u64> {
        let expired = Entity::find().filter(Column::ExpiresAt.lte(now)).limit(MAX_LIST as u64);
        self.execute(delete_unlocked(expired).into_query()).await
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
