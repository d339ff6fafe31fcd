//! How a game moves from waiting to finished, while an entry is applied.

use ninefold_protocol::Outcome;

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
        if self.is_full() {
            self.count_down_if_all_are_ready(out);
        }
    }

    pub(super) fn start_with_the_ready(&mut self, host: SeatIndex, out: &mut Applied) {
        self.ready(host, out);
        for index in 0..self.seats.len() as SeatIndex {
            if !self.seat(index).ready && self.seat(index).end.is_none() {
                self.record_end(index, Outcome::Aborted, out);
            }
        }
        self.count_down_if_all_are_ready(out);
    }

    fn count_down_if_all_are_ready(&mut self, out: &mut Applied) {
        if self.phase == Phase::Waiting && self.live_seats().all(|seat| seat.ready) {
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
        if self.has_started() {
            self.resume(out);
            return self.end_seat(index, Outcome::Resigned, out);
        }
        // Before the start it costs nothing, and a party goes on unless it cannot.
        let waiting = self.phase == Phase::Waiting;
        let free_seats = usize::from(self.header.seat_count) - self.seats.len();
        let others =
            self.live_seats().count().saturating_sub(1) + if waiting { free_seats } else { 0 };
        if others < 2 || (waiting && index == 0) {
            return self.finish(Outcome::Aborted, out);
        }
        self.record_end(index, Outcome::Aborted, out);
        if self.is_full() {
            self.count_down_if_all_are_ready(out);
        }
    }

    /// Ends one seat, and the game with it when there is nobody left to race or to play on.
    pub(super) fn end_seat(&mut self, index: SeatIndex, outcome: Outcome, out: &mut Applied) {
        self.record_end(index, outcome, out);
        let outcomes = || self.seats.iter().map(|seat| seat.end.map(|end| end.outcome));
        if self.live_seats().count() <= usize::from(self.header.is_race()) {
            let anyone_solved = outcomes().any(|outcome| outcome == Some(Outcome::Solved));
            self.finish(if anyone_solved { Outcome::Beaten } else { Outcome::WonByDefault }, out);
        }
    }

    /// Every ending comes through here. `outcome` is for the seats that are still playing.
    pub(super) fn finish(&mut self, outcome: Outcome, out: &mut Applied) {
        for index in 0..self.seats.len() as SeatIndex {
            if self.seat(index).end.is_none() {
                self.record_end(index, outcome, out);
            }
        }
        self.phase = Phase::Finished { at: self.last_entry_at };
        self.announce(Event::Finished, out);
    }

    fn record_end(&mut self, index: SeatIndex, outcome: Outcome, out: &mut Applied) {
        let (at, position) = (self.last_entry_at, self.position);
        self.seat_mut(index).end =
            Some(SeatEnd { outcome, at, elapsed_ms: self.elapsed_ms(at), position });
        self.announce(Event::SeatFinished(index, outcome), out);
    }

    pub(super) fn announce(&mut self, event: Event, out: &mut Applied) {
        self.seq += 1;
        self.public_seq = self.seq;
        out.events.push((self.seq, event));
    }
}
