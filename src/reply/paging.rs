//! Lists that are read a page at a time.

use ninefold_protocol::{Code, Page};

use super::{Failure, Result};

const DEFAULT_SIZE: u32 = 50;
const MAX_SIZE: u32 = 100;

pub fn size(limit: Option<u32>) -> Result<u64> {
    match limit.unwrap_or(DEFAULT_SIZE) {
        size @ 1..=MAX_SIZE => Ok(size.into()),
        _ => Err(Failure::new(Code::InvalidValue, format!("`limit` must be from 1 to {MAX_SIZE}"))),
    }
}

/// The key at which a page starts, in a list that runs from the highest key down.
pub fn newest_key(cursor: Option<&str>) -> Result<i64> {
    let unreadable =
        |_| Failure::new(Code::InvalidValue, "`cursor` is not one that this list gave");
    cursor.map_or(Ok(i64::MAX), str::parse).map_err(unreadable)
}

/// From up to `size + 1` items with their keys. The one too many begins the next page.
pub fn page<T>(mut keyed: Vec<(i64, T)>, size: u64) -> Page<T> {
    let next = if keyed.len() as u64 > size { keyed.pop() } else { None };
    Page {
        items: keyed.into_iter().map(|(_, item)| item).collect(),
        next_cursor: next.map(|(key, _)| key.to_string()),
    }
}
