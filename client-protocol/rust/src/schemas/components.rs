//! Turns what schemars derives into the plain shapes that code generators read: flat objects,
//! string enums, and unions of named objects.

use schemars::{JsonSchema, SchemaGenerator, generate::SchemaSettings};
use serde_json::{Map, Value, json};

use super::{entries, list, ranges};

const PREFIX: &str = "#/components/schemas/";
/// The variant that stands, in Rust, for whatever a newer server sends.
const UNKNOWN: &str = "unknown";

pub type Components = Map<String, Value>;

/// Gathers the types that one document names.
pub struct Types(SchemaGenerator);

impl Types {
    pub(super) fn new() -> Self {
        let settings = SchemaSettings::draft2020_12()
            .with(|it| it.definitions_path = "/components/schemas".into());
        Self(settings.into_generator())
    }

    pub fn add<T: JsonSchema>(&mut self) -> Value {
        self.0.subschema_for::<T>().to_value()
    }

    pub(super) fn finish(mut self) -> Components {
        let derived = self.0.take_definitions(false);
        let mut components = Components::new();
        for (name, mut schema) in derived.clone() {
            collapse_enum(&mut schema);
            let mut named = split_union(&name, &mut schema, &derived);
            merge_alternatives(&mut schema);
            named.push((name, schema));
            for (name, schema) in named {
                assert!(!components.contains_key(&name), "two schemas are named {name}");
                components.insert(name, schema);
            }
        }
        let plain = components.clone();
        for (name, schema) in &mut components {
            tidy_object(name, schema, &plain);
        }
        components.sort_keys();
        components
    }
}

pub fn reference(name: &str) -> Value {
    json!({"$ref": format!("{PREFIX}{name}")})
}

pub fn referred_name(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.strip_prefix(PREFIX)
}

/// The components that `root` leads to.
pub fn reachable(root: &Value, all: &Components) -> Components {
    let (mut found, mut pending) = (Components::new(), vec![root]);
    while let Some(value) = pending.pop() {
        if let Some(name) = referred_name(value)
            && found.insert(name.to_owned(), all[name].clone()).is_none()
        {
            pending.push(&all[name]);
        }
        pending.extend(list(value).iter().chain(entries(value).map(|(_, inner)| inner)));
    }
    found.sort_keys();
    found
}

/// An enum with a documented variant is derived as a `oneOf`.
fn collapse_enum(schema: &mut Value) {
    let parts = schema.get("oneOf").map_or(std::slice::from_ref(&*schema), list);
    if !parts.iter().all(|part| part["type"] == "string") {
        return;
    }
    let mut values = Vec::<Value>::new();
    let mut lines: Vec<_> = schema["description"].as_str().map(String::from).into_iter().collect();
    for part in parts {
        values.extend(list(&part["enum"]).iter().chain(part.get("const")).cloned());
        if let (Some(value), Some(text)) = (part["const"].as_str(), part["description"].as_str())
            && value != UNKNOWN
        {
            lines.push(format!("- `{value}`: {text}"));
        }
    }
    values.retain(|value| value != UNKNOWN);
    *schema = json!({"type": "string", "enum": values});
    if !lines.is_empty() {
        schema["description"] = lines.join("\n").into();
    }
}

/// The keys of a flattened, untagged enum become optional keys of the object around it.
fn merge_alternatives(schema: &mut Value) {
    if schema.get("properties").is_some() {
        for alternative in list(&remove(schema, "anyOf")) {
            for (key, property) in entries(&alternative["properties"]) {
                schema["properties"][key] = property.clone();
            }
        }
    }
}

/// Gives each variant of a union that is tagged by `type` a name and all of its keys.
fn split_union(name: &str, union: &mut Value, derived: &Components) -> Vec<(String, Value)> {
    let suffix = match name {
        "ClientMessage" | "ServerMessage" => "Message",
        "Notified" => "Notice",
        other => other,
    };
    let mut named = Vec::new();
    for variant in variants(union, derived) {
        let tag = &variant["properties"]["type"];
        let kind = tag["const"].as_str().expect("a union is tagged by `type`");
        let inner = referred_name(variant).map_or(&Value::Null, |it| &derived[it]);
        let mut object = json!({"type": "object", "properties": {"type": tag}});
        let mut required = vec![json!("type")];
        for part in [&*union, inner, variant] {
            for (key, property) in entries(&part["properties"]) {
                object["properties"][key] = property.clone();
            }
            required.extend(list(&part["required"]).iter().filter(|key| *key != "type").cloned());
        }
        object["required"] = required.into();
        for keyword in ["description", "additionalProperties"] {
            if let Some(value) = variant.get(keyword).or(inner.get(keyword)) {
                object[keyword] = value.clone();
            }
        }
        if kind != UNKNOWN {
            named.push((pascal_case(kind) + suffix, object));
        }
    }
    if !named.is_empty() {
        let description = remove(union, "description");
        let variants: Vec<_> = named.iter().map(|(name, _)| reference(name)).collect();
        *union = json!({"description": description, "oneOf": variants});
    }
    named
}

/// Also those of the unions that an untagged one holds.
fn variants<'a>(union: &'a Value, derived: &'a Components) -> Vec<&'a Value> {
    let union = referred_name(union).map_or(union, |name| &derived[name]);
    let nested = list(&union["anyOf"]).iter().flat_map(|it| variants(it, derived));
    list(&union["oneOf"]).iter().chain(nested).collect()
}

fn tidy_object(name: &str, object: &mut Value, components: &Components) {
    if object["type"] != "object" {
        return;
    }
    let is_request = object["additionalProperties"] == false;
    if object.get("properties").is_none() {
        object["properties"] = json!({});
    }
    for (key, property) in object["properties"].as_object_mut().into_iter().flatten() {
        drop_null(property);
        ranges::narrow(name, key, is_request, property);
        let value = if property["type"] == "array" { &mut property["items"] } else { property };
        if !is_request && referred_name(value).is_some_and(|it| components[it]["enum"].is_array()) {
            let known = remove(value, "$ref");
            value["anyOf"] = json!([{"$ref": known}, {"type": "string"}]);
        }
    }
}

/// An optional key is absent, and never null.
fn drop_null(property: &mut Value) {
    if let Some(kind) = list(&property["type"]).iter().find(|kind| *kind != "null").cloned() {
        property["type"] = kind;
    }
    if property["anyOf"][1]["type"] == "null" {
        for (keyword, value) in entries(&remove(property, "anyOf")[0]) {
            property[keyword] = value.clone();
        }
    }
    if property["default"].is_null() {
        remove(property, "default");
    }
}

pub fn remove(schema: &mut Value, keyword: &str) -> Value {
    schema.as_object_mut().and_then(|it| it.shift_remove(keyword)).unwrap_or_default()
}

fn pascal_case(snake_case: &str) -> String {
    snake_case.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}
