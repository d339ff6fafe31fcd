use sea_orm_migration::{prelude::*, schema::*};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        // As with notices, no foreign key and nothing unique, so that no game waits for another.
        let webhooks = Table::create()
            .table("webhooks")
            .col(big_integer("serial").auto_increment().primary_key())
            .col(uuid("id"))
            .col(uuid("player_id"))
            .col(uuid_null("by_id"))
            .col(text("body"))
            .col(big_integer_null("expires_at"))
            .col(integer("tries").default(0))
            .col(big_integer("due_at").default(0))
            .take();
        manager.create_table(webhooks).await?;
        let due = Index::create().name("webhooks_due").table("webhooks").col("due_at").take();
        manager.create_index(due).await
    }
}
