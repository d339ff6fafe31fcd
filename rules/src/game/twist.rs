//! A game's twist, and how it looks on the wire.

use ninefold_engine::{Rules, Twist};
use ninefold_protocol as wire;
use serde::{Deserialize, Serialize};

/// A twist as one puzzle has it, with each cage, line and dot in its place.
#[derive(Clone, Serialize, Deserialize)]
pub struct Variant {
    pub twist: Twist,
    pub rules: Rules,
}

impl Variant {
    pub fn rules_of(variant: Option<&Self>) -> Rules {
        variant.map_or_else(Rules::classic, |it| it.rules.clone())
    }
}

pub fn twist_to_wire(twist: Twist) -> wire::Twist {
    let code = twist.code();
    let kinds = serde_json::from_value(code.split('+').collect());
    wire::Twist { kinds: kinds.expect("the wire has each kind's code"), code, name: twist.name() }
}

pub fn rules_to_wire(rules: &Rules) -> Vec<wire::Rule> {
    serde_json::from_value(rules.to_json()).expect("the wire has the puzzle file's form")
}

#[cfg(test)]
mod tests {
    use ninefold_engine::{Tier, generate_twist};

    use super::*;

    #[test]
    fn the_wire_loses_nothing_of_any_twist() {
        for twist in Twist::pool() {
            let kinds = serde_json::json!(twist_to_wire(twist).kinds);
            assert_eq!(kinds, serde_json::json!(Vec::from_iter(twist.code().split('+'))));
            let rules = generate_twist(twist, Tier::Novice, 1).unwrap().rules;
            assert_eq!(serde_json::json!(rules_to_wire(&rules)), rules.to_json());
        }
    }
}
