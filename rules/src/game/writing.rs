//! What an edit or a hint does to a seat, while an entry is applied.

use ninefold_engine::{Board, Cell, Digit};
use ninefold_protocol::{Feedback, Hint, HintKind, Move, Outcome};

use super::{Applied, Game, SeatIndex, apply::Event, command::Edit, sheet::Marks};
use crate::{CorruptLog, Millis};

/// After a seat's first, second and later mistakes, in a race with instant feedback.
const LOCKOUTS_MS: [Millis; 3] = [15_000, 30_000, 60_000];
/// A wrong digit that is taken back so soon, and before any other move, is no mistake.
const SLIP_MS: Millis = 3_000;
/// Every change is kept in memory, so marking this many cells counts as one more entry of the log.
const CELLS_PER_ENTRY: usize = 16;

impl Game {
    pub(super) fn write(
        &mut self,
        index: SeatIndex,
        edit: Edit,
        out: &mut Applied,
    ) -> Result<Vec<(Cell, Marks)>, CorruptLog> {
        let sheet = &mut self.seats[usize::from(index)].sheet;
        let (incoming, before) = (sheet.incoming(edit), *sheet.board());
        let marks_many = sheet.target(edit) == Ok(None);
        let changes = sheet.write(edit, self.header.twist_rules());
        let changes = changes.map_err(|_| CorruptLog("an undo or redo has no move"))?;
        let filled = sheet.board().filled();
        if marks_many {
            let seat = self.seat_mut(index);
            seat.entries += (changes.len() / CELLS_PER_ENTRY) as u32;
            seat.used_auto_notes |= edit == Edit::FillNotes;
        }
        if self.header.claims_cells() {
            self.take_cell(index, incoming, out);
            return Ok(changes);
        }

        let elapsed_ms = self.elapsed_ms(self.last_entry_at);
        let rewritten = changes.first().filter(|(cell, marks)| marks.digit != before.get(*cell));
        let rewritten = rewritten.map(|&(cell, marks)| (cell, marks.digit));

        let was_slip = !changes.is_empty() && self.forgive_slip(index, rewritten, &before);
        // To undo a slip brings back what was there, which is paid for unless it was forgiven too.
        let is_paid_for = was_slip && edit == Edit::Undo && !self.seat(index).slip_covers_slip;
        if let Some((cell, digit)) = incoming.filter(|_| !is_paid_for)
            && self.header.solution.get(cell) != Some(digit)
        {
            self.count_mistake(
                index,
                Move { elapsed_ms, cell: cell.into(), digit: Some(digit.get()) },
            );
            self.seat_mut(index).slip_covers_slip = was_slip;
        }
        if let Some((cell, _)) = rewritten {
            let shared = self.header.shares_board();
            let sharers = (0..).zip(&mut self.seats).filter(|(other, _)| shared || *other == index);
            for checked in sharers.filter_map(|(_, seat)| seat.checked.as_mut()) {
                checked.retain(|&it| it != u8::from(cell));
            }
        }
        let event = match rewritten {
            Some((cell, digit)) if self.header.shares_board() => {
                let partners = (0..).zip(&mut self.seats).filter(|(other, _)| *other != index);
                partners.for_each(|(_, partner)| partner.sheet.follow_partner(cell, digit));
                self.last_writes.insert(cell, (index, elapsed_ms));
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

    /// Says whether this move, the first after a mistake, takes it back in time.
    fn forgive_slip(
        &mut self,
        index: SeatIndex,
        rewritten: Option<(Cell, Option<Digit>)>,
        before: &Board,
    ) -> bool {
        let elapsed_ms = self.elapsed_ms(self.last_entry_at);
        let seat = self.seat_mut(index);
        let forgiven = seat.slip.take().zip(rewritten).is_some_and(|(slip, (cell, _))| {
            (slip.cell, slip.digit) == (cell.into(), before.get(cell).map(Digit::get))
                && elapsed_ms - slip.elapsed_ms <= SLIP_MS
        });
        seat.mistakes -= u32::from(forgiven);
        seat.first_mistake.take_if(|_| seat.mistakes == 0);
        forgiven
    }

    fn count_mistake(&mut self, index: SeatIndex, mistake: Move) {
        let instant = self.header.dial.feedback == Feedback::Instant;
        let locks = self.header.is_race() && !self.header.is_scored() && instant;
        // With instant feedback, free slips would be free guesses.
        let forgives = self.header.has_rules_2() && !instant;
        let at = self.last_entry_at;
        let seat = self.seat_mut(index);
        if locks {
            let lockout = LOCKOUTS_MS[(seat.mistakes as usize).min(LOCKOUTS_MS.len() - 1)];
            seat.unlocks_at = Some(at + lockout);
        }
        seat.mistakes += 1;
        seat.slip = forgives.then_some(mistake);
        seat.first_mistake.get_or_insert(mistake);
    }

    pub(super) fn pay_for_hint(&mut self, index: SeatIndex, n: u32, hint: &Hint) {
        let seat = self.seat_mut(index);
        seat.hints += 1;
        seat.hint_cost_ms += hint.cost_ms;
        seat.hinted_boards.push((*seat.sheet.board(), n));
    }

    pub(super) fn take_hint(
        &mut self,
        index: SeatIndex,
        hint: &Hint,
        out: &mut Applied,
    ) -> Result<Vec<(Cell, Marks)>, CorruptLog> {
        let seat = self.seat_mut(index);
        seat.slip = None;
        if hint.kind == HintKind::Check {
            seat.checked = Some(hint.cells.clone());
        }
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
