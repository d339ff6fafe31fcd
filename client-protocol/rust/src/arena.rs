use uuid::Uuid;

use crate::{Player, Tier, Twist};

/// The body of `POST /v1/arenas`.
#[wire(Debug)]
#[serde(deny_unknown_fields)]
pub struct NewArena {
    pub name: String,
    /// At most 90 days ahead. One in the past means now.
    pub starts_at: i64,
    pub duration_ms: i64,
    pub tier: Tier,
    pub twist: Option<crate::TwistChoice>,
    /// Keeps it for the members of a club of the caller's.
    pub club_id: Option<Uuid>,
    /// For that club's owner: it is held again every seven days, in place of any other such arena.
    pub weekly: Option<bool>,
}

#[open_enum]
pub enum ArenaStatus {
    Waiting,
    Playing,
    Finished,
}

#[wire(Debug, PartialEq)]
pub struct ListedArena {
    pub id: Uuid,
    pub name: String,
    pub status: ArenaStatus,
    pub starts_at: i64,
    pub ends_at: i64,
    pub tier: Tier,
    /// Absent for classic games.
    pub twist: Option<Twist>,
    pub club_id: Option<Uuid>,
    /// Another follows it in a week.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub weekly: bool,
    /// Absent once they have left its club, or deleted their account.
    pub host: Option<Player>,
    pub player_count: u32,
}

/// The reply to `GET /v1/arenas`.
#[wire(Debug)]
pub struct Arenas {
    /// The 50 that end last, of those that did not end over a week ago.
    pub items: Vec<ListedArena>,
}

#[wire(Debug, PartialEq)]
pub struct Arena {
    #[serde(flatten)]
    pub arena: ListedArena,
    pub items: Vec<ArenaRow>,
}

#[open_enum]
pub enum Participation {
    Active,
    /// They missed a game, and are not paired until they join again.
    Paused,
    Left,
}

#[wire(Debug, PartialEq)]
pub struct ArenaRow {
    /// One more than the players with more points.
    pub rank: u64,
    pub player: Player,
    /// The points.
    pub value: i64,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// Their next result counts double.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub on_streak: bool,
    pub state: Participation,
    /// The game that they are in, which anyone can watch.
    pub game_id: Option<Uuid>,
}
