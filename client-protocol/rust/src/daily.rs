use uuid::Uuid;

use crate::{Outcome, Tier, Twist};

/// The query of `GET /v1/daily`.
#[wire(Debug, Default)]
#[serde(deny_unknown_fields)]
pub struct DailyQuery {
    /// Without it, today.
    pub date: Option<String>,
}

/// The reply to `GET /v1/daily`.
#[wire(Debug, PartialEq)]
pub struct Daily {
    pub date: String,
    pub tier: Tier,
    /// Absent for a day from before this server had twists.
    pub twist: Option<Twist>,
    /// The version of the schedule that gave the tier, or `event` where the host chose it.
    pub policy_version: String,
    /// The next midnight, UTC.
    pub next_at: i64,
    /// Once the day's puzzle is drawn.
    pub predicted_ms: Option<i64>,
    /// Once someone has started the twist daily.
    pub twist_predicted_ms: Option<i64>,
    /// For a player who is signed in, as are the four below.
    pub streak: Option<u32>,
    pub attempt: Option<Attempt>,
    pub twist_attempt: Option<Attempt>,
    /// Yesterday, while solving it would keep a streak that is otherwise lost.
    pub catch_up_date: Option<String>,
    /// In place of `catch_up_date`, when only yesterday's twist daily can still keep the streak.
    pub twist_catch_up_date: Option<String>,
}

/// A player's one try at a daily.
#[wire(Debug, PartialEq)]
pub struct Attempt {
    pub game_id: Uuid,
    /// It was started on its own date.
    pub ranked: bool,
    /// Absent while it is being played.
    pub outcome: Option<Outcome>,
    /// Once it is solved, as is `share_text`.
    pub score_ms: Option<i64>,
    pub share_text: Option<String>,
    /// Once it has ended: `fill_notes` was used.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub auto_notes: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub flagged: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub voided: bool,
}

/// The query of `GET /v1/daily/calendar`.
#[wire(Debug, Default)]
#[serde(deny_unknown_fields)]
pub struct CalendarQuery {
    /// `YYYY-MM`. Without it, this month.
    pub month: Option<String>,
}

/// The reply to `GET /v1/daily/calendar`.
#[wire(Debug, PartialEq)]
pub struct Calendar {
    pub month: String,
    pub days: Vec<CalendarDay>,
}

#[wire(Debug, PartialEq)]
pub struct CalendarDay {
    pub date: String,
    pub tier: Tier,
    /// Absent for a day from before this server had twists.
    pub twist: Option<Twist>,
    /// The host chose the tier.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub event: bool,
    /// Missing it breaks no streak.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub excused: bool,
    /// The mode in which a game can be made with this `date`, if any.
    pub open_for: Option<crate::Mode>,
    pub attempt: Option<Attempt>,
    pub twist_attempt: Option<Attempt>,
}

/// What a player is told of the day, once, with their first game.
#[wire(Debug, PartialEq)]
pub struct Briefing {
    #[serde(flatten)]
    pub daily: Daily,
    /// The same in plain sentences.
    pub message: String,
}

/// The reply to `POST /v1/me/briefing`.
#[wire(Debug, PartialEq)]
pub struct BriefingReply {
    /// Absent when the player has had today's.
    pub briefing: Option<Briefing>,
}
