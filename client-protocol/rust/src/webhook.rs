use uuid::Uuid;

use crate::{Notice, Player};

/// The body of what the server posts to its host's `--webhook-url`.
#[wire(Debug, PartialEq)]
pub struct Webhook {
    /// The same in every try. For a notice, it is the notice's id.
    pub id: Uuid,
    /// The player who should hear of it.
    pub to: Player,
    #[serde(flatten)]
    pub event: WebhookEvent,
}

#[wire(Debug, PartialEq)]
#[serde(untagged)]
pub enum WebhookEvent {
    Notice(Notice),
    Game(GameNews),
}

/// What a player learns from a game's events if they have joined it, and not otherwise.
#[wire(Debug, PartialEq)]
#[serde(tag = "type")]
pub enum GameNews {
    /// Someone has taken a seat in the player's game.
    InviteAccepted { by: Player, game_id: Uuid },
}
