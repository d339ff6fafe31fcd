//! A model for each table, in a file for the migration that made it. `migrations/` has the keys and indexes.

macro_rules! table {
    ($module:ident in $name:literal { $($fields:tt)* }) => {
        pub mod $module {
            use sea_orm::entity::prelude::*;

            #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
            #[sea_orm(table_name = $name)]
            pub struct Model { $($fields)* }

            #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
            pub enum Relation {}

            impl ActiveModelBehavior for ActiveModel {}
        }
    };
}

mod days;
mod friends;
mod games;
mod notices;
mod players;
mod puzzles;
mod queue;
mod ratings;
mod standings;
mod tallies;
mod webhooks;

pub use days::*;
pub use friends::*;
pub use games::*;
pub use notices::*;
pub use players::*;
pub use puzzles::*;
pub use queue::*;
pub use ratings::*;
pub use standings::*;
pub use tallies::*;
pub use webhooks::*;
