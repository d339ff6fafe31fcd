use std::fmt;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::Code;

/// Errors quote the input, and must not echo a whole body.
const MAX_MESSAGE_CHARS: usize = 300;
const TAG: &str = "type";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DecodeError {
    pub code: Code,
    pub message: String,
}

/// Reads a JSON object. An error has a stable code, and names the key or type at fault.
pub fn decode<T: DeserializeOwned>(json: &[u8]) -> Result<T, DecodeError> {
    // Serde would also read an array, as the fields in order.
    if json.trim_ascii_start().first() != Some(&b'{') {
        return Err(DecodeError::new(Code::MalformedJson, "expected a JSON object"));
    }
    serde_json::from_slice(json).map_err(|error| match serde_json::from_slice(json) {
        Ok(object) => blame_key::<T>(object)
            .unwrap_or_else(|| DecodeError::new(Code::InvalidValue, without_position(&error))),
        Err(syntax) => DecodeError::new(Code::MalformedJson, format!("not valid JSON: {syntax}")),
    })
}

/// Serde does not say which key held a bad value. So this adds one key after another, the tag
/// first, until the complaint is no longer about the keys still missing.
fn blame_key<T: DeserializeOwned>(mut object: Map<String, Value>) -> Option<DecodeError> {
    let tag = object.shift_remove_entry(TAG);
    let mut so_far = Value::Object(Map::new());
    for (key, value) in tag.into_iter().chain(object) {
        so_far[&key] = value;
        let Err(error) = T::deserialize(&so_far) else { continue };
        let complaint = error.to_string();
        if complaint.starts_with("missing field") {
            if key != TAG && complaint.contains("`type`") {
                return None;
            }
        } else if let Some(rest) = complaint.strip_prefix("unknown field") {
            return Some(DecodeError::new(Code::UnknownKey, format!("unknown key{rest}")));
        } else if let Some(rest) = complaint.strip_prefix("unknown variant").filter(|_| key == TAG)
        {
            return Some(DecodeError::new(Code::UnknownType, format!("unknown type{rest}")));
        } else {
            return Some(DecodeError::new(Code::InvalidValue, format!("`{key}`: {complaint}")));
        }
    }
    None
}

fn without_position(error: &serde_json::Error) -> String {
    let text = error.to_string().replacen("field", "key", 1);
    text.rsplit_once(" at line ").map_or(text.as_str(), |(cause, _)| cause).to_owned()
}

impl DecodeError {
    fn new(code: Code, message: impl AsRef<str>) -> Self {
        Self { code, message: message.as_ref().chars().take(MAX_MESSAGE_CHARS).collect() }
    }
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for DecodeError {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ClientMessage, Emote, NewGame, ServerMessage};

    const GAME: &str = r#""game_id": "00000000-0000-0000-0000-000000000000""#;

    #[test]
    fn an_unreadable_message_is_refused_by_name() {
        let cases = [
            ("{".to_owned(), Code::MalformedJson, "not valid JSON"),
            (r#"["ping"]"#.to_owned(), Code::MalformedJson, "object"),
            (r#"{"type": "dance"}"#.to_owned(), Code::UnknownType, "`dance`"),
            (r#"{"type": "ping", "loud": 1}"#.to_owned(), Code::UnknownKey, "`loud`"),
            (r#"{"n": 1}"#.to_owned(), Code::InvalidValue, "missing key `type`"),
            (format!(r#"{{"type": "undo", {GAME}}}"#), Code::InvalidValue, "missing key `n`"),
            (format!(r#"{{"n": -1, "type": "undo", {GAME}}}"#), Code::InvalidValue, "`n`"),
            (
                format!(r#"{{"type": "erase", {GAME}, "n": 1, "cell": "a1"}}"#),
                Code::InvalidValue,
                "`cell`",
            ),
        ];
        for (json, code, named) in cases {
            let error = decode::<ClientMessage>(json.as_bytes()).unwrap_err();
            assert_eq!(error.code, code, "{json}");
            assert!(error.message.contains(named), "{json}: {error}");
        }
    }

    #[test]
    fn an_unknown_key_inside_another_is_named() {
        let error = decode::<NewGame>(br#"{"mode": "friend", "dial": {"turbo": 1}}"#).unwrap_err();
        assert_eq!(error.code, Code::UnknownKey);
        assert!(error.message.contains("`turbo`"));
    }

    #[test]
    fn a_client_reads_what_a_newer_server_sends() {
        let read = |json: &str| decode::<ServerMessage>(json.as_bytes()).unwrap();
        assert_eq!(read(r#"{"type": "confetti", "colour": 3}"#), ServerMessage::Unknown);
        assert_eq!(
            read(r#"{"type": "pong", "server_at": 5, "mood": "fine"}"#),
            ServerMessage::Pong { server_at: 5 }
        );
        assert!(matches!(
            read(&format!(r#"{{"type": "emoted", {GAME}, "seat": 0, "emote": "shrug"}}"#)),
            ServerMessage::Emoted { emote: Emote::Unknown, .. }
        ));
    }
}
