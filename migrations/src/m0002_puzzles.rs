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
            .col(text("source"))
            .col(text_null("tier"))
            .col(text("grader_version"))
            .col(text("band"))
            .col(double("difficulty"))
            .col(big_integer("predicted_ms"))
            .col(text("techniques"))
            .col(boolean("late_step"))
            .col(double_null("bottleneck"))
            .col(big_integer("solves").default(0))
            .col(double("log_time_sum").default(0.0))
            .col(text("item_difficulty"))
            .col(text("difficulty_basis"))
            // Random, so that the order of an imported file does not tell what is served next, and
            // so that the first rows in this order are a fair sample.
            .col(big_integer("draw_order"))
            .col(big_integer("created_at"))
            .col(big_integer_null("served_at"))
            .take();
        let banks = Table::create()
            .table("banks")
            .col(text("tier").primary_key())
            .col(text_null("thresholds"))
            .col(big_integer("measure_in").default(1))
            .col(big_integer_null("judge_from"))
            .take();
        for table in [puzzles, banks] {
            manager.create_table(table).await?;
        }
        let mut tiers = Query::insert().into_table("banks").columns(["tier"]).to_owned();
        for tier in ["novice", "skilled", "advanced", "expert", "fiendish", "ultimate"] {
            tiers.values_panic([tier.into()]);
        }
        manager.exec_stmt(tiers).await?;

        let index = |name: &str, columns: &[&'static str]| {
            let mut index = Index::create().name(name).table("puzzles").take();
            for &column in columns {
                index.col(column);
            }
            index
        };
        let unserved =
            |name, columns| index(name, columns).and_where(Expr::col("served_at").is_null()).take();
        for index in [
            index("puzzles_by_tier", &["tier", "draw_order"]),
            index("puzzles_by_grader", &["grader_version"]),
            unserved("puzzles_unserved", &["tier", "draw_order"]),
            unserved("puzzles_unserved_by_item", &["tier", "item_difficulty", "draw_order"]),
        ] {
            manager.create_index(index).await?;
        }
        Ok(())
    }
}
