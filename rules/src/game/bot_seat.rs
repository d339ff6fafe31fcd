//! A bot in its seat. Its moves are pinned in the header, and each falls due as a deadline.

use ninefold_engine::{Cell, Digit};
use ninefold_protocol::Player;
use uuid::Uuid;

use super::{Applied, Game, SeatIndex, command::Edit, ghost::ghost_owner, state::Phase};
use crate::{CorruptLog, Millis};

pub const BOT_SEAT: SeatIndex = 1;

/// Milliseconds from the start, a cell, and its digit or none to erase it.
pub type ScriptedMove = (u32, Cell, Option<Digit>);

/// No person can have this id, since theirs are random UUIDs, with a version.
pub fn bot_id(strength: u8) -> Uuid {
    Uuid::from_u64_pair(0xb07, strength.into())
}

/// The bot that has this id, if any. Bots have no row among the players.
pub fn bot_player(id: Uuid) -> Option<Player> {
    let strength = id.as_u64_pair().1 as u8;
    (id == bot_id(strength)).then(|| Player { id, name: format!("Bot {strength}"), bot: true })
}

pub fn is_person(id: Uuid) -> bool {
    bot_player(id).is_none() && ghost_owner(id).is_none()
}

impl Game {
    pub(super) fn next_bot_move_at(&self) -> Option<Millis> {
        self.falls_due(self.header.bot_moves.get(self.bot_moves_made)?)
    }

    pub(super) fn bot_solves_at(&self) -> Option<Millis> {
        self.falls_due(self.header.bot_moves.get(self.bot_moves_made..)?.last()?)
    }

    fn falls_due(&self, &(after_ms, ..): &ScriptedMove) -> Option<Millis> {
        let at = self.started_at? + self.paused_ms.unwrap_or(0) + Millis::from(after_ms);
        let in_time = self.ends_at().is_none_or(|ends_at| at < ends_at);
        (self.phase == Phase::Playing && in_time).then_some(at)
    }

    pub(super) fn move_bot(&mut self, out: &mut Applied) -> Result<(), CorruptLog> {
        let next = self.header.bot_moves.get(self.bot_moves_made);
        let next = next.filter(|_| self.seats.len() > usize::from(BOT_SEAT));
        let &(_, cell, digit) = next.ok_or(CorruptLog("a bot has no such move"))?;
        self.bot_moves_made += 1;
        self.seq += 1;
        let edit = digit.map_or(Edit::Erase(cell), |digit| Edit::Place(cell, digit));
        self.write(BOT_SEAT, edit, out).map(drop)
    }
}
