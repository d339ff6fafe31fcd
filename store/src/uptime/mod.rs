//! The installation's heartbeat, and the outages that it has shown.

pub mod entities;

use std::sync::{Arc, atomic::Ordering::Relaxed};

use ninefold_rules::uptime::{Heartbeat, Outage, Outages};
use sea_orm::FromQueryResult;

use self::entities::{heartbeat, outage};
use crate::{notices::webhooks::ARE_ON, prelude::*};

pub use self::entities::heartbeat::Model as HeartbeatRow;

impl HeartbeatRow {
    pub fn heartbeat(&self) -> Heartbeat {
        let Self { alive_at, due_at, lead_ms, leading_since, .. } = *self;
        Heartbeat { alive_at, due_at, lead_ms, leading_since }
    }
}

impl Store {
    /// With the database's own time and the table's OID, of which SQLite has neither.
    pub async fn heartbeat(&self) -> Result<(HeartbeatRow, Option<Millis>, i64)> {
        let own = match self.backend() {
            DbBackend::Postgres => {
                "CAST(extract(epoch FROM clock_timestamp()) * 1000 AS bigint) AS now, CAST(tableoid AS bigint) AS oid"
            }
            _ => "NULL AS now, 0 AS oid",
        };
        let rows = list::query(
            &self.reader,
            format!("SELECT *, {own}, {ARE_ON} AS webhooks FROM heartbeat"),
            [],
        )
        .await?;
        let row = rows.first().ok_or(CorruptLog("the heartbeat is missing"))?;
        // Every node reads this row twice a second, so the setting costs no query of its own.
        self.webhooks_on.store(row.try_get_by("webhooks")?, Relaxed);
        Ok((
            HeartbeatRow::from_query_result(row, "")?,
            row.try_get_by("now")?,
            row.try_get_by("oid")?,
        ))
    }

    /// Stores the row with the outages that it newly counts. False if another node wrote first.
    pub async fn write_heartbeat(
        &self,
        last_serial: i64,
        row: &HeartbeatRow,
        new: &[Outage],
    ) -> Result<bool> {
        self.transact(async |tx| {
            let update = heartbeat::Entity::update_many()
                .set(sea_orm::ActiveModelTrait::reset_all(row.clone().into_active_model()))
                .filter(heartbeat::Column::Serial.eq(last_serial));
            if update.exec(&tx).await?.rows_affected == 0 {
                return Ok(false);
            }
            for (number, &Outage { began_at, ended_at, stepped }) in
                (row.outages + 1 - new.len() as i32..).zip(new)
            {
                let row = outage::Model { number, began_at, ended_at, stepped }.into_active_model();
                outage::Entity::insert(row).exec_without_returning(&tx).await?;
                if ended_at < began_at {
                    forget_the_future(&tx, ended_at).await?;
                }
            }
            Ok(true)
        })
        .await
    }

    /// Fails for as long as a disk that was full has no room for moves. The heartbeat would not show
    /// that, since it can be written over itself.
    pub async fn check_space(&self) -> Result<()> {
        if self.was_full.load(Relaxed) {
            let probe = "INSERT INTO entries SELECT game_key, 1000000000 + n, decode(repeat('00', 100), 'hex')
                         FROM (SELECT game_key FROM games LIMIT 1) AS game, generate_series(1, 2000) AS n";
            self.transact(async |tx| tx.discard(tx.execute_unprepared(probe).await?)).await?;
            self.was_full.store(false, Relaxed);
        }
        Ok(())
    }

    /// As they were last loaded.
    pub fn outages(&self) -> Arc<Outages> {
        self.outages.lock().clone()
    }

    /// Reads the first `count`, for `keep_outages`.
    pub async fn read_outages(&self, count: i32) -> Result<Outages> {
        let rows = outage::Entity::find().filter(outage::Column::Number.lte(count));
        let rows = rows.order_by_asc(outage::Column::Number).all(&self.reader).await?;
        let read = |outage::Model { began_at, ended_at, stepped, .. }| Outage {
            began_at,
            ended_at,
            stepped,
        };
        Ok(Outages::new(rows.into_iter().map(read).collect()))
    }

    pub fn keep_outages(&self, outages: Outages) {
        *self.outages.lock() = Arc::new(outages);
    }
}

/// When the clock is set back, whatever waits for a time by the wrong clock would wait far too long.
async fn forget_the_future(tx: &Transaction, now: Millis) -> Result<()> {
    let today = ninefold_rules::daily::day::date_of(now).to_string();
    tx.defer_sql(
        "UPDATE players SET briefed_on = NULL WHERE briefed_on > $1".to_owned(),
        vec![today.into()],
    )
    .await?;
    for sql in [
        "DELETE FROM guesses WHERE empty_at > $1",
        "DELETE FROM no_shows WHERE last_at > $1",
        "UPDATE tickets SET queued_at = $1, seen_at = $1 WHERE seen_at > $1",
        "UPDATE requests SET held_until = $1 WHERE held_until > $1 + 60000",
        "UPDATE webhooks SET due_at = $1 WHERE due_at > $1",
    ] {
        tx.defer_sql(sql.to_owned(), vec![now.into()]).await?;
    }
    Ok(())
}
