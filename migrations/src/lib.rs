//! Ninefold's schema: one set of migrations for SQLite and PostgreSQL.
//!
//! A released migration is never edited. Instants are Unix milliseconds.

mod m0001_players;
mod m0002_puzzles;
mod m0003_games;
mod m0004_ratings;
mod m0005_days;
mod m0010_tallies;
mod m0020_notices;
mod m0021_standings;
mod m0030_friends;
mod m0040_queue;
mod m0050_webhooks;

use sea_orm_migration::MigrationTrait;
pub use sea_orm_migration::MigratorTrait;

pub struct Migrator;

impl MigratorTrait for Migrator {
    fn migrations() -> Vec<Box<dyn MigrationTrait>> {
        vec![
            Box::new(m0001_players::Migration),
            Box::new(m0002_puzzles::Migration),
            Box::new(m0003_games::Migration),
            Box::new(m0004_ratings::Migration),
            Box::new(m0005_days::Migration),
            Box::new(m0010_tallies::Migration),
            Box::new(m0020_notices::Migration),
            Box::new(m0021_standings::Migration),
            Box::new(m0030_friends::Migration),
            Box::new(m0040_queue::Migration),
            Box::new(m0050_webhooks::Migration),
        ]
    }
}
