use serde::Serializer;
use uuid::Uuid;

/// A name for a range of skill.
#[open_enum]
pub enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Expert,
}

/// The body of `POST /v1/me/level`.
#[wire(Copy, Debug)]
#[serde(deny_unknown_fields)]
pub struct LevelRequest {
    pub level: Level,
}

#[open_enum]
pub enum Rating {
    Skill,
    Duel,
}

/// How the player's seat ended, or what else moved the rating.
#[open_enum]
pub enum Reason {
    Solved,
    Beaten,
    WonByDefault,
    Resigned,
    TimedOut,
    Expired,
    LevelChosen,
    Reset,
    /// The host accepted a flagged solve, which now counts.
    FlagCleared,
    /// The host took back a daily result.
    Voided,
}

#[wire(Debug, PartialEq)]
pub struct RatingChange {
    pub rating: Rating,
    pub reason: Reason,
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
#[wire(Copy, Debug, Default, PartialEq)]
pub struct RatingParts {
    /// The time expected of a player of this skill.
    pub par_ms: Option<i64>,
    pub pace_points: Option<i32>,
    pub resignation_points: Option<i32>,
    pub mistake_points: Option<i32>,
    pub hint_points: Option<i32>,
    pub invalid_points: Option<i32>,
    /// The gain that a flagged solve forgoes; for `flag_cleared`, the same given back.
    pub flag_points: Option<i32>,
    /// For `voided`: what the game had brought, taken back.
    pub void_points: Option<i32>,
    /// What this added to the count of completed games.
    pub games_added: Option<i32>,

    /// Of a duel: 1 for a win, 0.5 for a draw and 0 for a loss.
    pub score: Option<f64>,
    pub expected_score: Option<f64>,
    pub rival_rating: Option<f64>,
    pub rival_deviation: Option<f64>,
    /// With what idle time had added.
    pub deviation_before: Option<f64>,
    pub deviation_after: Option<f64>,
    pub volatility_before: Option<f64>,
}

/// The query of `GET /v1/me/rating-changes`.
#[wire(Debug, Default)]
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
