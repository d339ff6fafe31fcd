//! What an edit or a hint does to a seat, while an entry is applied.

use ninefold_engine::Cell;
use ninefold_protocol::{Feedback, Hint, HintKind, Move, Outcome};

use super::{Applied, Game, SeatIndex, apply::Event, command::Edit, sheet::Marks};
use crate::{CorruptLog, Millis};

/// After a seat's first, second and later mistakes, in a race with instant feedback.
const LOCKOUTS_MS: [Millis; 3] = [15_000, 30_000, 60_000];

impl Game {
    pub(super) fn write(
        &mut self,
        index: SeatIndex,
        edit: Edit,
        out: &mut Applied,
    ) -> Result<Vec<(Cell, Marks)>, CorruptLog> {
        let sheet = &mut self.seats[usize::from(index)].sheet;
        let (incoming, before) = (sheet.incoming(edit), *sheet.board());
        let changes = sheet.write(edit, self.header.twist_rules());
        let changes = changes.map_err(|_| CorruptLog("an undo or redo has no move"))?;
        let filled = sheet.board().filled();

        if let Some((cell, digit)) = incoming
            && self.header.solution.get(cell) != Some(digit)
        {
            let elapsed_ms = self.elapsed_ms(self.last_entry_at);
            self.count_mistake(
                index,
                Move { elapsed_ms, cell: cell.into(), digit: Some(digit.get()) },
            );
        }
        let event = match changes.first() {
            Some(&(cell, marks))
                if self.header.shares_board() && marks.digit != before.get(cell) =>
            {
                let partners = (0..).zip(&mut self.seats).filter(|(other, _)| *other != index);
                partners.for_each(|(_, partner)| partner.sheet.follow_partner(cell, marks.digit));
                Some(Event::Played(index, cell))
            }
            _ => (filled != before.filled()).then_some(Event::Progress(index)),
        };
        if let Some(event) = event {
            // The mover's `ack` and the others' event share a `seq`.
            self.public_seq = self.seq;
            out.events.push((self.seq, event));
        }
        // No digit that breaks a rule is ever accepted, so a full board is the solution.
        if filled == Cell::COUNT && self.header.shares_board() {
            self.finish(Outcome::Solved, out);
        } else if filled == Cell::COUNT {
            self.end_seat(index, Outcome::Solved, out);
        }
        Ok(changes)
    }

    fn count_mistake(&mut self, index: SeatIndex, mistake: Move) {
        let locks = self.header.is_race() && self.header.dial.feedback == Feedback::Instant;
        let at = self.last_entry_at;
        let seat = self.seat_mut(index);
        if locks {
            let lockout = LOCKOUTS_MS[(seat.mistakes as usize).min(LOCKOUTS_MS.len() - 1)];
            seat.unlocks_at = Some(at + lockout);
        }
        seat.mistakes += 1;
        seat.first_mistake.get_or_insert(mistake);
    }

    pub(super) fn take_hint(
        &mut self,
        index: SeatIndex,
        hint: &Hint,
        out: &mut Applied,
    ) -> Result<Vec<(Cell, Marks)>, CorruptLog> {
        let seat = self.seat_mut(index);
        seat.hints += 1;
        seat.hint_cost_ms += hint.cost_ms;
        if hint.kind != HintKind::Reveal {
            return Ok(Vec::new());
        }
        let edit = self.revealed_by(hint).ok_or(CorruptLog("a reveal names no cell"))?;
        self.write(index, edit, out)
    }

    pub(super) fn revealed_by(&self, hint: &Hint) -> Option<Edit> {
        let cell = Cell::new(*hint.cells.first()?)?;
        Some(Edit::Place(cell, self.header.solution.get(cell)?))
    }
}
