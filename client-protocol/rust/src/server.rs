use uuid::Uuid;

use crate::{
    AbortReason, Arena, Change, Club, ClubDaily, Code, Emote, Game, Hint, Leaderboard, Note,
    Outcome, Player, Rule, SeatResult, Standing, UnratedReason,
};

/// What the server sends over the socket. A message with a `seq`, an `ack` aside, is an event.
#[wire(Debug, PartialEq)]
#[serde(tag = "type")]
pub enum ServerMessage {
    /// The answer to `hello`.
    Welcome {
        player: Player,
        server_at: i64,
    },
    /// The answer to `ping`.
    Pong {
        server_at: i64,
    },
    /// The whole view of a joined game. It replaces any earlier one.
    Snapshot {
        game: Box<Game>,
    },
    Ack(Ack),
    Refused(Refused),
    /// A player has taken a seat: a new one, or one that was left before the start.
    Seated {
        game_id: Uuid,
        seq: u32,
        seat: u8,
        player: Player,
        /// Where seats have it.
        present: Option<bool>,
        /// In a rematch, the dial's anew, since each player brings theirs to the seat they take.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        head_starts: Vec<u8>,
        /// The game's anew, since a `daily_limit` goes with the guest whom it was about.
        unrated_reason: Option<UnratedReason>,
    },
    /// A seat is ready.
    Readied {
        game_id: Uuid,
        seq: u32,
        seat: u8,
    },
    /// A seat's player has joined the game, or has gone.
    SeatPresence {
        game_id: Uuid,
        seq: u32,
        seat: u8,
        present: bool,
    },
    /// A player for whom a seat is kept has said no. Spectators are not told who.
    Declined {
        game_id: Uuid,
        seq: u32,
        player_id: Option<Uuid>,
    },
    /// The duel will move no duel rating.
    Unrated {
        game_id: Uuid,
        seq: u32,
        unrated_reason: UnratedReason,
    },
    /// The game no longer moves the skill of a seat's player, who has chosen a level or reset it.
    SkillWaived {
        game_id: Uuid,
        seq: u32,
        seat: u8,
    },
    /// A command's `made_ms` has moved time from the pauses to the clock.
    TimeAdded {
        game_id: Uuid,
        seq: u32,
        paused_ms: Option<i64>,
        ends_at: Option<i64>,
        /// While paused.
        elapsed_ms: Option<i64>,
    },
    /// Play begins at `starts_at`.
    Countdown {
        game_id: Uuid,
        seq: u32,
        starts_at: i64,
    },
    /// Play has begun.
    Started {
        game_id: Uuid,
        seq: u32,
        givens: String,
        /// Of a twist game.
        rules: Option<Vec<Rule>>,
        /// With `fixed_cells`, for a seat that has a head start.
        board: Option<String>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        fixed_cells: Vec<u8>,
        started_at: i64,
        ends_at: Option<i64>,
    },
    /// A partner in a co-op game has set or, without `digit`, emptied a cell of the shared board.
    Played {
        game_id: Uuid,
        seq: u32,
        seat: u8,
        cell: u8,
        digit: Option<u8>,
        filled: u8,
        /// As in `you`.
        wrong_cells: Option<Vec<u8>>,
    },
    /// A seat's count of digits has changed. A seat's own moves are told in its `ack`s instead.
    Progress {
        game_id: Uuid,
        seq: u32,
        seat: u8,
        filled: u8,
        /// As in the seat.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        filled_cells: Vec<u8>,
    },
    /// A seat of a `claim` game has taken a cell. That seat is told too.
    Claimed {
        game_id: Uuid,
        seq: u32,
        seat: u8,
        cell: u8,
        digit: u8,
        points: i32,
    },
    /// A seat of a `claim` game has lost a point for a wrong digit. That seat is told too.
    Missed {
        game_id: Uuid,
        seq: u32,
        seat: u8,
        points: i32,
    },
    /// The clock has stopped, and the givens, rules, board and marks are hidden.
    Paused {
        game_id: Uuid,
        seq: u32,
        elapsed_ms: i64,
    },
    /// Brings back what the pause hid. It also comes before a paused game finishes.
    Resumed {
        game_id: Uuid,
        seq: u32,
        givens: String,
        /// Of a twist game.
        rules: Option<Vec<Rule>>,
        board: String,
        notes: Vec<Note>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        corners: Vec<Note>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        colours: Vec<Note>,
        paused_ms: i64,
        ends_at: Option<i64>,
    },
    /// One seat has ended. With three or more, the others may play on.
    SeatFinished {
        game_id: Uuid,
        seq: u32,
        seat: u8,
        outcome: Outcome,
        abort_reason: Option<AbortReason>,
    },
    /// The game is over.
    Finished {
        game_id: Uuid,
        seq: u32,
        results: Vec<SeatResult>,
        unrated_reason: Option<UnratedReason>,
        /// Absent for a daily that was not solved, while its date is open.
        solution: Option<String>,
    },
    /// To the seats, the sender's included, and the spectators.
    Emoted {
        game_id: Uuid,
        seat: u8,
        emote: Emote,
    },
    /// A co-op partner's selection. Those that stand follow each snapshot.
    Selected {
        game_id: Uuid,
        seat: u8,
        cell: Option<u8>,
    },
    /// A friend has opened their first socket, or closed their last.
    Presence {
        player_id: Uuid,
        online: bool,
    },
    /// A newer connection has taken this seat, or another player the one that was left. No more of the game's events follow.
    Replaced {
        game_id: Uuid,
    },
    /// The first page of a board that the socket subscribes to.
    Standings {
        leaderboard: Leaderboard,
        date: Option<String>,
        items: Vec<Standing>,
        total: u64,
    },
    /// A club that the socket follows, and its table of today.
    ClubUpdate {
        club: Box<Club>,
        daily: Box<ClubDaily>,
    },
    /// An arena that the socket follows, with its first 50 rows and the player's own.
    ArenaUpdate {
        arena: Box<Arena>,
    },
    /// A club or an arena is gone, or is not the player's to see. No more updates follow.
    Unfollowed {
        id: Uuid,
    },
    /// A notice no longer holds, has been replaced by a newer one, or was read on another device.
    Withdrawn {
        id: Uuid,
    },
    /// A message could not be read or a `join` failed (with its `game_id`), or a close follows.
    Error {
        code: Code,
        message: String,
        game_id: Option<Uuid>,
    },
    /// A message from a newer server.
    #[serde(other, skip_serializing)]
    Unknown,
}

