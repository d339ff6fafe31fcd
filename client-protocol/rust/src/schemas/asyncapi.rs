use serde_json::{Value, json};

use super::{
    components::{Types, reachable, reference, referred_name},
    info, list,
};
use crate::{ClientMessage, Notified, ServerMessage};

const ABOUT: &str = "The WebSocket of a Ninefold server: one JSON object in each text message, told \
    apart by `type`. Say `hello` first, with a token from the routes of `/v1/openapi.json`.\n\nA \
    message with an `n` from the client is a command, which gets an `ack` or a `refused`. One with \
    an `id` from the server, `withdrawn` aside, is a notice, which comes again until it is `read`. \
    Ignore a message whose `type` is not listed here.";

pub fn document() -> Value {
    let mut types = Types::new();
    let unions = json!([types.add::<ClientMessage>(), types.add::<ServerMessage>()]);
    types.add::<Notified>();
    let mut schemas = types.finish();
    let [events, notices] = ["ServerMessage", "Notified"].map(|it| list(&schemas[it]["oneOf"]));
    let all_from_server = [events, notices].concat();
    schemas["ServerMessage"]["oneOf"] = all_from_server.into();

    let mut document = json!({
        "asyncapi": "3.0.0",
        "info": info("Ninefold's socket", ABOUT),
        "defaultContentType": "application/json",
        "servers": {"ninefold": {
            "host": "{host}",
            "protocol": "ws",
            "description": "It is `wss` behind a proxy that speaks TLS.",
            "variables": {"host": {"default": "localhost:8080"}},
        }},
        "channels": {"socket": {"address": "/v1/ws"}},
    });
    // An action is the server's own: it receives what a client sends.
    for (id, action, union) in
        [("fromClient", "receive", "ClientMessage"), ("toClient", "send", "ServerMessage")]
    {
        let mut messages = Vec::new();
        for name in list(&schemas[union]["oneOf"]).iter().filter_map(referred_name) {
            let schema = &schemas[name];
            let kind = schema["properties"]["type"]["const"].as_str().expect("it is tagged");
            let summary = schema["description"].as_str();
            let summary = summary.unwrap_or_else(|| panic!("`{kind}` has no doc comment"));
            assert!(document["components"]["messages"][kind].is_null(), "two are named `{kind}`");
            document["components"]["messages"][kind] =
                json!({"name": kind, "summary": summary, "payload": reference(name)});
            document["channels"]["socket"]["messages"][kind] =
                json!({"$ref": format!("#/components/messages/{kind}")});
            messages.push(json!({"$ref": format!("#/channels/socket/messages/{kind}")}));
        }
        document["operations"][id] = json!({
            "action": action,
            "channel": {"$ref": "#/channels/socket"},
            "summary": schemas[union]["description"],
            "messages": messages,
        });
    }
    document["components"]["schemas"] = reachable(&unions, &schemas).into();
    document
}
