//! Holds every HTTP reply and socket message that a test sees to `client-protocol/schemas`.

use std::sync::{
    LazyLock,
    atomic::{AtomicBool, Ordering},
};

use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    Reply,
    schema::{Document, Verdict},
};

/// Where the committed documents are.
pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../client-protocol/schemas");

static HTTP: LazyLock<Document> = LazyLock::new(|| read("openapi.json"));
static SOCKET: LazyLock<Document> = LazyLock::new(|| read("asyncapi.json"));
static WAIVED: AtomicBool = AtomicBool::new(false);

/// Turns the checks off in this process, for a run that measures speed.
pub fn waive() {
    WAIVED.store(true, Ordering::Relaxed);
}

pub(crate) fn enforce(check: impl FnOnce() -> Verdict) {
    if !WAIVED.load(Ordering::Relaxed)
        && let Err(fault) = check()
    {
        panic!("the server departs from client-protocol/schemas: {fault}");
    }
}

pub fn check_message(message: &Value) -> Verdict {
    let kind = message["type"].as_str().unwrap_or_default();
    let listed = json!({"$ref": format!("#/channels/socket/messages/{kind}")});
    if !lists(&SOCKET.root["operations"]["toClient"]["messages"], &listed) {
        return Err(format!("the message `{kind}` is undocumented"));
    }
    let payload = &SOCKET.root["components"]["messages"][kind]["payload"];
    SOCKET.check(payload, message).map_err(|fault| format!("{kind}{fault}"))
}

pub fn check_webhook(body: &Value) -> Verdict {
    HTTP.check(&HTTP.root["components"]["schemas"]["Webhook"], body)
}

pub fn check_reply(method: &Method, path: &str, reply: &Reply) -> Verdict {
    let status = reply.status;
    let route = route(path);
    let checked = match route.map(|it| &it[method.as_str().to_lowercase()]) {
        // CORS answers these before any route does.
        _ if method == Method::OPTIONS => Ok(()),
        // The web client's pages and files.
        None if !path.starts_with("/v1/") => Ok(()),
        None => check_stray(reply, "not_found"),
        Some(Value::Null) => check_stray(reply, "method_not_allowed"),
        Some(operation) => check_response(&operation["responses"][status.to_string()], reply),
    };
    checked.map_err(|fault| format!("{method} {path} {status}{fault}"))
}

fn route(path: &str) -> Option<&'static Value> {
    let fits = |pattern: &str| {
        let mut pairs = pattern.split('/').zip(path.split('/'));
        pattern.split('/').count() == path.split('/').count()
            && pairs.all(|(want, got)| want == got || (want.starts_with('{') && !got.is_empty()))
    };
    HTTP.root["paths"]
        .as_object()?
        .iter()
        .find_map(|(pattern, route)| fits(pattern).then_some(route))
}

fn check_response(response: &Value, reply: &Reply) -> Verdict {
    let response = HTTP.resolve(response);
    if response.is_null() {
        return Err(format!(" is undocumented: {}", reply.text));
    }
    // A late head is answered before any route sees it, so with no problem document.
    if reply.status == 408 && reply.text.is_empty() {
        return Ok(());
    }
    if response.get("x-codes").is_some_and(|codes| !lists(codes, &reply.body["code"])) {
        return Err(format!(" has an undocumented code: {}", reply.text));
    }
    for (name, header) in response["headers"].as_object().into_iter().flatten() {
        let value = serde_json::from_str(reply.header(name)).unwrap_or_default();
        HTTP.check(&header["schema"], &value).map_err(|fault| format!(" {name}{fault}"))?;
    }
    let Some(content) = response.get("content") else { return Ok(()) };
    let media_type = reply.header("content-type").split(';').next().unwrap_or_default();
    match content.get(media_type) {
        Some(content) if media_type.ends_with("json") => {
            HTTP.check(&content["schema"], &reply.body)
        }
        Some(_) => Ok(()),
        None => Err(format!(" has the undocumented media type `{media_type}`")),
    }
}

fn check_stray(reply: &Reply, code: &str) -> Verdict {
    if reply.body["code"] != code {
        return Err(format!(" is undocumented, and not `{code}`"));
    }
    HTTP.check(&HTTP.root["components"]["schemas"]["Problem"], &reply.body)
}

fn lists(array: &Value, item: &Value) -> bool {
    array.as_array().is_some_and(|items| items.contains(item))
}

fn read(name: &str) -> Document {
    let bytes = std::fs::read(format!("{FOLDER}/{name}")).expect("cannot read the schemas");
    Document::new(serde_json::from_slice(&bytes).expect("a schema is not JSON"))
}
