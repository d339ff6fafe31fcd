//! What each mode means. Other code asks this table, and never tests for a mode by name.

use std::ops::RangeInclusive;

use ninefold_protocol::Mode;

pub const ALL: [Mode; 9] = [
    Mode::Solo,
    Mode::Daily,
    Mode::Practice,
    Mode::Friend,
    Mode::Match,
    Mode::Bot,
    Mode::Coop,
    Mode::Ghost,
    Mode::Claim,
];

/// Stored games are folded by these, so a change to a row needs a new `RULES_VERSION`.
pub struct ModeRules {
    /// The first is the default.
    pub seats: RangeInclusive<u8>,
    pub others: Others,
    pub puzzle: PuzzleSource,
    /// The seats fill one board. Several seats without it are a race.
    pub shared_board: bool,
    /// On that board they are rivals: a right digit takes its cell, and a wrong one is refused.
    pub claims_cells: bool,
    /// It also pauses by itself when its player goes away.
    pub pausable: bool,
    pub time_limit: TimeLimit,
    pub hints_by_default: bool,
    /// Feedback defaults to the player's `errors_highlighted`, and not to silent.
    pub feedback_by_preference: bool,
    pub head_starts: bool,
    pub rates: Rates,
    /// A rematch is by invite even after a match, which has a ready check and a cooldown.
    pub rematch: Option<Mode>,
}

/// How the seats after the first are filled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Others {
    /// The game starts as it is made. Any other waits for its players, and counts down.
    Nobody,
    ByInvite,
    FromQueue,
    Bot,
    /// A recorded solve, which sits as a bot does. Its finish does not end the race.
    Ghost,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PuzzleSource {
    /// From the bank, at the tier that is asked for or else the day's.
    Tier,
    /// From the bank, at the player's level. A new game resigns the last, so that none is skipped.
    Level,
    /// The day's own: one scored attempt, with a fixed dial, until the date closes.
    Day,
    /// A tier, a pasted puzzle, a closed daily, or another game to play on.
    PlayersChoice,
    /// The ghost's own, with its dial: one scored attempt.
    Ghost,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TimeLimit {
    Never,
    OnRequest,
    Always,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rates {
    Nothing,
    Skill,
    /// The duel rating too, if the game is `rated`. Two friends' results go on their record.
    SkillAndDuel,
}

const ALONE: ModeRules = ModeRules {
    seats: 1..=1,
    others: Others::Nobody,
    puzzle: PuzzleSource::Tier,
    shared_board: false,
    claims_cells: false,
    pausable: true,
    time_limit: TimeLimit::Never,
    hints_by_default: true,
    feedback_by_preference: true,
    head_starts: false,
    rates: Rates::Skill,
    rematch: None,
};

const RACE: ModeRules = ModeRules {
    seats: 2..=2,
    others: Others::ByInvite,
    pausable: false,
    time_limit: TimeLimit::Always,
    hints_by_default: false,
    feedback_by_preference: false,
    head_starts: true,
    rates: Rates::SkillAndDuel,
    rematch: Some(Mode::Friend),
    ..ALONE
};

impl ModeRules {
    pub const fn of(mode: Mode) -> Self {
        match mode {
            Mode::Solo => Self { puzzle: PuzzleSource::Level, ..ALONE },
            Mode::Daily => Self {
                puzzle: PuzzleSource::Day,
                pausable: false,
                feedback_by_preference: false,
                ..ALONE
            },
            Mode::Practice => Self {
                puzzle: PuzzleSource::PlayersChoice,
                time_limit: TimeLimit::OnRequest,
                rates: Rates::Nothing,
                ..ALONE
            },
            Mode::Friend => Self { seats: 2..=8, ..RACE },
            Mode::Match => Self { others: Others::FromQueue, head_starts: false, ..RACE },
            Mode::Bot => {
                Self { others: Others::Bot, rates: Rates::Skill, rematch: Some(Mode::Bot), ..RACE }
            }
            Mode::Coop => Self {
                seats: 2..=4,
                shared_board: true,
                time_limit: TimeLimit::OnRequest,
                hints_by_default: true,
                head_starts: false,
                rates: Rates::Nothing,
                rematch: Some(Mode::Coop),
                ..RACE
            },
            Mode::Ghost => Self {
                others: Others::Ghost,
                puzzle: PuzzleSource::Ghost,
                time_limit: TimeLimit::Never,
                head_starts: false,
                rates: Rates::Nothing,
                rematch: None,
                ..RACE
            },
            Mode::Claim => Self {
                seats: 2..=4,
                shared_board: true,
                claims_cells: true,
                head_starts: false,
                rates: Rates::Nothing,
                rematch: Some(Mode::Claim),
                ..RACE
            },
        }
    }

    pub fn is_daily(&self) -> bool {
        self.puzzle == PuzzleSource::Day
    }
}

#[test]
fn all_lists_every_mode() {
    // Serde's error names each variant in backticks, after the unknown one.
    let error = serde_json::from_str::<Mode>(r#""?""#).unwrap_err().to_string();
    let variants: Vec<_> = error.split('`').skip(3).step_by(2).collect();
    assert_eq!(serde_json::json!(ALL), serde_json::json!(variants));
}
