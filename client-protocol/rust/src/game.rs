use uuid::Uuid;

use crate::{Briefing, RatingChange, Rule, Twist};

#[wire(Debug, PartialEq, Eq)]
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

#[open_enum]
pub enum Mode {
    Solo,
    Daily,
    Practice,
    Friend,
    Match,
    Bot,
    Coop,
    Ghost,
    Claim,
}

#[open_enum]
pub enum Tier {
    Novice,
    Skilled,
    Advanced,
    Expert,
    Fiendish,
    Ultimate,
}

#[open_enum]
pub enum Status {
    Waiting,
    Countdown,
    Playing,
    Paused,
    Finished,
}

#[open_enum]
pub enum Outcome {
    Solved,
    Beaten,
    WonByDefault,
    Resigned,
    TimedOut,
    Aborted,
    /// A daily's date closed before it was solved.
    Expired,
}

/// Why a seat ended as `aborted`.
#[open_enum]
pub enum AbortReason {
    /// Its player left before the start.
    Left,
    /// The host removed its player.
    Removed,
    /// The host started while its player was not ready, or not there.
    LeftBehind,
    /// Its player was never sent the givens.
    Absent,
    /// The host left, or too few players remained.
    CalledOff,
    /// Those for whom the game was kept said no.
    Declined,
    /// The invite or the ready check ran out.
    Expired,
    /// The server was down at a deadline, or when a daily's date closed.
    Outage,
    /// The server can no longer read the game's log.
    Damaged,
    /// Its player chose a level, reset their skill or deleted their account.
    Abandoned,
}

/// Why a duel that would be rated moves no duel rating.
#[open_enum]
pub enum UnratedReason {
    /// One of the two is a guest.
    Guest,
    /// The two have played as many rated duels today as a pair can.
    DailyLimit,
    /// The solve was flagged.
    Flagged,
    /// One of the two was never sent the givens.
    Absent,
    /// The server was down for over 30 s of the race, which then moves no skill either.
    Outage,
}

/// Why a solve was flagged.
#[open_enum]
pub enum FlagReason {
    /// It took far less time than people need for the puzzle.
    Time,
    /// Many digits went in before anything on the board could have yielded them.
    Route,
}

#[open_enum]
pub enum Feedback {
    Silent,
    Instant,
}

/// What rivals and spectators see of a board in a race.
#[open_enum]
pub enum RivalView {
    Counts,
    /// Also which cells are filled, but never the digits.
    Cells,
}

/// Settings that make a round easier or harder without changing the puzzle.
#[wire(Debug, PartialEq, Eq)]
pub struct Dial {
    pub feedback: Feedback,
    pub hints_allowed: bool,
    /// Whether the game takes `fill_notes`. Absent in a game from before that command, which does not.
    pub auto_notes: Option<bool>,
    /// Absent when there is no limit.
    pub time_limit_ms: Option<i64>,
    /// How many cells are revealed to each seat at the start. Absent when none is.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub head_starts: Vec<u8>,
    /// From 1 to 8, in a `bot` game.
    pub bot_strength: Option<u8>,
    /// Absent means `counts`.
    pub rival_view: Option<RivalView>,
}

/// The score of a run of rematches, before the game that it comes with.
#[wire(Debug, PartialEq, Eq)]
pub struct Series {
    /// 2 for the first rematch.
    pub game_number: u32,
    pub previous_game_id: Uuid,
    pub wins: Vec<SeriesWins>,
    pub draws: u32,
}

#[wire(Copy, Debug, PartialEq, Eq)]
pub struct SeriesWins {
    pub player_id: Uuid,
    pub wins: u32,
}

/// One viewer's view of a game.
#[wire(Debug, PartialEq)]
pub struct Game {
    pub id: Uuid,
    pub mode: Mode,
    /// It takes `pause` and `resume`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub pausable: bool,
    /// All seats write on one board: together or, where there are `claims`, as rivals.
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
    /// For the practice of a closed daily, that daily's date.
    pub archive_date: Option<String>,
    pub tier: Tier,
    /// Absent for a classic game.
    pub twist: Option<Twist>,
    /// The median time that players are predicted to take over the puzzle.
    pub predicted_ms: i64,
    pub rated: bool,
    /// As soon as it is known, which is before the start unless the game itself is the cause.
    pub unrated_reason: Option<UnratedReason>,
    /// Of a daily: it was started on its own date, and so counts for that day's board.
    pub ranked: Option<bool>,
    pub dial: Dial,
    pub seat_count: u8,
    pub series: Option<Series>,
    pub arena_id: Option<Uuid>,
    /// For the player of a `ghost` game.
    pub ghost_code: Option<String>,
    /// The score to beat, in a `ghost` game.
    pub ghost_score_ms: Option<i64>,
    /// When the game is called off if it is still waiting, or when a daily's date closes.
    pub expires_at: Option<i64>,
    /// For those who have a seat.
    pub invite_code: Option<String>,
    /// For those who have a seat: the players for whom the seats after the host's are kept, as in a
    /// challenge or a rematch. Absent when anyone with the invite may join.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub invited: Vec<Uuid>,
    /// For those who have a seat: those of `invited` who have said no.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub declined: Vec<Uuid>,
    /// During the countdown.
    pub starts_at: Option<i64>,
    /// From the start on, unless paused. An absent seat gets them only by joining or getting the game.
    pub givens: Option<String>,
    /// All the rules of a twist game, its houses included. Present exactly when `givens` is.
    pub rules: Option<Vec<Rule>>,
    pub started_at: Option<i64>,
    /// When the time limit falls. Absent without a limit, before the start, and while paused.
    pub ends_at: Option<i64>,
    /// The length of all past pauses: a running clock reads now − `started_at` − `paused_ms`.
    /// Absent until a pause has ended.
    pub paused_ms: Option<i64>,
    /// How long the server was down since the start. That time is off the clock.
    pub outage_ms: Option<i64>,
    /// The stopped clock, while paused.
    pub elapsed_ms: Option<i64>,
    pub seats: Vec<Seat>,
    /// In a `claim` game: the cells that have been taken, in order.
    pub claims: Option<Vec<Claim>>,
    /// Absent for a spectator.
    pub you: Option<You>,
    pub results: Option<Vec<SeatResult>>,
    /// After the end. While a daily's date is open, only for those who solved it.
    pub solution: Option<String>,
    /// Only in the reply that makes or seats the player's first game of the day.
    pub briefing: Option<Briefing>,
}

