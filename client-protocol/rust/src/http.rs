use uuid::Uuid;

use crate::{
    Code, Dial, Feedback, Game, Level, MarkChange, Mode, Move, Player, RivalView, Rule, Status,
    Tier, Twist, TwistChoice, UnratedReason,
};

/// The reply to `GET /v1/me`.
#[wire(Debug)]
pub struct Me {
    pub id: Uuid,
    pub name: String,
    /// False for a guest.
    pub registered: bool,
    /// They can use `/v1/admin`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub admin: bool,
    /// From 0 to 100.
    pub skill: u8,
    pub level: Level,
    /// A level can be chosen once, and again after a reset.
    pub level_chosen: bool,
    pub games_completed: u32,
    #[serde(serialize_with = "crate::rating::plain_number")]
    pub duel_rating: f64,
    /// Too few recent duels stand behind the rating for it to be sure.
    pub duel_provisional: bool,
    pub streak: u32,
    pub best_streak: u32,
    pub preferences: crate::Preferences,
    /// The classic ones, newest first.
    pub active_games: Vec<Game>,
    /// Kept apart, so that a client that cannot draw a twist never resumes one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub active_twist_games: Vec<Game>,
    /// Games that others play on after the player's seat has ended, newest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ongoing_games: Vec<Game>,
}

/// The body of `POST /v1/games`.
#[wire(Debug)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    pub mode: Mode,
    pub tier: Option<Tier>,
    /// `true` asks for today's twist or, with `date`, that day's. A code is for a game that takes a `tier`.
    pub twist: Option<TwistChoice>,
    pub rated: Option<bool>,
    pub seat_count: Option<u8>,
    pub dial: Option<DialRequest>,
    /// For practice, or an unrated game by invite: a puzzle as text, in any format that the command line reads.
    /// It may be a variant, unless `twist` is false.
    pub puzzle: Option<String>,
    /// For a daily, today or yesterday. For practice, a daily whose date has closed.
    pub date: Option<String>,
    /// For practice: a game that the player did not solve, to play on from where they were.
    pub from_game_id: Option<Uuid>,
    /// For a `ghost` game.
    pub ghost_code: Option<String>,
}

impl NewGame {
    /// A request with all of the mode's defaults.
    pub fn of(mode: Mode) -> Self {
        Self {
            mode,
            tier: None,
            twist: None,
            rated: None,
            seat_count: None,
            dial: None,
            puzzle: None,
            date: None,
            from_game_id: None,
            ghost_code: None,
        }
    }
}

/// The parts of the dial that differ from the mode's defaults.
#[wire(Debug, Default)]
#[serde(deny_unknown_fields)]
pub struct DialRequest {
    pub feedback: Option<Feedback>,
    pub hints_allowed: Option<bool>,
    pub auto_notes: Option<bool>,
    pub time_limit_ms: Option<i64>,
    /// A count of cells for each seat in order. Seats beyond the list get none.
    pub head_starts: Option<Vec<u8>>,
    pub bot_strength: Option<u8>,
    pub rival_view: Option<RivalView>,
}

/// A body with no keys.
#[wire(Copy, Debug, Default)]
#[serde(deny_unknown_fields)]
pub struct Empty {}

/// The reply to `GET /v1/invites/{invite_code}`, which needs no sign-in and accepts nothing.
#[wire(Debug)]
pub struct Invite {
    pub invite_code: String,
    pub game_id: Uuid,
    pub host: Player,
    pub mode: Mode,
    pub status: Status,
    pub tier: Tier,
    /// Absent for a classic game.
    pub twist: Option<Twist>,
    pub rated: bool,
    pub unrated_reason: Option<UnratedReason>,
    /// For a rematch.
    pub previous_game_id: Option<Uuid>,
    pub seat_count: u8,
    pub dial: Dial,
    pub free_seats: u8,
    pub expires_at: i64,
}

/// The reply to `GET /v1/challenges`.
#[wire(Debug)]
pub struct Challenges {
    /// The challenges and rematches that wait for the player's answer, newest first.
    pub items: Vec<Invite>,
}

/// The body of a request that removes a player, or hands a club over to one.
#[wire(Copy, Debug)]
#[serde(deny_unknown_fields)]
pub struct Removal {
    pub player_id: Uuid,
}

/// The reply to `GET /v1/games/{id}/replay`, once the game has finished.
#[wire(Debug)]
pub struct Replay {
    pub game_id: Uuid,
    pub givens: String,
    /// With `rules`, for a twist game.
    pub twist: Option<Twist>,
    pub rules: Option<Vec<Rule>>,
    /// Absent where the game's is.
    pub solution: Option<String>,
    pub seats: Vec<SeatReplay>,
}

#[wire(Debug)]
pub struct SeatReplay {
    pub seat: u8,
    pub player: Player,
    /// Where the seat began: the givens, with a head start or the digits of a game played on.
    pub board: String,
    /// Every change of a digit that the seat made, in order.
    pub moves: Vec<Move>,
    /// Only for the seat's own player, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<MarkChange>,
}

/// An RFC 9457 problem document: the body of every HTTP error.
#[wire(Debug)]
pub struct Problem {
    #[serde(rename = "type")]
    pub kind: String,
    pub title: String,
    pub status: u16,
    pub code: Code,
    pub detail: String,
}

/// One page of a list.
#[wire(Debug)]
#[cfg_attr(feature = "schemas", schemars(rename = "{T}Page"))]
pub struct Page<T> {
    pub items: Vec<T>,
    /// Send it as `cursor` for the next page. Absent on the last.
    pub next_cursor: Option<String>,
}

/// A reply with no keys so far.
#[wire(Copy, Debug)]
pub struct Done {}
