//! The only place with SQL. The database holds the truth; memory and Redis only make it fast.
//!
//! Each folder adds its subject's methods to [`Store`]. `migrations/` has the keys and indexes.

/// A module with the sea-orm entity of one table.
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

/// The values of a statement's `$1`, `$2` and so on.
macro_rules! values {
    ($($value:expr),* $(,)?) => { vec![$(sea_orm::Value::from($value)),*] };
}

mod accounts;
mod admin;
mod arenas;
mod clubs;
mod daily;
mod db;
mod games;
mod ghosts;
mod leaderboards;
mod notices;
mod prelude;
mod push;
mod puzzles;
mod queue;
mod ratings;
mod social;
mod statistics;
mod uptime;

pub use accounts::{
    credentials::{Credentials, NO_CREDENTIALS, SessionsToEnd},
    guesses::Bucket,
    identities::{LinkRefusal, Vouched},
    personal::personal_tables,
    players::{Account, Name, Naming},
    requests::{Attempt, KeyedRequest},
    sessions::{Holder, Session},
};
pub use admin::{access_codes::AccessCode, acts::Act, reports::Report};
pub use arenas::{ArenaError, ArenaRecord, MAX_ARENA_PLAYERS, MAX_HOSTED_ARENAS};
pub use clubs::{ClubChange, ClubError, MAX_CLUBS, MAX_MEMBERS};
pub use daily::{
    DayRecord,
    attempts::{AttemptRecord, PlayerDays},
};
pub use db::{
    Result, Store, StoreError, TIMEOUT,
    backups::BackupPlan,
    copy::{backup, restore, transfer},
    open::{Access, Location},
    sqlite::{create_private_folder, private_file},
    table::Cursor,
};
pub use games::{
    GameKey,
    audit::GameRecord,
    log::{LogEnd, LogRow, MAX_BATCH},
    new_game::{Created, NewGame},
    seats::{MAX_LIVE_GAMES, Transition},
};
pub use ghosts::GhostRecord;
pub use leaderboards::{Changes, Place, Position, RankMove, Review, Selection};
pub use notices::{inboxes::Unread, webhooks::TakenWebhook};
pub use push::Subscription;
pub use puzzles::{BankPuzzle, Source, figures::BankFigures};
pub use queue::{Matching, Queueing, Ticket, Waiting};
pub use ratings::{
    audit::PlayerRecord,
    corrections::{Flag, Voiding},
    update::PlayerRatings,
};
pub use social::presence::NodeId;
pub use statistics::ALL_TIME;
pub use uptime::HeartbeatRow;
