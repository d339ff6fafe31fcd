//! Taking a seat, and losing it without a command.

use ninefold_protocol::AbortReason;
use uuid::Uuid;

use super::{
    Action, Applied, Entry, Game, SeatIndex,
    apply::Event,
    mode::Others,
    state::{Phase, Seat},
};
use crate::Millis;

/// A lobby whose log is this long seats nobody more, so that coming and going cannot grow it for ever.
const MAX_LOBBY_ENTRIES: u32 = 10_000;

#[derive(Debug, PartialEq, Eq)]
pub enum NoSeat {
    Full,
    Expired,
    NotInvited,
    Started,
    Over,
    /// The player gave up their seat in a party whose seats are taken only once.
    Left,
    Removed,
}

/// Why a seat is ended for its player, who need not be connected.
#[derive(Clone, Copy, Debug)]
pub enum Withdrawal {
    /// As if they had resigned.
    Forfeit,
    /// The same if other people play too. Any other game is aborted.
    Abandon,
    /// For a new start of their skill. A scored game or one with people goes on, and moves no skill.
    Restart,
}

impl Game {
    /// The entry that seats a player, or none if they have a seat already.
    pub fn admit(&self, player: Uuid, now: Millis) -> Result<Option<Entry>, NoSeat> {
        let invited = &self.header.invited;
        let is_welcome = self.seats.is_empty() || invited.is_empty() || invited.contains(&player);
        let own = self.seat_of(player).map(|it| self.seat(it)).filter(|it| !self.is_vacant(it));
        match self.phase {
            _ if self.removed.contains(&player) => Err(NoSeat::Removed),
            Phase::Waiting if own.is_some_and(|it| it.end.is_some()) => Err(NoSeat::Left),
            _ if own.is_some() => Ok(None),
            _ if self.expires_at.is_some_and(|it| now >= it) => Err(NoSeat::Expired),
            _ if self.is_full() => Err(NoSeat::Full),
            _ if !is_welcome => Err(NoSeat::NotInvited),
            Phase::Waiting if self.header.has_rules_2() && self.position >= MAX_LOBBY_ENTRIES => {
                Err(NoSeat::Full)
            }
            Phase::Waiting => Ok(Some(self.entry(now, Action::Seated { player }))),
            Phase::Finished { .. } => Err(NoSeat::Over),
            _ => Err(NoSeat::Started),
        }
    }

    /// The entry which says that a player for whom a seat is kept will not come.
    pub fn decline(&self, player: Uuid, now: Millis) -> Option<Entry> {
        let awaited = self.header.invited.contains(&player)
            && self.seat_of(player).is_none()
            && !self.declined.contains(&player);
        (awaited && self.phase == Phase::Waiting)
            .then(|| self.entry(now, Action::Declined { player }))
    }

    /// The entry by which the host removes a guest from the lobby.
    pub fn remove(&self, guest: Uuid, now: Millis) -> Option<Entry> {
        let seat = self.seat_of(guest).filter(|&it| it > 0 && self.seat(it).end.is_none())?;
        (self.phase == Phase::Waiting && self.header.mode_rules().others == Others::ByInvite)
            .then(|| self.entry(now, Action::Removed { seat }))
    }

    /// The entry that ends a seat, unless it has ended.
    pub fn withdraw(&self, seat: SeatIndex, how: Withdrawal, now: Millis) -> Option<Entry> {
        let with_people = self.header.has_other_people();
        let action = match how {
            Withdrawal::Restart if with_people || self.header.is_scored() => {
                let news = self.header.moves_skill() && !self.seat(seat).skill_waived;
                news.then_some(Action::SkillWaived { seat })?
            }
            Withdrawal::Abandon | Withdrawal::Restart if !with_people => Action::Abandoned,
            _ => Action::Forfeited { seat },
        };
        self.seat(seat).end.is_none().then(|| self.entry(now, action))
    }

    /// The two people of a duel that is still to start, and is to be rated.
    pub fn pair_to_rate(&self) -> Option<[Uuid; 2]> {
        let mut people = self.live_seats().map(|it| it.player).chain(self.header.invited.clone());
        let is_open = self.phase == Phase::Waiting && self.unrated_reason.is_none();
        (self.header.rated && self.header.has_rules_2() && is_open)
            .then_some([people.next()?, people.next()?])
    }

    /// The entry which says that the pair has had all of the day's rated duels.
    pub fn reach_daily_limit(&self, now: Millis) -> Option<Entry> {
        self.pair_to_rate().map(|_| self.entry(now, Action::DailyLimitReached))
    }

    /// A player who comes back has their old seat, and goes on numbering their commands.
    pub(super) fn take_seat(&mut self, player: Uuid, out: &mut Applied) {
        let own = self.seat_of(player).filter(|&it| self.is_vacant(self.seat(it)));
        let vacant = self.numbered_seats().find(|(_, it)| self.is_vacant(it)).map(|it| it.0);
        let index = own.or(vacant).unwrap_or(self.seats.len() as SeatIndex);
        self.header.bring_head_start(index, player);
        let seat = Seat::new(index, player, &self.header);
        match self.seats.get_mut(usize::from(index)) {
            Some(old) if old.player == player => (old.ready, old.end) = (false, None),
            Some(old) => *old = seat,
            None => self.seats.push(seat),
        }
        self.declined.retain(|&it| it != player);
        // The daily limit is a pair's, and this may be another pair.
        self.unrated_reason = self.header.unrated_reason;
        self.announce(Event::Seated(index), out);
        if self.header.is_played_alone() {
            self.start(out);
        }
    }

    pub(super) fn take_no_from(&mut self, player: Uuid, out: &mut Applied) {
        if self.is_last_guest(player) {
            return self.call_off(|_| AbortReason::Declined, out);
        }
        self.declined.push(player);
        self.announce(Event::Declined(player), out);
    }

    /// Whether the game is kept for certain players, of whom all but this one have said no or gone.
    pub(super) fn is_last_guest(&self, guest: Uuid) -> bool {
        let has_left = |player| self.seat_of(player).is_some_and(|it| self.seat(it).end.is_some());
        let is_out = |player: &Uuid| {
            *player == guest
                || self.declined.contains(player)
                || self.removed.contains(player)
                || has_left(*player)
        };
        !self.header.invited.is_empty() && self.header.invited.iter().all(is_out)
    }
}
