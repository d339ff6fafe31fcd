//! Web Push: subscriptions, and the news that waits to be pushed. That is stored with its cause.

pub mod entities;
mod reminders;

pub(crate) use reminders::on_finish;

use ninefold_protocol::PushSettings;
use ninefold_rules::daily::day::{self, DAY_MS};

use self::entities::{push_subscription, reminder};
use crate::{
    TakenWebhook,
    accounts::players,
    notices::{entities::webhook, webhooks::as_taken},
    prelude::*,
};

pub use self::entities::push_subscription::Model as Subscription;

/// Of one player. The oldest gives way.
const MAX_SUBSCRIPTIONS: i64 = 10;
const SAME_NEWS_FOR_MS: Millis = 10 * 60 * 1000;

/// `news` is a query for a webhook's first five columns, which takes the `values`.
pub(crate) async fn copy_news(
    tx: &Transaction,
    news: &str,
    values: Vec<sea_orm::Value>,
) -> Result<()> {
    let sql = format!(
        "INSERT INTO pushes (id, player_id, by_id, body, expires_at) SELECT * FROM ({news}) AS news
         WHERE EXISTS (SELECT 1 FROM push_subscriptions WHERE push_subscriptions.player_id = news.player_id)"
    );
    tx.defer_sql(sql, values).await
}

impl Store {
    pub async fn push_settings(&self, player: Uuid) -> Result<PushSettings> {
        let endpoints =
            self.subscriptions(player).await?.into_iter().map(|it| it.endpoint).collect();
        let reminder = reminder::Entity::find_by_id(player).one(&self.reader).await?;
        Ok(PushSettings { endpoints, utc_hour: reminder.map(|it| it.utc_hour as u8) })
    }

    pub async fn subscriptions(&self, player: Uuid) -> Result<Vec<Subscription>> {
        let theirs = push_subscription::Entity::find()
            .filter(push_subscription::Column::PlayerId.eq(player));
        Ok(theirs.order_by_asc(push_subscription::Column::CreatedAt).all(&self.reader).await?)
    }

    /// An endpoint is one browser's, and so passes to whoever subscribed there last.
    pub async fn subscribe(&self, new: &Subscription) -> Result<()> {
        self.transact(async |tx| {
            if players::lock_living(&tx, new.player_id).await?.is_none() {
                return Ok(());
            }
            use push_subscription::Column::*;
            let columns = [PlayerId, SessionId, PublicKey, Secret, Origin, CreatedAt];
            let insert = push_subscription::Entity::insert(new.clone().into_active_model())
                .on_conflict(OnConflict::column(Endpoint).update_columns(columns).to_owned());
            tx.defer(&insert.into_query()).await?;
            let sql = "DELETE FROM push_subscriptions WHERE player_id = $1 AND endpoint NOT IN (
                         SELECT endpoint FROM push_subscriptions WHERE player_id = $1 ORDER BY created_at DESC LIMIT $2)";
            tx.defer_sql(sql.to_owned(), values![new.player_id, MAX_SUBSCRIPTIONS]).await
        })
        .await
    }

    pub async fn unsubscribe(&self, player: Uuid, endpoint: &str) -> Result<()> {
        let delete = push_subscription::Entity::delete_many()
            .filter(push_subscription::Column::Endpoint.eq(endpoint))
            .filter(push_subscription::Column::PlayerId.eq(player));
        self.execute(&delete.into_query()).await.map(drop)
    }

    /// Keeps other nodes off some that are due, until `held_until`.
    pub async fn take_pushes(
        &self,
        now: Millis,
        held_until: Millis,
        limit: u32,
    ) -> Result<Vec<TakenWebhook>> {
        let due = &format!(
            "SELECT serial FROM pushes WHERE due_at IS NOT NULL AND due_at <= $1 ORDER BY due_at, serial LIMIT {limit}"
        );
        if list::one::<i64>(&self.reader, due, values![now]).await?.is_none() {
            return Ok(Vec::new());
        }
        let take = format!(
            "UPDATE pushes SET due_at = $2, tries = tries + 1 WHERE serial IN ({due} {})
             RETURNING serial, id, player_id, by_id, body, expires_at, tries - 1",
            list::skip_locked(self.backend())
        );
        self.transact(async |tx| {
            let row = |(serial, id, player_id, by_id, body, expires_at, tries)| webhook::Model {
                serial,
                id,
                player_id,
                by_id,
                body,
                expires_at,
                tries,
                due_at: held_until,
            };
            let rows = list::rows(&tx, &take, values![now, held_until]).await?;
            as_taken(&tx, &Vec::from_iter(rows.into_iter().map(row)), now).await
        })
        .await
    }

    /// Counts a push as sent, unless the player has had `cap` today, or the same news just now.
    pub async fn count_push(
        &self,
        serial: i64,
        player: Uuid,
        tag: &str,
        cap: i64,
        now: Millis,
    ) -> Result<bool> {
        let sql = "UPDATE pushes SET tag = $3, sent_at = $5 WHERE serial = $1
                   AND (SELECT count(*) FROM pushes WHERE player_id = $2 AND serial <> $1 AND sent_at >= $6) < $4
                   AND NOT EXISTS (SELECT 1 FROM pushes WHERE player_id = $2 AND serial <> $1 AND tag = $3 AND sent_at > $7)
                   RETURNING serial";
        let (today_at, recent_at) = (day::start_of(day::date_of(now)), now - SAME_NEWS_FOR_MS);
        self.transact(async |tx| {
            players::lock(&tx, player).await?;
            let values = values![serial, player, tag, cap, now, today_at, recent_at];
            Ok(list::one::<i64>(&tx, sql, values).await?.is_some())
        })
        .await
    }

    /// Gives it a time for its next try or, without one, ends it.
    pub async fn reschedule_push(&self, serial: i64, due_at: Option<Millis>) -> Result<()> {
        let sql = "UPDATE pushes SET due_at = $2 WHERE serial = $1";
        self.transact(async |tx| tx.defer_sql(sql.to_owned(), values![serial, due_at]).await).await
    }

    /// Deletes a bounded number that are over and no longer counted, and says how many.
    pub async fn delete_old_pushes(&self, now: Millis) -> Result<usize> {
        let old = "SELECT serial FROM pushes WHERE due_at IS NULL AND coalesce(sent_at, 0) < $1 LIMIT 500";
        let old: Vec<i64> = list::rows(&self.reader, old, values![now - DAY_MS]).await?;
        if !old.is_empty() {
            use entities::push::{Column, Entity};
            self.execute(
                &Entity::delete_many().filter(Column::Serial.is_in(old.clone())).into_query(),
            )
            .await?;
        }
        Ok(old.len())
    }
}
