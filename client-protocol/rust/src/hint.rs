#[open_enum]
pub enum HintKind {
    /// Which technique, and where.
    Nudge,
    /// The whole reasoning, up to the next digit.
    Explain,
    /// Which cells are wrong.
    Check,
    /// Places the next digit.
    Reveal,
}

#[wire(Debug, PartialEq, Eq)]
pub struct Hint {
    /// What was answered and charged, which never costs more than what was asked for.
    pub kind: HintKind,
    /// 0 for a hint that was paid for on the same board before, which does not count as another.
    pub cost_ms: i64,
    /// There is no next step to give, since some digit is wrong. The hint does not say which.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_mistake: bool,
    /// Plain sentences for the player.
    pub message: String,
    /// Where to look; for a `check`, the wrong cells.
    pub cells: Vec<u8>,
    /// The code of the technique, such as `hidden_single`. Absent for a `check`.
    pub technique: Option<String>,
    /// For `explain`: the steps in order. The last one places a digit.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<HintStep>,
}

#[wire(Debug, PartialEq, Eq)]
pub struct HintStep {
    pub technique: String,
    /// The technique's name as people write it.
    pub name: String,
    /// The cells of the pattern.
    pub cells: Vec<u8>,
    pub placement: Option<Candidate>,
    pub eliminations: Vec<Candidate>,
    /// The technique in one plain sentence, to show before `explanation`. Absent as `marks` is.
    pub summary: Option<String>,
    pub explanation: String,
    /// Absent only in a hint that was given before steps were drawn.
    pub marks: Option<Marks>,
}

/// The picture of a step. It has all that the explanation names.
#[wire(Debug, PartialEq, Eq)]
pub struct Marks {
    pub houses: Vec<MarkedHouse>,
    /// All that need drawing, whatever the player has noted. A coloured one that is removed comes twice.
    pub candidates: Vec<MarkedCandidate>,
    /// In the order of the explanation.
    pub links: Vec<MarkedLink>,
    /// Filled cells whose digits rule out the alternatives.
    pub causes: Vec<u8>,
}

#[wire(Debug, PartialEq, Eq)]
pub struct MarkedHouse {
    /// As the explanation has it, such as `row 3`, `the cage at r1c1` or, for a set, `A`.
    pub name: String,
    pub role: HouseRole,
    pub cells: Vec<u8>,
}

#[open_enum]
pub enum HouseRole {
    /// Where the argument looks.
    Base,
    /// Where it removes candidates.
    Cover,
    /// A cage, a line or a dot.
    Clue,
    /// An almost locked set.
    Set,
}

#[wire(Copy, Debug, PartialEq, Eq)]
pub struct MarkedCandidate {
    pub cell: u8,
    pub digit: u8,
    pub role: CandidateRole,
}

#[open_enum]
pub enum CandidateRole {
    Pattern,
    /// What keeps a pattern from being exact.
    Fin,
    Blue,
    Green,
    Red,
    Yellow,
    Removed,
    Placed,
    /// It is shown only so that the argument can be checked.
    Other,
}

#[wire(Debug, PartialEq, Eq)]
pub struct MarkedLink {
    pub from: LinkEnd,
    pub to: LinkEnd,
    /// At least one end is true. Of a weak link's ends, at most one is.
    pub strong: bool,
}

/// That one of `cells` holds `digit`.
#[wire(Debug, PartialEq, Eq)]
pub struct LinkEnd {
    pub cells: Vec<u8>,
    pub digit: u8,
}

#[wire(Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub cell: u8,
    pub digit: u8,
}
