use sea_orm_migration::{prelude::*, schema::*};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let settings = Table::create()
            .table("settings")
            .col(text("name").primary_key())
            .col(text("value"))
            .take();
        let players = Table::create()
            .table("players")
            .col(uuid("id").primary_key())
            .col(text("name"))
            .col(text_null("name_key").unique_key())
            .col(big_integer("created_at"))
            .col(text_null("briefed_on"))
            .col(big_integer_null("banned_at"))
            .col(big_integer_null("deleted_at"))
            .take();
        let sessions = Table::create()
            .table("sessions")
            .col(uuid("id").primary_key())
            .col(uuid("player_id"))
            .col(blob("salt"))
            .col(blob("token_hash"))
            .col(blob_null("previous_hash"))
            .col(big_integer("expires_at"))
            .foreign_key(ForeignKey::create().from("sessions", "player_id").to("players", "id"))
            .take();
        for table in [settings, players, sessions] {
            manager.create_table(table).await?;
        }
        let by_expiry =
            Index::create().name("sessions_by_expiry").table("sessions").col("expires_at").take();
        manager.create_index(by_expiry).await
    }
}
