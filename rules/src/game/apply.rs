//! Folding a stored entry into the game.

use ninefold_engine::Cell;
use ninefold_protocol::{Feedback, Hint, Outcome};

use super::{
    Action, Command, Entry, Game, SeatIndex,
    entry::{Refusal, Ruling},
    state::{Answer, Extras, Receipt, Seat},
};
use crate::{CorruptLog, Millis};

/// What an entry brought about, each with its `seq`. `view` turns these into events.
#[derive(Debug, Default)]
pub struct Applied {
    pub(super) events: Vec<(u32, Event)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Event {
    Seated(SeatIndex),
    Readied(SeatIndex),
    Countdown {
        starts_at: Millis,
    },
    Started {
        at: Millis,
    },
    HeadStart(SeatIndex),
    Progress(SeatIndex),
    /// A digit of a shared board changed.
    Played(SeatIndex, Cell),
    Paused,
    Resumed,
    SeatFinished(SeatIndex, Outcome),
    Finished,
}

impl Game {
    pub fn apply(&mut self, entry: &Entry) -> Result<Applied, CorruptLog> {
        self.check_fit(entry)?;
        self.position += 1;
        self.last_entry_at = entry.at;
        let mut applied = Applied::default();
        let out = &mut applied;
        match entry.action {
            Action::Commanded { seat, command, ref ruling, .. } => {
                self.seat_mut(seat).entries += 1;
                let answer = match ruling {
                    Ruling::Refused(refusal) => self.refuse(seat, command, *refusal),
                    Ruling::Accepted => self.carry_out(seat, command, None, out)?,
                    Ruling::Hinted(hint) => self.carry_out(seat, command, Some(hint), out)?,
                };
                self.seat_mut(seat).receipts.push(Receipt { command, answer });
            }
            Action::Seated { player } => {
                let index = self.seats.len() as SeatIndex;
                self.header.bring_head_start(index, player);
                self.seats.push(Seat::new(index, player, &self.header));
                self.announce(Event::Seated(index), out);
                if self.header.is_played_alone() {
                    self.start(out);
                }
            }
            Action::Claimed { seat, connection } => {
                self.seat_mut(seat).entries += 1;
                self.seat_mut(seat).holder = Some(connection);
            }
            Action::Left { seat } => {
                self.seat_mut(seat).entries += 1;
                self.pause(out);
            }
            Action::CountdownEnded => self.start(out),
            Action::TimeUp => self.finish(Outcome::TimedOut, out),
            Action::BotMoved => self.move_bot(out)?,
            Action::DateClosed => self.finish(Outcome::Resigned, out),
            Action::Forfeited { seat } => self.resign(seat, out),
            Action::InviteExpired
            | Action::Outage
            | Action::Abandoned
            | Action::Declined { .. } => {
                self.resume(out);
                self.finish(Outcome::Aborted, out);
            }
        }
        Ok(applied)
    }

    /// Only what folding relies on. `verify` checks an entry against the rules.
    fn check_fit(&self, entry: &Entry) -> Result<(), CorruptLog> {
        let problem = match entry.action {
            _ if self.is_finished() => "an entry follows the end of the game",
            Action::Seated { .. } if self.is_full() => "there are more players than seats",
            Action::Commanded { seat, .. }
            | Action::Claimed { seat, .. }
            | Action::Left { seat }
            | Action::Forfeited { seat }
                if usize::from(seat) >= self.seats.len() =>
            {
                "an entry names an empty seat"
            }
            Action::Commanded { seat, n, .. } if n != self.next_n(seat) => {
                "a command is missing or stored twice"
            }
            _ => return Ok(()),
        };
        Err(CorruptLog(problem))
    }

    fn refuse(&mut self, index: SeatIndex, command: Command, refusal: Refusal) -> Answer {
        let (mut cells, mut conflict) = Default::default();
        if let (Refusal::Duplicate, Command::Write(edit)) = (refusal, command)
            && let Some((cell, digit)) = self.seat(index).sheet.incoming(edit)
        {
            let board = self.seat(index).sheet.board();
            match self.header.twist_rules() {
                None => cells = board.conflicts(cell, digit).collect(),
                Some(rules) => conflict = rules.conflicts(board, cell, digit).map(Box::new),
            }
            // The right digit can only clash with the player's own mistake, which is paid for.
            if self.header.solution.get(cell) != Some(digit) {
                self.seat_mut(index).invalid_attempts += 1;
            }
        }
        let mut history = None;
        if let (Refusal::Overtaken, Command::Write(edit)) = (refusal, command) {
            let sheet = &mut self.seat_mut(index).sheet;
            sheet.drop_overtaken(edit);
            history = Some((sheet.can_undo(), sheet.can_redo()));
        }
        Answer::Refused { refusal, cells, history, conflict }
    }

    fn carry_out(
        &mut self,
        index: SeatIndex,
        command: Command,
        hint: Option<&Hint>,
        out: &mut Applied,
    ) -> Result<Answer, CorruptLog> {
        self.seq += 1;
        let seq = self.seq;
        self.seat_mut(index).last_ack_seq = seq;
        let locked_before = self.seat(index).unlocks_at;
        let mut changes = Vec::new();
        match (command, hint) {
            (Command::Write(edit), None) => changes = self.write(index, edit, out)?,
            (Command::Hint(_), Some(hint)) => changes = self.take_hint(index, hint, out)?,
            (Command::Ready, None) => self.ready(index, out),
            (Command::Pause, None) => self.pause(out),
            (Command::Resume, None) => self.resume(out),
            (Command::Start, None) => self.start_with_the_ready(index, out),
            (Command::Resign, None) => self.resign(index, out),
            _ => return Err(CorruptLog("a ruling does not fit its command")),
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
}
