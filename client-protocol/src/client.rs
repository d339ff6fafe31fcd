use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{Emote, HintKind, Leaderboard};

/// What a client sends over the socket.
///
/// A message with an `n` is a command: `n` counts a seat's commands from 1. Cells and digits are
/// wide integers, since one that is out of range is a refused command and not an unreadable one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum ClientMessage {
    /// The first message on a socket.
    Hello {
        /// An access token. A page of the server's own origin can rely on its cookie instead.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        token: Option<String>,
    },
    /// Asks for a snapshot and the events after it, and takes the player's seat if they have one.
    Join {
        game_id: Uuid,
    },
    Leave {
        game_id: Uuid,
    },
    Ping {},
    /// Asks for a board's `standings`, now and whenever they change. The daily's `date` is today's
    /// unless given.
    Subscribe {
        leaderboard: Leaderboard,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        date: Option<String>,
    },
    /// Without a `date`, it leaves every daily board.
    Unsubscribe {
        leaderboard: Leaderboard,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        date: Option<String>,
    },
    /// Acknowledges a notice, which then comes no more.
    Read {
        id: Uuid,
    },
    /// From a seat, also after the end. It is not stored, and has no `n`.
    Emote {
        game_id: Uuid,
        emote: Emote,
    },
    /// Shows co-op partners which cell is selected or, without `cell`, that none is.
    Select {
        game_id: Uuid,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        cell: Option<i64>,
    },
    Ready {
        game_id: Uuid,
        n: u32,
    },
    /// The host of a party begins the countdown with those who are ready.
    Start {
        game_id: Uuid,
        n: u32,
    },
    /// Sets a cell's digit, clears its notes, and clears the digit from its peers' notes.
    Place {
        game_id: Uuid,
        n: u32,
        cell: i64,
        digit: i64,
    },
    /// Empties a cell of its digit and its notes.
    Erase {
        game_id: Uuid,
        n: u32,
        cell: i64,
    },
    /// Sets a cell's notes to exactly `digits`.
    Note {
        game_id: Uuid,
        n: u32,
        cell: i64,
        digits: Vec<i64>,
    },
    Undo {
        game_id: Uuid,
        n: u32,
    },
    Redo {
        game_id: Uuid,
        n: u32,
    },
    Hint {
        game_id: Uuid,
        n: u32,
        kind: HintKind,
    },
    Pause {
        game_id: Uuid,
        n: u32,
    },
    Resume {
        game_id: Uuid,
        n: u32,
    },
    Resign {
        game_id: Uuid,
        n: u32,
    },
}
