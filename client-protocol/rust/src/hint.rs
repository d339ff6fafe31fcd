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
    pub explanation: String,
}

#[wire(Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub cell: u8,
    pub digit: u8,
}
