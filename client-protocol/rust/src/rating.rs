use serde::{Deserialize, Serialize, Serializer};
use uuid::Uuid;

/// A name for a range of skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Expert,
    #[cfg(any(test, feature = "open-enums"))]
    #[serde(other, skip_serializing)]
    Unknown,
}

/// The body of `POST /v1/me/level`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct LevelRequest {
    pub level: Level,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Rating {
    Skill,
    Duel,
    #[cfg(any(test, feature = "open-enums"))]
    #[serde(other, skip_serializing)]
    Unknown,
}

/// How the player's seat ended, or what else moved the rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Solved,
    Beaten,
    WonByDefault,
    Resigned,
    TimedOut,
    LevelChosen,
    Reset,
    /// The host accepted a flagged solve, which now counts.
    FlagCleared,
    /// The host took back a daily result.
    Voided,
    #[cfg(any(test, feature = "open-enums"))]
    #[serde(other, skip_serializing)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct RatingChange {
    pub rating: Rating,
    pub reason: Reason,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game_id: Option<Uuid>,
    #[serde(serialize_with = "plain_number")]
    pub before: f64,
    #[serde(serialize_with = "plain_number")]
    pub after: f64,
    pub created_at: i64,
    pub parts: RatingParts,
}

/// Why a rating moved as far as it did. Each key is present only where it played a part.
///
/// The `*_points` add up to a change of skill, before that is kept within 0–100.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct RatingParts {
    /// The time expected of a player of this skill.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub par_ms: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pace_points: Option<i32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resignation_points: Option<i32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mistake_points: Option<i32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint_points: Option<i32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invalid_points: Option<i32>,
    /// The gain that a flagged solve forgoes; for `flag_cleared`, the same given back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub flag_points: Option<i32>,
    /// For `voided`: what the game had brought, taken back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub void_points: Option<i32>,
    /// What this added to the count of completed games.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub games_added: Option<i32>,

    /// Of a duel: 1 for a win, 0.5 for a draw and 0 for a loss.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expected_score: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival_rating: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival_deviation: Option<f64>,
    /// With what idle time had added.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deviation_before: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deviation_after: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub volatility_before: Option<f64>,
}

/// The query of `GET /v1/me/rating-changes`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct RatingChangesQuery {
    /// Without it, both.
    pub rating: Option<Rating>,
    pub limit: Option<u32>,
    pub cursor: Option<String>,
}

/// Writes 20 and not 20.0, which a strict client could not read as an integer.
pub(crate) fn plain_number<S: Serializer>(number: &f64, to: S) -> Result<S::Ok, S::Error> {
    if number.fract() == 0.0 { to.serialize_i64(*number as i64) } else { to.serialize_f64(*number) }
}
