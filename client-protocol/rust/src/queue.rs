use uuid::Uuid;

use crate::{Game, Tier, Twist};

/// The body of `POST /v1/queue`.
#[wire(Copy, Debug, Default)]
#[serde(deny_unknown_fields)]
pub struct QueueRequest {
    /// It is played if the rival asked for it too. Otherwise a match has the tier of the day.
    pub tier: Option<Tier>,
    /// Asks for an unrated match with the day's twist, against a rival who asked for it too.
    pub twist: Option<bool>,
}

/// A player's place in the queue.
#[wire(Debug, PartialEq)]
pub struct Ticket {
    pub queued_at: i64,
    pub tier: Option<Tier>,
    /// Today's, if the player asked for a twist.
    pub twist: Option<Twist>,
    /// When a bot is offered, if no rival has been found by then.
    pub bot_offer_at: i64,
    /// The match that the player has already, in which case the ticket is not waiting.
    pub game_id: Option<Uuid>,
}

/// The reply to `GET /v1/queue`.
#[wire(Debug, Default, PartialEq)]
pub struct QueueStatus {
    /// While the player waits for a rival.
    pub ticket: Option<Ticket>,
    /// The player's match, until it is over.
    pub game_id: Option<Uuid>,
    /// Until then the player cannot queue.
    pub cooldown_ends_at: Option<i64>,
}

/// The reply to `POST /v1/queue/cancel`.
#[wire(Debug, Default)]
pub struct QueueLeft {
    /// The match, if one came first.
    pub game: Option<Game>,
}
