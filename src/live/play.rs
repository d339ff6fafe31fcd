//! What players do in a room. Each loop decides again whenever another node wins the position.

use std::sync::Arc;

use ninefold_protocol::{Code, Refused, ServerMessage};
use uuid::Uuid;

use super::{Outbox, Room, advice, room::Viewer};
use crate::{
    failure::{Failure, Result},
    rules::{Advice, Command, ConnectionId, Decision, Order, SeatIndex, view},
};

/// One socket's place in one game. It must be ended with [`Joined::leave`].
pub struct Joined {
    pub(super) room: Arc<Room>,
    pub(super) connection: ConnectionId,
    outbox: Outbox,
    pub(super) seat: Option<SeatIndex>,
    /// The client's idea of the game has proved wrong, and all that it has queued rests on that.
    conflicted: bool,
}

impl Joined {
    pub fn new(room: Arc<Room>, outbox: Outbox) -> Self {
        Self {
            room,
            connection: ConnectionId(rand::random()),
            outbox,
            seat: None,
            conflicted: false,
        }
    }

    /// Takes the player's seat and sends a snapshot, after which the game's events follow.
    pub async fn join(&mut self, player: Uuid) -> Result<()> {
        let (mut turn, mut now) = self.room.fresh_turn().await?;
        if !turn.game.is_visible_to(Some(player), now) {
            return Err(Failure::game_not_found());
        }
        let (seat, connection) = (turn.game.seat_of(player), self.connection);
        if let Some(seat) = seat {
            while let Some(entry) = turn.game.claim(seat, connection, now) {
                if turn.commit(&entry, None).await? {
                    break;
                }
                now = turn.settle().await?;
            }
        }

        let game = Box::new(view::snapshot(&turn.game, &turn.roster, seat, now));
        let snapshot = ServerMessage::Snapshot { game };
        if let Some(seat) = seat {
            turn.gallery.dismiss(connection);
            turn.viewers.retain(|viewer| viewer.connection != connection);
            turn.viewers.push(Viewer { connection, seat, outbox: self.outbox.clone() });
            self.outbox.send(&snapshot);
            turn.send_selections(seat, &self.outbox);
        } else {
            turn.gallery.admit(connection, &self.outbox, &snapshot)?;
        }
        (self.seat, self.conflicted) = (seat, false);
        Ok(())
    }

    /// Answers a command with exactly one `ack` or `refused`.
    pub async fn command(&mut self, n: u32, command: Command) {
        let outcome = match self.seat {
            None => Err(turned_away(Code::NotSeated)),
            Some(_) if self.conflicted => Err(turned_away(Code::Conflict)),
            Some(seat) => self.play(Order { seat, connection: self.connection, n, command }).await,
        };
        if let Err(mut failure) = outcome {
            self.conflicted |= failure.code == Code::Conflict;
            if matches!(failure.code, Code::Unavailable | Code::Internal) {
                self.room.hub.metrics.moves_unavailable.inc();
                failure.code = Code::Unavailable;
            }
            self.refuse(n, failure).await;
        }
    }

    async fn play(&self, order: Order) -> Result<()> {
        let mut turn = self.room.turn().await;
        let (mut advice, mut advised_on) = (Advice::NotAsked, None);
        let mut refreshed = false;
        loop {
            // A resend is answered from memory, even while the database is down.
            if turn.game.is_resend(order) {
                view::reply(&turn.game, order.seat, order.n).inspect(|it| self.outbox.send(it));
                return Ok(());
            }
            let now = turn.settle().await?;
            // A partner may have written on the board while the engine thought.
            if advised_on.is_some_and(|board| board != *turn.game.board(order.seat)) {
                advice = Advice::NotAsked;
            }
            match turn.game.decide(order, &advice, now) {
                Decision::Commit(entry) => {
                    if turn.commit(&entry, Some(&self.outbox)).await? {
                        return Ok(());
                    }
                }
                Decision::Repeat => {}
                Decision::TurnAway(Code::OutOfOrder) if !refreshed => {
                    turn.refresh().await?;
                    refreshed = true;
                }
                Decision::TurnAway(code) => return Err(turned_away(code)),
                Decision::Consult(kind, board) => {
                    let (rules, solution) =
                        (turn.game.header().rules(), turn.game.header().solution);
                    advised_on = Some(board);
                    // The rival plays on while the engine thinks.
                    drop(turn);
                    let job = move || advice::work_out(kind, &rules, &board, &solution);
                    advice = self.room.hub.workshop.run(job).await?;
                    turn = self.room.turn().await;
                }
            }
        }
    }

    /// Turns a command away without using its `n`.
    pub async fn refuse(&self, n: u32, failure: Failure) {
        let turn = self.room.turn().await;
        let next_n = self.seat.map_or(1, |seat| turn.game.next_n(seat));
        let refused =
            Refused::new(self.room.id, n, failure.code, failure.message.into_owned(), next_n);
        self.outbox.send(&ServerMessage::Refused(refused));
    }

    pub async fn is_finished(&self) -> bool {
        self.room.turn().await.game.is_finished()
    }

    /// Stops the events, and pauses a one-seat game. If the pause cannot be stored now, the game
    /// lapses and is paused as of its last sign of life.
    pub async fn leave(self) {
        let mut turn = self.room.turn().await;
        match self.seat {
            Some(seat) => turn.select(seat, self.connection, None),
            None => turn.gallery.dismiss(self.connection),
        }
        while turn.game.attendant() == Some(self.connection) {
            let Ok(now) = turn.settle().await else { break };
            let Some(pause) = turn.game.leave(self.connection, now) else { break };
            turn.viewers.retain(|viewer| viewer.connection != self.connection);
            if turn.commit(&pause, None).await.is_err() {
                break;
            }
        }
        turn.viewers.retain(|viewer| viewer.connection != self.connection);
    }
}

pub(super) fn turned_away(code: Code) -> Failure {
    let message = match code {
        Code::OutOfOrder => "A command before this one is missing. Resend from next_n.",
        Code::Conflict => "Another device has played in this seat. Join the game again.",
        Code::Replaced => "A newer connection has this seat.",
        Code::GameOver => "The game is over.",
        Code::LogFull => "This seat has made too many moves, and can only resign.",
        Code::NotSeated => "You are watching this game, and have no seat in it.",
        _ => "The command was turned away.",
    };
    Failure::new(code, message)
}
