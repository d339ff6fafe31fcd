//! What an outage does to a game: as far as can be, nothing.

use ninefold_protocol::{AbortReason, UnratedReason};

use super::{Action, Applied, Entry, Game, Header, state::Phase};
use crate::{CorruptLog, Millis, uptime::Outage};

/// A race between people that has had longer outages than this moves no rating.
const RATED_UP_TO_MS: Millis = 30_000;

impl Game {
    pub fn outages_seen(&self) -> usize {
        self.outages_seen as usize
    }

    /// When the first of the installation's outages began that this game has not taken in.
    pub fn next_outage_at(&self, outages: &[Outage]) -> Option<Millis> {
        outages
            .get(self.outages_seen as usize)
            .filter(|_| !self.is_finished())
            .map(|it| it.began_at)
    }

    /// The entry for that outage or, before it, for a deadline that had passed by then.
    pub fn take_in_outage(&self, outages: &[Outage]) -> Option<Entry> {
        let began_at = self.next_outage_at(outages)?;
        // A pause can take in any number at once.
        let is_paused = matches!(self.phase, Phase::Paused { .. });
        let number = if is_paused { outages.len() as u32 } else { self.outages_seen + 1 };
        let Outage { ended_at, stepped, .. } = outages[number as usize - 1];
        let at = if ended_at < began_at { ended_at } else { ended_at.max(self.last_entry_at) };
        let interrupted = Entry { at, action: Action::Interrupted { number, began_at, stepped } };
        Some(self.overdue(began_at).unwrap_or(interrupted))
    }

    /// `outage` ends at the entry that is being applied, and `last_at` is the time of the one before.
    pub(super) fn interrupt(&mut self, number: u32, outage: Outage, last_at: Millis) {
        let (from, at) = (outage.began_at.max(last_at), outage.ended_at);
        let lost_ms = at - from;
        self.outages_seen = number;
        if self.header.is_daily() {
            self.move_close_of_date(from, outage);
        }
        match &mut self.phase {
            Phase::Waiting => self.expires_at = self.expires_at.map(|it| it + lost_ms),
            Phase::Countdown { starts_at } => *starts_at += lost_ms,
            Phase::Playing if lost_ms > 0 => *self.paused_ms.get_or_insert(0) += lost_ms,
            Phase::Paused { since } => *since += lost_ms.min(0),
            Phase::Playing | Phase::Finished { .. } => {}
        }
        self.started_at = self.started_at.map(|it| it + lost_ms.min(0));
        for seat in &mut self.seats {
            seat.unlocks_at = seat.unlocks_at.map(|it| it + lost_ms);
            seat.claimed_at += lost_ms.min(0);
        }
        if !self.has_started() || outage.stepped {
            return;
        }
        self.outage_ms += lost_ms.max(0);
        if self.header.is_race()
            && self.header.has_other_people()
            && self.outage_ms > RATED_UP_TO_MS
        {
            self.unrated_reason = Some(UnratedReason::Outage);
            self.seats
                .iter_mut()
                .filter(|it| it.end.is_none())
                .for_each(|it| it.skill_waived = true);
        }
    }

    /// A date that closed in an outage closes for this game once the clock is believed, at no cost.
    fn move_close_of_date(&mut self, from: Millis, outage: Outage) {
        let Some((closes_at, pinned_at)) = self.expires_at.zip(self.header.expires_at) else {
            return;
        };
        if outage.ended_at < pinned_at {
            (self.expires_at, self.closed_in_outage) = (Some(pinned_at), false);
        } else if from < closes_at && closes_at <= outage.ended_at {
            (self.expires_at, self.closed_in_outage) = (Some(outage.believed_at()), true);
        }
    }

    /// What is shown in place of a game whose log is damaged: its players, with their seats aborted.
    pub fn set_aside(header: Header, players: &[uuid::Uuid]) -> Result<Self, CorruptLog> {
        let (at, mut game) = (header.created_at, Self::new(header));
        for &player in players {
            game.apply(&Entry { at, action: Action::Seated { player } })?;
        }
        game.call_off(|_| AbortReason::Damaged, &mut Applied::default());
        Ok(game)
    }
}
