use sea_orm_migration::{prelude::*, schema::*};

/// A day that was announced but not drawn is left unmarked, and so still gets its twist.
const NEW_COLUMNS: &str = "
    ALTER TABLE puzzles ADD COLUMN twist text NOT NULL DEFAULT 'classic';
    ALTER TABLE puzzles ADD COLUMN rules text;
    ALTER TABLE games ADD COLUMN twist text NOT NULL DEFAULT 'classic';
    ALTER TABLE tickets ADD COLUMN twist boolean NOT NULL DEFAULT FALSE;
    ALTER TABLE days ADD COLUMN twist text;
    ALTER TABLE days ADD COLUMN twist_puzzle_id bigint REFERENCES puzzles (id);
    ALTER TABLE days ADD COLUMN twist_grade text;
    UPDATE days SET twist = 'classic' WHERE puzzle_id IS NOT NULL;
    CREATE INDEX days_by_twist ON days (twist, date);

    DROP INDEX puzzles_by_tier;
    DROP INDEX puzzles_unserved;
    DROP INDEX puzzles_unserved_by_item;
    CREATE INDEX puzzles_by_bank ON puzzles (twist, tier, draw_order);
    CREATE INDEX puzzles_unserved ON puzzles (twist, tier, draw_order) WHERE served_at IS NULL;
    CREATE INDEX puzzles_unserved_by_item ON puzzles (twist, tier, item_difficulty, draw_order)
        WHERE served_at IS NULL";

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let database = manager.get_connection();
        database.execute_unprepared(NEW_COLUMNS).await?;

        let banks = Table::create()
            .table("new_banks")
            .col(text("twist").default("classic"))
            .col(text("tier"))
            .col(text_null("thresholds"))
            .col(big_integer("measure_in").default(1))
            .col(big_integer_null("judge_from"))
            .primary_key(Index::create().col("twist").col("tier"))
            .take();
        let tallies = Table::create()
            .table("new_tallies")
            .col(text("period"))
            .col(text("tier"))
            .col(text("twist").default("classic"))
            .col(text("tally"))
            .primary_key(Index::create().col("period").col("tier").col("twist"))
            .take();
        let refers = |column: &'static str, table: &'static str, key: &'static str| {
            ForeignKey::create().from("new_attempts", column).to(table, key).take()
        };
        let attempts = Table::create()
            .table("new_attempts")
            .col(uuid("player_id"))
            .col(text("date"))
            .col(boolean("twist").default(false))
            .col(big_integer("game_key").unique_key())
            .col(boolean("ranked"))
            .col(text_null("outcome"))
            .col(big_integer_null("score_ms"))
            .col(boolean("flagged"))
            .col(boolean("voided"))
            .primary_key(Index::create().col("player_id").col("date").col("twist"))
            .foreign_key(&mut refers("player_id", "players", "id"))
            .foreign_key(&mut refers("game_key", "games", "game_key"))
            .extra(crate::clustered(manager))
            .take();
        // Their primary keys change, which SQLite allows only by way of a new table.
        for (name, table, kept) in [
            ("banks", banks, "tier, thresholds, measure_in, judge_from"),
            ("tallies", tallies, "period, tier, tally"),
            (
                "attempts",
                attempts,
                "player_id, date, game_key, ranked, outcome, score_ms, flagged, voided",
            ),
        ] {
            manager.create_table(table).await?;
            let replace = format!(
                "INSERT INTO new_{name} ({kept}) SELECT {kept} FROM {name};
                 DROP TABLE {name};
                 ALTER TABLE new_{name} RENAME TO {name}"
            );
            database.execute_unprepared(&replace).await?;
        }
        Ok(())
    }
}
