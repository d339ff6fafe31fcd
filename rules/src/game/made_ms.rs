//! What follows from a command's `made_ms`: the game's clock when its player made it.
//!
//! It is the client's word, so it can only ever count against the player who sends it.

use super::{
    Action, Applied, Command, Edit, Entry, Game, SeatCommand, SeatIndex, apply::Event,
    decide::MAX_ENTRIES_PER_SEAT, state::Phase,
};
use crate::Millis;

/// A client knows the game's clock only about so well.
const CLOCK_ERROR_MS: Millis = 100;

impl Game {
    /// The entry to store ahead of a command, if its `made_ms` changes anything.
    pub fn note_made_ms(&self, order: SeatCommand, made_ms: u32, now: Millis) -> Option<Entry> {
        let (seat, made) = (self.seat(order.seat), Millis::from(made_ms));
        let is_next = self.header.has_rules_2()
            && seat.holder == Some(order.connection)
            && order.n == seat.next_n()
            && seat.end.is_none()
            && seat.entries + 1 < MAX_ENTRIES_PER_SEAT;
        let is_stale = |edit| self.is_stale(order.seat, edit, made);
        let matters = self.time_to_add(made, now.max(self.last_entry_at)) > 0
            || matches!(order.command, Command::Write(edit) if is_stale(edit));
        (is_next && matters && seat.made_ms != Some(made))
            .then(|| self.entry(now, Action::MadeAt { seat: order.seat, made_ms }))
    }

    /// Whether an edit would replace a digit that a partner wrote after the edit was made.
    pub(super) fn is_stale(&self, index: SeatIndex, edit: Edit, made_ms: Millis) -> bool {
        let (cell, digit) = match edit {
            Edit::Place(cell, digit) => (cell, Some(digit)),
            Edit::Erase(cell) => (cell, None),
            _ => return false,
        };
        let is_newer =
            |&(by, at_ms): &(SeatIndex, Millis)| by != index && at_ms > made_ms + CLOCK_ERROR_MS;
        self.last_writes.get(&cell).is_some_and(is_newer) && self.board(index).get(cell) != digit
    }

    /// How much of the pauses the player has spent playing.
    fn time_to_add(&self, made_ms: Millis, at: Millis) -> Millis {
        // Others share the clock of any other game.
        if !self.header.is_played_alone() {
            return 0;
        }
        let pause_ms = if let Phase::Paused { since } = self.phase { at - since } else { 0 };
        let made_ms = made_ms.min(self.header.dial.time_limit_ms.unwrap_or(made_ms));
        (made_ms - self.elapsed_ms(at)).clamp(0, pause_ms + self.paused_ms.unwrap_or(0))
    }

    pub(super) fn take_made_ms(&mut self, index: SeatIndex, made_ms: Millis, out: &mut Applied) {
        self.seat_mut(index).made_ms = Some(made_ms);
        let mut added_ms = self.time_to_add(made_ms, self.last_entry_at);
        if added_ms == 0 {
            return;
        }
        if let Phase::Paused { since } = &mut self.phase {
            let from_this_pause = added_ms.min(self.last_entry_at - *since);
            *since += from_this_pause;
            added_ms -= from_this_pause;
        }
        self.paused_ms = self.paused_ms.map(|paused_ms| paused_ms - added_ms);
        self.announce(Event::TimeAdded, out);
    }
}
