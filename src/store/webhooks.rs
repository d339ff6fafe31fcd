//! The webhooks that are yet to be delivered. Each is stored in the transaction of its cause.

use std::collections::HashMap;

use ninefold_protocol::{Player, Webhook};
use sea_orm::{
    ColumnTrait, ConnectionTrait, DatabaseTransaction, EntityTrait, IntoActiveModel, QueryFilter,
    QueryOrder, QuerySelect, QueryTrait,
    sea_query::{Expr, ExprTrait, LockBehavior, LockType, OnConflict, Query, SelectStatement},
};
use serde_json::{Value, json};
use uuid::Uuid;

use super::{
    Result, Store,
    entities::{
        player, setting,
        webhook::{Column, Entity, Model},
    },
};
use crate::rules::Millis;

/// Stored, so that a transaction needs no flag to be handed down to it.
const SETTING: &str = "webhooks";
const ARE_ON: &str = "EXISTS (SELECT 1 FROM settings WHERE settings.name = 'webhooks')";

/// A webhook that this node has taken to send.
pub struct TakenWebhook {
    pub serial: i64,
    pub tries: u32,
    /// `None` if it has expired, or is for a player who is gone.
    pub webhook: Option<Webhook>,
}

/// `notices` is a query for these columns, which takes the `values`.
pub(super) async fn copy_notices(
    transaction: &DatabaseTransaction,
    notices: &str,
    values: impl IntoIterator<Item = sea_orm::Value>,
) -> Result<()> {
    let sql = format!(
        "INSERT INTO webhooks (id, player_id, by_id, body, expires_at) {notices} WHERE {ARE_ON}"
    );
    Ok(super::list::query(transaction, sql, values).await.map(drop)?)
}

pub(super) async fn invite_accepted(
    transaction: &DatabaseTransaction,
    game_id: Uuid,
    host: Uuid,
    guest: Uuid,
) -> Result<()> {
    let body = json!({"type": "invite_accepted", "game_id": game_id}).to_string();
    let row = Query::select()
        .exprs([Uuid::new_v4(), host, guest].map(Expr::value))
        .exprs([Expr::value(body), Expr::value(None::<Millis>)])
        .take();
    insert_if_on(transaction, row).await
}

async fn insert_if_on(transaction: &DatabaseTransaction, mut rows: SelectStatement) -> Result<()> {
    let insert = Query::insert()
        .into_table(Entity)
        .columns([Column::Id, Column::PlayerId, Column::ById, Column::Body, Column::ExpiresAt])
        .select_from(rows.and_where(Expr::cust(ARE_ON)).take())
        .expect("five columns are selected")
        .to_owned();
    transaction.execute(&insert).await?;
    Ok(())
}

impl Store {
    /// Turning them off keeps those that wait, for when they are turned on again.
    pub async fn set_webhooks_on(&self, on: bool) -> Result<()> {
        let stored = setting::Entity::find_by_id(SETTING).one(&self.reader);
        if self.read(async { Ok(stored.await?.is_some()) }).await? == on {
            return Ok(());
        }
        if on {
            let row = setting::Model { name: SETTING.to_owned(), value: "on".to_owned() };
            let insert = setting::Entity::insert(row.into_active_model());
            let insert = insert.on_conflict(OnConflict::new().do_nothing().to_owned());
            self.execute(insert.into_query()).await.map(drop)
        } else {
            let delete = setting::Entity::delete_many().filter(setting::Column::Name.eq(SETTING));
            self.execute(delete.into_query()).await.map(drop)
        }
    }

    /// Keeps other nodes off some that are due, until `held_until`.
    pub async fn take_webhooks(
        &self,
        now: Millis,
        held_until: Millis,
        limit: u64,
    ) -> Result<Vec<TakenWebhook>> {
        let due = Entity::find().filter(Column::DueAt.lte(now)).order_by_asc(Column::DueAt);
        if self.read(async { Ok(due.clone().one(&self.reader).await?) }).await?.is_none() {
            return Ok(Vec::new());
        }
        self.write(async {
            let transaction = self.begin().await?;
            let due =
                due.limit(limit).lock_with_behavior(LockType::Update, LockBehavior::SkipLocked);
            let rows = due.all(&transaction).await?;
            Entity::update_many()
                .col_expr(Column::DueAt, Expr::value(held_until))
                .col_expr(Column::Tries, Expr::col(Column::Tries).add(1))
                .filter(Column::Serial.is_in(rows.iter().map(|row| row.serial)))
                .exec(&transaction)
                .await?;
            let ids = rows.iter().flat_map(|row| row.by_id.into_iter().chain([row.player_id]));
            let players = player::Entity::find()
                .filter(player::Column::Id.is_in(ids))
                .filter(player::Column::DeletedAt.is_null())
                .all(&transaction)
                .await?;
            transaction.commit().await?;

            let names = players.into_iter().map(|it| (it.id, it.name)).collect();
            let take = |row: &Model| TakenWebhook {
                serial: row.serial,
                tries: row.tries as u32 + 1,
                webhook: read(row, &names).filter(|_| row.expires_at.is_none_or(|at| now < at)),
            };
            Ok(rows.iter().map(take).collect())
        })
        .await
    }

    /// Gives each a time for its next try or, without one, deletes it. So it does with the oldest,
    /// while more than `keep` wait, and says how many those were.
    pub async fn settle_webhooks(
        &self,
        next_tries: &[(i64, Option<Millis>)],
        keep: i64,
    ) -> Result<u64> {
        self.write(async {
            let transaction = self.begin().await?;
            for &(serial, due_at) in next_tries {
                if let Some(due_at) = due_at {
                    let update = Entity::update_many().col_expr(Column::DueAt, Expr::value(due_at));
                    update.filter(Column::Serial.eq(serial)).exec(&transaction).await?;
                }
            }
            let done = next_tries.iter().filter(|it| it.1.is_none()).map(|it| it.0);
            Entity::delete_many().filter(Column::Serial.is_in(done)).exec(&transaction).await?;
            let oldest_kept = Expr::cust("(SELECT max(serial) FROM webhooks)").sub(keep);
            let excess = Entity::find()
                .select_only()
                .column(Column::Serial)
                .filter(Expr::col(Column::Serial).lte(oldest_kept))
                .lock_with_behavior(LockType::Update, LockBehavior::SkipLocked);
            let excess =
                Entity::delete_many().filter(Column::Serial.in_subquery(excess.into_query()));
            let dropped = excess.exec(&transaction).await?.rows_affected;
            transaction.commit().await?;
            Ok(dropped)
        })
        .await
    }
}

fn read(row: &Model, names: &HashMap<Uuid, String>) -> Option<Webhook> {
    let player = |id| Some(json!(Player::person(id, names.get(&id)?.clone())));
    let mut body = Value::Object(serde_json::from_str(&row.body).ok()?);
    (body["id"], body["to"]) = (json!(row.id), player(row.player_id)?);
    if let Some(by) = row.by_id {
        body["by"] = player(by)?;
    }
    serde_json::from_value(body).ok()
}
