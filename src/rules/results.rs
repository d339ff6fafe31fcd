//! Placings, and the facts about a game that are stored beside its log.

use ninefold_engine::Cell;
use ninefold_protocol::{Outcome, SeatResult};
use uuid::Uuid;

use super::{
    BrokenLog, Command, Deed, Entry, Game, Millis, SeatIndex,
    entry::Ruling,
    game::{Phase, Seat},
};

/// What queries need to know without folding the log.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub deadline_at: Option<Millis>,
    pub finished_at: Option<Millis>,
    /// Its clock runs only for as long as its player shows signs of life.
    pub attended: bool,
    pub players: Vec<Uuid>,
    /// Empty until the game has finished.
    pub results: Vec<SeatResult>,
}

impl Game {
    pub fn summary(&self) -> Summary {
        Summary {
            deadline_at: self.deadline_at(),
            finished_at: if let Phase::Finished { at } = self.phase { Some(at) } else { None },
            attended: self.attendant().is_some(),
            players: self.seats.iter().map(|seat| seat.player).collect(),
            results: self.results().unwrap_or_default(),
        }
    }

    /// The summary after an entry, if the entry changes it. The two are then stored together.
    pub fn summary_after(&self, entry: &Entry) -> Result<Option<Summary>, BrokenLog> {
        if let Deed::Commanded { seat, command, ruling, .. } = &entry.deed {
            let cannot_solve = self.seat(*seat).sheet.board().filled() + 1 < Cell::COUNT;
            let only_writes = matches!(command, Command::Write(_) | Command::Hint(_));
            // Nearly every entry leaves here, without the cost of a trial fold.
            if matches!(ruling, Ruling::Refused(_)) || (only_writes && cannot_solve) {
                return Ok(None);
            }
        }
        let mut after = self.clone();
        after.apply(entry)?;
        Ok(Some(after.summary()).filter(|summary| *summary != self.summary()))
    }

    pub(super) fn results(&self) -> Option<Vec<SeatResult>> {
        let result = |(index, seat): (SeatIndex, &Seat)| {
            let end = seat.end?;
            let ahead =
                self.seats.iter().filter(|other| self.standing(other) < self.standing(seat));
            Some(SeatResult {
                seat: index,
                outcome: end.outcome,
                place: ahead.count() as u8 + 1,
                elapsed_ms: end.elapsed_ms,
                mistakes: seat.mistakes,
                invalid_attempts: seat.invalid_attempts,
                hints: seat.hints,
                rating_changes: Vec::new(),
                first_mistake: seat.first_mistake,
            })
        };
        self.is_finished().then(|| self.numbered_seats().map(result).collect())?
    }

    /// Lower is better, and equal is a draw.
    fn standing(&self, seat: &Seat) -> Option<(u8, i64)> {
        let end = seat.end?;
        Some(match end.outcome {
            Outcome::Solved => (0, end.position.into()),
            Outcome::TimedOut => {
                let wrong = self.wrong_cells(seat).len() as i64;
                let right = i64::from(self.filled(seat)) - wrong;
                (1, wrong - right)
            }
            Outcome::Beaten | Outcome::WonByDefault | Outcome::Aborted => (1, 0),
            Outcome::Resigned => (2, 0),
        })
    }
}
