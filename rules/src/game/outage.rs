//! What an outage does to a game: as far as can be, nothing.

use ninefold_protocol::{AbortReason, UnratedReason};

use super::{Action, Applied, Entry, Game, Header, state::Phase};
use crate::{CorruptLog, Millis, uptime::Outage};

/// A race between people that has had longer outages than this moves no rating.
const RATED_UP_TO_MS: Millis = 30_000;

/// A crash pauses a game of one seat as of its last sign of life, which is at most this old.
const PAUSED_BY_OUTAGE_MS: Millis = 20_000;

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
        // An old pause takes in many at once, up to one that sets the clock back.
        let mut number = self.outages_seen + 1;
        while self.was_paused_before(began_at)
            && (number as usize) < outages.len()
            && outages[number as usize - 1].length_ms() >= 0
        {
            number += 1;
        }
        let outage @ Outage { ended_at, stepped, .. } = outages[number as usize - 1];
        // Other nodes play on while a step is being stored, and their entries move with it.
        let played_on_ms = (self.last_entry_at - outage.began_at).max(0);
        let at = if stepped { ended_at + played_on_ms } else { ended_at.max(self.last_entry_at) };
        let interrupted = Entry { at, action: Action::Interrupted { number, began_at, stepped } };
        Some(self.overdue(began_at).unwrap_or(interrupted))
    }

    /// So long before an outage that the outage cannot have caused the pause.
    fn was_paused_before(&self, began_at: Millis) -> bool {
        matches!(self.phase, Phase::Paused { since } if since < began_at - PAUSED_BY_OUTAGE_MS)
    }

    /// `outage` ends at the entry that is being applied, and `last_at` is the time of the one before.
    pub(super) fn interrupt(&mut self, number: u32, outage: Outage, last_at: Millis) {
        let (from, at) = (outage.began_at.max(last_at), outage.ended_at);
        let lost_ms = at - from;
        let (is_felt, mut back_ms) = (!self.was_paused_before(outage.began_at), -lost_ms.min(0));
        self.outages_seen = number;
        if self.header.is_daily() {
            self.move_close_of_date(from, outage);
        }
        match &mut self.phase {
            Phase::Waiting => self.expires_at = self.expires_at.map(|it| it + lost_ms),
            Phase::Countdown { starts_at } => *starts_at += lost_ms,
            Phase::Playing if lost_ms > 0 => *self.paused_ms.get_or_insert(0) += lost_ms,
            Phase::Paused { since } => {
                back_ms = (*since - at).max(0);
                *since -= back_ms;
            }
            Phase::Playing | Phase::Finished { .. } => {}
        }
        // A clock that is set back first undoes the pause that its jump was taken for.
        let from_pauses = back_ms.min(self.paused_ms.unwrap_or(0));
        self.paused_ms = self.paused_ms.map(|it| it - from_pauses);
        self.started_at = self.started_at.map(|it| it - (back_ms - from_pauses));
        self.outage_ms = (self.outage_ms + lost_ms.min(0)).max(0);
        for seat in &mut self.seats {
            seat.unlocks_at = seat.unlocks_at.map(|it| it + lost_ms);
            seat.claimed_at += lost_ms.min(0);
        }
        if !self.has_started() || outage.stepped || !is_felt {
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
        if outage.ended_at < pinned_at.min(from) {
            (self.expires_at, self.closed_in_outage) = (Some(pinned_at), false);
        } else if from < closes_at && closes_at <= outage.believed_at() {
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
