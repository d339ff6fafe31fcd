use std::ops::RangeInclusive;

use ninefold_engine::{Tier, Twist};
use ninefold_protocol::{
    Code, Dial, DialRequest, Feedback, Mode, NewGame, RivalView, Series, TwistChoice, UnratedReason,
};
use ninefold_rules::{
    Millis, bot,
    daily::day::DAY_MS,
    game::{
        BOT_SEAT, Grade, ScriptedMove,
        ghost::Ghost,
        mode::{ModeRules, Others, PuzzleSource, Rates, TimeLimit},
        tier_from_wire,
    },
};
use uuid::Uuid;

use crate::reply::{Failure, Result};

const PREDICTED_TIMES_IN_A_RACE: Millis = 4;
const SHORTEST_DEFAULT_LIMIT_MS: Millis = 10 * 60 * 1000;
const TIME_LIMITS_MS: RangeInclusive<Millis> = 1000..=DAY_MS;
const INVITE_LIFE_MS: Millis = DAY_MS;
const MAX_HEAD_START: u8 = 30;

/// A request for a game, checked.
pub struct Terms {
    /// The game's, where it must be the same in every retry of its request.
    pub id: Option<Uuid>,
    /// The date whose briefing its player is still to get.
    pub briefing: Option<jiff::civil::Date>,
    pub mode: Mode,
    /// `None` leaves it to the mode.
    pub tier: Option<Tier>,
    pub twist: bool,
    pub archive_date: Option<String>,
    pub seat_count: u8,
    pub rated: bool,
    pub unrated_reason: Option<UnratedReason>,
    pub dial: DialRequest,
    /// How long a game of several seats waits for its players.
    pub wait_ms: Millis,
    /// The only players who may take a seat. Empty when anyone with the invite may.
    pub invited: Vec<Uuid>,
    pub series: Option<Series>,
    pub ghost: Option<(Ghost, Vec<ScriptedMove>)>,
    pub arena_id: Option<Uuid>,
}

impl Terms {
    pub fn check(request: &NewGame) -> Result<Self> {
        let seats = ModeRules::of(request.mode).seats;
        let terms = Self {
            id: None,
            briefing: None,
            mode: request.mode,
            tier: request.tier.map(tier_from_wire),
            twist: request.twist.as_ref().is_some_and(|it| *it != TwistChoice::OfTheDay(false)),
            archive_date: request.date.clone().filter(|_| !ModeRules::of(request.mode).is_daily()),
            seat_count: request.seat_count.unwrap_or(*seats.start()),
            rated: request.rated.unwrap_or(false),
            unrated_reason: None,
            dial: request.dial.clone().unwrap_or_default(),
            wait_ms: INVITE_LIFE_MS,
            invited: Vec::new(),
            series: None,
            ghost: None,
            arena_id: None,
        };
        within("seat_count", Some(terms.seat_count), seats)?;
        check_source(request)?;
        terms.check_dial()?;
        Ok(terms)
    }

    /// The dial with its mode's defaults, of which the time limit depends on the puzzle.
    pub(super) fn dial(&self, grade: &Grade) -> Dial {
        let mode = ModeRules::of(self.mode);
        let default_limit_ms = (PREDICTED_TIMES_IN_A_RACE * grade.predicted_ms)
            .clamp(SHORTEST_DEFAULT_LIMIT_MS, *TIME_LIMITS_MS.end());
        let mut head_starts = self.dial.head_starts.clone().unwrap_or_default();
        head_starts.resize(if self.has_head_start() { self.seat_count.into() } else { 0 }, 0);
        Dial {
            feedback: self.dial.feedback.unwrap_or(Feedback::Silent),
            hints_allowed: self.dial.hints_allowed.unwrap_or(mode.hints_by_default),
            auto_notes: Some(self.dial.auto_notes.unwrap_or(!self.rated)),
            time_limit_ms: self
                .dial
                .time_limit_ms
                .or((mode.time_limit == TimeLimit::Always).then_some(default_limit_ms)),
            head_starts,
            bot_strength: self.dial.bot_strength,
            rival_view: self.dial.rival_view,
        }
    }

    fn has_head_start(&self) -> bool {
        self.dial.head_starts.iter().flatten().any(|&count| count > 0)
    }

