//! The installation's heartbeat, and the outages that it has shown.

pub mod entities;

use std::sync::Arc;

use ninefold_rules::uptime::{Heartbeat, Outage, Outages};
use sea_orm::FromQueryResult;

use self::entities::{heartbeat, outage};
use crate::prelude::*;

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
        let rows = list::query(&self.reader, format!("SELECT *, {own} FROM heartbeat"), []).await?;
        let row = rows.first().ok_or(CorruptLog("the heartbeat is missing"))?;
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
            }
            Ok(true)
        })
        .await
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
