use ninefold_engine::{Board, Tier};
use ninefold_protocol::{self as wire, Dial, Mode};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{BrokenLog, Millis};

/// Raised by any change that would fold an existing log differently. Old games keep their rules.
pub const RULES_VERSION: u32 = 1;
pub const INVITE_LIFE_MS: Millis = 24 * 60 * 60 * 1000;
const FORMAT: u32 = 1;

/// All that is pinned when a game is created. It has no `Debug`, to keep the solution out of logs.
#[derive(Clone, Serialize, Deserialize)]
pub struct Header {
    pub rules_version: u32,
    pub id: Uuid,
    pub mode: Mode,
    pub created_at: Millis,
    pub date: String,
    pub tier: Tier,
    pub grade: Grade,
    pub rated: bool,
    pub dial: Dial,
    pub seat_count: u8,
    pub countdown_ms: Millis,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invite_code: Option<String>,
    pub givens: Board,
    pub solution: Board,
}

/// What the grader said of the puzzle when the game was made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    pub grader_version: String,
    pub difficulty: f64,
    /// The median over players.
    pub predicted_ms: Millis,
}

#[derive(Serialize, Deserialize)]
struct Stored<H> {
    format: u32,
    #[serde(flatten)]
    header: H,
}

impl Header {
    /// A race starts after a countdown and never pauses. Any other game has one seat.
    pub fn is_race(&self) -> bool {
        match self.mode {
            Mode::Friend => true,
            Mode::Practice => false,
        }
    }

    pub fn invite_expires_at(&self) -> Millis {
        self.created_at + INVITE_LIFE_MS
    }

    pub fn encode(&self) -> String {
        serde_json::to_string(&Stored { format: FORMAT, header: self })
            .expect("a header has only string keys")
    }

    pub fn decode(json: &str) -> Result<Self, BrokenLog> {
        // Serde's own message could quote the solution.
        let stored: Stored<Self> =
            serde_json::from_str(json).map_err(|_| BrokenLog("the header cannot be read"))?;
        if stored.format > FORMAT || stored.header.rules_version > RULES_VERSION {
            return Err(BrokenLog("the header was written by a newer release"));
        }
        Ok(stored.header)
    }
}

pub fn tier_from_wire(tier: wire::Tier) -> Tier {
    match tier {
        wire::Tier::Novice => Tier::Novice,
        wire::Tier::Skilled => Tier::Skilled,
        wire::Tier::Advanced => Tier::Advanced,
        wire::Tier::Expert => Tier::Expert,
        wire::Tier::Fiendish => Tier::Fiendish,
        wire::Tier::Ultimate => Tier::Ultimate,
    }
}

pub(super) fn tier_to_wire(tier: Tier) -> wire::Tier {
    match tier {
        Tier::Novice => wire::Tier::Novice,
        Tier::Skilled => wire::Tier::Skilled,
        Tier::Advanced => wire::Tier::Advanced,
        Tier::Expert => wire::Tier::Expert,
        Tier::Fiendish => wire::Tier::Fiendish,
        Tier::Ultimate => wire::Tier::Ultimate,
    }
}
