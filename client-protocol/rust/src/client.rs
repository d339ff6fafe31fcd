use uuid::Uuid;

use crate::{Emote, HintKind, Leaderboard};

/// What a client sends over the socket.
///
/// A message with an `n` is a command: `n` counts a seat's commands from 1, and `made_ms` is
/// what the game's clock read when the player made it.
// Cells and digits are wide, since one out of range is a refused command and not an unreadable one.
#[wire(Debug, PartialEq, Eq)]
#[serde(tag = "type", deny_unknown_fields)]
pub enum ClientMessage {
    /// The first message on a socket.
    Hello {
        /// An access token. A page of the server's own origin can rely on its cookie instead.
        token: Option<String>,
    },
    /// Asks for a snapshot and the events after it, and takes the player's seat if they have one.
    Join { game_id: Uuid },
    /// Stops a game's events.
    Leave { game_id: Uuid },
    /// Asks for a `pong`.
    Ping {},
    /// Asks for a board's `standings`, now and whenever they change. The daily's `date` is today's
    /// unless given.
    Subscribe { leaderboard: Leaderboard, date: Option<String> },
    /// Without a `date`, it leaves every daily board.
    Unsubscribe { leaderboard: Leaderboard, date: Option<String> },
    /// Asks for `club_update`, now and whenever it changes.
    FollowClub { club_id: Uuid },
    /// Asks for `arena_update`, now and whenever it changes.
    FollowArena { arena_id: Uuid },
    /// Stops the updates of a club or an arena.
    Unfollow { id: Uuid },
    /// Acknowledges a notice, which then comes no more.
    Read { id: Uuid },
    /// From a seat, also after the end. It is not stored, and has no `n`.
    Emote { game_id: Uuid, emote: Emote },
    /// Shows co-op partners which cell is selected or, without `cell`, that none is.
    Select { game_id: Uuid, cell: Option<i64> },
    /// The player is ready for the countdown.
    Ready { game_id: Uuid, n: u32, made_ms: Option<u32> },
    /// The host of a party begins the countdown with those who are ready.
    Start { game_id: Uuid, n: u32, made_ms: Option<u32> },
    /// Sets a cell's digit, clears its notes and corner marks, and clears the digit from its peers'.
    Place { game_id: Uuid, n: u32, cell: i64, digit: i64, made_ms: Option<u32> },
    /// Empties a cell of its digit, its notes and its corner marks.
    Erase { game_id: Uuid, n: u32, cell: i64, made_ms: Option<u32> },
    /// Sets a cell's notes to exactly `digits`.
    Note { game_id: Uuid, n: u32, cell: i64, digits: Vec<i64>, made_ms: Option<u32> },
    /// Adds marks to each of `cells` or, with `remove`, takes them out, as one move. A cell that
    /// holds a digit gains only colours, which are numbered from 1 to 9.
    Mark {
        game_id: Uuid,
        n: u32,
        cells: Vec<i64>,
        notes: Option<Vec<i64>>,
        corners: Option<Vec<i64>>,
        colours: Option<Vec<i64>>,
        remove: Option<bool>,
        made_ms: Option<u32>,
    },
    /// Sets each empty cell's notes to the digits that could be placed there, as one move.
    FillNotes { game_id: Uuid, n: u32, made_ms: Option<u32> },
    /// Takes back the seat's last move.
    Undo { game_id: Uuid, n: u32, made_ms: Option<u32> },
    /// Makes the move that was last taken back again.
    Redo { game_id: Uuid, n: u32, made_ms: Option<u32> },
    /// Asks for a hint, which comes in the `ack` and costs time.
    Hint { game_id: Uuid, n: u32, kind: HintKind, made_ms: Option<u32> },
    /// Stops the clock of a game for one, and hides its board.
    Pause { game_id: Uuid, n: u32, made_ms: Option<u32> },
    /// Ends a pause.
    Resume { game_id: Uuid, n: u32, made_ms: Option<u32> },
    /// Gives up. Before the start it is free, and after it a loss.
    Resign { game_id: Uuid, n: u32, made_ms: Option<u32> },
    /// Leaves a game at no cost. Once it has started, this is refused as `already_started`.
    Abort { game_id: Uuid, n: u32, made_ms: Option<u32> },
}
