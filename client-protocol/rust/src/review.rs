use uuid::Uuid;

use crate::{DrillAdvice, HintStep};

/// The query of `GET /v1/games/{id}/review`.
#[wire(Copy, Debug, Default)]
#[serde(deny_unknown_fields)]
pub struct ReviewQuery {
    /// By default the caller's own.
    pub seat: Option<u8>,
}

/// Where one seat of a finished game went wrong, and where it was stuck.
#[wire(Debug, PartialEq)]
pub struct Review {
    pub game_id: Uuid,
    pub seat: u8,
    /// Absent if the seat placed no wrong digit.
    pub first_mistake: Option<FirstMistake>,
    /// At most three, longest first.
    pub pauses: Vec<Pause>,
    /// Absent if no technique held the seat up, and on a shared board.
    pub drill: Option<DrillAdvice>,
}

#[wire(Debug, PartialEq)]
pub struct FirstMistake {
    pub elapsed_ms: i64,
    pub cell: u8,
    pub digit: u8,
    pub right_digit: u8,
    /// As it stood just before the move.
    pub board: String,
    /// How long the digit stayed. Absent if it was still there at the end.
    pub undone_after_ms: Option<i64>,
}

/// A stretch in which no digit on the board changed.
#[wire(Debug, PartialEq)]
pub struct Pause {
    /// When it began.
    pub elapsed_ms: i64,
    pub pause_ms: i64,
    pub board: String,
    pub wrong_cells: Vec<u8>,
    /// A way to the next digit, once the wrong cells are emptied. Empty if none was found in time.
    pub steps: Vec<HintStep>,
}
