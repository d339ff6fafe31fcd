//! The shape of an export, which the server writes a piece at a time.
#![expect(dead_code, reason = "only their schemas are used")]

use std::collections::BTreeMap;

use serde_json::Value;
use uuid::Uuid;

use crate::{Game, MarkChange, Move, Preferences};

pub type AnyObject = BTreeMap<String, Value>;

/// All that is stored about a player. Every other key is a list of a table's rows.
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct Export {
    /// `ninefold-export`
    format: String,
    format_version: u32,
    exported_at: i64,
    player: ExportedPlayer,
    preferences: Preferences,
    /// Oldest first.
    games: Vec<ExportedGame>,
    #[cfg_attr(feature = "schemas", schemars(flatten))]
    tables: BTreeMap<String, Vec<AnyObject>>,
}

#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
struct ExportedPlayer {
    id: Uuid,
    name: String,
    registered: bool,
    created_at: i64,
}

#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schemas", schemars(untagged))]
enum ExportedGame {
    Whole(Box<GameWithMoves>),
    Damaged(DamagedGame),
}

#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
struct GameWithMoves {
    #[cfg_attr(feature = "schemas", schemars(flatten))]
    game: Game,
    /// The player's own, once the game has finished.
    moves: Option<Vec<Move>>,
    /// Likewise.
    marks: Option<Vec<MarkChange>>,
}

/// A game whose stored log cannot be read.
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
struct DamagedGame {
    id: Uuid,
    damaged: bool,
}
