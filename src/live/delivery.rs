//! Folds a committed entry into a room, and tells its viewers.

use std::time::Instant;

use ninefold_protocol::{Player, ServerMessage};
use ninefold_rules::{
    Millis,
    game::{Action, Entry, SeatIndex, view},
};

use super::{
    Room,
    room::{LockedRoom, RoomState},
};
use crate::{reply::Result, sockets::Outbox};

impl LockedRoom<'_> {
    /// Folds in a committed entry. Its reply goes to `asker`, or else to whoever holds the seat.
    pub(super) async fn apply(&mut self, entry: &Entry, asker: Option<&Outbox>) -> Result<()> {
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
        self.end = self.end.after(&entry.encode(self.game.header().created_at));
        // A phone may have gone during an outage.
        let is_back = matches!(entry.action, Action::Interrupted { .. });
        if is_back || (was_waiting && !self.game.is_waiting()) {
            for viewer in &mut self.viewers {
                viewer.asked_at = Instant::now();
                viewer.outbox.ping();
            }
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
        // It moves every instant in the game, and any client can take a snapshot.
        if let Action::Interrupted { .. } = entry.action {
            self.send_snapshots();
        }
        Ok(())
    }

    /// The game as one viewer may see it now.
    pub fn view(&self, seat: Option<SeatIndex>) -> ninefold_protocol::Game {
        view::snapshot(&self.game, &self.roster, seat, self.believed_now())
    }

    pub fn believed_now(&self) -> Millis {
        self.room.rooms.store.outages().believed(self.room.rooms.clock.now())
    }

    pub(super) fn send_snapshots(&mut self) {
        let snapshot = |seat| ServerMessage::Snapshot { game: Box::new(self.view(seat)) };
        let snapshots: Vec<_> = self.viewers.iter().map(|it| snapshot(Some(it.seat))).collect();
        self.spectators.show([snapshot(None)]);
        let RoomState { game, viewers, .. } = &mut **self;
        for (viewer, snapshot) in viewers.iter_mut().zip(snapshots) {
            match game.hides_givens_from(viewer.seat) {
                true => viewer.held.push(snapshot),
                false => viewer.outbox.send(&snapshot),
            }
        }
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
}
