//! The stored form of a log entry: a format byte, then the entry in postcard.
//!
//! Postcard stores a variant by its position and a struct by the order of its fields. So add
//! variants at the end only, and never change one.

use ninefold_protocol::Hint;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{BrokenLog, Command, Millis, SeatIndex};

const FORMAT: u8 = 1;

/// Names one `join` on one socket, across all nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ConnectionId(pub u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub at: Millis,
    pub deed: Deed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deed {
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
    /// The player of a one-seat game went away, which pauses it.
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
    /// A daily was not finished in time, which counts as a resignation.
    DateClosed,
    /// A resignation that is no command, as when a player starts another solo game.
    Forfeited {
        seat: SeatIndex,
    },
    /// A one-seat game was given up for a reset or a choice of level.
    Abandoned,
    /// The player for whom the other seat was kept said no.
    Declined {
        player: Uuid,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ruling {
    Accepted,
    Refused(Refusal),
    /// The hint is stored, so that a newer engine cannot change what a player was told.
    Hinted(#[serde(with = "as_json")] Box<Hint>),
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
}

impl Entry {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_extend(self, vec![FORMAT]).expect("an entry has no part of unknown length")
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, BrokenLog> {
        let Some((&FORMAT, body)) = bytes.split_first() else {
            return Err(BrokenLog("an entry has an unknown format"));
        };
        match postcard::take_from_bytes(body) {
            Ok((entry, [])) => Ok(entry),
            _ => Err(BrokenLog("an entry cannot be read")),
        }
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
