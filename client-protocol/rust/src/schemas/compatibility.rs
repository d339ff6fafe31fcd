//! Finds what a client that was written against an older document could no longer do.

use serde_json::{Value, json};

use super::{entries, list};

const LOWER_BOUNDS: [&str; 4] = ["minimum", "minLength", "minItems", "minProperties"];
const UPPER_BOUNDS: [&str; 4] = ["maximum", "maxLength", "maxItems", "maxProperties"];

#[derive(Clone, Copy, PartialEq)]
enum Sender {
    Client,
    Server,
}

struct Comparison<'a> {
    old: &'a Value,
    new: &'a Value,
    breaks: Vec<String>,
}

/// Takes two OpenAPI documents, or two AsyncAPI documents.
pub fn breaks(old: &Value, new: &Value) -> Vec<String> {
    let mut comparison = Comparison { old, new, breaks: Vec::new() };
    for (section, sender) in [("paths", Sender::Client), ("webhooks", Sender::Server)] {
        for (path, methods) in entries(&old[section]) {
            for (method, operation) in entries(methods) {
                let at = format!("{} {path}", method.to_uppercase());
                comparison.operation(&at, sender, operation, &new[section][path][method]);
            }
        }
    }
    for (id, operation) in entries(&old["operations"]) {
        comparison.messages(operation, &new["operations"][id]);
    }
    comparison.breaks
}

impl Comparison<'_> {
    fn forbid(&mut self, broken: bool, at: &str, what: &str) -> bool {
        if broken {
            self.breaks.push(format!("{at}: {what}"));
        }
        broken
    }

    fn operation(&mut self, at: &str, sender: Sender, old: &Value, new: &Value) {
        if self.forbid(new.is_null(), at, "removed") {
            return;
        }
        self.forbid(is_public(old) && !is_public(new), at, "now needs a sign-in");
        self.schema(at, sender, &parameters(old), &parameters(new));
        self.content(at, sender, &old["requestBody"], &new["requestBody"]);
        let needs_body = |operation: &Value| operation["requestBody"]["required"] == true;
        self.forbid(needs_body(new) && !needs_body(old), at, "now needs a body");
        for (status, response) in entries(&old["responses"]) {
            let (at, successor) = (format!("{at} {status}"), &new["responses"][status]);
            // A refusal that no longer happens breaks nobody.
            if !successor.is_null() || status.as_str() < "400" {
                let (old, new) = (resolve(self.old, response), resolve(self.new, successor));
                self.content(&at, Sender::Server, old, new);
            }
        }
    }

    fn content(&mut self, at: &str, sender: Sender, old: &Value, new: &Value) {
        for (media_type, content) in entries(&old["content"]) {
            self.schema(at, sender, &content["schema"], &new["content"][media_type]["schema"]);
        }
    }

    fn messages(&mut self, old: &Value, new: &Value) {
        let sender = if old["action"] == "receive" { Sender::Client } else { Sender::Server };
        for message in list(&old["messages"]) {
            let message = resolve(self.old, message);
            let mut successors = list(&new["messages"]).iter().map(|it| resolve(self.new, it));
            let successor = successors.find(|it| it["name"] == message["name"]);
            let payload = successor.map_or(&Value::Null, |it| &it["payload"]);
            let at = message["name"].as_str().unwrap_or_default();
            self.schema(at, sender, &message["payload"], payload);
        }
    }

    fn schema(&mut self, at: &str, sender: Sender, old: &Value, new: &Value) {
        let (old, new) = (resolve(self.old, old), resolve(self.new, new));
        if self.forbid(new.is_null(), at, "removed") {
            return;
        }
        // A request's key may come to take other types beside its own.
        let widened = list(&new["anyOf"])
            .iter()
            .find(|it| !old["type"].is_null() && it["type"] == old["type"]);
        let new = widened.filter(|_| sender == Sender::Client).unwrap_or(new);
        let changed = ["type", "format", "const"].iter().any(|&it| old[it] != new[it]);
        if self.forbid(changed, at, "changed its type") {
            return;
        }
        for (key, property) in entries(&old["properties"]) {
            self.schema(&format!("{at}.{key}"), sender, property, &new["properties"][key]);
        }
        if let Some(items) = old.get("items") {
            self.schema(&format!("{at}[]"), sender, items, &new["items"]);
        }
        for keyword in ["anyOf", "oneOf"] {
            for (index, variant) in list(&old[keyword]).iter().enumerate() {
                let variants = list(&new[keyword]);
                let successor = variants.iter().find(|it| *it == variant).or(variants.get(index));
                self.schema(at, sender, variant, successor.unwrap_or(&Value::Null));
            }
        }
        match sender {
            Sender::Client => self.request(at, old, new),
            Sender::Server => {
                for key in missing(&old["required"], &new["required"]) {
                    let is_kept = new["properties"].get(key).is_some();
                    self.forbid(is_kept, &format!("{at}.{key}"), "may now be absent");
                }
            }
        }
    }

    fn request(&mut self, at: &str, old: &Value, new: &Value) {
        for key in missing(&new["required"], &old["required"]) {
            self.forbid(true, &format!("{at}.{key}"), "is now required");
        }
        for value in missing(&old["enum"], &new["enum"]) {
            self.forbid(new["enum"].is_array(), at, &format!("no longer takes `{value}`"));
        }
        let bound = |schema: &Value, keyword: &str, none| schema[keyword].as_f64().unwrap_or(none);
        let narrowed = LOWER_BOUNDS
            .iter()
            .any(|it| bound(new, it, f64::MIN) > bound(old, it, f64::MIN))
            || UPPER_BOUNDS.iter().any(|it| bound(new, it, f64::MAX) < bound(old, it, f64::MAX))
            || new.get("pattern").is_some_and(|it| *it != old["pattern"])
            || (new["enum"].is_array() && old["enum"].is_null());
        self.forbid(narrowed, at, "takes fewer values");
        let moved = old.get("default").is_some_and(|it| *it != new["default"]);
        self.forbid(moved, at, "changed its default");
    }
}

