//! OpenSudoku's XML. It is read as a stream and no entity is ever defined, so neither nesting
//! nor a DTD can cost more than its own length.

use std::{borrow::Cow, collections::VecDeque};

use quick_xml::{
    Reader, XmlVersion, escape,
    events::{BytesStart, Event},
};

use super::{
    Cause, Found, MAX_PUZZLE_BYTES, Puzzle, Sign,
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
    sign: Option<Sign>,
    folder_sign: Option<Sign>,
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
                if self.depth == 0 && !matches!(name, "opensudoku" | "opensudoku2") {
                    return Err(Cause::UnknownXml(quote(name)));
                } else if name == "game" {
                    let sign = self.sign.or(self.folder_sign);
                    let mut entry = found(line, game(tag, &self.meta));
                    entry.iter_mut().for_each(|entry| entry.source.sign = sign);
                    out.push_back(entry);
                } else if name == "folder" {
                    let name = attribute(tag, ["name", "folder_name"])?;
                    self.folder_sign = name.and_then(|name| Sign::in_text(&name));
                } else if let Some((_, key)) = HEADERS.iter().find(|(header, _)| *header == name) {
                    note_content(&mut self.meta, key, &text[length..]);
                    self.sign = self.sign.or_else(|| Sign::in_text(self.meta.get(*key)?.as_str()?));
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

/// The app's second edition renamed its attributes.
fn attribute<'a>(tag: &'a BytesStart, names: [&str; 2]) -> Result<Option<Cow<'a, str>>, Cause> {
    let found = names.into_iter().find_map(|name| tag.try_get_attribute(name).transpose());
    let Some(found) = found.transpose().map_err(invalid)? else { return Ok(None) };
    found.normalized_value(XmlVersion::Implicit1_0).map(Some).map_err(invalid)
}

fn game(tag: &BytesStart, meta: &Object) -> Result<Puzzle, Cause> {
    let data = attribute(tag, ["data", "cells_data"])?;
    let data = data.ok_or_else(|| Cause::Missing("the game's \"data\"".to_owned()))?;
    let cells = match data.trim().strip_prefix("version:") {
        Some(saved) => saved_givens(saved.trim())?,
        None => data.split_whitespace().collect(),
    };
    Ok(Puzzle { meta: meta.clone(), ..Puzzle::new(text::board(&cells)?) })
}

/// After the version, each cell has its value, then notes and colours, then 1 if it is editable.
/// The value of an editable cell is a player's entry, and may be wrong.
fn saved_givens(saved: &str) -> Result<String, Cause> {
    let (version, cells) = saved.split_once(char::is_whitespace).unwrap_or((saved, ""));
    let fields_per_cell = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => {
            let name = format!("a saved OpenSudoku game of version {}", quote(version));
            return Err(Cause::Unsupported(vec![name]));
        }
    };
    // Version 2 doubles the bar after the notes.
    let fields: Vec<&str> = cells.split('|').map(str::trim).filter(|it| !it.is_empty()).collect();
    let given = |cell: &[&str]| match *cell {
        [value, .., "0"] if cell.len() == fields_per_cell && value.len() == 1 => {
            Ok(value.to_owned())
        }
        [_, .., "1"] if cell.len() == fields_per_cell => Ok("0".to_owned()),
        _ => Err(Cause::DamagedGame),
    };
    fields.chunks(fields_per_cell).map(given).collect()
}

fn invalid(error: impl ToString) -> Cause {
    Cause::Xml(excerpt(&error.to_string(), 120))
}
