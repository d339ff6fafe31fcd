//! Folding a stored entry into the game.

use std::sync::Arc;

use ninefold_engine::Cell;
use ninefold_protocol::{AbortReason, Hint, Outcome, UnratedReason};
use uuid::Uuid;

use super::{
    Action, Command, Entry, Game, SeatIndex,
    entry::{Refusal, Ruling},
    state::{Answer, Extras, Receipt},
};
use crate::{CorruptLog, Millis, uptime::Outage};

/// What an entry brought about, each with its `seq`. `view` turns these into events.
#[derive(Debug, Default)]
pub struct Applied {
    pub(super) events: Vec<(u32, Event)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Event {
    Seated(SeatIndex),
    Readied(SeatIndex),
    Presence(SeatIndex, bool),
    Declined(Uuid),
    Unrated(UnratedReason),
    SkillWaived(SeatIndex),
    TimeAdded,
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
    /// In a claim game, with the seat's points afterwards.
    Claimed(SeatIndex, Cell, i32),
    Missed(SeatIndex, i32),
    Paused,
    Resumed,
    SeatFinished(SeatIndex),
    Finished,
}

impl Game {
    pub fn apply(&mut self, entry: &Entry) -> Result<Applied, CorruptLog> {
        self.check_fit(entry)?;
        self.position += 1;
        let last_at = std::mem::replace(&mut self.last_entry_at, entry.at);
        let mut applied = Applied::default();
        let out = &mut applied;
        if let Some(seat) = entry.action.seat() {
            self.seat_mut(seat).entries += 1;
        }
        match entry.action {
            Action::Commanded { seat, n, command, ref ruling } => {
                let answer = match ruling {
                    Ruling::Refused(Refusal::Wrong) => self.miss(seat, out),
                    Ruling::Refused(refusal) => self.refuse(seat, command, *refusal),
                    Ruling::Accepted => self.carry_out(seat, command, None, out)?,
                    Ruling::Hinted(hint) => {
                        self.pay_for_hint(seat, n, hint);
                        self.carry_out(
                            seat,
                            command,
                            Some((Arc::new(Hint::clone(hint)), false)),
                            out,
                        )?
                    }
                    Ruling::HintedAgain { first_n } => {
                        let hint = self.seat(seat).hint_given(*first_n).cloned();
                        self.carry_out(seat, command, hint.map(|it| (it, true)), out)?
                    }
                };
                self.seat_mut(seat).receipts.push(Receipt { command, answer });
                self.seat_mut(seat).made_ms = None;
            }
            Action::Seated { player } => self.take_seat(player, out),
            Action::Claimed { seat, connection } => self.hold(seat, connection, out),
            Action::Left { seat } if self.header.tracks_presence() => {
                self.set_present(seat, false, out);
            }
            Action::Left { .. } => self.pause(out),
            Action::Shown { seats } => {
                let shown = (0..self.seats.len() as SeatIndex).filter(|bit| seats >> bit & 1 == 1);
                shown.for_each(|seat| self.mark_shown(seat, out));
            }
            Action::CountdownEnded => self.start(out),
            Action::TimeUp => self.finish(Outcome::TimedOut, out),
            Action::BotMoved => self.move_bot(out)?,
            Action::DateClosed if self.closed_in_outage => {
                self.call_off(|_| AbortReason::Outage, out)
            }
            Action::DateClosed if self.header.has_rules_2() => self.finish(Outcome::Expired, out),
            Action::DateClosed => self.finish(Outcome::Resigned, out),
            Action::Forfeited { seat } => self.resign(seat, out),
            Action::Removed { seat } => {
                self.removed.push(self.player(seat));
                self.leave_before_start(seat, AbortReason::Removed, out);
            }
            Action::Declined { player } => self.take_no_from(player, out),
            Action::InviteExpired => self.call_off(|_| AbortReason::Expired, out),
            Action::Outage => self.call_off(|_| AbortReason::Outage, out),
            Action::Abandoned => self.call_off(|_| AbortReason::Abandoned, out),
            Action::MadeAt { seat, made_ms } => self.take_made_ms(seat, made_ms.into(), out),
            Action::SkillWaived { seat } => self.waive_skill(seat, out),
            Action::DailyLimitReached => self.unrate(UnratedReason::DailyLimit, out),
            Action::Interrupted { number, began_at, stepped } => {
                self.interrupt(number, Outage { began_at, ended_at: entry.at, stepped }, last_at);
            }
            Action::OffRoute { seat } => self.seat_mut(seat).off_route = true,
        }
        Ok(applied)
    }

    pub(super) fn waive_skill(&mut self, seat: SeatIndex, out: &mut Applied) {
        self.seat_mut(seat).skill_waived = true;
        self.announce(Event::SkillWaived(seat), out);
    }

    pub(super) fn unrate(&mut self, reason: UnratedReason, out: &mut Applied) {
        self.unrated_reason = Some(reason);
        self.announce(Event::Unrated(reason), out);
    }

    /// Only what folding relies on. `verify` checks an entry against the rules.
    fn check_fit(&self, entry: &Entry) -> Result<(), CorruptLog> {
        let problem = match entry.action {
            _ if self.is_finished() => "an entry follows the end of the game",
            Action::Seated { .. } if self.is_full() => "there are more players than seats",
            ref action if action.seat().is_some_and(|it| usize::from(it) >= self.seats.len()) => {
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

    /// A hint comes with whether it is repeated.
    fn carry_out(
        &mut self,
        index: SeatIndex,
        command: Command,
        hint: Option<(Arc<Hint>, bool)>,
        out: &mut Applied,
    ) -> Result<Answer, CorruptLog> {
        self.seq += 1;
        let seq = self.seq;
        self.seat_mut(index).last_ack_seq = seq;
        let locked_before = self.seat(index).unlocks_at;
        let (mut changes, (hint, repeated)) = (Vec::new(), hint.unzip());
        match (command, &hint) {
            (Command::Write(edit), None) => changes = self.write(index, edit, out)?,
            (Command::Hint(_), Some(hint)) => changes = self.take_hint(index, hint, out)?,
            (Command::Ready, None) => self.ready(index, out),
            (Command::Pause, None) => self.pause(out),
            (Command::Resume, None) => self.resume(out),
            (Command::Start, None) => self.start_with_the_ready(index, out),
            (Command::Resign | Command::Abort, None) => self.resign(index, out),
            _ => return Err(CorruptLog("a ruling does not fit its command")),
        }

        let seat = self.seat(index);
        let extras = Extras {
            hint,
            hint_is_repeated: repeated == Some(true),
            wrong_cells: self.known_wrong_cells(seat),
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
