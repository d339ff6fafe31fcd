//! The webhooks that are yet to be delivered. Each is stored in the transaction of its cause.

use std::collections::HashMap;

use ninefold_protocol::{Player, Webhook};
use sea_orm::sea_query::ExprTrait;
use serde_json::{Value, json};

use super::entities::webhook::{Column, Entity, Model};
use crate::{accounts::entities::player, db::settings, prelude::*, push};

const SETTING: &str = "webhooks";
pub(crate) const ARE_ON: &str = "EXISTS (SELECT 1 FROM settings WHERE settings.name = 'webhooks')";
const INSERT: &str = "INSERT INTO webhooks (id, player_id, by_id, body, expires_at)";

/// A webhook or a push that this node has taken to send.
pub struct TakenWebhook {
    pub serial: i64,
    pub tries: u32,
    /// `None` if it has expired, or is for a player who is gone.
    pub webhook: Option<Webhook>,
}

/// `notices` is a query for these columns, which takes the `values`.
pub(crate) async fn copy_notices(
    tx: &Transaction,
    notices: &str,
    values: Vec<sea_orm::Value>,
) -> Result<()> {
    if tx.has_webhooks() {
        tx.defer_sql(format!("{INSERT} {notices}"), values).await
    } else {
        Ok(())
    }
}

pub(crate) async fn invite_accepted(
    tx: &Transaction,
    game_id: Uuid,
    host: Uuid,
    guest: Uuid,
) -> Result<()> {
    let body = json!({"type": "invite_accepted", "game_id": game_id}).to_string();
    let values = vec![Uuid::new_v4().into(), host.into(), guest.into(), body.into()];
    let news = "SELECT $1 AS id, $2 AS player_id, $3 AS by_id, $4 AS body, CAST(NULL AS bigint) AS expires_at";
    push::copy_news(tx, news, values.clone()).await?;
    copy_notices(tx, news, values).await
}

impl Store {
    /// Turning them off keeps those that wait, for when they are turned on again.
    pub async fn set_webhooks_on(&self, on: bool) -> Result<()> {
        self.webhooks_on.store(on, std::sync::atomic::Ordering::Relaxed);
        if settings::get(&self.reader, SETTING).await?.is_some() == on {
            return Ok(());
        }
        self.transact(async |tx| settings::set(&tx, SETTING, on.then_some("on")).await).await
    }

    /// Keeps other nodes off some that are due, until `held_until`.
    pub async fn take_webhooks(
        &self,
        now: Millis,
        held_until: Millis,
        limit: u64,
    ) -> Result<Vec<TakenWebhook>> {
        let due = Entity::find().filter(Column::DueAt.lte(now)).order_by_asc(Column::DueAt);
        if due.clone().one(&self.reader).await?.is_none() {
            return Ok(Vec::new());
        }
        self.transact(async |tx| {
            let due = due
                .clone()
                .limit(limit)
                .lock_with_behavior(LockType::Update, LockBehavior::SkipLocked);
            let rows = due.all(&tx).await?;
            Entity::update_many()
                .col_expr(Column::DueAt, Expr::value(held_until))
                .col_expr(Column::Tries, Expr::col(Column::Tries).add(1))
                .filter(Column::Serial.is_in(rows.iter().map(|row| row.serial)))
                .exec(&tx)
                .await?;
            as_taken(&tx, &rows, now).await
        })
        .await
    }

    /// Gives each a time for its next try or, without one, deletes it. So it does with the oldest,
    /// while more than `keep` wait, and says how many those were.
    pub async fn reschedule_webhooks(
        &self,
        next_tries: &[(i64, Option<Millis>)],
        keep: i64,
    ) -> Result<u64> {
        self.transact(async |tx| {
            for &(serial, due_at) in next_tries {
                if let Some(due_at) = due_at {
                    let update = Entity::update_many().col_expr(Column::DueAt, Expr::value(due_at));
                    update.filter(Column::Serial.eq(serial)).exec(&tx).await?;
                }
            }
            let done = next_tries.iter().filter(|it| it.1.is_none()).map(|it| it.0);
            Entity::delete_many().filter(Column::Serial.is_in(done)).exec(&tx).await?;
            let oldest_kept = Expr::cust("(SELECT max(serial) FROM webhooks)").sub(keep);
            let excess = Entity::find()
                .select_only()
                .column(Column::Serial)
                .filter(Expr::col(Column::Serial).lte(oldest_kept))
                .lock_with_behavior(LockType::Update, LockBehavior::SkipLocked);
            let excess =
                Entity::delete_many().filter(Column::Serial.in_subquery(excess.into_query()));
            let dropped = excess.exec(&tx).await?.rows_affected;
            Ok(dropped)
        })
        .await
    }
}

/// `rows` are as they were before this try. Nothing goes to or from a deleted or banned player.
pub(crate) async fn as_taken(
    tx: &Transaction,
    rows: &[Model],
    now: Millis,
) -> Result<Vec<TakenWebhook>> {
    let ids = rows.iter().flat_map(|row| row.by_id.into_iter().chain([row.player_id]));
    let players = player::Entity::find()
        .filter(player::Column::Id.is_in(ids))
        .filter(player::Column::DeletedAt.is_null());
    let allowed = players.filter(player::Column::BannedAt.is_null()).all(tx).await?;
    let names = allowed.into_iter().map(|it| (it.id, it.name)).collect();
    let take = |row: &Model| TakenWebhook {
        serial: row.serial,
        tries: row.tries as u32 + 1,
        webhook: read(row, &names).filter(|_| row.expires_at.is_none_or(|at| now < at)),
    };
    Ok(rows.iter().map(take).collect())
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
