//! Folding a stored entry into the game.

use ninefold_engine::Cell;
use ninefold_protocol::{Feedback, Hint, Outcome};

use super::{
    Command, Deed, Entry, Game, Millis, SeatIndex,
    entry::{Refusal, Ruling},
    game::{Answer, Extras, Receipt, Seat},
};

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
                let index = self.seats.len() as SeatIndex;
                self.header.bring_head_start(index, player);
                self.seats.push(Seat::new(index, player, &self.header));
                self.announce(News::Seated(index), out);
                if self.header.is_played_alone() {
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
            Deed::BotMoved => self.move_bot(out)?,
            Deed::DateClosed => self.finish(Outcome::Resigned, out),
            Deed::Forfeited { seat } => self.resign(seat, out),
            Deed::InviteExpired | Deed::Outage | Deed::Abandoned | Deed::Declined { .. } => {
                self.resume(out);
                self.finish(Outcome::Aborted, out);
            }
        }
        Ok(applied)
    }

    /// Only what folding relies on. `verify` checks an entry against the rules.
    fn check_fit(&self, entry: &Entry) -> Result<(), BrokenLog> {
        let problem = match entry.deed {
            _ if self.is_finished() => "an entry follows the end of the game",
            Deed::Seated { .. } if self.is_full() => "there are more players than seats",
            Deed::Commanded { seat, .. }
            | Deed::Claimed { seat, .. }
            | Deed::Left { seat }
            | Deed::Forfeited { seat }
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
        let (mut cells, mut conflict) = Default::default();
        if let (Refusal::Duplicate, Command::Write(stroke)) = (refusal, command)
            && let Some((cell, digit)) = self.seat(index).sheet.incoming(stroke)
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
        if let (Refusal::Overtaken, Command::Write(stroke)) = (refusal, command) {
            let sheet = &mut self.seat_mut(index).sheet;
            sheet.drop_overtaken(stroke);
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
            (Command::Start, None) => self.start_with_the_ready(index, out),
            (Command::Resign, None) => self.resign(index, out),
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
}
