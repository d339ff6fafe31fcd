//! OpenSudoku's XML. It is read as a stream and no entity is ever defined, so neither nesting
//! nor a DTD can cost more than its own length.

use std::collections::VecDeque;

use quick_xml::{
    Reader, XmlVersion, escape,
    events::{BytesStart, Event},
};

use super::{
    Cause, Found, MAX_PUZZLE_BYTES, Puzzle,
    error::{excerpt, quote},
    found,
    json::Object,
    puzzle::note,
    text,
};

/// The elements that describe a collection, and their keys in `meta`.
const HEADERS: [(&str, &str); 7] = [
    ("name", "title"),
    ("author", "author"),
    ("description", "description"),
    ("created", "date"),
    ("source", "source"),
    ("level", "level"),
    ("sourceURL", "url"),
];

pub(super) fn is_xml(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim);
    let first = lines.find(|line| !line.is_empty() && !line.starts_with("```"));
    let starts = ["<?xml", "<!", "<opensudoku"];
    first.is_some_and(|line| starts.iter().any(|start| line.starts_with(start)))
}

/// Takes a file tag by tag.
#[derive(Default)]
pub(super) struct XmlReader {
    meta: Object,
    depth: usize,
}

impl XmlReader {
    /// Reads the tag or the text that `text` starts with, and returns its length.
    pub(super) fn read(
        &mut self,
        text: &str,
        line: usize,
        out: &mut VecDeque<Found>,
    ) -> Result<usize, Cause> {
        if !text.starts_with('<') {
            return Ok(text.find('<').unwrap_or(text.len()));
        }
        let mut reader = Reader::from_str(text);
        reader.config_mut().allow_unmatched_ends = true;
        let event = reader.read_event();
        let length = reader.buffer_position() as usize;
        match &event {
            Ok(Event::Start(tag) | Event::Empty(tag)) => {
                let name = tag.name().0;
                if self.depth == 0 && name != "opensudoku" {
                    return Err(Cause::UnknownXml(quote(name)));
                } else if name == "game" {
                    out.push_back(found(line, game(tag, &self.meta)));
                } else if let Some((_, key)) = HEADERS.iter().find(|(header, _)| *header == name) {
                    note_content(&mut self.meta, key, &text[length..]);
                }
                self.depth += usize::from(matches!(event, Ok(Event::Start(_))));
            }
            Ok(Event::End(_)) => self.depth = self.depth.saturating_sub(1),
            Ok(_) => {}
            Err(_) if length > MAX_PUZZLE_BYTES => return Err(Cause::PuzzleTooLarge),
            Err(error) => return Err(invalid(error)),
        }
        Ok(length)
    }

    pub(super) fn finish(self) -> Result<(), Cause> {
        if self.depth == 0 { Ok(()) } else { Err(invalid("the file is cut short")) }
    }
}

/// Notes the text that `content` starts with. An entity that XML does not predefine stays as typed.
fn note_content(meta: &mut Object, key: &str, content: &str) {
    let raw = content.split('<').next().unwrap_or("");
    note(meta, key, &escape::unescape(raw).unwrap_or(raw.into()));
}

fn game(tag: &BytesStart, meta: &Object) -> Result<Puzzle, Cause> {
    let data = tag.try_get_attribute("data").map_err(invalid)?;
    let data = data.ok_or_else(|| Cause::Missing("the game's \"data\"".to_owned()))?;
    let cells = data.normalized_value(XmlVersion::Implicit1_0).map_err(invalid)?;
    if cells.contains('|') {
        return Err(Cause::Unsupported(vec!["a saved OpenSudoku game".to_owned()]));
    }
    let givens = text::board(&cells.split_whitespace().collect::<String>())?;
    Ok(Puzzle { meta: meta.clone(), ..Puzzle::new(givens) })
}

fn invalid(error: impl ToString) -> Cause {
    Cause::Xml(excerpt(&error.to_string(), 120))
}
