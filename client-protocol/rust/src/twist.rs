/// A game's kinds of variant rule.
#[wire(Debug, PartialEq, Eq)]
pub struct Twist {
    /// The kinds, joined by `+`. It never changes.
    pub code: String,
    /// For people, such as `Diagonal and Thermo`.
    pub name: String,
    pub kinds: Vec<TwistKind>,
}

/// `true` for the day's twist, or a `code` from `GET /v1/twists`.
#[wire(Debug, PartialEq, Eq)]
#[serde(untagged, expecting = "expected true, false or a twist's code")]
pub enum TwistChoice {
    OfTheDay(bool),
    Code(String),
}

/// The reply to `GET /v1/twists`.
#[wire(Debug)]
pub struct Twists {
    /// Each kind alone, and then the pairs.
    pub items: Vec<OfferedTwist>,
}

#[wire(Debug)]
pub struct OfferedTwist {
    #[serde(flatten)]
    pub twist: Twist,
    /// What each of `kinds` means.
    pub sentences: Vec<String>,
    /// Those of a sample puzzle, to draw.
    pub rules: Vec<Rule>,
}

#[open_enum]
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
    Disjoint,
    Extra,
    Nonconsecutive,
    Whisper,
    Renban,
    Arrow,
    Xv,
}

/// One rule of a twist game, as the puzzle file states it.
#[wire(Debug, PartialEq, Eq)]
pub struct Rule {
    /// `box_grid`, `grid`, `box`, `region`, `cage`, `line`, `arrow`, `edge`, `neighbours` or `cell`.
    #[serde(rename = "type")]
    pub family: String,
    /// `diagonal`, `window`, `thermo`, `kropki`, `antiknight`, `antiking`, `odd` or `even`. A pasted
    /// puzzle may also have `disjoint`, `extra`, `nonconsecutive`, `whisper`, `renban` or `xv`.
    pub kind: Option<String>,
    /// Of a `box_grid`: a box's height and width.
    #[serde(rename = "box")]
    pub box_size: Option<Vec<u8>>,
    /// Of a `box_grid`: the boxes down and across.
    pub count: Option<Vec<u8>>,
    /// Of a `cage`.
    pub sum: Option<u8>,
    /// Of a `kropki` dot: `white` or `black`.
    pub color: Option<String>,
    /// By name, as in the puzzle file: `r1c1` is cell 0. A thermometer starts at its bulb.
    pub cells: Option<Vec<String>>,
    /// Of an `xv` mark: `X` or `V`.
    pub letter: Option<String>,
    /// Of a `whisper`: the least difference between neighbours.
    pub value: Option<u8>,
    /// Of a line that is a loop.
    pub closed: Option<bool>,
    /// Of an `arrow`: the one or two cells of its number.
    pub bulb: Option<Vec<String>>,
    /// Of an `arrow`: each adds up to the number.
    pub lines: Option<Vec<Vec<String>>>,
}
