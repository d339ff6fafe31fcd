//! Finds JSON objects in a file (alone, as JSON Lines or in an array) and reads their fields.

use std::{collections::HashSet, fmt};

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::{
    Cause, MAX_PUZZLE_BYTES, Parsed,
    error::{excerpt, quote},
    json_puzzles::{read_collection, read_value},
};
use crate::{Board, Cell, Digit};

pub(super) type Object = Map<String, Value>;

const MAX_INDENT_CHARS: usize = 64;

/// Where an object starts, if one opens the first line of `text`. The brackets and commas of an
/// array around it are skipped. `{5, 3, 0}` is a row of a grid, not an object.
pub(super) fn object_start(text: &str) -> Option<usize> {
    let object = text.trim_start_matches([' ', '\t', '\u{feff}', '[', ',']);
    let mut inside = object.strip_prefix('{')?.chars().take(MAX_INDENT_CHARS);
    let first = inside.find(|&found| found != '{' && !found.is_whitespace());
    let is_row = first.is_some_and(|first| first.is_ascii_digit());
    (!is_row).then_some(text.len() - object.len())
}

/// Reads the object at `start`, which is on line `line`. Returns how much of `text` it took.
pub(super) fn read(text: &str, start: usize, line: usize) -> (usize, Vec<Parsed>) {
    let end = text.floor_char_boundary(start + MAX_PUZZLE_BYTES);
    let source = &text[start..end];
    let mut values = serde_json::Deserializer::from_str(source).into_iter::<UniqueKeys>();
    let Some(Err(error)) = values.next() else {
        let length = values.byte_offset();
        let object = serde_json::from_str(&source[..length]).map_err(|error| syntax(&error, line));
        return (start + length, object.map_or_else(|cause| vec![Err(cause)], read_collection));
    };
    let length = damaged_length(text, start);
    let lines = text[..length].trim_end().lines().count();
    let cause = if error.is_eof() && length > end {
        Cause::PuzzleTooLarge
    } else if error.is_eof() || error.line() > lines {
        Cause::Json("the object is cut short".to_owned())
    } else {
        syntax(&error, line)
    };
    (length, vec![Err(cause)])
}

/// Reads text that holds one object and nothing else.
pub(super) fn read_whole(source: &str) -> Parsed {
    serde_json::from_str::<UniqueKeys>(source).map_err(|error| syntax(&error, 1))?;
    read_value(serde_json::from_str(source).map_err(|error| syntax(&error, 1))?)
}

/// A damaged object runs up to the next line that starts a puzzle: another object that is
/// indented no deeper, or 81 bare cells.
fn damaged_length(text: &str, start: usize) -> usize {
    let starts_puzzle = |line: &str| {
        let next = line.trim_start();
        (next.starts_with('{') && line.len() - next.len() <= start)
            || next.trim_end().parse::<Board>().is_ok()
    };
    let lines = text.split_inclusive('\n').enumerate();
    lines.take_while(|&(n, line)| n == 0 || !starts_puzzle(line)).map(|(_, line)| line.len()).sum()
}

/// The parser counts lines from the start of the object; the reader wants the file's.
fn syntax(error: &serde_json::Error, first_line: usize) -> Cause {
    let message = error.to_string();
    let problem = message.rsplit_once(" at line ").map_or(&*message, |(problem, _)| problem);
    let line = first_line + error.line().saturating_sub(1);
    Cause::Json(format!("{problem} at line {line}, column {}", error.column()))
}

/// Any JSON with no key twice in one object. A second `rules` would silently replace the first.
struct UniqueKeys;

impl<'de> Deserialize<'de> for UniqueKeys {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self)
    }
}

macro_rules! accept {
    ($($method:ident($($scalar:ty)?)),*) => {
        $(fn $method<E>(self $(, _: $scalar)?) -> Result<Self, E> { Ok(self) })*
    };
}

impl<'de> Visitor<'de> for UniqueKeys {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    accept!(visit_unit(), visit_bool(bool), visit_str(&str));
    accept!(visit_i64(i64), visit_u64(u64), visit_f64(f64));

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self, A::Error> {
        while items.next_element::<Self>()?.is_some() {}
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self, A::Error> {
        let mut keys = HashSet::new();
        while let Some((key, Self)) = entries.next_entry::<String, Self>()? {
            if let Some(key) = keys.replace(key) {
                return Err(de::Error::custom(format!("the key {} is repeated", quote(&key))));
            }
        }
        Ok(self)
    }
}

/// A value and the path to it, so that every complaint names its position.
pub(super) struct Field<'a> {
    pub(super) value: &'a Value,
    pub(super) place: String,
}

impl<'a> Field<'a> {
    /// A key of the outermost object.
    pub(super) fn optional(object: &'a Object, key: &str) -> Option<Self> {
        object.get(key).map(|value| Self { value, place: key.to_owned() })
    }

    pub(super) fn required(object: &'a Object, key: &str) -> Result<Self, Cause> {
        Self::optional(object, key).ok_or_else(|| Cause::Missing(key.to_owned()))
    }

    pub(super) fn get(&self, key: &str) -> Option<Self> {
        let place = |value| Self { value, place: format!("{}.{}", self.place, excerpt(key, 40)) };
        self.value.get(key).map(place)
    }

    pub(super) fn require(&self, key: &str) -> Result<Self, Cause> {
        self.object()?;
        self.get(key).ok_or_else(|| Cause::Missing(format!("{}.{key}", self.place)))
    }

    pub(super) fn invalid(&self, expected: impl Into<String>) -> Cause {
        let found = match self.value {
            Value::Array(items) if items.len() > 4 => format!("a list of {}", items.len()),
            value => excerpt(&value.to_string(), 40),
        };
        Cause::Invalid { place: self.place.clone(), expected: expected.into(), found }
    }

    pub(super) fn object(&self) -> Result<&'a Object, Cause> {
        self.value.as_object().ok_or_else(|| self.invalid("an object"))
    }

    pub(super) fn text(&self) -> Result<&'a str, Cause> {
        self.value.as_str().ok_or_else(|| self.invalid("text"))
    }

    pub(super) fn items(&self) -> Result<Vec<Self>, Cause> {
        let items = self.value.as_array().ok_or_else(|| self.invalid("a list"))?;
        let item = |(index, value)| Self { value, place: format!("{}[{index}]", self.place) };
        Ok(items.iter().enumerate().map(item).collect())
    }

    /// `9.0` counts, as it does in JSON Schema.
    pub(super) fn whole(&self) -> Result<u32, Cause> {
        let whole = |number: &f64| f64::from(*number as u32) == *number;
        let number = self.value.as_f64().filter(whole);
        number.map(|number| number as u32).ok_or_else(|| self.invalid("a whole number"))
    }

    pub(super) fn digit(&self) -> Result<Digit, Cause> {
        let digit = self.whole().ok().and_then(|whole| Digit::new(whole.try_into().ok()?));
        digit.ok_or_else(|| self.invalid("a digit from 1 to 9"))
    }

    /// A list of 81 numbers, with 0 for an empty cell.
    pub(super) fn board(&self) -> Result<Board, Cause> {
        let items = self.items()?;
        if items.len() != Cell::COUNT {
            return Err(self.invalid("a list of 81 numbers"));
        }
        let mut board = Board::EMPTY;
        for (cell, item) in Cell::all().zip(items).filter(|(_, item)| item.whole() != Ok(0)) {
            board.set(cell, Some(item.digit().map_err(|_| item.invalid("a number from 0 to 9"))?));
        }
        Ok(board)
    }
}
