//! Placings, and the facts about a game that are stored beside its log.

use ninefold_engine::Cell;
use ninefold_protocol::{FlagReason, Outcome};
use uuid::Uuid;

use super::{
    Action, BOT_SEAT, Command, Entry, Game,
    entry::Ruling,
    is_person,
    state::{Phase, Seat},
};
use crate::{CorruptLog, Millis};

const MISTAKE_COST_MS: Millis = 30_000;
/// At the default `min_ms_per_cell`, a solve under this share of the predicted time is flagged.
const FASTEST_SHARE: Millis = 12;
pub const DEFAULT_MIN_MS_PER_CELL: Millis = 400;

/// What queries need to know without folding the log.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    pub deadline_at: Option<Millis>,
    pub finished_at: Option<Millis>,
    pub waiting: bool,
    /// Its clock runs only for as long as its player shows signs of life.
    pub attended: bool,
    /// Nothing that was known before the start keeps it from moving the duel rating.
    pub rated: bool,
    /// Those who are to be told that others wait for them.
    pub absentees: Vec<Uuid>,
    pub seats: Vec<SeatSummary>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeatSummary {
    /// `None` for a bot or a ghost.
    pub person: Option<Uuid>,
    /// In a race of three or more, this can come long before the game's end.
    pub ending: Option<Ending>,
    /// Once the game has finished.
    pub place: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ending {
    pub outcome: Outcome,
    pub at: Millis,
    pub elapsed_ms: Millis,
    pub mistakes: u32,
    pub invalid_attempts: u32,
    pub hints: u32,
    pub auto_notes: bool,
    /// Of a solve in a scored game.
    pub score_ms: Option<Millis>,
    /// A solve that would have counted, had a person been likely to make it.
    pub flagged: bool,
    pub moves_skill: bool,
}

impl Seat {
    /// What its mistakes and hints add to its time, in a score.
    pub(super) fn costs_ms(&self) -> Millis {
        MISTAKE_COST_MS * Millis::from(self.mistakes) + self.hint_cost_ms
    }
}

impl Summary {
    /// The two players of a duel that has been played out, and the first one's score.
    pub fn duel(&self) -> Option<([Uuid; 2], f64)> {
        let [first, second] = self.seats[..] else { return None };
        let score = match first.place?.cmp(&second.place?) {
            _ if [first.ending?.outcome, second.ending?.outcome].contains(&Outcome::Aborted) => {
                return None;
            }
            std::cmp::Ordering::Less => 1.0,
            std::cmp::Ordering::Equal => 0.5,
            std::cmp::Ordering::Greater => 0.0,
        };
        Some(([first.person?, second.person?], score))
    }

    pub fn has_flag(&self) -> bool {
        self.seats.iter().any(|seat| seat.ending.is_some_and(|ending| ending.flagged))
    }
}

impl Game {
    pub fn summary(&self) -> Summary {
        let seats = self.seats.iter().map(|seat| SeatSummary {
            person: is_person(seat.player).then_some(seat.player),
            ending: self.ending(seat),
            place: self.place(seat),
        });
        Summary {
            deadline_at: self.unwatched_deadline_at(),
            finished_at: if let Phase::Finished { at } = self.phase { Some(at) } else { None },
            waiting: self.is_waiting(),
            attended: self.attendant().is_some(),
            rated: self.header.rated && self.unrated_reason.is_none(),
            absentees: self.absentees(),
            seats: seats.collect(),
        }
    }

    /// The summary after an entry, if the entry changes it. The two are then stored together.
    pub fn summary_after(&self, entry: &Entry) -> Result<Option<Summary>, CorruptLog> {
        let far_from_full = |seat| {
            let seat = self.seats.get(usize::from(seat));
            seat.is_some_and(|seat: &Seat| seat.sheet.board().filled() + 1 < Cell::COUNT)
        };
        let is_settled = |seat| {
            let seat = self.seats.get(usize::from(seat));
            !self.header.is_pausable() && seat.is_some_and(|seat: &Seat| seat.shown)
        };
        // Nearly every entry leaves here, without the cost of a trial fold.
        match entry.action {
            Action::Commanded { ruling: Ruling::Refused(_), .. } => return Ok(None),
            Action::Claimed { seat, .. } | Action::Left { seat } if is_settled(seat) => {
                return Ok(None);
            }
            Action::Commanded { seat, command: Command::Write(_) | Command::Hint(_), .. }
                if far_from_full(seat) =>
            {
                return Ok(None);
            }
            Action::BotMoved if far_from_full(BOT_SEAT) => return Ok(None),
            _ => {}
        }
        let mut after = self.clone();
        after.apply(entry)?;
        Ok(Some(after.summary()).filter(|summary| *summary != self.summary()))
    }

    /// Whether an entry ends this game with rating changes, or a cleared flag, to show.
    pub fn is_rated_and_ended_by(&self, entry: &Entry) -> Result<bool, CorruptLog> {
        if !self.header.can_be_flagged() || !self.has_started() {
            return Ok(false);
        }
        Ok(self.summary_after(entry)?.is_some_and(|after| after.finished_at.is_some()))
    }

    pub(super) fn ending(&self, seat: &Seat) -> Option<Ending> {
        let end = seat.end?;
        let solved = end.outcome == Outcome::Solved;
        let ending = Ending {
            outcome: end.outcome,
            at: end.at,
            elapsed_ms: end.elapsed_ms,
            mistakes: seat.mistakes,
            invalid_attempts: seat.invalid_attempts,
            hints: seat.hints,
            auto_notes: seat.used_auto_notes,
            score_ms: (solved && self.header.is_scored())
                .then_some(end.elapsed_ms + seat.costs_ms()),
            flagged: self.flag_reason(seat).is_some(),
            moves_skill: self.header.moves_skill() && !seat.skill_waived,
        };
        let ghost = self.header.ghost.as_ref().filter(|_| solved && !is_person(seat.player));
        Some(ghost.map_or(ending, |ghost| ghost.as_recorded(ending)))
    }

    pub fn flag_reason_of(&self, seat: u8) -> Option<FlagReason> {
        self.flag_reason(self.seats.get(usize::from(seat))?)
    }

    pub(super) fn flag_reason(&self, seat: &Seat) -> Option<FlagReason> {
        let header = &self.header;
        let counts = header.can_be_flagged() && is_person(seat.player);
        let end = seat.end.filter(|end| counts && end.outcome == Outcome::Solved)?;
        let empty_cells = (Cell::COUNT - header.givens.filled()) as Millis;
        let (mut taken_ms, mut floor_ms) = (end.elapsed_ms, header.min_ms_per_cell * empty_cells);
        if header.has_rules_2() {
            let scaled_ms = header.grade.predicted_ms * header.min_ms_per_cell;
            floor_ms = floor_ms.max(scaled_ms / DEFAULT_MIN_MS_PER_CELL / FASTEST_SHARE);
            // Hints are an honest way to be fast.
            taken_ms += seat.hint_cost_ms;
        }
        // The player may have gone on thinking.
        taken_ms += self.outage_ms;
        let too_fast = (taken_ms < floor_ms).then_some(FlagReason::Time);
        too_fast.or(seat.off_route.then_some(FlagReason::Route))
    }

    /// The seat's right digits and its wrong ones, which decide a race that times out.
    pub(super) fn tally(&self, seat: &Seat) -> (u8, u8) {
        let wrong = self.wrong_cells(seat).len() as u8;
        (self.filled(seat) - wrong, wrong)
    }

    pub(super) fn place(&self, seat: &Seat) -> Option<u8> {
        let ahead = self.seats.iter().filter(|other| self.standing(other) < self.standing(seat));
        self.is_finished().then(|| ahead.count() as u8 + 1)
    }

    /// Lower is better, and equal is a draw.
    fn standing(&self, seat: &Seat) -> Option<(u8, i64)> {
        let end = seat.end?;
        let has_left = matches!(end.outcome, Outcome::Resigned | Outcome::Aborted);
        Some(match end.outcome {
            _ if !has_left && let Some(points) = self.points(seat) => (0, (-points).into()),
            Outcome::Solved if self.header.is_scored() => (0, self.ending(seat)?.score_ms?),
            Outcome::Solved => (0, end.position.into()),
            Outcome::TimedOut => {
                let (right, wrong) = self.tally(seat);
                (1, i64::from(wrong) - i64::from(right))
            }
            Outcome::Beaten | Outcome::WonByDefault => (1, 0),
            Outcome::Resigned | Outcome::Expired => (2, 0),
            Outcome::Aborted => (3, 0),
        })
    }
}
