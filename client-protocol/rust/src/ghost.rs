use uuid::Uuid;

use crate::{Player, ScoreRow, Tier, Twist};

/// The body of `POST /v1/games/{id}/ghost`.
#[wire(Copy, Debug)]
#[serde(deny_unknown_fields)]
pub struct GhostRequest {
    /// Sends it to a friend, a clubmate, or someone who has raced a ghost of the caller's.
    pub to: Option<Uuid>,
}

#[wire(Debug)]
pub struct GhostLink {
    pub ghost_code: String,
    pub link: String,
}

/// A recorded solve that others can race. It shows nothing of its puzzle.
#[wire(Debug)]
pub struct ListedGhost {
    pub ghost_code: String,
    pub owner: Player,
    pub tier: Tier,
    /// Absent for a classic game.
    pub twist: Option<Twist>,
    pub created_at: i64,
    /// How many have taken it.
    pub taken: u32,
}

/// The reply to `GET /v1/ghosts`.
#[wire(Debug)]
pub struct Ghosts {
    /// The last 50 that the caller made or took.
    pub items: Vec<ListedGhost>,
}

/// The reply to `GET /v1/ghosts/{ghost_code}`.
#[wire(Debug)]
pub struct GhostTable {
    #[serde(flatten)]
    pub ghost: ListedGhost,
    /// The best 500 solves, of the owner and of those who took it.
    pub items: Vec<ScoreRow>,
    /// Those who are still playing, or gave up.
    pub unsolved: Vec<Player>,
    /// The caller's attempt.
    pub game_id: Option<Uuid>,
}

/// The query of the routes under `/v1/daily/paces`.
#[wire(Debug)]
#[serde(deny_unknown_fields)]
pub struct PaceQuery {
    /// Without it, today.
    pub date: Option<String>,
    /// Asks for the twist daily.
    pub twist: Option<bool>,
}

/// The caller's friends and clubmates who have solved a daily: the best 100.
#[wire(Debug)]
pub struct Paces {
    pub items: Vec<ScoreRow>,
}

/// How a solve went, as counts only.
#[wire(Debug)]
pub struct Pace {
    pub player: Player,
    pub score_ms: i64,
    pub steps: Vec<PaceStep>,
}

#[wire(Copy, Debug, PartialEq, Eq)]
pub struct PaceStep {
    pub elapsed_ms: i64,
    pub filled: u8,
}
