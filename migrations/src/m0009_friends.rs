use sea_orm_migration::{prelude::*, schema::*};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let friendships = Table::create()
            .table("friendships")
            .col(uuid("player_id"))
            .col(uuid("friend_id"))
            .col(text("state"))
            .col(big_integer("since_at"))
            .primary_key(Index::create().col("player_id").col("friend_id"))
            .foreign_key(ForeignKey::create().from("friendships", "player_id").to("players", "id"))
            .foreign_key(ForeignKey::create().from("friendships", "friend_id").to("players", "id"))
            .take();
        let presence = Table::create()
            .table("presence")
            .col(big_integer("node_id"))
            .col(integer("shard"))
            .col(big_integer("written_at"))
            .col(blob("online"))
            .primary_key(Index::create().col("node_id").col("shard"))
            .take();
        for table in [friendships, presence] {
            manager.create_table(table).await?;
        }
        let by_friend = Index::create()
            .name("friendships_by_friend")
            .table("friendships")
            .col("friend_id")
            .take();
        manager.create_index(by_friend).await
    }
}
