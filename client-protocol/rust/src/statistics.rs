use uuid::Uuid;

use crate::{
    Level, Mode, Outcome, Player, Ranks, Tier, Twist, UnratedReason, rating::plain_number,
};

/// The reply to `GET /v1/players/{id}`.
#[wire(Debug, PartialEq)]
pub struct Profile {
    pub player: Player,
    pub registered: bool,
    pub created_at: i64,
    pub skill: u8,
    pub level: Level,
    pub games_completed: u32,
    /// What the skill board ranks by.
    #[serde(serialize_with = "plain_number")]
    pub sri: f64,
    #[serde(serialize_with = "plain_number")]
    pub duel_rating: f64,
    pub duel_provisional: bool,
    /// In rated duels, as are `losses` and `draws`.
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub ranks: Ranks,
}

/// The query of `GET /v1/me/games`.
#[wire(Debug, Default)]
#[serde(deny_unknown_fields)]
pub struct HistoryQuery {
    pub mode: Option<Mode>,
    pub limit: Option<u32>,
    pub cursor: Option<String>,
}

/// A finished game in a player's history.
#[wire(Debug, PartialEq)]
pub struct PastGame {
    pub game_id: Uuid,
    pub mode: Mode,
    pub tier: Tier,
    /// Absent for a classic game.
    pub twist: Option<Twist>,
    pub date: String,
    /// As in the game.
    pub archive_date: Option<String>,
    pub rated: bool,
    /// Why a `rated` duel moved no duel rating.
    pub unrated_reason: Option<UnratedReason>,
    pub predicted_ms: i64,
    pub finished_at: i64,
    /// The player's own.
    pub seat: u8,
    pub seats: Vec<PastSeat>,
}

#[wire(Debug, PartialEq)]
pub struct PastSeat {
    pub seat: u8,
    pub player: Player,
    pub outcome: Outcome,
    pub place: u8,
    pub elapsed_ms: i64,
    pub mistakes: u32,
    pub hints: u32,
}

/// The query of `GET /v1/stats` and `GET /v1/me/stats`.
#[wire(Debug, Default)]
#[serde(deny_unknown_fields)]
pub struct StatisticsQuery {
    /// How far back `by_day` goes, today included.
    pub days: Option<u32>,
}

/// Tiers, twists and days without a game are left out.
#[wire(Debug, PartialEq)]
pub struct Statistics {
    /// Of all time, as are `by_tier` and `by_twist`.
    #[serde(flatten)]
    pub figures: Figures,
    pub by_tier: Vec<TierFigures>,
    /// Classic games first, and then each twist.
    pub by_twist: Vec<TwistFigures>,
    /// Oldest first.
    pub by_day: Vec<DayFigures>,
}

#[wire(Debug, PartialEq)]
pub struct TierFigures {
    pub tier: Tier,
    #[serde(flatten)]
    pub figures: Figures,
}

#[wire(Debug, PartialEq)]
pub struct TwistFigures {
    /// Absent for the classic games.
    pub twist: Option<Twist>,
    #[serde(flatten)]
    pub figures: Figures,
}

#[wire(Debug, PartialEq)]
pub struct DayFigures {
    pub date: String,
    #[serde(flatten)]
    pub figures: Figures,
}

/// A game counts once for each person who played in it.
#[wire(Copy, Debug, PartialEq)]
pub struct Figures {
    pub games: u64,
    pub solved: u64,
    /// The three times are over the solves of a whole puzzle by one person, if there are any.
    pub best_ms: Option<i64>,
    pub median_ms: Option<i64>,
    /// The median of what was predicted for those same solves.
    pub predicted_ms: Option<i64>,
    /// In all the games together, as is `hints`.
    pub mistakes: u64,
    pub hints: u64,
}
