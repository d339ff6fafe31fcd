use sea_orm_migration::{prelude::*, schema::*};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let days = Table::create()
            .table("days")
            .col(text("date").primary_key())
            .col(text("tier"))
            .col(text("policy_version"))
            .col(big_integer_null("puzzle_id"))
            .col(text_null("grade"))
            .foreign_key(ForeignKey::create().from("days", "puzzle_id").to("puzzles", "id"))
            .take();
        let excused = Table::create().table("excused_days").col(text("date").primary_key()).take();
        let attempts = Table::create()
            .table("attempts")
            .col(uuid("player_id"))
            .col(text("date"))
            .col(big_integer("game_key").unique_key())
            .col(boolean("ranked"))
            .col(text_null("outcome"))
            .col(big_integer_null("score_ms"))
            .col(boolean("flagged"))
            .col(boolean("voided"))
            .primary_key(Index::create().col("player_id").col("date"))
            .foreign_key(ForeignKey::create().from("attempts", "player_id").to("players", "id"))
            .foreign_key(ForeignKey::create().from("attempts", "game_key").to("games", "game_key"))
            .take();
        for table in [days, excused, attempts] {
            manager.create_table(table).await?;
        }
        Ok(())
    }
}
