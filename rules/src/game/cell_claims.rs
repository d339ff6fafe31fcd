//! Claim: rivals on one board, where the first right digit takes a cell.

use ninefold_engine::{Cell, Digit};
use ninefold_protocol::Outcome;

use super::{
    Applied, Edit, Game, SeatIndex,
    apply::Event,
    entry::Refusal,
    sheet::Marks,
    state::{Answer, Seat},
};
use crate::Millis;

const LOCKOUT_MS: Millis = 5_000;

impl Game {
    /// `None` in any other mode.
    pub(super) fn points(&self, seat: &Seat) -> Option<i32> {
        let cells = self.claims.iter().filter(|&&(by, _)| self.player(by) == seat.player);
        self.header.claims_cells().then(|| cells.count() as i32 - seat.mistakes as i32)
    }

    /// What only a claim game refuses.
    pub(super) fn may_claim(&self, index: SeatIndex, edit: Edit) -> Result<(), Refusal> {
        let sheet = &self.seat(index).sheet;
        match sheet.target(edit)? {
            Some((cell, _)) if self.header.givens.get(cell).is_some() => Err(Refusal::Given),
            Some((cell, _)) if sheet.board().get(cell).is_some() => Err(Refusal::Taken),
            Some((cell, Marks { digit: digit @ Some(_), .. }))
                if digit != self.header.solution.get(cell) =>
            {
                Err(Refusal::Wrong)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn miss(&mut self, index: SeatIndex, out: &mut Applied) -> Answer {
        let unlocks_at = self.last_entry_at + LOCKOUT_MS;
        let seat = self.seat_mut(index);
        seat.mistakes += 1;
        seat.unlocks_at = Some(unlocks_at);
        self.announce(Event::Missed(index, self.points(self.seat(index)).unwrap_or(0)), out);
        Answer::Missed { unlocks_at }
    }

    /// After an edit, which has `placed` a digit or only marks.
    pub(super) fn take_cell(
        &mut self,
        index: SeatIndex,
        placed: Option<(Cell, Digit)>,
        out: &mut Applied,
    ) {
        self.seat_mut(index).sheet.forget_history();
        let Some((cell, digit)) = placed else { return };
        self.seats.iter_mut().for_each(|it| it.sheet.follow_partner(cell, Some(digit)));
        self.claims.push((index, cell));
        self.announce(Event::Claimed(index, cell, self.points(self.seat(index)).unwrap_or(0)), out);
        if self.board(index).is_full() {
            self.finish_by_points(out);
        }
    }

    fn finish_by_points(&mut self, out: &mut Applied) {
        let most = self.live_seats().map(|it| self.points(it)).max().flatten();
        for index in 0..self.seats.len() as SeatIndex {
            if self.seat(index).end.is_none() && self.points(self.seat(index)) == most {
                self.record_end(index, Outcome::Solved, None, out);
            }
        }
        self.finish(Outcome::Beaten, out);
    }
}