fn resolve<'a>(document: &'a Value, value: &'a Value) -> &'a Value {
    match value["$ref"].as_str() {
        Some(target) => resolve(document, document.pointer(&target[1..]).unwrap_or(&Value::Null)),
        None => value,
    }
}

/// The strings of one list that another lacks.
fn missing<'a>(of: &'a Value, from: &'a Value) -> impl Iterator<Item = &'a str> {
    list(of).iter().filter(move |it| !list(from).contains(it)).filter_map(Value::as_str)
}

fn is_public(operation: &Value) -> bool {
    let ways = list(&operation["security"]);
    ways.is_empty() || ways.contains(&json!({}))
}

/// As the schema of one object.
fn parameters(operation: &Value) -> Value {
    let (mut properties, mut required) = (json!({}), Vec::<&str>::new());
    for parameter in list(&operation["parameters"]) {
        let name = parameter["name"].as_str().unwrap_or_default();
        properties[name] = parameter["schema"].clone();
        required.extend((parameter["required"] == true).then_some(name));
    }
    json!({"properties": properties, "required": required})
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::schemas::components::remove;

    fn documents() -> [Value; 2] {
        [
            include_str!("../../../schemas/v1/openapi.json"),
            include_str!("../../../schemas/v1/asyncapi.json"),
        ]
        .map(|it| serde_json::from_str(it).unwrap())
    }

    /// Each sets what a pointer names in a real document, or with null removes it.
    fn verdicts(document: &Value, cases: &[(&str, Value, &str)]) {
        for (pointer, value, expected) in cases {
            let pointer = pointer.replacen('#', "/components/schemas/", 1);
            let (parent, key) = pointer.rsplit_once('/').unwrap();
            let mut changed = document.clone();
            let parent = changed.pointer_mut(parent).unwrap();
            match value {
                Value::Null => assert!(!remove(parent, key).is_null(), "{pointer}"),
                value => parent[key] = value.clone(),
            }
            let found = breaks(document, &changed);
            let is_right = match *expected {
                "" => found.is_empty(),
                expected => found.iter().any(|it| it == expected),
            };
            assert!(is_right, "{pointer}: expected {expected:?}, found {found:?}");
        }
    }

    #[test]
    #[rustfmt::skip]
    fn each_kind_of_break_is_named() {
        let [http, socket] = documents();
        verdicts(&http, &[
            ("/paths/~1v1~1queue/get", Value::Null, "GET /v1/queue: removed"),
            ("/paths/~1v1~1me/get/responses/200", Value::Null, "GET /v1/me 200: removed"),
            ("/paths/~1v1~1daily/get/security", json!([{"bearer": []}]), "GET /v1/daily: now needs a sign-in"),
            ("/paths/~1v1~1daily/get/parameters", json!([]), "GET /v1/daily.date: removed"),
            ("/paths/~1v1~1daily/get/parameters/0/required", json!(true), "GET /v1/daily.date: is now required"),
            ("/paths/~1v1~1me/get/requestBody", json!({"required": true}), "GET /v1/me: now needs a body"),
            ("#Seat/properties/ready", Value::Null, "GET /v1/me 200.active_games[].seats[].ready: removed"),
            ("#Problem/properties/detail", Value::Null, "GET /v1/me 401.detail: removed"),
            ("#Me/required", json!(["id"]), "GET /v1/me 200.name: may now be absent"),
            ("#Me/properties/skill/type", json!("number"), "GET /v1/me 200.skill: changed its type"),
            ("#Me/properties/streak/format", json!("int64"), "GET /v1/me 200.streak: changed its type"),
            ("#Tier/enum", json!(["novice"]), "POST /v1/queue.tier: no longer takes `expert`"),
            ("#NewGame/properties/rated", json!({"anyOf": [{"type": "number"}, {"type": "string"}]}), "POST /v1/games.rated: changed its type"),
            ("#NewGame/properties/rated", Value::Null, "POST /v1/games.rated: removed"),
            ("#NewGame/required", json!(["mode", "tier"]), "POST /v1/games.tier: is now required"),
            ("#NewGame/properties/seat_count/maximum", json!(4), "POST /v1/games.seat_count: takes fewer values"),
            ("#NameChange/properties/name/minLength", json!(3), "POST /v1/me/name.name: takes fewer values"),
            ("#NameChange/properties/name/pattern", json!("^a"), "POST /v1/me/name.name: takes fewer values"),
            ("#GuestRequest/properties/cookie/default", json!(true), "POST /v1/auth/guest.cookie: changed its default"),
        ]);
        verdicts(&socket, &[
            ("/operations/fromClient/messages", json!([]), "undo: removed"),
            ("/components/messages/pong", Value::Null, "pong: removed"),
            ("#AckMessage/properties/changes", Value::Null, "ack.changes: removed"),
            ("#Emote/enum", json!(["hello"]), "emote.emote: no longer takes `wow`"),
            ("#NoteMessage/properties/digits/items/minimum", json!(2), "note.digits[]: takes fewer values"),
        ]);
    }

    #[test]
    #[rustfmt::skip]
    fn growth_breaks_nobody() {
        let [http, socket] = documents();
        verdicts(&http, &[
            ("/paths/~1v1~1me/post", json!({"responses": {}}), ""),
            ("/paths/~1v1~1me/get/security", json!([]), ""),
            ("/paths/~1v1~1me/get/responses/429", Value::Null, ""),
            ("#Me/properties/motto", json!({"type": "string"}), ""),
            ("#NewGame/properties/variant", json!({"type": "string"}), ""),
            ("#NewGame/required", json!([]), ""),
            ("#NewGame/properties/rated", json!({"anyOf": [{"type": "boolean"}, {"type": "string"}]}), ""),
            ("#NewGame/properties/seat_count/maximum", json!(16), ""),
            ("#Theme/enum", json!(["system", "light", "dark", "sepia"]), ""),
            ("#Badge/enum", json!(["gold", "platinum"]), ""),
        ]);
        verdicts(&socket, &[("#PlaceMessage/properties/pencil", json!({"type": "boolean"}), "")]);
    }
}
