use sea_orm_migration::{prelude::*, schema::*};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let games = Table::create()
            .table("games")
            // The log is indexed on this and not on the UUID, which takes a third less CPU.
            .col(big_integer("game_key").auto_increment().primary_key())
            .col(uuid("id").unique_key())
            .col(text("header"))
            .col(text("mode"))
            .col(text("tier"))
            .col(text("date"))
            .col(boolean("rated"))
            .col(big_integer("predicted_ms"))
            .col(boolean("whole_puzzle").default(true))
            .col(big_integer_null("rematch_of"))
            .col(big_integer_null("puzzle_id"))
            .col(text_null("invite_code"))
            .col(big_integer("created_at"))
            .col(big_integer_null("deadline_at"))
            .col(big_integer_null("alive_at"))
            .col(big_integer_null("finished_at"))
            .foreign_key(ForeignKey::create().from("games", "puzzle_id").to("puzzles", "id"))
            .take();
        // No foreign key here: it would cost a lookup and, on PostgreSQL, a row lock for each move.
        let entries = Table::create()
            .table("entries")
            .col(big_integer("game_key"))
            .col(integer("position"))
            .col(blob("body"))
            .primary_key(Index::create().col("game_key").col("position"))
            .extra(crate::clustered(manager))
            .take();
        let seats = Table::create()
            .table("seats")
            .col(big_integer("game_key"))
            .col(integer("seat"))
            .col(uuid_null("player_id"))
            .col(text_null("outcome"))
            .col(integer_null("place"))
            .col(big_integer_null("elapsed_ms"))
            .col(integer_null("mistakes"))
            .col(integer_null("invalid_attempts"))
            .col(integer_null("hints"))
            .col(big_integer_null("ended_at"))
            .col(boolean("flagged"))
            .col(boolean("tallied").default(false))
            .primary_key(Index::create().col("game_key").col("seat"))
            .foreign_key(ForeignKey::create().from("seats", "game_key").to("games", "game_key"))
            .foreign_key(ForeignKey::create().from("seats", "player_id").to("players", "id"))
            .extra(crate::clustered(manager))
            .take();
        for table in [games, entries, seats] {
            manager.create_table(table).await?;
        }

        // Partial, so that they stay as small as the live games however many have finished.
        let where_set = |column: &'static str| {
            Index::create()
                .name(format!("games_by_{column}"))
                .table("games")
                .col(column)
                .and_where(Expr::col(column).is_not_null())
                .take()
        };
        let live_seats = Index::create()
            .name("seats_live")
            .table("seats")
            .col("player_id")
            .and_where(Expr::col("outcome").is_null())
            .take();
        let invites = where_set("invite_code").unique().take();
        let rematches = where_set("rematch_of").unique().take();
        let seats = |name: &str| Index::create().name(name).table("seats").take();
        let history = seats("seats_by_player").col("player_id").col("game_key").take();
        let flagged = seats("seats_flagged").col("game_key").and_where(Expr::col("flagged")).take();
        let deadlines = [where_set("deadline_at"), where_set("alive_at")];
        for index in [invites, rematches, live_seats, history, flagged].into_iter().chain(deadlines)
        {
            manager.create_index(index).await?;
        }
        Ok(())
    }
}
