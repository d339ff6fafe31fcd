//! A wire enum is stored under its name on the wire.

use ninefold_engine::Twist;
use ninefold_rules::{
    CorruptLog,
    game::mode::{self, ModeRules},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

/// What a `twist` column holds in place of a twist's code.
const CLASSIC: &str = "classic";

pub(crate) fn twist_name(twist: Option<Twist>) -> String {
    twist.map_or_else(|| CLASSIC.to_owned(), Twist::code)
}

pub(crate) fn twist_named(name: &str) -> Result<Option<Twist>, CorruptLog> {
    (name != CLASSIC).then(|| named(name)).transpose()
}

pub(crate) fn name(variant: impl Serialize) -> String {
    match serde_json::to_value(variant) {
        Ok(Value::String(name)) => name,
        _ => unreachable!("only enums without fields are stored by name"),
    }
}

pub(crate) fn named<T: DeserializeOwned>(name: &str) -> Result<T, CorruptLog> {
    serde_json::from_value(name.into()).map_err(|_| CorruptLog("a stored name is unknown"))
}

pub(crate) fn mode_names(chosen: impl Fn(&ModeRules) -> bool) -> Vec<String> {
    mode::ALL.into_iter().filter(|&mode| chosen(&ModeRules::of(mode))).map(name).collect()
}
