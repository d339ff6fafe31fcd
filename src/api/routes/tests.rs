//! Holds the documents in `client-protocol/schemas` to the routes and the wire types.

use std::{env, fs, path::PathBuf};

use ninefold_protocol::schemas::{self, entries, reachable, reference};
use serde_json::Value;

fn documents() -> [(&'static str, Value); 2] {
    let operations =
        |routes: Vec<super::Route>| routes.into_iter().map(|it| it.operation).collect();
    schemas::documents(&super::by_tag().map(|(tag, routes)| (tag, operations(routes))))
}

fn file(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "client-protocol/schemas", name].iter().collect()
}

#[test]
fn the_committed_documents_are_current() {
    for (name, document) in documents() {
        let text = format!("{document:#}\n");
        if env::var_os("NINEFOLD_WRITE_SCHEMAS").is_some() {
            fs::write(file(name), &text).unwrap();
        }
        let is_current = fs::read_to_string(file(name)).unwrap() == text;
        assert!(is_current, "{name} has drifted from the code: run scripts/schemas");
    }
}

#[test]
fn no_client_of_v1_breaks() {
    for (name, document) in documents() {
        let frozen = fs::read(file(&format!("v1/{name}"))).unwrap();
        let breaks = schemas::breaks(&serde_json::from_slice(&frozen).unwrap(), &document);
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
        (&socket, reference("ClientMessage"), true),
        (&socket, reference("ServerMessage"), false),
    ] {
        let all = document["components"]["schemas"].as_object().unwrap();
        let mut objects = reachable(&root, all);
        objects.retain(|_, schema| schema["type"] == "object");
        assert!(objects.len() > 10);
        for (name, schema) in objects {
            assert_eq!(schema["additionalProperties"] == false, closed, "{name}");
            assert!(!schema.to_string().contains("\"null\""), "{name}");
        }
    }
}
