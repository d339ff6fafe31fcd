use super::{Action, Entry, Game, state::Phase};
use crate::Millis;

/// A countdown or a time limit noticed later than this means an outage that nobody recorded.
const OUTAGE_AFTER_MS: Millis = 30_000;

impl Game {
    /// When the game next moves on by itself.
    pub fn deadline_at(&self) -> Option<Millis> {
        self.next_bot_move_at().or_else(|| self.phase_ends_at())
    }

    /// As `deadline_at`, for a game that nobody watches: a bot's moves can wait until its last.
    pub(super) fn unwatched_deadline_at(&self) -> Option<Millis> {
        self.bot_solves_at().or_else(|| self.phase_ends_at())
    }

    fn phase_ends_at(&self) -> Option<Millis> {
        match self.phase {
            Phase::Waiting => self.expires_at,
            Phase::Countdown { starts_at } => Some(starts_at),
            Phase::Playing if self.header.is_daily() => self.expires_at,
            Phase::Playing => self.ends_at(),
            Phase::Paused { .. } | Phase::Finished { .. } => None,
        }
    }

    /// The entry for a deadline that has passed. There may be another once it is applied.
    pub fn overdue(&self, now: Millis) -> Option<Entry> {
        let due_at = self.deadline_at().filter(|&due_at| due_at <= now)?;
        Some(match self.phase {
            Phase::Waiting => self.entry(due_at, Action::InviteExpired),
            _ if self.next_bot_move_at().is_some() => self.entry(due_at, Action::BotMoved),
            _ if self.header.is_daily() => self.entry(due_at, Action::DateClosed),
            _ if now - due_at > OUTAGE_AFTER_MS => self.entry(now, Action::Outage),
            Phase::Countdown { .. } => self.entry(due_at, Action::CountdownEnded),
            _ => self.entry(due_at, Action::TimeUp),
        })
    }
}
