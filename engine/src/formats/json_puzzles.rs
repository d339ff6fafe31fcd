//! Tells which format a JSON value is in, and finds the puzzles that are wrapped in it.

use serde_json::Value;

use super::{
    AnyPuzzle, Cause, MAX_PUZZLE_BYTES, Parsed, Puzzle, Sign, fpuzzles, json::Object, puzzle::note,
    puzzle_file, text,
};
use crate::Cell;

/// More puzzles than this cannot fit in one object.
const MAX_LISTED: usize = MAX_PUZZLE_BYTES / Cell::COUNT;
const MAX_SHARED_BYTES: usize = 1000;

/// One puzzle, or a list of them under `puzzles`.
pub(super) fn read_collection(mut object: Object) -> Vec<Parsed> {
    let list = object.get_mut("puzzles").and_then(Value::as_array_mut).map(std::mem::take);
    let Some(list) = list.filter(|list| (1..=MAX_LISTED).contains(&list.len())) else {
        return vec![read_value(object.into())];
    };
    // Each puzzle is compared with these, so they must be few.
    object.retain(|key, value| {
        ["title", "name", "type", "variant", "rules"].contains(&key.as_str())
            && value.as_str().is_some_and(|text| text.len() <= MAX_SHARED_BYTES)
    });
    list.into_iter().map(|value| read_wrapped(value, &object)).collect()
}

pub(super) fn read_value(value: Value) -> Parsed {
    let mut object = match value {
        Value::Object(object) => object,
        Value::String(cells) => {
            return Ok((AnyPuzzle::Classic(Puzzle::new(text::board(cells.trim())?)), None));
        }
        _ => return Err(Cause::UnknownJson),
    };
    let (puzzle, sign) = if let Some(inner) = object.shift_remove("puzzle") {
        // What pencilmark says about the making and solving of a puzzle is no part of it.
        object.retain(|key, _| !["spec", "card", "info"].contains(&key.as_str()));
        return read_wrapped(inner, &object);
    } else if object.contains_key("format") {
        let is_drawn = object.get("decorations").is_some_and(fpuzzles::is_set);
        (puzzle_file::read(&object)?, is_drawn.then_some(Sign::Drawings))
    } else if object.contains_key("grid") {
        (fpuzzles::read(&object)?, fpuzzles::sign(&object))
    } else {
        return Err(Cause::UnknownJson);
    };
    let meta = match &puzzle {
        AnyPuzzle::Classic(puzzle) => &puzzle.meta,
        AnyPuzzle::Variant(puzzle) => &puzzle.meta,
    };
    let sign = Sign::in_meta(meta, &puzzle).or(sign);
    Ok((puzzle, sign))
}

/// A puzzle inside another object, which may give its title.
fn read_wrapped(inner: Value, wrapper: &Object) -> Parsed {
    let (mut puzzle, sign) = read_value(inner)?;
    let sign = sign.or_else(|| Sign::in_meta(wrapper, &puzzle));
    let meta = match &mut puzzle {
        AnyPuzzle::Classic(puzzle) => &mut puzzle.meta,
        AnyPuzzle::Variant(puzzle) => &mut puzzle.meta,
    };
    if let Some(Value::String(title)) = wrapper.get("title").filter(|_| !meta.contains_key("title"))
    {
        note(meta, "title", title);
    }
    Ok((puzzle, sign))
}
