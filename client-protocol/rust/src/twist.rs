use serde::{Deserialize, Serialize};

/// The variant rules that a day draws. A request asks for them with `twist: true`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct Twist {
    /// The kinds, joined by `+`. It never changes.
    pub code: String,
    /// For people, such as `Diagonal and Thermo`.
    pub name: String,
    pub kinds: Vec<TwistKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum TwistKind {
    Diagonal,
    Window,
    Jigsaw,
    AntiKnight,
    AntiKing,
    Killer,
    Thermo,
    Kropki,
    OddEven,
    #[cfg(any(test, feature = "open-enums"))]
    #[serde(other, skip_serializing)]
    Unknown,
}

/// One rule of a twist game, as the puzzle file states it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct Rule {
    /// `box_grid`, `grid`, `box`, `region`, `cage`, `line`, `edge`, `neighbours` or `cell`.
    #[serde(rename = "type")]
    pub family: String,
    /// `diagonal`, `window`, `thermo`, `kropki`, `antiknight`, `antiking`, `odd` or `even`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    /// Of a `box_grid`: a box's height and width.
    #[serde(default, rename = "box", skip_serializing_if = "Option::is_none")]
    pub box_size: Option<Vec<u8>>,
    /// Of a `box_grid`: the boxes down and across.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub count: Option<Vec<u8>>,
    /// Of a `cage`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sum: Option<u8>,
    /// Of a `kropki` dot: `white` or `black`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub color: Option<String>,
    /// By name, as in the puzzle file: `r1c1` is cell 0. A thermometer starts at its bulb.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cells: Option<Vec<String>>,
}
