//! Emotes, new names, and the cells that co-op partners have selected. None is in the log, so what the bus
//! loses between two nodes is lost.

use std::{
    collections::BTreeMap,
    sync::Arc,
    time::{Duration, Instant},
};

use ninefold_engine::Cell;
use ninefold_protocol::{Code, Emote, Player, ServerMessage};
use ninefold_rules::game::{ConnectionId, SeatIndex};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Joined, Room, Rooms, play::turned_away, room::LockedRoom};
use crate::{
    bus::Topic,
    reply::{Failure, Result},
    sockets::Outbox,
};

/// No entry has it, so it marks an ephemeral message on a game's channel.
pub(super) const EPHEMERAL_POSITION: u32 = 0;
const EMOTE_BURST: u32 = 5;
const EMOTE_REFILL: Duration = Duration::from_secs(3);

#[derive(Serialize, Deserialize)]
enum Ephemeral {
    Emote {
        seat: SeatIndex,
        emote: Emote,
        hidden_from: Vec<SeatIndex>,
    },
    Select {
        seat: SeatIndex,
        selection: Selection,
    },
    /// From a node that has only just begun to listen.
    RepeatSelections,
    Renamed {
        player: Uuid,
        name: String,
    },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Selection {
    connection: ConnectionId,
    /// Counts the connection's selections, which another node may take in out of order.
    number: u64,
    cell: Option<u8>,
}

#[derive(Default)]
pub(super) struct EphemeralState {
    selections: BTreeMap<SeatIndex, Selection>,
    /// When each seat has its whole burst of emotes again.
    rested_at: BTreeMap<SeatIndex, Instant>,
}

impl EphemeralState {
    fn count_emote(&mut self, seat: SeatIndex) -> Result<()> {
        let now = Instant::now();
        let rested_at = self.rested_at.entry(seat).or_insert(now);
        if rested_at.saturating_duration_since(now) > EMOTE_REFILL * (EMOTE_BURST - 1) {
            return Err(Failure::new(Code::RateLimited, "Too many emotes. Wait a moment."));
        }
        *rested_at = now.max(*rested_at) + EMOTE_REFILL;
        Ok(())
    }
}

impl Joined {
    pub async fn emote(&self, emote: Emote) -> Result<()> {
        let mut locked = self.room.lock().await;
        let seat = self.held_seat(&locked)?;
        locked.ephemeral.count_emote(seat)?;
        let players: Vec<_> = locked.game.players().collect();
        // The game goes on while the database is asked.
        drop(locked);
        let blocked = self.room.rooms.store.blocked_pairs(&players).await?;
        let sender = players[usize::from(seat)];
        let parted = (0..).zip(players).filter(|&(_, other)| blocked.contains(&(sender, other)));
        let hidden_from = parted.map(|(seat, _)| seat).collect();
        self.room.lock().await.make(Ephemeral::Emote { seat, emote, hidden_from });
        Ok(())
    }

    pub async fn select(&self, cell: Option<i64>) -> Result<()> {
        if cell.is_some_and(|cell| !(0..Cell::COUNT as i64).contains(&cell)) {
            return Err(Failure::new(Code::OutOfRange, "`cell` must be from 0 to 80"));
        }
        let mut locked = self.room.lock().await;
        let seat = self.held_seat(&locked)?;
        if !locked.game.header().is_cooperative() {
            return Err(Failure::new(Code::InvalidValue, "`select` is for co-op games only."));
        }
        locked.select(seat, self.connection, cell.map(|cell| cell as u8));
        Ok(())
    }

    fn held_seat(&self, locked: &LockedRoom) -> Result<SeatIndex> {
        let seat = self.seat.ok_or_else(|| turned_away(Code::NotSeated))?;
        locked.viewer(self.connection).map(|_| seat).ok_or_else(|| turned_away(Code::Replaced))
    }
}

impl Rooms {
    /// So that the invites and snapshots of the player's live games have their new name.
    pub async fn rename(self: &Arc<Self>, player: &Player) -> Result<()> {
        for id in self.store.live_games(player.id, None).await? {
            let renamed = Ephemeral::Renamed { player: player.id, name: player.name.clone() };
            self.get(id).await?.lock().await.make(renamed);
        }
        Ok(())
    }
}

impl Room {
    /// Takes in what `publish` sent from any node.
    pub(super) async fn receive_ephemeral(self: &Arc<Self>, bytes: &[u8]) {
        if let Ok((origin, message)) = postcard::from_bytes::<(u64, Ephemeral)>(bytes)
            && origin != self.origin
        {
            self.lock().await.show(message);
        }
    }

