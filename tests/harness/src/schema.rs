//! Checks JSON against the protocol's schemas, more strictly than a client would: a key or an enum
//! value that they leave room for, but do not list, is a fault.

use std::{collections::HashMap, sync::Mutex};

use jsonschema::Validator;
use serde_json::{Number, Value, json};
use uuid::Uuid;

pub type Verdict = Result<(), String>;

/// An OpenAPI or AsyncAPI document.
pub struct Document {
    pub root: Value,
    /// By the text of their schema. Each is built when it is first needed.
    validators: Mutex<HashMap<String, Validator>>,
}

impl Document {
    pub fn new(mut root: Value) -> Self {
        forbid_unlisted(&mut root);
        Self { root, validators: Mutex::default() }
    }

    pub fn resolve<'a>(&'a self, value: &'a Value) -> &'a Value {
        match value["$ref"].as_str() {
            Some(target) => self.root.pointer(&target[1..]).expect("a reference leads nowhere"),
            None => value,
        }
    }

    /// A fault begins with the path to it, as in `/seats/0/filled: 82 is greater than…`.
    pub fn check(&self, schema: &Value, value: &Value) -> Verdict {
        let mut validators = self.validators.lock().expect("a schema is wrong");
        let validator = validators.entry(schema.to_string()).or_insert_with(|| self.build(schema));
        validator.validate(value).map_err(|fault| format!("{}: {fault}", fault.instance_path()))
    }

    fn build(&self, schema: &Value) -> Validator {
        let schemas = &self.root["components"]["schemas"];
        let is_int32 = |number: &Number| number.as_i64().is_some_and(|n| i32::try_from(n).is_ok());
        let is_lower_case_uuid =
            |text: &str| text.parse().is_ok_and(|id: Uuid| id.to_string() == text);
        jsonschema::options()
            .should_validate_formats(true)
            .should_ignore_unknown_formats(false)
            .with_format("uuid", is_lower_case_uuid)
            .with_number_format("int32", is_int32)
            .with_number_format("int64", Number::is_i64)
            .with_number_format("double", |_| true)
            .build(&json!({"allOf": [schema], "components": {"schemas": schemas}}))
            .unwrap_or_else(|error| panic!("the schema {schema} is wrong: {error}"))
    }
}

fn forbid_unlisted(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(forbid_unlisted),
        Value::Object(keywords) => {
            if keywords.contains_key("properties") {
                keywords.entry("additionalProperties").or_insert(json!(false));
            }
            // A bare string is the room that an enum leaves for later values.
            if let Some(Value::Array(choices)) = keywords.get_mut("anyOf") {
                choices.retain(|choice| choice["type"] != "string");
            }
            keywords.values_mut().for_each(forbid_unlisted);
        }
        _ => {}
    }
}
