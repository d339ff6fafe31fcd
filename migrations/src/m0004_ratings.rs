use sea_orm_migration::{prelude::*, schema::*};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let ratings = Table::create()
            .table("ratings")
            .col(uuid("player_id").primary_key())
            .col(integer("skill"))
            .col(boolean("level_chosen"))
            .col(integer("games_completed"))
            .col(double("duel_rating"))
            .col(double("duel_deviation"))
            .col(double("duel_volatility"))
            .col(big_integer_null("last_duel_at"))
            .col(integer("wins"))
            .col(integer("losses"))
            .col(integer("draws"))
            .foreign_key(ForeignKey::create().from("ratings", "player_id").to("players", "id"))
            .extra(crate::clustered(manager))
            .take();
        let changes = Table::create()
            .table("rating_changes")
            .col(big_integer("id").auto_increment().primary_key())
            .col(uuid("player_id"))
            .col(text("rating"))
            .col(text("reason"))
            .col(big_integer_null("game_key"))
            .col(double("before"))
            .col(double("after"))
            .col(text("parts"))
            .col(big_integer("created_at"))
            .foreign_key(
                ForeignKey::create().from("rating_changes", "player_id").to("players", "id"),
            )
            .take();
        for table in [ratings, changes] {
            manager.create_table(table).await?;
        }

        let index = |name: &str| Index::create().name(name).table("rating_changes").take();
        let by_player = index("rating_changes_by_player").col("player_id").col("id").take();
        let once = index("rating_changes_once")
            .col("game_key")
            .col("player_id")
            .col("rating")
            .col("reason")
            .unique()
            .take();
        let by_time = index("rating_changes_by_time").col("player_id").col("created_at").take();
        for index in [by_player, by_time, once] {
            manager.create_index(index).await?;
        }
        Ok(())
    }
}
