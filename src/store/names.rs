//! A wire enum is stored under its name on the wire.

use ninefold_engine::Twist;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::rules::BrokenLog;

/// What a `twist` column holds in place of a twist's code.
pub(super) const CLASSIC: &str = "classic";

pub(super) fn twist_name(twist: Option<Twist>) -> String {
    twist.map_or_else(|| CLASSIC.to_owned(), Twist::code)
}

pub(super) fn twist_named(name: &str) -> Result<Option<Twist>, BrokenLog> {
    (name != CLASSIC).then(|| named(name)).transpose()
}

pub(super) fn name(variant: impl Serialize) -> String {
    match serde_json::to_value(variant) {
        Ok(Value::String(name)) => name,
        _ => unreachable!("only enums without fields are stored by name"),
    }
}

pub(super) fn named<T: DeserializeOwned>(name: &str) -> Result<T, BrokenLog> {
    serde_json::from_value(name.into()).map_err(|_| BrokenLog("a stored name is unknown"))
}
