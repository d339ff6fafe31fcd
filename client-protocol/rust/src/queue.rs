use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{Game, Tier, Twist};

/// The body of `POST /v1/queue`.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct QueueRequest {
    /// It is played if the rival asked for it too. Otherwise a match has the tier of the day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tier: Option<Tier>,
    /// Asks for an unrated match with the day's twist, against a rival who asked for it too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub twist: Option<bool>,
}

/// A player's place in the queue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct Ticket {
    pub queued_at: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tier: Option<Tier>,
    /// Today's, if the player asked for a twist.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub twist: Option<Twist>,
    /// When a bot is offered, if no rival has been found by then.
    pub bot_offer_at: i64,
    /// The match that the player has already, in which case the ticket is not waiting.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game_id: Option<Uuid>,
}

/// The reply to `GET /v1/queue`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct QueueStatus {
    /// While the player waits for a rival.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ticket: Option<Ticket>,
    /// The player's match, until it is over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game_id: Option<Uuid>,
    /// Until then the player cannot queue.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cooldown_ends_at: Option<i64>,
}

/// The reply to `POST /v1/queue/cancel`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct QueueLeft {
    /// The match, if one came first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
}
