//! From an input to one log entry. Nothing here changes the game.

use ninefold_engine::Board;
use ninefold_protocol::{Code, Hint, HintKind};

use super::{
    Action, Command, Entry, Game, SeatCommand, SeatIndex,
    command::Edit,
    entry::{Refusal, Ruling},
    hint,
    state::Phase,
};
use crate::Millis;

/// Far above real play: a long game with full notes takes a few hundred.
pub const MAX_ENTRIES_PER_SEAT: u32 = 5_000;

#[derive(Debug, PartialEq)]
pub enum Decision {
    Commit(Entry),
    /// The command is a resend, and gets its first answer.
    Repeat,
    /// Nothing is stored, and `n` stays free.
    TurnAway(Code),
    /// A hint needs the engine's reasoning about this board. Decide again with it.
    Consult(HintKind, Board),
}

/// What the engine had to say, which is too slow to work out inside a decision.
#[derive(Clone, Debug)]
pub enum Advice {
    NotAsked,
    Found(Box<Hint>),
    NoneInTime,
}

impl Game {
    /// Decides a command. The caller has first entered whatever [`Game::overdue`] gives.
    pub fn decide(&self, order: SeatCommand, advice: &Advice, now: Millis) -> Decision {
        let SeatCommand { seat: index, connection, n, command } = order;
        let seat = self.seat(index);
        if self.is_resend(order) {
            return Decision::Repeat;
        }
        // A full log takes no more claims, so any of the player's connections may resign.
        let log_full = seat.entries >= MAX_ENTRIES_PER_SEAT;
        let obstacle = if seat.holder != Some(connection) && !self.is_finished() && !log_full {
            Code::Replaced
        } else if seat.receipt(n).is_some() {
            Code::Conflict
        } else if self.is_finished() {
            Code::GameOver
        } else if n != seat.next_n() {
            Code::OutOfOrder
        } else if log_full
            && (!matches!(command, Command::Resign | Command::Abort) || seat.end.is_some())
        {
            Code::LogFull
        } else {
            return self.rule_on(order, advice, now);
        };
        Decision::TurnAway(obstacle)
    }

    pub fn is_resend(&self, order: SeatCommand) -> bool {
        self.seat(order.seat).receipt(order.n).is_some_and(|first| first.command == order.command)
    }

    fn rule_on(&self, order: SeatCommand, advice: &Advice, now: Millis) -> Decision {
        let SeatCommand { seat: index, n, command, .. } = order;
        let seat = self.seat(index);
        let at = now.max(self.last_entry_at);
        let ruling = match (self.allows(index, command, at), command) {
            (Err(refusal), _) => Ruling::Refused(refusal),
            (Ok(()), Command::Hint(_))
                if let Some(first_n) =
                    seat.paid_for(command).filter(|_| self.header.has_rules_2()) =>
            {
                Ruling::HintedAgain { first_n }
            }
            (Ok(()), Command::Hint(kind)) => {
                let wrong_cells = self.wrong_cells(seat);
                let has_mistake = !wrong_cells.is_empty();
                let is_cheaper_than_a_check = matches!(kind, HintKind::Nudge | HintKind::Explain);
                match advice {
                    _ if has_mistake && is_cheaper_than_a_check && self.header.has_rules_2() => {
                        Ruling::Hinted(Box::new(hint::some_digit_is_wrong()))
                    }
                    _ if kind == HintKind::Check || has_mistake => {
                        Ruling::Hinted(Box::new(hint::check(wrong_cells)))
                    }
                    Advice::NotAsked => return Decision::Consult(kind, *seat.sheet.board()),
                    Advice::Found(hint) => Ruling::Hinted(hint.clone()),
                    Advice::NoneInTime => Ruling::Refused(Refusal::NoHint),
                }
            }
            (Ok(()), _) => Ruling::Accepted,
        };
        Decision::Commit(self.entry(now, Action::Commanded { seat: index, n, command, ruling }))
    }

    fn allows(&self, index: SeatIndex, command: Command, at: Millis) -> Result<(), Refusal> {
        let seat = self.seat(index);
        let waiting = self.phase == Phase::Waiting && seat.end.is_none();
        let require = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        let playing = self.phase == Phase::Playing && seat.end.is_none();
        let may_write = || {
            require(playing, Refusal::NotPlaying)?;
            require(seat.unlocks_at.is_none_or(|unlocks_at| at >= unlocks_at), Refusal::Locked)
        };
        match command {
            Command::OutOfRange { .. } => Err(Refusal::OutOfRange),
            Command::Ready => require(waiting, Refusal::NotWaiting),
            Command::Start => {
                require(waiting, Refusal::NotWaiting)?;
                require(index == 0, Refusal::NotHost)?;
                let mut guests = self.live_seats().skip(1);
                require(guests.any(|it| it.ready && it.present), Refusal::TooFewReady)
            }
            Command::Resign => require(seat.end.is_none(), Refusal::NotPlaying),
            Command::Abort => {
                require(seat.end.is_none(), Refusal::NotPlaying)?;
                require(!self.has_started() || self.has_begun_alone(index), Refusal::AlreadyStarted)
            }
            Command::Pause | Command::Resume if !self.header.is_pausable() => {
                Err(Refusal::NotPausable)
            }
            Command::Pause => require(playing, Refusal::NotPlaying),
            Command::Resume => require(!playing, Refusal::NotPaused),
            Command::Hint(_) => {
                require(self.header.dial.hints_allowed, Refusal::HintsNotAllowed)?;
                may_write()
            }
            Command::Write(edit) if self.header.claims_cells() => {
                may_write().and(self.may_claim(index, edit)).and(self.fits(index, edit))
            }
            Command::Write(edit) => may_write().and_then(|()| self.fits(index, edit)),
        }
    }

    /// Looks only at what the player can see, so that a refusal gives nothing away.
    fn fits(&self, index: SeatIndex, edit: Edit) -> Result<(), Refusal> {
        let seat = self.seat(index);
        if edit == Edit::FillNotes && self.header.dial.auto_notes != Some(true) {
            return Err(Refusal::AutoNotesNotAllowed);
        }
        let Some((cell, _)) = seat.sheet.target(edit)? else { return Ok(()) };
        if self.header.givens.get(cell).is_some() || self.header.head_start(index).contains(&cell) {
            return Err(Refusal::Given);
        }
        if seat.made_ms.is_some_and(|made_ms| self.is_stale(index, edit, made_ms)) {
            return Err(Refusal::Overtaken);
        }
        let board = seat.sheet.board();
        let breaks_a_rule = |(cell, digit)| match self.header.twist_rules() {
            None => board.conflicts(cell, digit).next().is_some(),
            Some(rules) => rules.conflicts(board, cell, digit).is_some(),
        };
        if seat.sheet.incoming(edit).is_some_and(breaks_a_rule) {
            // A move that fitted when it was made can clash only with a partner's digit.
            let retraces = matches!(edit, Edit::Undo | Edit::Redo) && self.header.shares_board();
            let overtaken = retraces && self.header.has_rules_2();
            return Err(if overtaken { Refusal::Overtaken } else { Refusal::Duplicate });
        }
        Ok(())
    }

    /// A log's times never fall, even when the nodes' clocks disagree.
    pub(super) fn entry(&self, at: Millis, action: Action) -> Entry {
        Entry { at: at.max(self.last_entry_at), action }
    }
}
