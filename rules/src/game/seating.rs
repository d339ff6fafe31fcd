//! The entries that are no command: taking a seat, holding it and losing it.

use uuid::Uuid;

use super::{
    Action, ConnectionId, Entry, Game, SeatIndex, decide::MAX_ENTRIES_PER_SEAT, state::Phase,
};
use crate::Millis;

#[derive(Debug, PartialEq, Eq)]
pub enum NoSeat {
    Full,
    Expired,
    NotInvited,
    Started,
    Over,
    /// The player had a seat in this party, and gave it up.
    Left,
}

/// Why a seat is ended for its player, who need not be connected.
#[derive(Clone, Copy, Debug)]
pub enum Withdrawal {
    /// As if they had resigned.
    Forfeit,
    /// The same if others play too. A game of one seat is aborted.
    Abandon,
}

impl Game {
    /// The entry that seats a player, or none if they have a seat already.
    pub fn admit(&self, player: Uuid, now: Millis) -> Result<Option<Entry>, NoSeat> {
        let invited = &self.header.invited;
        let is_welcome = self.seats.is_empty() || invited.is_empty() || invited.contains(&player);
        match self.phase {
            Phase::Waiting
                if self.seat_of(player).is_some_and(|it| self.seat(it).end.is_some()) =>
            {
                Err(NoSeat::Left)
            }
            _ if self.seat_of(player).is_some() => Ok(None),
            _ if self.header.expires_at.is_some_and(|it| now >= it) => Err(NoSeat::Expired),
            _ if self.is_full() => Err(NoSeat::Full),
            _ if !is_welcome => Err(NoSeat::NotInvited),
            Phase::Waiting => Ok(Some(self.entry(now, Action::Seated { player }))),
            Phase::Finished { .. } => Err(NoSeat::Over),
            _ => Err(NoSeat::Started),
        }
    }

    /// The entry that calls off a game for two, when the one that it is kept for will not come.
    pub fn decline(&self, player: Uuid, now: Millis) -> Option<Entry> {
        let awaited = self.header.invited.contains(&player) && self.seat_of(player).is_none();
        (awaited && self.phase == Phase::Waiting && self.header.seat_count == 2)
            .then(|| self.entry(now, Action::Declined { player }))
    }

    /// The entry that gives a seat to a connection, if one is needed.
    pub fn claim(&self, seat: SeatIndex, connection: ConnectionId, now: Millis) -> Option<Entry> {
        let needed = self.holder(seat) != Some(connection)
            && !self.is_finished()
            && self.seat(seat).entries < MAX_ENTRIES_PER_SEAT;
        needed.then(|| self.entry(now, Action::Claimed { seat, connection }))
    }

    /// The entry that pauses a one-seat game as of `at`, if this connection was attending it.
    pub fn leave(&self, connection: ConnectionId, at: Millis) -> Option<Entry> {
        let in_time = self.ends_at().is_none_or(|ends_at| at < ends_at);
        (self.attendant() == Some(connection) && in_time)
            .then(|| self.entry(at, Action::Left { seat: 0 }))
    }

    /// The entry that ends a seat, unless it has ended.
    pub fn withdraw(&self, seat: SeatIndex, how: Withdrawal, now: Millis) -> Option<Entry> {
        let action = match how {
            Withdrawal::Abandon if self.header.seat_count == 1 => Action::Abandoned,
            _ => Action::Forfeited { seat },
        };
        self.seat(seat).end.is_none().then(|| self.entry(now, action))
    }
}
