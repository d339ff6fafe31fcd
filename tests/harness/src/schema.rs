//! Checks JSON against the protocol's schemas, more strictly than a client would: a key or an enum
//! value that they leave room for, but do not list, is a fault. So is a keyword unknown here.

use std::{cell::RefCell, collections::HashMap};

use regex_lite::Regex;
use serde_json::Value;

const UUID: &str = "^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$";
const DATE: &str = "^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])$";

pub type Verdict = Result<(), String>;

/// An OpenAPI or AsyncAPI document.
pub struct Document(pub Value);

impl Document {
    pub fn resolve<'a>(&'a self, value: &'a Value) -> &'a Value {
        match value["$ref"].as_str() {
            Some(target) => self.0.pointer(&target[1..]).expect("a reference leads nowhere"),
            None => value,
        }
    }

    /// A fault begins with the path to it, as in `.seats[0].filled is 82`.
    pub fn check(&self, schema: &Value, value: &Value) -> Verdict {
        let keywords = schema.as_object().ok_or(" has no schema")?;
        for (keyword, rule) in keywords {
            let holds = match keyword.as_str() {
                "$ref" => self.check(self.resolve(schema), value).map(|()| true)?,
                "anyOf" => self.check_any(list(rule), value).map(|()| true)?,
                "properties" => self.check_keys(schema, value).map(|()| true)?,
                "items" => self.check_items(rule, value).map(|()| true)?,
                "additionalProperties" | "default" | "description" => true,
                _ => satisfies(keyword, rule, value),
            };
            if !holds {
                return Err(format!(" is {value}, against `{keyword}: {rule}`"));
            }
        }
        Ok(())
    }

    fn check_any(&self, choices: &[Value], value: &Value) -> Verdict {
        // A bare string is the room that an enum leaves for later values.
        let mut listed = choices.iter().filter(|choice| choice["type"] != "string");
        let first = self.check(listed.next().ok_or(" has no schema")?, value);
        first.or_else(|fault| listed.find_map(|it| self.check(it, value).ok()).ok_or(fault))
    }

    fn check_keys(&self, schema: &Value, value: &Value) -> Verdict {
        for (key, inner) in value.as_object().into_iter().flatten() {
            match schema["properties"].get(key).or(schema.get("additionalProperties")) {
                Some(Value::Bool(true)) => {}
                None | Some(Value::Bool(false)) => return Err(format!(".{key} is undocumented")),
                Some(rule) => self.check(rule, inner).map_err(|fault| format!(".{key}{fault}"))?,
            }
        }
        Ok(())
    }

    fn check_items(&self, rule: &Value, value: &Value) -> Verdict {
        list(value).iter().enumerate().try_for_each(|(index, item)| {
            self.check(rule, item).map_err(|fault| format!("[{index}]{fault}"))
        })
    }
}

fn satisfies(keyword: &str, rule: &Value, value: &Value) -> bool {
    match (keyword, rule.as_str().unwrap_or_default()) {
        ("type", "object") => value.is_object(),
        ("type", "array") => value.is_array(),
        ("type", "string") => value.is_string(),
        ("type", "boolean") => value.is_boolean(),
        ("type", "number") | ("format", "double") => value.is_number(),
        ("type", "integer") | ("format", "int64") => value.is_i64(),
        ("format", "int32") => value.as_i64().is_some_and(|it| i32::try_from(it).is_ok()),
        ("format", "uuid") => matches(UUID, value),
        ("format", "date") => matches(DATE, value),
        ("pattern", pattern) => matches(pattern, value),
        ("const", _) => value == rule,
        ("enum", _) => list(rule).contains(value),
        ("required", _) => list(rule).iter().flat_map(Value::as_str).all(|it| !value[it].is_null()),
        ("minimum", _) => value.as_f64() >= rule.as_f64(),
        ("maximum", _) => value.as_f64() <= rule.as_f64(),
        ("minLength", _) => value.as_str().map(|it| it.chars().count() as u64) >= rule.as_u64(),
        ("maxItems", _) => Some(list(value).len() as u64) <= rule.as_u64(),
        _ => panic!("the harness cannot check `{keyword}: {rule}` yet"),
    }
}

fn matches(pattern: &str, value: &Value) -> bool {
    thread_local!(static COMPILED: RefCell<HashMap<String, Regex>> = RefCell::default());
    COMPILED.with_borrow_mut(|compiled| {
        let compile = || Regex::new(pattern).expect("a pattern is wrong");
        let regex = compiled.entry(pattern.to_owned()).or_insert_with(compile);
        value.as_str().is_some_and(|text| regex.is_match(text))
    })
}

/// Empty for anything but an array.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
