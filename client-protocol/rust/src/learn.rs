use uuid::Uuid;

use crate::{HintStep, Note, Rule, Tier};

/// The reply to `GET /v1/techniques`.
#[wire(Debug)]
pub struct Techniques {
    /// In the order in which to learn them.
    pub items: Vec<Technique>,
}

#[wire(Debug)]
pub struct Technique {
    pub code: String,
    pub name: String,
    /// `Very Easy`, `Easy`, `Medium`, `Hard`, `Very Hard`, `Expert` or `Extreme`.
    pub band: String,
    /// One plain sentence.
    pub summary: String,
    /// The paragraphs that follow `summary`, as plain text.
    pub lesson: Vec<String>,
    /// Only a twist's rules give it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub variant: bool,
    /// `POST /v1/drills` takes it.
    pub drill: bool,
}

/// The reply to `GET /v1/lessons/{lesson_code}`.
#[wire(Debug)]
pub struct Lesson {
    /// A technique's, or that of a kind of twist.
    pub code: String,
    pub name: String,
    pub summary: String,
    pub lesson: Vec<String>,
    /// Absent for a technique that has no drill.
    pub example: Option<WorkedExample>,
}

#[wire(Debug)]
pub struct WorkedExample {
    pub board: String,
    /// Of each empty cell, before the step.
    pub candidates: Vec<Note>,
    /// Absent for a classic board.
    pub rules: Option<Vec<Rule>>,
    pub step: HintStep,
}

/// The body of `POST /v1/drills`.
#[wire(Debug)]
#[serde(deny_unknown_fields)]
pub struct NewDrill {
    /// Its code.
    pub technique: String,
}

/// A position in which a technique applies.
#[wire(Debug)]
pub struct Drill {
    pub id: Uuid,
    pub technique: String,
    pub action: DrillAction,
    pub board: String,
    /// Of each empty cell.
    pub candidates: Vec<Note>,
    /// Absent for a classic board.
    pub rules: Option<Vec<Rule>>,
}

/// What a drill's answer names.
#[open_enum]
pub enum DrillAction {
    /// A digit that goes in its cell.
    Place,
    /// A candidate that is ruled out.
    Remove,
}

/// The body of `POST /v1/drills/{drill_id}/answer`.
#[wire(Copy, Debug)]
#[serde(deny_unknown_fields)]
pub struct DrillAnswer {
    pub cell: u8,
    pub digit: u8,
}

#[wire(Debug)]
pub struct DrillVerdict {
    pub right: bool,
    /// The instance that gives the answer or, after a wrong one, one that the player could have found.
    pub step: HintStep,
}

/// The reply to `GET /v1/me/coach`.
#[wire(Debug)]
pub struct Coach {
    /// How many finished games it rests on.
    pub games: u32,
    /// With fewer than these, it has no `drill` and no `techniques`.
    pub games_needed: u32,
    /// Absent if no technique stands out.
    pub drill: Option<DrillAdvice>,
    /// Those that the player met, by `lost_ms` and then easiest first.
    pub techniques: Vec<TechniqueFigures>,
}

/// The drill that would have saved most time.
#[wire(Debug, PartialEq, Eq)]
pub struct DrillAdvice {
    pub technique: String,
    pub name: String,
    pub lost_ms: i64,
}

#[wire(Debug)]
pub struct TechniqueFigures {
    pub code: String,
    pub name: String,
    /// How often it stood between the player and their next digit.
    pub met: u32,
    /// How many of those were long pauses.
    pub pauses: u32,
    /// How many games' first mistakes were made there.
    pub mistakes: u32,
    pub spent_ms: i64,
    pub predicted_ms: i64,
    /// What the long pauses took beyond the player's own pace. 0 if they are about as common elsewhere.
    pub lost_ms: i64,
    /// In the older half of the games, if it was met there.
    pub earlier: Option<TechniqueTimes>,
    /// In the newer half.
    pub recent: Option<TechniqueTimes>,
}

#[wire(Copy, Debug, Default)]
pub struct TechniqueTimes {
    pub met: u32,
    pub spent_ms: i64,
    pub predicted_ms: i64,
}

/// The body of `POST /v1/offline-puzzles`.
#[wire(Copy, Debug)]
#[serde(deny_unknown_fields)]
pub struct NewOfflinePuzzle {
    pub tier: Tier,
}

/// A classic puzzle for a device to keep. No game on the server will ever have it.
#[wire(Debug)]
pub struct OfflinePuzzle {
    pub tier: Tier,
    pub givens: String,
    pub solution: String,
    pub predicted_ms: i64,
}