#[wire(Debug, PartialEq, Eq)]
pub struct Seat {
    pub seat: u8,
    pub player: Player,
    pub ready: bool,
    /// In a game of several seats: a connection of its player has joined, and has not gone.
    pub present: Option<bool>,
    /// Digits beyond the givens, right or wrong, a head start included.
    pub filled: u8,
    /// Which those are, where `rival_view` is `cells`. Absent for the viewer's own seat.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub filled_cells: Vec<u8>,
    /// In a `claim` game: its cells, less its wrong digits.
    pub points: Option<i32>,
    /// Once this seat has ended.
    pub outcome: Option<Outcome>,
    pub abort_reason: Option<AbortReason>,
}

#[wire(Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub seat: u8,
    pub cell: u8,
    pub digit: u8,
}

/// What only a seat's own player sees.
#[wire(Debug, PartialEq, Eq)]
pub struct You {
    pub seat: u8,
    /// The last command number used.
    pub n: u32,
    /// Givens and the player's digits. Present exactly when `givens` is.
    pub board: Option<String>,
    /// The cells that have notes, in reading order. Present exactly when `givens` is.
    pub notes: Option<Vec<Note>>,
    /// As `notes`, but absent when there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub corners: Vec<Note>,
    /// As `corners`. The colours are numbered from 1 to 9.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub colours: Vec<Note>,
    /// The cells of a head start, from the start on. They are refused as `given`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fixed_cells: Vec<u8>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub hints: u32,
    /// The sum of the hints' `cost_ms`.
    pub hint_cost_ms: i64,
    /// With instant feedback, every cell that holds a wrong digit. Otherwise, once a `check` is
    /// paid for, those that it named and that have not changed since.
    pub wrong_cells: Option<Vec<u8>>,
    /// The end of the seat's latest lockout, which may have passed.
    pub unlocks_at: Option<i64>,
}

#[wire(Debug, PartialEq, Eq)]
pub struct Note {
    pub cell: u8,
    pub digits: Vec<u8>,
}

/// A cell that a command changed, as it now is.
#[wire(Debug, PartialEq, Eq)]
pub struct Change {
    pub cell: u8,
    /// Absent when the cell is empty.
    pub digit: Option<u8>,
    /// The cell's notes.
    pub digits: Vec<u8>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub corners: Vec<u8>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub colours: Vec<u8>,
}

/// A cell's notes, corner marks and colours, from a moment on.
#[wire(Debug, PartialEq, Eq)]
pub struct MarkChange {
    pub elapsed_ms: i64,
    pub cell: u8,
    /// The cell's notes.
    pub digits: Vec<u8>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub corners: Vec<u8>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub colours: Vec<u8>,
}

#[wire(Debug, PartialEq)]
pub struct SeatResult {
    pub seat: u8,
    pub outcome: Outcome,
    pub abort_reason: Option<AbortReason>,
    /// From 1. Seats that draw share a place.
    pub place: u8,
    pub elapsed_ms: i64,
    pub mistakes: u32,
    pub invalid_attempts: u32,
    pub hints: u32,
    /// The seat used `fill_notes`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub auto_notes: bool,
    /// Of a solve in a `scored` game: the time, with the cost of mistakes and hints.
    pub score_ms: Option<i64>,
    /// In a `claim` game, where they decide the places.
    pub points: Option<i32>,
    /// Of a seat that timed out, as is `wrong_digits`. Their difference decides its place.
    pub right_digits: Option<u8>,
    pub wrong_digits: Option<u8>,
    /// The solve was implausible, and gains nothing until the host clears it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub flagged: bool,
    pub flag_reason: Option<FlagReason>,
    /// The same for both seats of a duel.
    pub unrated_reason: Option<UnratedReason>,
    /// Empty for a game that moves no rating.
    pub rating_changes: Vec<RatingChange>,
    pub first_mistake: Option<Move>,
}

/// A digit that went into a cell or, without `digit`, out of it.
#[wire(Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub elapsed_ms: i64,
    pub cell: u8,
    pub digit: Option<u8>,
}
