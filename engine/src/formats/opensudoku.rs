//! OpenSudoku's XML. It is read as a stream and no entity is ever defined, so neither nesting
//! nor a DTD can cost more than its own length.

use quick_xml::{
    Reader, XmlVersion, escape,
    events::{BytesStart, Event},
};

use super::{
    Cause, Found, Puzzle,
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

pub(super) fn read(text: &str) -> Vec<Found> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().allow_dangling_amp = true;
    let mut entries = Vec::new();
    let mut meta = Object::new();
    let (mut line, mut counted, mut depth) = (1, 0, 0_usize);
    loop {
        let offset = (reader.buffer_position() as usize).clamp(counted, text.len());
        line += text.as_bytes()[counted..offset].iter().filter(|&&byte| byte == b'\n').count();
        counted = offset;

        let event = reader.read_event();
        let failure = match &event {
            Ok(Event::Start(tag) | Event::Empty(tag)) => {
                let name = tag.name().0;
                if name == "game" {
                    entries.push(found(line, game(tag, &meta)));
                } else if let Some((_, key)) = HEADERS.iter().find(|(header, _)| *header == name) {
                    let content = text.get(reader.buffer_position() as usize..).unwrap_or("");
                    note_content(&mut meta, key, content);
                }
                let is_foreign = depth == 0 && name != "opensudoku";
                depth += usize::from(matches!(event, Ok(Event::Start(_))));
                is_foreign.then(|| Cause::UnknownXml(quote(name)))
            }
            Ok(Event::End(_)) => {
                depth = depth.saturating_sub(1);
                None
            }
            Ok(Event::Eof) if depth == 0 => return entries,
            Ok(Event::Eof) => Some(Cause::Xml("the file is cut short".to_owned())),
            Ok(_) => None,
            Err(error) => Some(invalid(error)),
        };
        if let Some(cause) = failure {
            entries.push(Err(cause.at(line)));
            return entries;
        }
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
