//! How a game moves from waiting to finished, while an entry is applied.

use ninefold_protocol::{AbortReason, Outcome};

use super::{
    Applied, Game, SeatIndex,
    apply::Event,
    state::{Phase, SeatEnd},
};

impl Game {
    pub(super) fn ready(&mut self, index: SeatIndex, out: &mut Applied) {
        if !std::mem::replace(&mut self.seat_mut(index).ready, true) {
            self.announce(Event::Readied(index), out);
        }
        self.count_down_if_complete(out);
    }

    pub(super) fn start_with_the_ready(&mut self, host: SeatIndex, out: &mut Applied) {
        self.ready(host, out);
        for index in 1..self.seats.len() as SeatIndex {
            let seat = self.seat(index);
            if !(seat.ready && seat.present) && seat.end.is_none() {
                self.record_end(index, Outcome::Aborted, Some(AbortReason::LeftBehind), out);
            }
        }
        self.count_down(out);
    }

    /// Every seat must be taken by a player who is ready, and there.
    pub(super) fn count_down_if_complete(&mut self, out: &mut Applied) {
        if self.is_full() && self.live_seats().all(|seat| seat.ready && seat.present) {
            self.count_down(out);
        }
    }

    fn count_down(&mut self, out: &mut Applied) {
        if self.phase == Phase::Waiting {
            let starts_at = self.last_entry_at + self.header.countdown_ms;
            self.phase = Phase::Countdown { starts_at };
            self.announce(Event::Countdown { starts_at }, out);
        }
    }

    pub(super) fn start(&mut self, out: &mut Applied) {
        self.phase = Phase::Playing;
        self.started_at = Some(self.last_entry_at);
        self.announce(Event::Started { at: self.last_entry_at }, out);
        for index in 0..self.seats.len() as SeatIndex {
            if !self.header.head_start(index).is_empty() {
                self.announce(Event::HeadStart(index), out);
            }
        }
    }

    pub(super) fn pause(&mut self, out: &mut Applied) {
        self.phase = Phase::Paused { since: self.last_entry_at };
        self.announce(Event::Paused, out);
    }

    pub(super) fn resume(&mut self, out: &mut Applied) {
        if let Phase::Paused { since } = self.phase {
            *self.paused_ms.get_or_insert(0) += self.last_entry_at - since;
            self.phase = Phase::Playing;
            self.announce(Event::Resumed, out);
        }
    }

    pub(super) fn resign(&mut self, index: SeatIndex, out: &mut Applied) {
        if self.has_begun_alone(index) {
            let why = |it| if it == index { AbortReason::CalledOff } else { AbortReason::Absent };
            return self.call_off(why, out);
        }
        if self.has_started() {
            self.resume(out);
            return self.end_seat(index, Outcome::Resigned, out);
        }
        self.leave_before_start(index, AbortReason::Left, out);
    }

    /// It costs nothing, and a party goes on unless it cannot.
    pub(super) fn leave_before_start(
        &mut self,
        index: SeatIndex,
        reason: AbortReason,
        out: &mut Applied,
    ) {
        let waiting = self.phase == Phase::Waiting;
        let reopens = self.header.has_rules_2()
            && (self.header.seat_count > 2 || reason == AbortReason::Removed);
        let may_come = if waiting { self.free_seats() + usize::from(reopens) } else { 0 };
        let others = self.live_seats().count().saturating_sub(1) + may_come;
        let last_guest = waiting && reopens && self.is_last_guest(self.player(index));
        if others < 2 || (waiting && index == 0) || last_guest {
            return self
                .call_off(|it| if it == index { reason } else { AbortReason::CalledOff }, out);
        }
        self.record_end(index, Outcome::Aborted, Some(reason), out);
        self.count_down_if_complete(out);
    }

    pub(super) fn call_off(&mut self, why: impl Fn(SeatIndex) -> AbortReason, out: &mut Applied) {
        self.resume(out);
        self.end_all(Outcome::Aborted, |index| Some(why(index)), out);
    }

    /// Ends one seat, and the game with it when there is nobody left to race or to play on.
    pub(super) fn end_seat(&mut self, index: SeatIndex, outcome: Outcome, out: &mut Applied) {
        self.record_end(index, outcome, None, out);
        if self.header.ghost.is_some() {
            return self.end_ghost_race(index, out);
        }
        let outcomes = || self.seats.iter().map(|seat| seat.end.map(|end| end.outcome));
        if self.live_seats().count() <= usize::from(self.header.has_rivals()) {
            let anyone_solved = outcomes().any(|outcome| outcome == Some(Outcome::Solved));
            self.finish(if anyone_solved { Outcome::Beaten } else { Outcome::WonByDefault }, out);
        }
    }

    /// `outcome` is for the seats that are still playing.
    pub(super) fn finish(&mut self, outcome: Outcome, out: &mut Applied) {
        self.end_all(outcome, |_| None, out);
    }

    /// Every game ends through here.
    fn end_all(
        &mut self,
        outcome: Outcome,
        why: impl Fn(SeatIndex) -> Option<AbortReason>,
        out: &mut Applied,
    ) {
        for index in 0..self.seats.len() as SeatIndex {
            if self.seat(index).end.is_none() {
                self.record_end(index, outcome, why(index), out);
            }
        }
        self.phase = Phase::Finished { at: self.last_entry_at };
        self.announce(Event::Finished, out);
    }

    /// Every seat ends through here, so nobody pays for a game that they were never shown.
    pub(super) fn record_end(
        &mut self,
        index: SeatIndex,
        mut outcome: Outcome,
        mut abort_reason: Option<AbortReason>,
        out: &mut Applied,
    ) {
        if self.hides_givens_from(index) {
            (outcome, abort_reason) =
                (Outcome::Aborted, abort_reason.or(Some(AbortReason::Absent)));
        }
        let (at, position) = (self.last_entry_at, self.position);
        self.seat_mut(index).end =
            Some(SeatEnd { outcome, abort_reason, at, elapsed_ms: self.elapsed_ms(at), position });
        self.announce(Event::SeatFinished(index), out);
    }

    pub(super) fn announce(&mut self, event: Event, out: &mut Applied) {
        self.seq += 1;
        self.public_seq = self.seq;
        out.events.push((self.seq, event));
    }
}
