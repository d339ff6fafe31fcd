//! A ghost: a recorded solve that sits in a bot's seat, and is raced by score.

use ninefold_engine::{Board, Cell, Digit};
use ninefold_protocol::{Move, Outcome, PaceStep};
use serde::{Deserialize, Serialize};
use uuid::{Builder, Uuid, Version};

use super::{Applied, BOT_SEAT, Ending, Game, ScriptedMove, SeatIndex};
use crate::Millis;

#[derive(Clone, Serialize, Deserialize)]
pub struct Ghost {
    pub code: String,
    pub owner: Uuid,
    pub elapsed_ms: Millis,
    pub mistakes: u32,
    pub hints: u32,
    pub score_ms: Millis,
}

#[derive(Debug, PartialEq, Eq)]
pub enum NoGhost {
    NoSeat,
    NotFinished,
    NotSolved,
    OpenDaily,
    /// Its player had partners, a head start or another game's digits.
    NotWhole,
}

/// The owner's id with another version. So a ghost is no player, and yet has its owner's name.
pub fn ghost_id(owner: Uuid) -> Uuid {
    Builder::from_bytes(owner.into_bytes()).with_version(Version::Custom).into_uuid()
}

pub fn ghost_owner(id: Uuid) -> Option<Uuid> {
    let owner = Builder::from_bytes(id.into_bytes()).with_version(Version::Random).into_uuid();
    (id.get_version() == Some(Version::Custom)).then_some(owner)
}

pub fn script(moves: &[Move]) -> Vec<ScriptedMove> {
    let scripted = |it: &Move| {
        Some((it.elapsed_ms.try_into().ok()?, Cell::new(it.cell)?, it.digit.and_then(Digit::new)))
    };
    moves.iter().filter_map(scripted).collect()
}

/// Each change in the count of a seat's digits.
pub fn pace(moves: &[Move]) -> Vec<PaceStep> {
    let (mut written, mut steps) = (Board::EMPTY, Vec::new());
    for (at_ms, cell, digit) in script(moves) {
        written.set(cell, digit);
        steps.push(PaceStep { elapsed_ms: at_ms.into(), filled: written.filled() as u8 });
    }
    steps.dedup_by_key(|it| it.filled);
    steps
}

impl Ghost {
    pub(super) fn as_recorded(&self, ending: Ending) -> Ending {
        let Self { elapsed_ms, mistakes, hints, score_ms, .. } = *self;
        Ending { elapsed_ms, mistakes, hints, score_ms: Some(score_ms), ..ending }
    }
}

impl Game {
    /// `now` is the time that is believed.
    pub fn ghost_of(&self, owner: Uuid, code: String, now: Millis) -> Result<Ghost, NoGhost> {
        let seat = self.seat(self.seat_of(owner).ok_or(NoGhost::NoSeat)?);
        match seat.end {
            _ if self.is_open_daily(now) => Err(NoGhost::OpenDaily),
            // A ghost's game ends by showing the solution, which others may still be after.
            _ if !self.is_finished() => Err(NoGhost::NotFinished),
            _ if !self.header.gives_each_the_whole_puzzle() => Err(NoGhost::NotWhole),
            Some(end) if end.outcome == Outcome::Solved => Ok(Ghost {
                code,
                owner,
                elapsed_ms: end.elapsed_ms,
                mistakes: seat.mistakes,
                hints: seat.hints,
                score_ms: end.elapsed_ms + seat.costs_ms(),
            }),
            _ => Err(NoGhost::NotSolved),
        }
    }

    /// A game against a ghost that is called off before its start is no attempt, so it must show nothing.
    pub fn keeps_puzzle_secret(&self) -> bool {
        self.header.ghost.is_some() && !self.has_started()
    }

    /// The player may finish after the ghost. A ghost that they do not beat has its recorded result.
    pub(super) fn end_ghost_race(&mut self, ended: SeatIndex, out: &mut Applied) {
        if ended != BOT_SEAT {
            let own_ms = self.ending(self.seat(ended)).and_then(|it| it.score_ms);
            let to_beat_ms = self.header.ghost.as_ref().map(|it| it.score_ms);
            let has_won = own_ms.is_some() && own_ms < to_beat_ms;
            self.finish(if has_won { Outcome::Beaten } else { Outcome::Solved }, out);
        }
    }
}
