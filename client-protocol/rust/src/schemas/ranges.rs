//! The range and format of each key. A name means the same in every type, so they go by name.

use serde_json::{Value, json};

use super::{components::remove, entries};

pub fn narrow(owner: &str, key: &str, is_request: bool, property: &mut Value) {
    let is_list = property["type"] == "array";
    let value = if is_list { &mut property["items"] } else { &mut *property };
    let keywords = match value["type"].as_str() {
        Some("integer") => {
            // OpenAPI has no unsigned or narrow formats.
            let is_wide = value["format"].as_str().is_some_and(|it| it.ends_with("64"));
            value["format"] = json!(if is_wide { "int64" } else { "int32" });
            remove(value, "maximum");
            integer(owner, key, is_request)
        }
        Some("number") if matches!(key, "score" | "expected_score") => {
            json!({"minimum": 0, "maximum": 1})
        }
        Some("string") => string(key),
        _ => Value::Null,
    };
    for (keyword, bound) in entries(&keywords) {
        value[keyword] = bound.clone();
    }
    if key == "head_starts" {
        property["maxItems"] = json!(8);
    }
    if key.ends_with("_at") {
        let said = property["description"].as_str().unwrap_or_default();
        property["description"] = format!("{said} Unix milliseconds.").trim_start().into();
    }
}

fn integer(owner: &str, key: &str, is_request: bool) -> Value {
    let within =
        |least: i32, most: i32| json!({"format": "int32", "minimum": least, "maximum": most});
    match key {
        _ if owner == "Ranks" => json!({"minimum": 1}),
        "rank" | "old_rank" | "new_rank" => json!({"minimum": 1}),
        "n" if is_request => within(1, i32::MAX),
        "cell" | "cells" | "wrong_cells" | "fixed_cells" | "filled_cells" | "causes" => {
            within(0, 80)
        }
        "digit" | "digits" | "right_digit" | "notes" | "corners" | "colours" => within(1, 9),
        "filled" => within(0, 81),
        "seat" | "free_seats" => within(0, 7),
        "seat_count" | "place" | "bot_strength" => within(1, 8),
        "head_starts" => within(0, 30),
        "skill" | "percentile" => within(0, 100),
        "status" => within(400, 599),
        "limit" => json!({"minimum": 1, "maximum": 100, "default": 50}),
        "days" => json!({"minimum": 1, "maximum": 366, "default": 30}),
        "utc_hour" => within(0, 23),
        "duration_ms" if is_request => json!({"minimum": 60_000, "maximum": 21_600_000}),
        "time_limit_ms" => json!({"minimum": 1_000, "maximum": 86_400_000}),
        _ if key.ends_with("_ms") => json!({"minimum": 0}),
        _ => Value::Null,
    }
}

fn string(key: &str) -> Value {
    match key {
        "board" | "givens" => json!({"pattern": "^[1-9.]{81}$"}),
        "solution" => json!({"pattern": "^[1-9]{81}$"}),
        "date" | "first_date" | "last_date" | "catch_up_date" | "twist_catch_up_date" => {
            json!({"format": "date"})
        }
        "month" => json!({"pattern": "^[0-9]{4}-(0[1-9]|1[0-2])$"}),
        "name" => json!({"minLength": 1}),
        _ => Value::Null,
    }
}
