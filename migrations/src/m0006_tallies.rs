use sea_orm_migration::{prelude::*, schema::*};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let tallies = Table::create()
            .table("tallies")
            .col(text("period"))
            .col(text("tier"))
            .col(text("tally"))
            .primary_key(Index::create().col("period").col("tier"))
            .take();
        manager.create_table(tallies).await?;

        let waiting = "place IS NOT NULL AND NOT tallied AND NOT flagged";
        let untallied = Index::create()
            .name("seats_untallied")
            .table("seats")
            .col("game_key")
            .and_where(Expr::cust(waiting))
            .take();
        manager.create_index(untallied).await
    }
}