    fn check_dial(&self) -> Result<()> {
        let (mode, dial) = (ModeRules::of(self.mode), &self.dial);
        let head_starts = dial.head_starts.as_deref().unwrap_or_default();
        let instant = dial.feedback == Some(Feedback::Instant);
        let limited = dial.time_limit_ms.is_some();
        within("time_limit_ms", dial.time_limit_ms, TIME_LIMITS_MS)?;
        within("bot_strength", dial.bot_strength, bot::STRENGTHS)?;
        within("head_starts", head_starts.iter().copied().max(), 0..=MAX_HEAD_START)?;
        let bot_is_ahead = mode.others == Others::Bot
            && head_starts.get(usize::from(BOT_SEAT)).is_some_and(|&it| it > 0);
        refuse_any([
            (
                dial.bot_strength.is_some() && mode.others != Others::Bot,
                "`bot_strength`: this mode has no bot",
            ),
            (
                head_starts.len() > usize::from(self.seat_count),
                "`head_starts` is longer than `seat_count`",
            ),
            (
                self.has_head_start() && !mode.head_starts,
                "`head_starts`: only a `friend` or `bot` race has them",
            ),
            (bot_is_ahead, "`head_starts`: a bot takes none; raise `bot_strength` instead"),
            (
                limited && mode.time_limit == TimeLimit::Never,
                "`time_limit_ms`: a solo game, a daily or a ghost has no time limit",
            ),
            (
                mode.is_daily() && (instant || dial.hints_allowed == Some(false)),
                "`dial`: the daily is the same for everyone, silent and with hints",
            ),
            (
                mode.is_daily() && dial.auto_notes == Some(false),
                "`auto_notes`: the daily is the same for everyone, and allows them",
            ),
            (
                self.rated && dial.auto_notes == Some(true),
                "`auto_notes`: in a rated duel, players write their own notes",
            ),
            (
                mode.others == Others::Ghost
                    && (dial.feedback.is_some()
                        || dial.hints_allowed.or(dial.auto_notes).is_some()),
                "`dial`: a ghost is raced with the feedback, hints and notes that it had",
            ),
            (
                mode.claims_cells && dial.hints_allowed == Some(true),
                "`hints_allowed`: a claim game has no hints",
            ),
            (
                dial.rival_view == Some(RivalView::Cells)
                    && (self.rated || mode.shared_board || mode.others == Others::Nobody),
                "`rival_view`: only an unrated race shows which cells are filled",
            ),
            (self.rated && self.twist, "`rated`: a twist game cannot be rated"),
            (
                self.rated && (self.seat_count != 2 || mode.rates != Rates::SkillAndDuel),
                "`rated`: only a duel between two people can be rated",
            ),
            (
                self.rated
                    && (instant
                        || limited
                        || self.has_head_start()
                        || dial.hints_allowed == Some(true)),
                "`rated`: a rated duel has silent feedback, no hints, no head start and the default time limit",
            ),
        ])
    }
}

pub(super) fn read_twist(code: &str) -> Result<Twist> {
    let message =
        "`twist` must be true, false or a code of /v1/twists, such as killer or jigsaw+thermo";
    let twist = code.parse().ok().filter(|it| Twist::offered().contains(it));
    twist.ok_or_else(|| Failure::new(Code::InvalidValue, message))
}

/// At most one key says where the puzzle comes from, and only where the mode leaves a choice.
fn check_source(request: &NewGame) -> Result<()> {
    let NewGame { mode, tier, puzzle, date, from_game_id, ghost_code, .. } = request;
    let mode = ModeRules::of(*mode);
    let practice = mode.puzzle == PuzzleSource::PlayersChoice;
    let sources = [tier.is_some(), puzzle.is_some(), date.is_some(), from_game_id.is_some()];
    let is_drawn_by_tier =
        (practice || mode.puzzle == PuzzleSource::Tier) && !sources[1..].contains(&true);
    refuse_any([
        (
            puzzle.is_some() && !practice && mode.others != Others::ByInvite,
            "`puzzle`: only practice or a game by invite takes a pasted puzzle",
        ),
        (
            puzzle.is_some() && request.rated == Some(true),
            "`rated`: a pasted puzzle cannot be rated",
        ),
        (
            ghost_code.is_some() != (mode.puzzle == PuzzleSource::Ghost),
            "`ghost_code`: a `ghost` game needs one, and no other takes one",
        ),
        (tier.is_some() && ghost_code.is_some(), "`tier`: a ghost has its own puzzle"),
        (
            matches!(request.twist, Some(TwistChoice::Code(_))) && !is_drawn_by_tier,
            "`twist`: a solo game, a daily, a past day, a game played on and a pasted puzzle have their own, and take only true",
        ),
        (
            from_game_id.is_some() && !practice,
            "`from_game_id`: only practice plays another game on",
        ),
        (
            date.is_some() && !practice && !mode.is_daily(),
            "`date`: only a daily or practice takes a date",
        ),
        (
            tier.is_some() && mode.puzzle == PuzzleSource::Level,
            "`tier`: a solo game has the tier of your level",
        ),
        (tier.is_some() && mode.is_daily(), "`tier`: the daily has the tier of its day"),
        (
            sources.iter().filter(|&&given| given).count() > 1,
            "give only one of `tier`, `puzzle`, `date` and `from_game_id`",
        ),
    ])
}

fn refuse_any<const N: usize>(rules: [(bool, &'static str); N]) -> Result<()> {
    let broken = rules.into_iter().find(|(broken, _)| *broken);
    broken.map_or(Ok(()), |(_, message)| Err(Failure::new(Code::InvalidValue, message)))
}

fn within<T: PartialOrd + std::fmt::Display>(
    key: &str,
    value: Option<T>,
    range: RangeInclusive<T>,
) -> Result<()> {
    let message = match (range.start(), range.end()) {
        _ if value.is_none_or(|value| range.contains(&value)) => return Ok(()),
        (only, most) if only == most => format!("`{key}` must be {only} in this mode"),
        (least, most) => format!("`{key}` must be from {least} to {most}"),
    };
    Err(Failure::new(Code::InvalidValue, message))
}
