//! The write path: commit, then reply, then publish.

use std::time::{Duration, Instant};

use ninefold_protocol::{Code, Player, ServerMessage};
use ninefold_rules::{
    Millis,
    game::{Action, Entry, Game, view},
};
use ninefold_store::{LogRow, NewGame, TIMEOUT, Transition};
use tracing::Instrument;

use super::{
    Room,
    room::{LockedRoom, RoomState},
};
use crate::{
    bus::Topic,
    reply::{Failure, Result},
    sockets::Outbox,
};

/// A one-seat game whose player has shown no sign of life for this long is paused as of the last.
pub(super) const SILENCE_MS: Millis = 15_000;
/// After a failure, the commands queued behind it are turned away without each waiting in turn.
const REST_AFTER_FAILURE: Duration = Duration::from_millis(250);
const CONTEST_RETRY: Duration = Duration::from_millis(10);

impl LockedRoom<'_> {
    /// Enters what has fallen due, and who has come or gone. Afterwards the game is ready for a decision at the instant returned.
    pub async fn apply_deadlines(&mut self) -> Result<Millis> {
        if self.failed_at.is_some_and(|at| at.elapsed() < REST_AFTER_FAILURE) {
            return Err(Failure::unavailable());
        }
        loop {
            if self.stale {
                self.catch_up().await?;
            }
            let pause = self.pause_if_node_died().await?;
            let now = self.room.rooms.clock.now();
            let due =
                pause.or_else(|| self.game.overdue(now)).or_else(|| self.attendance_entry(now));
            let Some(entry) = due else { return Ok(now) };
            self.commit(&entry, None).await?;
        }
    }

    /// As `apply_deadlines`, with all that any node has committed so far.
    pub async fn refresh(&mut self) -> Result<Millis> {
        self.stale |= self.room.may_be_behind();
        self.apply_deadlines().await
    }

    /// Commits what `decide` gives, for as long as it gives anything. Says whether it did.
    pub async fn enter(&mut self, decide: impl Fn(&Game, Millis) -> Option<Entry>) -> Result<bool> {
        let mut entered = false;
        loop {
            let now = self.apply_deadlines().await?;
            let Some(entry) = decide(&self.game, now) else { return Ok(entered) };
            entered |= self.commit(&entry, None).await?;
        }
    }

    /// Stores an entry as the game's next, and tells everyone. False means that another node got
    /// there first: the game has caught up, and the caller decides again.
    pub async fn commit(&mut self, entry: &Entry, asker: Option<&Outbox>) -> Result<bool> {
        self.commit_with(entry, asker, None).await
    }

    /// As `commit`, in one transaction with a game that takes the place of this one as it ends.
    pub async fn commit_with(
        &mut self,
        entry: &Entry,
        asker: Option<&Outbox>,
        successor: Option<&NewGame>,
    ) -> Result<bool> {
        let rooms = &self.room.rooms;
        let position = self.game.position() + 1;
        let created_at = self.game.header().created_at;
        let row = LogRow { game: self.room.key, position, body: entry.encode(created_at) };
        let summary = self.game.summary_after(entry)?;

        // It stays set if the outcome is never learnt, even because this future is dropped.
        self.stale = true;
        let stored = match &summary {
            None => rooms.writer.append(row).await,
            Some(after)
                if after.finished_at.is_some() && self.game.expects_shown(rooms.clock.now()) =>
            {
                Ok(false)
            }
            Some(after) => {
                let (header, before) = (self.game.header(), &self.game.summary());
                let transition = Transition { header, at: entry.at, before, after };
                let stored = rooms.store.append_with_transition(row, &transition, successor).await;
                if matches!(stored, Ok(Some(_))) {
                    rooms.notices.changed(&transition.notified());
                }
                stored
                    .map(|changes| changes.inspect(|it| rooms.leaderboards.announce(it)).is_some())
                    .map_err(Failure::from)
            }
        };
        if self.noting_failure(stored)? {
            self.apply(entry, asker).await?;
            self.stale = false;
            match summary {
                Some(summary) if summary.finished_at.is_some() => {
                    tracing::info!(game_id = %self.room.id, "game finished");
                }
                _ => tracing::debug!(game_id = %self.room.id, position, "entry stored"),
            }
            let message = || [&position.to_le_bytes()[..], &entry.encode(created_at)].concat();
            rooms.bus.publish(Topic::Game(self.room.id), message);
            return Ok(true);
        }

        self.catch_up().await?;
        if self.began_at.elapsed() > TIMEOUT {
            return self.noting_failure(Err(Failure::unavailable()));
        }
        if self.game.position() < position {
            // The other node has not committed yet. If it is frozen, the database ends its transaction.
            tokio::time::sleep(CONTEST_RETRY.max(self.began_at.elapsed() / 10)).await;
        }
        Ok(false)
    }

    /// Takes in what `commit` published on another node.
    pub async fn receive(&mut self, position: u32, body: &[u8]) -> Result<()> {
        match Entry::decode(body, self.game.header().created_at) {
            _ if position <= self.game.position() => {}
            Ok(entry) if position == self.game.position() + 1 => self.apply(&entry, None).await?,
            _ => self.catch_up().await?,
        }
        if self.attendance_entry(self.room.rooms.clock.now()).is_some() {
            self.apply_deadlines().await?;
        }
        Ok(())
    }

    async fn catch_up(&mut self) -> Result<()> {
        let span = tracing::info_span!("catch_up", game_id = %self.room.id);
        // Boxed, so that each move's future does not hold room for it.
        Box::pin(self.read_log().instrument(span)).await
    }

    async fn read_log(&mut self) -> Result<()> {
        self.stale = true;
        let entries = self
            .room
            .rooms
            .store
            .entries_after(self.room.key, self.game.header(), self.game.position())
            .await;
        for entry in self.noting_failure(entries.map_err(Failure::from))? {
            self.apply(&entry, None).await?;
        }
        self.stale = false;
        Ok(())
    }

    /// Folds in a committed entry. Its reply goes to `asker`, or else to whoever holds the seat.
    async fn apply(&mut self, entry: &Entry, asker: Option<&Outbox>) -> Result<()> {
        // All that can fail comes first, so that an entry is never folded in without its events.
        let Room { rooms, key, id, .. } = &**self.room;
        let newcomer = match entry.action {
            Action::Seated { player } => Some(rooms.store.player(player).await?),
            _ => None,
        };
        if self.game.is_rated_and_ended_by(entry)? {
            self.roster.rating_changes = rooms.store.rating_changes_of_game(*key, *id).await?;
        }
        let was_waiting = self.game.is_waiting();
        let applied = self.game.apply(entry)?;
        if was_waiting && !self.game.is_waiting() {
            self.viewers.iter().for_each(|viewer| viewer.outbox.ping());
        }
        if let Some(player) = newcomer {
            self.seat_in_roster(player);
        }

        match entry.action {
            Action::Commanded { seat, n, .. } => {
                let holder = || Some(&self.viewer(self.game.holder(seat)?)?.outbox);
                if let Some(outbox) = asker.or_else(holder) {
                    view::reply(&self.game, seat, n).inspect(|reply| outbox.send(reply));
                }
            }
            Action::Claimed { seat, connection } => {
                let game_id = self.room.id;
                self.viewers
                    .extract_if(.., |it| it.seat == seat && it.connection != connection)
                    .for_each(|older| older.outbox.send(&ServerMessage::Replaced { game_id }));
                self.drop_older_selection(seat, connection);
            }
            _ => {}
        }
        let RoomState { game, roster, viewers, spectators, .. } = &mut **self;
        for viewer in viewers {
            let events = view::events(game, roster, &applied, Some(viewer.seat));
            if game.hides_givens_from(viewer.seat) {
                viewer.held.extend(events);
            } else {
                let events = std::mem::take(&mut viewer.held).into_iter().chain(events);
                events.for_each(|it| viewer.outbox.send(&it));
            }
        }
        spectators.show(view::events(game, roster, &applied, None));
        Ok(())
    }

    fn seat_in_roster(&mut self, player: Player) {
        let seat = self.game.seat_of(player.id).expect("they have just been seated");
        let Some(earlier) = self.roster.players.get_mut(usize::from(seat)) else {
            return self.roster.players.push(player);
        };
        if std::mem::replace(earlier, player.clone()).id != player.id {
            let game_id = self.room.id;
            self.viewers
                .extract_if(.., |it| it.seat == seat)
                .for_each(|gone| gone.outbox.send(&ServerMessage::Replaced { game_id }));
        }
    }

    fn noting_failure<T>(&mut self, result: Result<T>) -> Result<T> {
        if result.as_ref().is_err_and(|failure| failure.code == Code::Unavailable) {
            self.failed_at = Some(Instant::now());
        }
        result
    }
}
