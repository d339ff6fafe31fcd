use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{Notice, Player};

/// The body of what the server posts to its host's `--webhook-url`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct Webhook {
    /// The same in every try. For a notice, it is the notice's id.
    pub id: Uuid,
    /// The player who should hear of it.
    pub to: Player,
    #[serde(flatten)]
    pub event: WebhookEvent,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum WebhookEvent {
    Notice(Notice),
    Game(GameNews),
}

/// What a player learns from a game's events if they have joined it, and not otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum GameNews {
    /// Someone has taken a seat in the player's game.
    InviteAccepted { by: Player, game_id: Uuid },
}
