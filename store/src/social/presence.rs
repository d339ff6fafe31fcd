//! What each node tells the others of who has a socket on it. A node writes only its own rows.

use sea_orm::sea_query::ExprTrait;

use super::entities::presence::{Column, Entity, Model};
use crate::prelude::*;

pub type NodeId = i64;
/// Its number, and its players.
pub type Shard = (u8, Vec<Uuid>);

impl Store {
    /// One statement. A write that timed out and lands late cannot undo a newer one.
    pub async fn write_presence(
        &self,
        node_id: NodeId,
        written_at: Millis,
        shards: &[Shard],
    ) -> Result<()> {
        let rows = shards.iter().map(|(shard, players)| {
            let online = players.iter().flat_map(|it| it.into_bytes()).collect();
            Model { node_id, shard: (*shard).into(), written_at, online }.into_active_model()
        });
        let replace = OnConflict::columns([Column::NodeId, Column::Shard])
            .update_columns([Column::WrittenAt, Column::Online])
            .action_and_where(Expr::col((Entity, Column::WrittenAt)).lt(written_at))
            .to_owned();
        let insert = Entity::insert_many(rows).on_conflict(replace).into_query();
        self.execute(&insert).await.map(drop)
    }

    /// Each node with the time of its last write.
    pub async fn presence_heads(&self) -> Result<Vec<(NodeId, Millis)>> {
        let query = Entity::find()
            .select_only()
            .column(Column::NodeId)
            .expr(Expr::col(Column::WrittenAt).max())
            .group_by(Column::NodeId)
            .into_tuple();
        Ok(query.all(&self.reader).await?)
    }

    pub async fn presence_after(&self, node: NodeId, after: Millis) -> Result<Vec<Shard>> {
        let query =
            Entity::find().filter(Column::NodeId.eq(node)).filter(Column::WrittenAt.gt(after));
        let rows = query.all(&self.reader).await?;
        let ids =
            |bytes: &[u8]| bytes.as_chunks().0.iter().copied().map(Uuid::from_bytes).collect();
        Ok(rows.iter().map(|row| (row.shard as u8, ids(&row.online))).collect())
    }

    pub async fn delete_presence(&self, node: NodeId, written_by: Millis) -> Result<()> {
        let delete = Entity::delete_many()
            .filter(Column::NodeId.eq(node))
            .filter(Column::WrittenAt.lte(written_by));
        self.execute(&delete.into_query()).await.map(drop)
    }
}
