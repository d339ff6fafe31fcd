//! A wire enum is stored under its name on the wire.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::rules::BrokenLog;

pub(super) fn name(variant: impl Serialize) -> String {
    match serde_json::to_value(variant) {
        Ok(Value::String(name)) => name,
        _ => unreachable!("only enums without fields are stored by name"),
    }
}

pub(super) fn named<T: DeserializeOwned>(name: &str) -> Result<T, BrokenLog> {
    serde_json::from_value(name.into()).map_err(|_| BrokenLog("a stored name is unknown"))
}
