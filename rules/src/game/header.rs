use ninefold_engine::{Board, Cell, DigitSet, Rules, Tier, Twist};
use ninefold_protocol::{self as wire, Dial, Mode, Series, UnratedReason};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{
    Pencil, SeatIndex,
    bot_seat::{ScriptedMove, bot_id},
    ghost::{Ghost, ghost_id},
    mode::{ModeRules, Others, Rates},
    twist::Variant,
};
use crate::{CorruptLog, Millis, daily::day};

/// Raised by any change that would fold an existing log differently. Old games keep their rules.
pub const RULES_VERSION: u32 = 2;

const FORMAT: u32 = 1;

/// All that is pinned when a game is created. It has no `Debug`, to keep the solution out of logs.
#[derive(Clone, Serialize, Deserialize)]
pub struct Header {
    pub rules_version: u32,
    pub id: Uuid,
    pub mode: Mode,
    pub created_at: Millis,
    /// How many outages the installation had had. All later ones concern this game.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub outages_before: u32,
    /// The day on which it was made or, for a daily, its puzzle's.
    pub date: String,
    /// That of the closed daily that it practises.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub archive_date: Option<String>,
    pub tier: Tier,
    pub grade: Grade,
    pub rated: bool,
    /// Of a match that would otherwise be rated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unrated_reason: Option<UnratedReason>,
    pub dial: Dial,
    pub seat_count: u8,
    pub countdown_ms: Millis,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invite_code: Option<String>,
    /// When it is called off if it is still waiting, or when a daily's date closes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expires_at: Option<Millis>,
    /// Scales the time under which a solve is flagged. At 0 nothing is.
    pub min_ms_per_cell: Millis,
    pub givens: Board,
    pub solution: Board,
    /// `None` for a classic game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variant: Option<Box<Variant>>,
    /// The only players who may join the host. Empty when anyone with the invite may.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub invited: Vec<Uuid>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub series: Option<Series>,
    /// A head start of `n` reveals the first `n` of these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub head_start_order: Vec<Cell>,
    /// Pinned whole, so that neither a restart nor a new release changes what the bot does.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bot_moves: Vec<ScriptedMove>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening: Option<Opening>,
    /// Its moves are `bot_moves`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ghost: Option<Box<Ghost>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub arena_id: Option<Uuid>,
    /// A player brought the puzzle to a mode that would otherwise move skill.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub pasted: bool,
}

/// Where a player had got to in another game, which this one plays on.
#[derive(Clone, Serialize, Deserialize)]
pub struct Opening {
    pub board: Board,
    pub notes: Vec<(Cell, DigitSet)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub corners: Vec<(Cell, DigitSet)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub colours: Vec<(Cell, DigitSet)>,
}

impl Opening {
    /// A cell may come more than once.
    pub(super) fn marks(&self) -> impl Iterator<Item = (Cell, Pencil)> {
        let none = Pencil::default();
        let notes = self.notes.iter().map(move |&(cell, notes)| (cell, Pencil { notes, ..none }));
        let corners =
            self.corners.iter().map(move |&(cell, corners)| (cell, Pencil { corners, ..none }));
        let colours =
            self.colours.iter().map(move |&(cell, colours)| (cell, Pencil { colours, ..none }));
        notes.chain(corners).chain(colours)
    }
}

/// What the grader said of the puzzle when the game was made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    pub grader_version: String,
    pub difficulty: f64,
    /// The median over players.
    pub predicted_ms: Millis,
}

#[derive(Serialize, Deserialize)]
struct Stored<H> {
    format: u32,
    #[serde(flatten)]
    header: H,
}

impl Header {
    /// It is not damaged, and a later release reads it.
    pub const NEWER: CorruptLog = CorruptLog("the header was written by a newer release");

    pub fn mode_rules(&self) -> ModeRules {
        ModeRules::of(self.mode)
    }

    /// Whether it has what version 2 of the rules added, which `docs/develop/architecture.md` lists.
    pub fn has_rules_2(&self) -> bool {
        self.rules_version >= 2
    }

    /// Whether the log says who is there, and who has been sent the givens.
    pub fn tracks_presence(&self) -> bool {
        self.has_rules_2() && !self.is_played_alone()
    }

    pub fn checks_routes(&self) -> bool {
        self.has_rules_2() && self.can_be_flagged() && self.min_ms_per_cell > 0
    }

    pub fn has_other_people(&self) -> bool {
        matches!(self.mode_rules().others, Others::ByInvite | Others::FromQueue)
    }

