//! Makes the documents in `schemas/` from the wire types. Only this crate's tests compile it, so
//! the server does not depend on schemars.

mod asyncapi;
mod compatibility;
mod components;
mod openapi;
mod ranges;
mod replies;
mod route;
mod routes;

use std::{env, fs, path::PathBuf};

use serde_json::{Value, json};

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
fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

fn documents() -> [(&'static str, Value); 2] {
    [("openapi.json", openapi::document()), ("asyncapi.json", asyncapi::document())]
}

fn file(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "schemas", name].iter().collect()
}

#[test]
fn the_committed_documents_are_current() {
    for (name, document) in documents() {
        let text = format!("{document:#}\n");
        if env::var_os("NINEFOLD_WRITE_SCHEMAS").is_some() {
            fs::write(file(name), &text).unwrap();
        }
        let is_current = fs::read_to_string(file(name)).unwrap() == text;
        assert!(is_current, "{name} has drifted from the wire types: run scripts/schemas");
    }
}

#[test]
fn no_client_of_v1_breaks() {
    for (name, document) in documents() {
        let frozen = fs::read(file(&format!("v1/{name}"))).unwrap();
        let breaks = compatibility::breaks(&serde_json::from_slice(&frozen).unwrap(), &document);
        assert!(breaks.is_empty(), "{name} breaks clients of v1:\n{}", breaks.join("\n"));
    }
}

#[test]
fn requests_are_closed_and_replies_are_open_and_nothing_is_null() {
    let [(_, http), (_, socket)] = documents();
    let operations = || entries(&http["paths"]).flat_map(|(_, path)| entries(path));
    let part = |key| operations().map(|(_, operation)| operation[key].clone()).collect::<Value>();
    for (document, root, closed) in [
        (&http, part("requestBody"), true),
        (&http, part("responses"), false),
        (&socket, components::reference("ClientMessage"), true),
        (&socket, components::reference("ServerMessage"), false),
    ] {
        let all = document["components"]["schemas"].as_object().unwrap();
        let mut objects = components::reachable(&root, all);
        objects.retain(|_, schema| schema["type"] == "object");
        assert!(objects.len() > 10);
        for (name, schema) in objects {
            assert_eq!(schema["additionalProperties"] == false, closed, "{name}");
            assert!(!schema.to_string().contains("\"null\""), "{name}");
        }
    }
}
