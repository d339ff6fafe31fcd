//! The stored form of a log entry: a format byte, then in postcard the time since the game was
//! created, and the action.
//!
//! Postcard stores a variant by its position and a struct by the order of its fields. So add
//! variants at the end only, and never change one.

use ninefold_protocol::Hint;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Command, SeatIndex, command::Edit};
use crate::{CorruptLog, Millis};

const ANY_ACTION: u8 = 2;
/// A shorter form for what nearly every entry is: an edit, the time and `n`. This bit and the
/// seat share the first byte with the edit's variant, as `1sss_svvv`.
const ACCEPTED_EDIT: u8 = 0b1000_0000;
const VARIANT_BITS: u32 = 3;

/// Names one `join` on one socket, across all nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ConnectionId(pub u64);

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Entry {
    pub at: Millis,
    /// `ninefold audit` prints it under this key.
    #[serde(rename = "deed")]
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// A refusal is an entry too, so that a node with a stale state cannot answer wrongly.
    Commanded {
        seat: SeatIndex,
        n: u32,
        command: Command,
        ruling: Ruling,
    },
    Seated {
        player: Uuid,
    },
    /// A connection took the seat, from whichever held it.
    Claimed {
        seat: SeatIndex,
        connection: ConnectionId,
    },
    /// A seat's player went away, which pauses a game of one seat.
    Left {
        seat: SeatIndex,
    },
    CountdownEnded,
    TimeUp,
    InviteExpired,
    /// A deadline was noticed so late that the players cannot have had a fair game.
    Outage,
    /// The bot made the next of the moves in the header.
    BotMoved,
    /// A daily was not finished in time.
    DateClosed,
    /// A resignation that is no command, as when a player starts another solo game.
    Forfeited {
        seat: SeatIndex,
    },
    /// A game without other people was given up for a reset, a choice of level or a deletion.
    Abandoned,
    /// A player for whom a seat was kept said no.
    Declined {
        player: Uuid,
    },
    /// The givens were sent to these seats, of which each has a bit.
    Shown {
        seats: u8,
    },
    /// The host removed a seat's player from the lobby.
    Removed {
        seat: SeatIndex,
    },
    /// The game's clock when the seat's next command was made. It is stored only where it matters.
    MadeAt {
        seat: SeatIndex,
        made_ms: u32,
    },
    /// The seat's player chose a level or reset their skill, which this game then leaves alone.
    SkillWaived {
        seat: SeatIndex,
    },
    /// The two players have had all of the day's rated duels.
    DailyLimitReached,
    /// The order of the seat's digits failed the route check, so a solve will be flagged.
    OffRoute {
        seat: SeatIndex,
    },
    /// The installation's outage of this number lasted until this entry, which after a clock was set
    /// back is earlier than the last.
    Interrupted {
        number: u32,
        began_at: Millis,
        stepped: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ruling {
    Accepted,
    Refused(Refusal),
    /// The hint is stored, so that a newer engine cannot change what a player was told.
    Hinted(#[serde(with = "as_json")] Box<Hint>),
    /// The seat's command of this number got the same hint for the same board, and paid for it.
    HintedAgain {
        first_n: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Duplicate,
    Given,
    OutOfRange,
    NotPlaying,
    NotWaiting,
    NotPausable,
    NotPaused,
    NothingToUndo,
    NothingToRedo,
    HintsNotAllowed,
    NoHint,
    Locked,
    NotHost,
    TooFewReady,
    Overtaken,
    AlreadyStarted,
    AutoNotesNotAllowed,
    Wrong,
    Taken,
}

impl Action {
    /// The seat that it concerns, if it names one.
    pub fn seat(&self) -> Option<SeatIndex> {
        match *self {
            Self::Commanded { seat, .. }
            | Self::Claimed { seat, .. }
            | Self::Left { seat }
            | Self::Forfeited { seat }
            | Self::Removed { seat }
            | Self::MadeAt { seat, .. }
            | Self::SkillWaived { seat }
            | Self::OffRoute { seat } => Some(seat),
            _ => None,
        }
    }
}

impl Entry {
    pub fn encode(&self, created_at: Millis) -> Vec<u8> {
        let after_ms = self.at - created_at;
        match self.action {
            Action::Commanded {
                seat: seat @ ..16,
                n,
                command: Command::Write(edit),
                ruling: Ruling::Accepted,
            } => {
                let mut bytes = write(&(edit, after_ms, n));
                bytes[0] |= ACCEPTED_EDIT | seat << VARIANT_BITS;
                bytes
            }
            ref action => write(&(ANY_ACTION, after_ms, action)),
        }
    }

    pub fn decode(bytes: &[u8], created_at: Millis) -> Result<Self, CorruptLog> {
        let (after_ms, action): (Millis, Action) = match bytes.split_first() {
            Some((&ANY_ACTION, body)) => read_whole(body)?,
            Some((&first @ ACCEPTED_EDIT.., rest)) => {
                let seat = (first - ACCEPTED_EDIT) >> VARIANT_BITS;
                let body = [&[first % (1 << VARIANT_BITS)], rest].concat();
                let (edit, after_ms, n): (Edit, _, _) = read_whole(&body)?;
                let (command, ruling) = (Command::Write(edit), Ruling::Accepted);
                (after_ms, Action::Commanded { seat, n, command, ruling })
            }
            _ => return Err(CorruptLog("an entry has an unknown format")),
        };
        Ok(Self { at: created_at.saturating_add(after_ms), action })
    }
}

fn write(value: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(value, Vec::with_capacity(16)).expect("no part has an unknown length")
}

fn read_whole<'a, T: Deserialize<'a>>(body: &'a [u8]) -> Result<T, CorruptLog> {
    match postcard::take_from_bytes(body) {
        Ok((value, [])) => Ok(value),
        _ => Err(CorruptLog("an entry cannot be read")),
    }
}

/// Wire types leave out absent keys and gain new ones, which postcard cannot follow.
mod as_json {
    use ninefold_protocol::Hint;
    use serde::{Deserialize, Deserializer, Serializer, de, ser};

    pub fn serialize<S: Serializer>(hint: &Hint, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&serde_json::to_string(hint).map_err(ser::Error::custom)?)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Box<Hint>, D::Error> {
        serde_json::from_str(&String::deserialize(from)?).map_err(de::Error::custom)
    }
}
