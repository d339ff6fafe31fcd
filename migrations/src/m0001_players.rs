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
            .col(text_null("guest_key"))
            .col(big_integer("created_at"))
            .col(text_null("briefed_on"))
            .col(big_integer_null("banned_at"))
            .col(big_integer_null("deleted_at"))
            .extra(crate::clustered(manager))
            .take();
        let sessions = Table::create()
            .table("sessions")
            .col(uuid("id").primary_key())
            .col(uuid("player_id"))
            .col(uuid("device_id"))
            .col(blob("salt"))
            .col(blob("token_hash"))
            .col(blob_null("previous_hash"))
            .col(big_integer("expires_at"))
            .foreign_key(ForeignKey::create().from("sessions", "player_id").to("players", "id"))
            .extra(crate::clustered(manager))
            .take();
        let one_per_player = |table: &'static str| {
            Table::create()
                .table(table)
                .col(uuid("player_id").primary_key())
                .foreign_key(ForeignKey::create().from(table, "player_id").to("players", "id"))
                .take()
        };
        let credentials = one_per_player("credentials")
            .col(text("password_hash"))
            .col(blob("recovery_hash"))
            .col(blob("known_networks"))
            .col(integer("generation"))
            .take();
        let preferences = one_per_player("preferences")
            .col(text("theme"))
            .col(boolean("timer_shown"))
            .col(boolean("errors_highlighted"))
            .col(boolean("related_highlighted"))
            .take();
        let erasures = one_per_player("erasures").col(big_integer("began_at")).take();
        let guesses = Table::create()
            .table("guesses")
            .col(blob("bucket").primary_key())
            .col(big_integer("empty_at"))
            .take();
        for table in [settings, players, sessions, credentials, preferences, erasures, guesses] {
            manager.create_table(table).await?;
        }

        let index = |name: &str, table: &'static str, column: &'static str| {
            Index::create().name(name).table(table).col(column).take()
        };
        for index in [
            index("sessions_by_expiry", "sessions", "expires_at"),
            index("sessions_by_player", "sessions", "player_id"),
            index("guesses_by_expiry", "guesses", "empty_at"),
            index("guests_by_name", "players", "guest_key")
                .and_where(Expr::col("guest_key").is_not_null())
                .take(),
        ] {
            manager.create_index(index).await?;
        }
        Ok(())
    }
}
