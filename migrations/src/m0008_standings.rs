use sea_orm_migration::{prelude::*, schema::*};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let standings = Table::create()
            .table("standings")
            .col(uuid("player_id"))
            .col(text("board"))
            .col(integer("sort_key"))
            .col(big_integer_null("seen_rank"))
            .primary_key(Index::create().col("player_id").col("board"))
            .extra(crate::clustered(manager))
            .foreign_key(ForeignKey::create().from("standings", "player_id").to("players", "id"))
            .take();
        let counts = Table::create()
            .table("standing_counts")
            .col(text("board"))
            .col(integer("shift"))
            .col(integer("bucket"))
            .col(integer("players"))
            .primary_key(Index::create().col("board").col("shift").col("bucket"))
            .extra(crate::clustered(manager))
            .take();
        let deltas = Table::create()
            .table("standing_deltas")
            .col(big_integer("serial").auto_increment().primary_key())
            .col(text("board"))
            .col(integer("sort_key"))
            .col(integer("players"))
            .take();
        for table in [standings, counts, deltas] {
            manager.create_table(table).await?;
        }

        let in_order = |table: &'static str| {
            let name = format!("{table}_in_order");
            Index::create().name(name).table(table).col("board").col("sort_key").take()
        };
        manager.create_index(in_order("standings").col("player_id").take()).await?;
        manager.create_index(in_order("standing_deltas")).await
    }
}
