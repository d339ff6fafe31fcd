use sea_orm_migration::{prelude::*, schema::*};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let one_per_player = |table: &'static str| {
            Table::create()
                .table(table)
                .col(uuid("player_id").primary_key())
                .foreign_key(ForeignKey::create().from(table, "player_id").to("players", "id"))
                .take()
        };
        let tickets = one_per_player("tickets")
            .col(text_null("tier"))
            .col(integer("rating"))
            .col(big_integer("queued_at"))
            .col(big_integer("seen_at"))
            .col(boolean("bot_offered"))
            .col(uuid_null("game_id"))
            .col(boolean("cancelled"))
            .take();
        let no_shows =
            one_per_player("no_shows").col(integer("in_a_row")).col(big_integer("last_at")).take();
        for table in [tickets, no_shows] {
            manager.create_table(table).await?;
        }
        let waiting = Index::create()
            .name("tickets_waiting")
            .table("tickets")
            .col("queued_at")
            .and_where(Expr::col("game_id").is_null())
            .take();
        manager.create_index(waiting).await
    }
}
