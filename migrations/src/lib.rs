//! Ninefold's schema: one set of migrations for SQLite and PostgreSQL.
//!
//! A released migration is never edited. Instants are Unix milliseconds.

mod m0001_players;
mod m0002_puzzles;
mod m0003_games;
mod m0004_ratings;
mod m0005_days;
mod m0006_tallies;
mod m0007_notices;
mod m0008_standings;
mod m0009_friends;
mod m0010_queue;
mod m0011_webhooks;
mod m0012_twists;

pub use sea_orm_migration::MigratorTrait;
use sea_orm_migration::{MigrationTrait, SchemaManager, sea_orm::DbBackend};

pub struct Migrator;

/// Has SQLite keep a table's rows in its primary key's index, and not beside it.
fn clustered(manager: &SchemaManager) -> &'static str {
    if manager.get_database_backend() == DbBackend::Sqlite { "WITHOUT ROWID" } else { "" }
}

impl MigratorTrait for Migrator {
    fn migrations() -> Vec<Box<dyn MigrationTrait>> {
        vec![
            Box::new(m0001_players::Migration),
            Box::new(m0002_puzzles::Migration),
            Box::new(m0003_games::Migration),
            Box::new(m0004_ratings::Migration),
            Box::new(m0005_days::Migration),
            Box::new(m0006_tallies::Migration),
            Box::new(m0007_notices::Migration),
            Box::new(m0008_standings::Migration),
            Box::new(m0009_friends::Migration),
            Box::new(m0010_queue::Migration),
            Box::new(m0011_webhooks::Migration),
            Box::new(m0012_twists::Migration),
        ]
    }
}