/// The command is committed to the database.
#[wire(Debug, PartialEq)]
pub struct Ack {
    pub game_id: Uuid,
    pub n: u32,
    pub seq: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Change>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub hint: Option<Hint>,
    /// As in `you`, after this command.
    pub wrong_cells: Option<Vec<u8>>,
    /// This command was a mistake that locks the seat until then.
    pub unlocks_at: Option<i64>,
}

/// The command had no effect on the board. It used up its `n` if a rule of the game refused it.
#[wire(Debug, PartialEq, Eq)]
pub struct Refused {
    pub game_id: Uuid,
    pub n: u32,
    pub code: Code,
    pub message: String,
    pub next_n: u32,
    /// For `duplicate`: the cells whose digits stand in the way. A twist's rule can be broken with
    /// none, and `message` names it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<u8>,
    /// With `can_redo`, for `overtaken`, which drops a move from the history.
    pub can_undo: Option<bool>,
    pub can_redo: Option<bool>,
    /// For `wrong`, which locks the seat until then.
    pub unlocks_at: Option<i64>,
}

impl Refused {
    pub fn new(game_id: Uuid, n: u32, code: Code, message: String, next_n: u32) -> Self {
        Self {
            game_id,
            n,
            code,
            message,
            next_n,
            cells: Vec::new(),
            can_undo: None,
            can_redo: None,
            unlocks_at: None,
        }
    }
}
