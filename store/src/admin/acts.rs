use super::entities::admin_act::{ActiveModel, Column, Entity};
use crate::prelude::*;

pub use super::entities::admin_act::Model as Act;

impl Store {
    /// The act is given its `serial` here.
    pub async fn log_act(&self, act: Act) -> Result<()> {
        let row = ActiveModel { serial: NotSet, ..act.into_active_model() };
        self.execute(&Entity::insert(row).into_query()).await.map(drop)
    }

    /// Newest first, from the serial `up_to` down.
    pub async fn acts(&self, up_to: i64, limit: u64) -> Result<Vec<Act>> {
        let query = Entity::find().filter(Column::Serial.lte(up_to)).order_by_desc(Column::Serial);
        Ok(query.limit(limit).all(&self.reader).await?)
    }
}
