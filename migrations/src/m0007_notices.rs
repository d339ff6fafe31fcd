use sea_orm_migration::{prelude::*, schema::*};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        // No foreign key and nothing unique: either would make one game's finish wait for another's.
        let notices = Table::create()
            .table("notices")
            .col(big_integer("serial").auto_increment().primary_key())
            .col(uuid("id"))
            .col(uuid("player_id"))
            .col(text("key"))
            .col(uuid_null("by_id"))
            .col(text("body"))
            .col(big_integer_null("expires_at"))
            .take();
        manager.create_table(notices).await?;

        let index = |name: &str| Index::create().name(name).table("notices").take();
        let by_player = index("notices_by_player").col("player_id").col("key").take();
        let by_expiry = index("notices_by_expiry")
            .col("expires_at")
            .and_where(Expr::col("expires_at").is_not_null())
            .take();
        // For deleting a player.
        let by_sender = index("notices_by_sender").col("by_id").take();
        for index in [by_player, by_expiry, by_sender] {
            manager.create_index(index).await?;
        }
        Ok(())
    }
}
