//! The write path: commit, then reply, then publish.

use std::time::{Duration, Instant};

use ninefold_protocol::Code;
use ninefold_rules::{
    CorruptLog, Millis,
    game::{Entry, Game, view},
};
use ninefold_store::{LogRow, NewGame, StoreError, TIMEOUT, Transition};
use tracing::Instrument;

use super::{Room, room::LockedRoom};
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
            let confirmed = self.room.rooms.uptime.confirm().await;
            self.noting_failure(confirmed)?;
            if !self.room.is_current() {
                return Err(Failure::unavailable());
            }
            if self.stale {
                self.catch_up().await?;
            }
            let pause = self.pause_if_node_died().await?;
            let uptime = &self.room.rooms.uptime;
            if self.game.outages_seen() > self.room.rooms.store.outages().all().len() {
                // The clock may have been set back, and this node's would be past every deadline.
                uptime.confirm_anew().await?;
            }
            let (now, outages) = uptime.read();
            let outage_at = self.game.next_outage_at(outages.all());
            let due = (pause.filter(|pause| outage_at.is_none_or(|it| pause.at <= it)))
                .or_else(|| self.game.take_in_outage(outages.all()))
                .or_else(|| self.game.overdue(now))
                .or_else(|| self.attendance_entry(now));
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
        let row = LogRow { follows: self.end, body: entry.encode(created_at) };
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
        let rooms = &self.room.rooms;
        // The log of a game that has finished does not grow.
        self.stale = !self.game.is_finished();
        if !self.stale {
            return Ok(());
        }
        let read = rooms.store.entries_following(self.end, self.game.header()).await;
        let entries = match read {
            Err(StoreError::Damaged(damage)) => return self.set_aside(damage).await,
            Err(StoreError::Rewound) if self.room.is_current() => {
                rooms.uptime.report_rewind();
                return Err(Failure::unavailable());
            }
            read => self.noting_failure(read.map_err(Failure::from))?,
        };
        for entry in entries {
            match self.apply(&entry, None).await {
                Err(Failure { code: Code::Internal, .. }) => {
                    return self.set_aside(CorruptLog("an entry does not fit its game")).await;
                }
                applied => applied?,
            }
        }
        self.stale = false;
        Ok(())
    }

    /// From here on the room shows an aborted game. One that had finished stays an error.
    async fn set_aside(&mut self, damage: CorruptLog) -> Result<()> {
        let Room { rooms, id, key, .. } = &**self.room;
        rooms.store.header(*id).await?.ok_or_else(Failure::game_not_found)?;
        rooms.set_aside(*id, damage).await?;
        let header = self.game.header().clone();
        let bot = header.scripted_rival().unwrap_or_default();
        let seats = rooms.store.seats_set_aside(*key).await?.ok_or(damage)?;
        let players: Vec<_> = seats.iter().map(|it| it.unwrap_or(bot)).collect();
        let mut roster = view::Roster::default();
        for &player in &players {
            roster.players.push(rooms.store.player(player).await?);
        }
        (self.game, self.roster, self.stale) = (Game::set_aside(header, &players)?, roster, false);
        self.send_snapshots();
        Ok(())
    }

    fn noting_failure<T>(&mut self, result: Result<T>) -> Result<T> {
        if result.as_ref().is_err_and(|failure| failure.code == Code::Unavailable) {
            self.failed_at = Some(Instant::now());
        }
        result
    }
}
