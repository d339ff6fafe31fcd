use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{Briefing, RatingChange, Rule, Twist};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct Player {
    pub id: Uuid,
    pub name: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
}

impl Player {
    pub fn person(id: Uuid, name: String) -> Self {
        Self { id, name, bot: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Solo,
    Daily,
    Practice,
    Friend,
    Match,
    Bot,
    Coop,
    #[cfg(any(test, feature = "open-enums"))]
    #[serde(other, skip_serializing)]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    Novice,
    Skilled,
    Advanced,
    Expert,
    Fiendish,
    Ultimate,
    #[cfg(any(test, feature = "open-enums"))]
    #[serde(other, skip_serializing)]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Waiting,
    Countdown,
    Playing,
    Paused,
    Finished,
    #[cfg(any(test, feature = "open-enums"))]
    #[serde(other, skip_serializing)]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Solved,
    Beaten,
    WonByDefault,
    Resigned,
    TimedOut,
    Aborted,
    #[cfg(any(test, feature = "open-enums"))]
    #[serde(other, skip_serializing)]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Feedback {
    Silent,
    Instant,
    #[cfg(any(test, feature = "open-enums"))]
    #[serde(other, skip_serializing)]
    Unknown,
}

/// Settings that make a round easier or harder without changing the puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct Dial {
    pub feedback: Feedback,
    pub hints_allowed: bool,
    /// Absent when there is no limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_limit_ms: Option<i64>,
    /// How many cells are revealed to each seat at the start. Absent when none is.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub head_starts: Vec<u8>,
    /// From 1 to 8, in a `bot` game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot_strength: Option<u8>,
}

/// The score of a run of rematches, before the game that it comes with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct Series {
    /// 2 for the first rematch.
    pub game_number: u32,
    pub previous_game_id: Uuid,
    pub wins: Vec<SeriesWins>,
    pub draws: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct SeriesWins {
    pub player_id: Uuid,
    pub wins: u32,
}

/// One viewer's view of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct Game {
    pub id: Uuid,
    pub mode: Mode,
    /// It takes `pause` and `resume`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub pausable: bool,
    /// All seats write on one board, and finish together.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shared_board: bool,
    /// Its result changes the player's skill.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub moves_skill: bool,
    /// Mistakes and hints add time to `score_ms`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub scored: bool,
    /// It came from the queue, and is called off unless both seats get ready in time.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ready_check: bool,
    pub status: Status,
    /// That of the last event or `ack` that this viewer can have received.
    pub seq: u32,
    pub date: String,
    pub tier: Tier,
    /// Absent for a classic game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub twist: Option<Twist>,
    /// The median time that players are predicted to take over the puzzle.
    pub predicted_ms: i64,
    pub rated: bool,
    /// Of a daily: it was started on its own date, and so counts for that day's board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ranked: Option<bool>,
    pub dial: Dial,
    pub seat_count: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub series: Option<Series>,
    /// When the game is called off if it is still waiting, or when a daily's date closes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expires_at: Option<i64>,
    /// For those who have a seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invite_code: Option<String>,
    /// For those who have a seat: the players for whom the seats after the host's are kept, as in a
    /// challenge or a rematch. Absent when anyone with the invite may join.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub invited: Vec<Uuid>,
    /// During the countdown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub starts_at: Option<i64>,
    /// From the start on, unless paused.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub givens: Option<String>,
    /// All the rules of a twist game, its houses included. Present exactly when `givens` is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<Vec<Rule>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub started_at: Option<i64>,
    /// When the time limit falls. Absent without a limit, before the start, and while paused.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ends_at: Option<i64>,
    /// The length of all past pauses: a running clock reads now − `started_at` − `paused_ms`.
    /// Absent until a pause has ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paused_ms: Option<i64>,
    /// The stopped clock, while paused.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub elapsed_ms: Option<i64>,
    pub seats: Vec<Seat>,
    /// Absent for a spectator.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub you: Option<You>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub results: Option<Vec<SeatResult>>,
    /// After the end. While a daily's date is open, only for those who solved it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// Only in the reply that makes or seats the player's first game of the day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub briefing: Option<Briefing>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct Seat {
    pub seat: u8,
    pub player: Player,
    pub ready: bool,
    /// Digits beyond the givens, right or wrong, a head start included.
    pub filled: u8,
    /// Once this seat has ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
}

/// What only a seat's own player sees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct You {
    pub seat: u8,
    /// The last command number used.
    pub n: u32,
    /// Givens and the player's digits. Present exactly when `givens` is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<String>,
    /// The cells that have notes, in reading order. Present exactly when `givens` is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub notes: Option<Vec<Note>>,
    /// The cells of a head start, from the start on. They are refused as `given`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fixed_cells: Vec<u8>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub hints: u32,
    /// The sum of the hints' `cost_ms`.
    pub hint_cost_ms: i64,
    /// With instant feedback only: every cell that holds a wrong digit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wrong_cells: Option<Vec<u8>>,
    /// The end of the seat's latest lockout, which may have passed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unlocks_at: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct Note {
    pub cell: u8,
    pub digits: Vec<u8>,
}

/// A cell that a command changed, as it now is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct Change {
    pub cell: u8,
    /// Absent when the cell is empty.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub digit: Option<u8>,
    /// The cell's notes.
    pub digits: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct SeatResult {
    pub seat: u8,
    pub outcome: Outcome,
    /// From 1. Seats that draw share a place.
    pub place: u8,
    pub elapsed_ms: i64,
    pub mistakes: u32,
    pub invalid_attempts: u32,
    pub hints: u32,
    /// Of a solved daily: the time, with the cost of mistakes and hints.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score_ms: Option<i64>,
    /// The solve was implausibly fast, and gains nothing until the host clears it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub flagged: bool,
    /// Empty for a game that moves no rating.
    pub rating_changes: Vec<RatingChange>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_mistake: Option<Move>,
}

/// A digit that went into a cell or, without `digit`, out of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct Move {
    pub elapsed_ms: i64,
    pub cell: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub digit: Option<u8>,
}
