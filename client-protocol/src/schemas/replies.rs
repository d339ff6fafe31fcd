//! Replies that the server writes without a wire type of their own.
#![expect(dead_code, reason = "only their schemas are used")]

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde_json::Value;
use uuid::Uuid;

use crate::{Game, Move, Preferences};

pub type AnyObject = BTreeMap<String, Value>;

/// A reply with no keys so far.
#[derive(JsonSchema)]
pub struct Done {}

/// All that is stored about a player. Every other key is a list of a table's rows.
#[derive(JsonSchema)]
pub struct Export {
    /// `ninefold-export`
    format: String,
    format_version: u32,
    exported_at: i64,
    player: ExportedPlayer,
    preferences: Preferences,
    /// Oldest first.
    games: Vec<ExportedGame>,
    #[serde(flatten)]
    tables: BTreeMap<String, Vec<AnyObject>>,
}

#[derive(JsonSchema)]
struct ExportedPlayer {
    id: Uuid,
    name: String,
    registered: bool,
    created_at: i64,
}

#[derive(JsonSchema)]
#[serde(untagged)]
enum ExportedGame {
    Whole(Box<GameWithMoves>),
    Damaged(DamagedGame),
}

#[derive(JsonSchema)]
struct GameWithMoves {
    #[serde(flatten)]
    game: Game,
    /// The player's own, once the game has finished.
    moves: Option<Vec<Move>>,
}

/// A game whose stored log cannot be read.
#[derive(JsonSchema)]
struct DamagedGame {
    id: Uuid,
    damaged: bool,
}
