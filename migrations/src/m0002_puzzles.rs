use sea_orm_migration::{prelude::*, schema::*};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let puzzles = Table::create()
            .table("puzzles")
            .col(big_integer("id").auto_increment().primary_key())
            .col(text("givens").unique_key())
            .col(text("solution"))
            .col(text("tier"))
            // Random, so that the order of an imported file does not tell what is served next.
            .col(big_integer("draw_order"))
            .col(big_integer("created_at"))
            .col(big_integer_null("served_at"))
            .take();
        manager.create_table(puzzles).await?;
        let unserved = Index::create()
            .name("puzzles_unserved")
            .table("puzzles")
            .col("tier")
            .col("draw_order")
            .and_where(Expr::col("served_at").is_null())
            .take();
        manager.create_index(unserved).await
    }
}