    /// Call it once the game's channel is heard, so that the answers are too.
    pub(super) fn ask_for_selections(&self) {
        if self.is_cooperative {
            self.publish(&Ephemeral::RepeatSelections);
        }
    }

    fn publish(&self, message: &Ephemeral) {
        self.rooms.bus.publish(Topic::Game(self.id), || {
            let mark = EPHEMERAL_POSITION.to_le_bytes().to_vec();
            postcard::to_extend(&(self.origin, message), mark).expect("a vector takes any write")
        });
    }
}

impl LockedRoom<'_> {
    pub fn select(&mut self, seat: SeatIndex, connection: ConnectionId, cell: Option<u8>) {
        let last = self.ephemeral.selections.get(&seat).filter(|it| it.connection == connection);
        if last.and_then(|it| it.cell) != cell {
            let number = last.map_or(0, |it| it.number + 1);
            self.make(Ephemeral::Select {
                seat,
                selection: Selection { connection, number, cell },
            });
        }
    }

    /// A seat has gone to this connection, so what another selected no longer holds.
    pub fn drop_older_selection(&mut self, seat: SeatIndex, holder: ConnectionId) {
        let older = self.ephemeral.selections.get(&seat).filter(|it| it.connection != holder);
        if let Some(&Selection { connection, number, cell: Some(_) }) = older {
            let selection = Selection { connection, number: number + 1, cell: None };
            self.show(Ephemeral::Select { seat, selection });
        }
    }

    pub fn send_selections(&self, own_seat: SeatIndex, outbox: &Outbox) {
        for (&seat, &Selection { cell, .. }) in &self.ephemeral.selections {
            if seat != own_seat && cell.is_some() {
                outbox.send(&ServerMessage::Selected { game_id: self.room.id, seat, cell });
            }
        }
    }

    fn make(&mut self, message: Ephemeral) {
        self.room.publish(&message);
        self.show(message);
    }

    fn show(&mut self, message: Ephemeral) {
        let game_id = self.room.id;
        match message {
            Ephemeral::Emote { seat, emote, hidden_from } => {
                let emoted = ServerMessage::Emoted { game_id, seat, emote };
                self.send_to_seats_but(&hidden_from, &emoted);
                self.spectators.show([emoted]);
            }
            Ephemeral::Select { seat, selection } => {
                let known = self.ephemeral.selections.get(&seat);
                if known.is_none_or(|&known| selection.follows(known)) {
                    self.ephemeral.selections.insert(seat, selection);
                    let selected = ServerMessage::Selected { game_id, seat, cell: selection.cell };
                    self.send_to_seats_but(&[seat], &selected);
                }
            }
            Ephemeral::Renamed { player, name } => {
                let theirs = self.roster.players.iter_mut().filter(|it| it.id == player);
                theirs.for_each(|it| it.name.clone_from(&name));
            }
            Ephemeral::RepeatSelections => {
                for (&seat, &selection) in &self.ephemeral.selections {
                    if self.viewer(selection.connection).is_some() {
                        self.room.publish(&Ephemeral::Select { seat, selection });
                    }
                }
            }
        }
    }

    fn send_to_seats_but(&self, left_out: &[SeatIndex], message: &ServerMessage) {
        let told = self.viewers.iter().filter(|viewer| !left_out.contains(&viewer.seat));
        told.for_each(|viewer| viewer.outbox.send(message));
    }
}

impl Selection {
    /// An old connection that closes late must not clear what the new one has selected.
    fn follows(self, known: Self) -> bool {
        if self.connection == known.connection {
            self.number > known.number
        } else {
            self.cell.is_some()
        }
    }
}
