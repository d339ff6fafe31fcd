//! Makes the documents in `schemas/` from the wire types. Only the server's tests compile it.

mod asyncapi;
mod compatibility;
mod components;
mod openapi;
mod ranges;

pub use compatibility::breaks;
pub use components::{Types, reachable, reference};
use serde_json::{Value, json};

use crate::operation::Operation;

const CONVENTIONS: &str = "Nothing is ever null: an optional key is absent. The server refuses an \
    unknown key or enum value, and a client ignores them. So an enum that the server sends is \
    `anyOf` its values so far and any other string. Cells are numbered from 0 in reading order, and \
    a board has `.` for an empty cell.";

fn info(title: &str, about: &str) -> Value {
    json!({
        "title": title,
        "version": "1",
        "description": format!("{about}\n\n{CONVENTIONS}"),
        "license": {"name": env!("CARGO_PKG_LICENSE")},
    })
}

/// Empty for anything but an array.
fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Empty for anything but an object.
pub fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

/// By file name. `tags` has the HTTP routes, in groups.
pub fn documents(tags: &[(&str, Vec<Operation>)]) -> [(&'static str, Value); 2] {
    [("openapi.json", openapi::document(tags)), ("asyncapi.json", asyncapi::document())]
}
