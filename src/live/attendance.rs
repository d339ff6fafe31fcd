//! Keeps the log's word on who is there in step with the connections.

use std::time::Duration;

use ninefold_rules::{Millis, game::Entry};

use super::{commit::SILENCE_MS, room::LockedRoom};
use crate::reply::Result;

/// A phone that has lost its network looks connected for a minute. So each socket is pinged as the
/// countdown begins, and is sent the givens only if it has been heard from since this long before.
const HEARD_BEFORE_COUNTDOWN: Duration = Duration::from_secs(2);

impl LockedRoom<'_> {
    /// The next entry that a game of several seats lacks, on who has come, gone or been sent the givens.
    pub(super) fn attendance_entry(&self, now: Millis) -> Option<Entry> {
        let (game, presence) = (&self.game, &self.room.rooms.presence);
        if !game.header().tracks_presence() {
            return None;
        }
        let awaiting = self.viewers.iter().filter(|it| game.hides_givens_from(it.seat));
        // Counted from the ping and not from now, so that a start that comes late is no silence.
        let alive = awaiting
            .filter(|it| !it.outbox.is_silent_for(it.asked_at.elapsed() + HEARD_BEFORE_COUNTDOWN));
        game.show(alive.map(|viewer| viewer.seat), now).or_else(|| {
            game.holders().find_map(|(seat, connection, claimed_at)| {
                match self.viewer(connection) {
                    // Another node may have taken this one for dead.
                    Some(_) => game.claim(seat, connection, now),
                    None => game
                        .leave(connection, now)
                        .filter(|_| presence.has_gone(connection, claimed_at)),
                }
            })
        })
    }

    /// The pause of a one-seat game whose player's node has crashed.
    pub(super) async fn pause_if_node_died(&mut self) -> Result<Option<Entry>> {
        let elsewhere = self.game.attendant().filter(|&it| self.viewer(it).is_none());
        let Some(attendant) = elsewhere else { return Ok(None) };
        let rooms = &self.room.rooms;
        let stored = rooms.store.sign_of_life(self.room.key).await?;
        let pause = self.game.leave(attendant, stored.unwrap_or(0));
        Ok(pause.filter(|it| rooms.store.is_exclusive() || it.at + SILENCE_MS <= rooms.clock.now()))
    }
}
