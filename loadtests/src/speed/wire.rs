//! The few keys that the generator writes and reads, as JSON or as Colyseus's room messages.

use anyhow::{Context, bail};
use serde::{Deserialize, Serialize};
use tokio_tungstenite::tungstenite::Message;

// The first byte of a Colyseus frame.
pub const JOIN_ROOM: u8 = 10;
const ROOM_DATA: u8 = 13;
/// MessagePack's mark for a short string, whose length is in the low five bits.
const SHORT_STRING: u8 = 0xa0;

#[derive(Clone, Copy, Default, Serialize)]
pub struct Request<'a> {
    #[serde(rename = "type", skip_serializing_if = "str::is_empty")]
    pub kind: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game_id: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub n: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digit: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digits: Option<[u8; 2]>,
}

impl<'a> Request<'a> {
    pub fn about(game_id: &'a str, kind: &'a str) -> Self {
        Self { kind, game_id: Some(game_id), ..Self::default() }
    }

    pub fn to_json(self) -> Message {
        Message::text(serde_json::to_string(&self).expect("its keys are strings"))
    }

    pub fn to_room_data(self) -> Message {
        let mut frame = Vec::with_capacity(96);
        frame.extend([ROOM_DATA, SHORT_STRING | self.kind.len() as u8]);
        frame.extend(self.kind.as_bytes());
        let written = rmp_serde::encode::write_named(&mut frame, &Self { kind: "", ..self });
        written.expect("a vector takes any write");
        Message::binary(frame)
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Received<'a> {
    #[serde(rename = "type")]
    pub kind: &'a str,
    pub id: Option<&'a str>,
    pub n: Option<u32>,
    pub filled: Option<u8>,
    pub givens: Option<&'a str>,
    pub results: Vec<SeatResult>,
}

#[derive(Deserialize)]
pub struct SeatResult {
    rating_changes: Vec<RatingChange>,
    pub unrated_reason: Option<String>,
}

#[derive(Deserialize)]
struct RatingChange {
    rating: String,
}

impl SeatResult {
    pub fn is_rated(&self) -> bool {
        self.rating_changes.iter().any(|change| change.rating == "duel")
    }
}

impl<'a> Received<'a> {
    pub fn from_room(frame: &'a [u8]) -> anyhow::Result<Self> {
        match frame {
            [JOIN_ROOM, ..] => Ok(Self { kind: "join_room", ..Self::default() }),
            [ROOM_DATA, mark, rest @ ..] => {
                let parts = rest.split_at_checked(usize::from(mark ^ SHORT_STRING));
                let (kind, body) = parts.context("a room message has no type")?;
                Ok(Self { kind: str::from_utf8(kind)?, ..rmp_serde::from_slice(body)? })
            }
            _ => bail!("Colyseus sent {:?}", String::from_utf8_lossy(frame)),
        }
    }
}
