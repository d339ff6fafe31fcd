//! Who is at a game: the connection that holds each seat, and who has been sent the givens.

use ninefold_protocol::UnratedReason;
use uuid::Uuid;

use super::{
    Action, Applied, ConnectionId, Entry, Game, SeatIndex,
    apply::Event,
    decide::MAX_ENTRIES_PER_SEAT,
    is_person,
    state::{Phase, Seat},
};
use crate::Millis;

/// By then, each node has entered that it sends its players the givens.
const SHOWN_IS_STORED_WITHIN_MS: Millis = 2_000;
/// A player who is first sent the givens later than this has had no fair race, or has read them as a spectator.
const LATE_AFTER_MS: Millis = 10_000;

impl Game {
    /// The entry that gives a seat to a connection, if one is needed.
    pub fn claim(&self, seat: SeatIndex, connection: ConnectionId, now: Millis) -> Option<Entry> {
        let needed = (self.holder(seat) != Some(connection) || !self.seat(seat).present)
            && !self.is_finished()
            && self.seat(seat).entries < MAX_ENTRIES_PER_SEAT;
        needed.then(|| self.entry(now, Action::Claimed { seat, connection }))
    }

    /// The entry that a connection's going needs, as of `at`. It pauses a game of one seat.
    pub fn leave(&self, connection: ConnectionId, at: Millis) -> Option<Entry> {
        let (index, seat) = self.numbered_seats().find(|(_, it)| it.holder == Some(connection))?;
        let needed = if self.header.tracks_presence() {
            seat.present && !self.is_finished()
        } else {
            self.attendant().is_some() && self.ends_at().is_none_or(|ends_at| at < ends_at)
        };
        needed.then(|| self.entry(at, Action::Left { seat: index }))
    }

    /// The entry which says that these seats have been sent the givens, if that is news.
    pub fn show(&self, seats: impl IntoIterator<Item = SeatIndex>, now: Millis) -> Option<Entry> {
        let news = seats.into_iter().filter(|&seat| self.hides_givens_from(seat));
        let seats = news.fold(0, |bits, seat| bits | 1 << seat);
        (seats != 0).then(|| self.entry(now, Action::Shown { seats }))
    }

    /// A game that began without a player costs them nothing, so they must not see it either.
    pub fn hides_givens_from(&self, seat: SeatIndex) -> bool {
        self.has_started() && !self.seat(seat).shown && self.seat(seat).end.is_none()
    }

    /// Whether another node may be about to store that it sends a player the givens. To end
    /// their seat before that would count them as absent.
    pub fn expects_shown(&self, now: Millis) -> bool {
        self.started_at.is_some_and(|at| now < at + SHOWN_IS_STORED_WITHIN_MS)
            && self.live_seats().any(|seat| seat.present && !seat.shown)
    }

    /// Each connection that holds a seat, and since when.
    pub fn holders(&self) -> impl Iterator<Item = (SeatIndex, ConnectionId, Millis)> {
        self.numbered_seats().filter_map(|(index, it)| Some((index, it.holder?, it.claimed_at)))
    }

    /// Those who are away while others wait for them, or have begun without them.
    pub(super) fn absentees(&self) -> Vec<Uuid> {
        let someone_waits =
            self.live_seats().any(|it| it.present && it.ready && is_person(it.player));
        let missed = self.numbered_seats().filter(|&(index, seat)| {
            // A guest who has only just been seated is on their way, and a match has its own notice.
            let has_come = seat.holder.is_some() || index == 0;
            let is_due = seat.ready || (has_come && !self.header.is_from_queue());
            let is_wanted = self.phase != Phase::Waiting || (is_due && someone_waits);
            !seat.present && !seat.shown && seat.end.is_none() && is_wanted
        });
        missed.map(|(_, seat)| seat.player).collect()
    }

    pub(super) fn hold(&mut self, index: SeatIndex, connection: ConnectionId, out: &mut Applied) {
        let (at, started) = (self.last_entry_at, self.has_started());
        let seat = self.seat_mut(index);
        (seat.holder, seat.claimed_at, seat.made_ms) = (Some(connection), at, None);
        // A snapshot follows each claim.
        if started {
            self.mark_shown(index, out);
        }
        if !self.seat(index).present {
            self.set_present(index, true, out);
            self.count_down_if_complete(out);
        }
    }

    pub(super) fn mark_shown(&mut self, index: SeatIndex, out: &mut Applied) {
        let is_late =
            self.hides_givens_from(index) && self.elapsed_ms(self.last_entry_at) > LATE_AFTER_MS;
        let seat = self.seat_mut(index);
        seat.shown |= seat.end.is_none();
        if is_late && self.header.moves_skill() {
            self.waive_skill(index, out);
        }
        if is_late && self.header.rated && self.unrated_reason.is_none() {
            self.unrate(UnratedReason::Absent, out);
        }
    }

    /// Whether the game has begun with nobody but this seat's player, who may then leave at no cost.
    pub(super) fn has_begun_alone(&self, index: SeatIndex) -> bool {
        let is_absent = |(other, seat): (_, &Seat)| other == index || !seat.shown;
        self.header.has_other_people()
            && self.seat(index).shown
            && self.numbered_seats().all(is_absent)
    }

    pub(super) fn set_present(&mut self, index: SeatIndex, present: bool, out: &mut Applied) {
        self.seat_mut(index).present = present;
        self.announce(Event::Presence(index, present), out);
    }
}
