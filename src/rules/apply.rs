//! Folding a stored entry into the game.

use ninefold_engine::Cell;
use ninefold_protocol::{Feedback, Hint, HintKind, Move, Outcome};

use super::{
    Command, Deed, Entry, Game, Millis, SeatIndex,
    command::Stroke,
    entry::{Refusal, Ruling},
    game::{Answer, Extras, Receipt, Seat},
    sheet::Marks,
};

/// After a seat's first, second and later mistakes, in a race with instant feedback.
const LOCKOUTS_MS: [Millis; 3] = [15_000, 30_000, 60_000];

/// What is stored could not have been written by these rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BrokenLog(pub &'static str);

/// What an entry brought about, each with its `seq`. `view` turns these into events.
#[derive(Debug, Default)]
pub struct Applied {
    pub(super) news: Vec<(u32, News)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum News {
    Seated(SeatIndex),
    Readied(SeatIndex),
    Countdown { starts_at: Millis },
    Started { at: Millis },
    Progress(SeatIndex),
    Paused,
    Resumed,
    SeatFinished(SeatIndex, Outcome),
    Finished,
}

impl Game {
    pub fn apply(&mut self, entry: &Entry) -> Result<Applied, BrokenLog> {
        self.check_fit(entry)?;
        self.position += 1;
        self.last_entry_at = entry.at;
        let mut applied = Applied::default();
        let out = &mut applied;
        match entry.deed {
            Deed::Commanded { seat, command, ref ruling, .. } => {
                self.seat_mut(seat).entries += 1;
                let answer = match ruling {
                    Ruling::Refused(refusal) => self.refuse(seat, command, *refusal),
                    Ruling::Accepted => self.carry_out(seat, command, None, out)?,
                    Ruling::Hinted(hint) => self.carry_out(seat, command, Some(hint), out)?,
                };
                self.seat_mut(seat).receipts.push(Receipt { command, answer });
            }
            Deed::Seated { player } => {
                self.seats.push(Seat::new(player, &self.header));
                self.announce(News::Seated(self.seats.len() as SeatIndex - 1), out);
                if !self.header.is_race() {
                    self.start(out);
                }
            }
            Deed::Claimed { seat, connection } => {
                self.seat_mut(seat).entries += 1;
                self.seat_mut(seat).holder = Some(connection);
            }
            Deed::Left { seat } => {
                self.seat_mut(seat).entries += 1;
                self.pause(out);
            }
            Deed::CountdownEnded => self.start(out),
            Deed::TimeUp => self.finish(Outcome::TimedOut, out),
            Deed::InviteExpired | Deed::Outage => self.finish(Outcome::Aborted, out),
        }
        Ok(applied)
    }

    /// Only what folding relies on. `verify` checks an entry against the rules.
    fn check_fit(&self, entry: &Entry) -> Result<(), BrokenLog> {
        let problem = match entry.deed {
            _ if self.is_finished() => "an entry follows the end of the game",
            Deed::Seated { .. } if self.is_full() => "there are more players than seats",
            Deed::Commanded { seat, .. } | Deed::Claimed { seat, .. } | Deed::Left { seat }
                if usize::from(seat) >= self.seats.len() =>
            {
                "an entry names an empty seat"
            }
            Deed::Commanded { seat, n, .. } if n != self.next_n(seat) => {
                "a command is missing or stored twice"
            }
            _ => return Ok(()),
        };
        Err(BrokenLog(problem))
    }

    fn refuse(&mut self, index: SeatIndex, command: Command, refusal: Refusal) -> Answer {
        let mut cells = Box::default();
        if let (Refusal::Duplicate, Command::Write(stroke)) = (refusal, command)
            && let Some((cell, digit)) = self.seat(index).sheet.incoming(stroke)
        {
            cells = self.seat(index).sheet.board().conflicts(cell, digit).collect();
            // The right digit can only clash with the player's own mistake, which is paid for.
            if self.header.solution.get(cell) != Some(digit) {
                self.seat_mut(index).invalid_attempts += 1;
            }
        }
        Answer::Refused { refusal, cells }
    }

    fn carry_out(
        &mut self,
        index: SeatIndex,
        command: Command,
        hint: Option<&Hint>,
        out: &mut Applied,
    ) -> Result<Answer, BrokenLog> {
        self.seq += 1;
        let seq = self.seq;
        self.seat_mut(index).last_ack_seq = seq;
        let locked_before = self.seat(index).unlocks_at;
        let mut changes = Vec::new();
        match (command, hint) {
            (Command::Write(stroke), None) => changes = self.write(index, stroke, out)?,
            (Command::Hint(_), Some(hint)) => changes = self.take_hint(index, hint, out)?,
            (Command::Ready, None) => self.ready(index, out),
            (Command::Pause, None) => self.pause(out),
            (Command::Resume, None) => self.resume(out),
            (Command::Resign, None) if self.started_at.is_none() => {
                self.finish(Outcome::Aborted, out);
            }
            (Command::Resign, None) => {
                self.resume(out);
                self.end_seat(index, Outcome::Resigned, out);
            }
            _ => return Err(BrokenLog("a ruling does not fit its command")),
        }

        let seat = self.seat(index);
        let instant = self.header.dial.feedback == Feedback::Instant;
        let extras = Extras {
            hint: hint.cloned(),
            wrong_cells: instant.then(|| self.wrong_cells(seat)),
            unlocks_at: seat.unlocks_at.filter(|_| seat.unlocks_at != locked_before),
        };
        Ok(Answer::Done {
            seq,
            changes: changes.into(),
            can_undo: seat.sheet.can_undo(),
            can_redo: seat.sheet.can_redo(),
            extras: (extras != Extras::default()).then(|| Box::new(extras)),
        })
    }

    fn write(
        &mut self,
        index: SeatIndex,
        stroke: Stroke,
        out: &mut Applied,
    ) -> Result<Vec<(Cell, Marks)>, BrokenLog> {
        let sheet = &mut self.seat_mut(index).sheet;
        let (incoming, filled_before) = (sheet.incoming(stroke), sheet.board().filled());
        let changes = sheet.write(stroke).map_err(|_| BrokenLog("an undo or redo has no move"))?;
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
        if filled != filled_before {
            // The mover's `ack` and the others' `progress` share a `seq`.
            self.public_seq = self.seq;
            out.news.push((self.seq, News::Progress(index)));
        }
        // No duplicate is ever accepted, so a full board is the solution.
        if filled == Cell::COUNT {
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

    fn take_hint(
        &mut self,
        index: SeatIndex,
        hint: &Hint,
        out: &mut Applied,
    ) -> Result<Vec<(Cell, Marks)>, BrokenLog> {
        let seat = self.seat_mut(index);
        seat.hints += 1;
        seat.hint_cost_ms += hint.cost_ms;
        if hint.kind != HintKind::Reveal {
            return Ok(Vec::new());
        }
        let stroke = self.revealed_by(hint).ok_or(BrokenLog("a reveal names no cell"))?;
        self.write(index, stroke, out)
    }

    pub(super) fn revealed_by(&self, hint: &Hint) -> Option<Stroke> {
        let cell = Cell::new(*hint.cells.first()?)?;
        Some(Stroke::Place(cell, self.header.solution.get(cell)?))
    }
}