    pub fn is_played_alone(&self) -> bool {
        self.mode_rules().others == Others::Nobody
    }

    pub fn is_race(&self) -> bool {
        !self.is_played_alone() && !self.shares_board()
    }

    pub fn shares_board(&self) -> bool {
        self.mode_rules().shared_board
    }

    pub fn claims_cells(&self) -> bool {
        self.mode_rules().claims_cells
    }

    pub fn is_cooperative(&self) -> bool {
        self.shares_board() && !self.claims_cells()
    }

    pub fn has_rivals(&self) -> bool {
        !self.is_played_alone() && !self.is_cooperative()
    }

    /// Whether mistakes and hints add time to a solve.
    pub fn is_scored(&self) -> bool {
        self.is_daily() || self.ghost.is_some()
    }

    /// The id of the bot or the ghost, if it has one.
    pub fn scripted_rival(&self) -> Option<Uuid> {
        self.dial.bot_strength.map(bot_id).or(self.ghost.as_ref().map(|it| ghost_id(it.owner)))
    }

    pub fn is_pausable(&self) -> bool {
        self.mode_rules().pausable
    }

    pub fn is_daily(&self) -> bool {
        self.mode_rules().is_daily()
    }

    pub fn is_from_queue(&self) -> bool {
        self.mode_rules().others == Others::FromQueue
    }

    pub fn twist(&self) -> Option<Twist> {
        self.variant.as_ref().map(|variant| variant.twist)
    }

    /// `None` for a classic game, whose moves take a shorter way.
    pub fn twist_rules(&self) -> Option<&Rules> {
        self.variant.as_ref().map(|variant| &variant.rules)
    }

    pub fn rules(&self) -> Rules {
        Variant::rules_of(self.variant.as_deref())
    }

    pub fn moves_skill(&self) -> bool {
        self.can_be_flagged() && self.variant.is_none()
    }

    /// Whether a solve's time counts for something: for skill, a leaderboard or the statistics.
    pub fn can_be_flagged(&self) -> bool {
        self.mode_rules().rates != Rates::Nothing
            && self.dial.head_starts.is_empty()
            && !self.pasted
    }

    pub fn gives_each_the_whole_puzzle(&self) -> bool {
        !self.shares_board() && self.dial.head_starts.is_empty() && self.opening.is_none()
    }

    /// Whether a daily was started on its own date. `None` for any other game.
    pub fn is_ranked(&self) -> Option<bool> {
        self.is_daily().then(|| day::date_of(self.created_at).to_string() == self.date)
    }

    pub fn head_start(&self, seat: SeatIndex) -> &[Cell] {
        let count = self.dial.head_starts.get(usize::from(seat)).copied().unwrap_or(0);
        &self.head_start_order[..self.head_start_order.len().min(count.into())]
    }

    pub fn first_board(&self, seat: SeatIndex) -> Board {
        let mut board = self.opening.as_ref().map_or(self.givens, |opening| opening.board);
        self.head_start(seat).iter().for_each(|&cell| board.set(cell, self.solution.get(cell)));
        board
    }

    pub fn encode(&self) -> String {
        serde_json::to_string(&Stored { format: FORMAT, header: self })
            .expect("a header has only string keys")
    }

    pub fn decode(json: &str) -> Result<Self, CorruptLog> {
        // Serde's own message could quote the solution.
        let stored: Stored<Self> =
            serde_json::from_str(json).map_err(|_| CorruptLog("the header cannot be read"))?;
        if stored.format > FORMAT || stored.header.rules_version > RULES_VERSION {
            return Err(Self::NEWER);
        }
        Ok(stored.header)
    }
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

pub fn tier_from_wire(tier: wire::Tier) -> Tier {
    match tier {
        wire::Tier::Novice => Tier::Novice,
        wire::Tier::Skilled => Tier::Skilled,
        wire::Tier::Advanced => Tier::Advanced,
        wire::Tier::Expert => Tier::Expert,
        wire::Tier::Fiendish => Tier::Fiendish,
        wire::Tier::Ultimate => Tier::Ultimate,
    }
}

pub fn tier_to_wire(tier: Tier) -> wire::Tier {
    match tier {
        Tier::Novice => wire::Tier::Novice,
        Tier::Skilled => wire::Tier::Skilled,
        Tier::Advanced => wire::Tier::Advanced,
        Tier::Expert => wire::Tier::Expert,
        Tier::Fiendish => wire::Tier::Fiendish,
        Tier::Ultimate => wire::Tier::Ultimate,
    }
}
