//! What players do in a room. Each loop decides again whenever another node wins the position.

use std::sync::Arc;

use ninefold_protocol::{Code, Refused, ServerMessage};
use ninefold_rules::game::{Advice, Command, ConnectionId, Decision, SeatCommand, SeatIndex, view};
use uuid::Uuid;

use super::{Room, hints, room::Viewer, route_check::RouteCheck};
use crate::{
    reply::{Failure, Result},
    runtime::Priority,
    sockets::Outbox,
};

/// One socket's place in one game. It must be ended with [`Joined::leave`].
pub struct Joined {
    pub(super) room: Arc<Room>,
    pub(super) connection: ConnectionId,
    pub(super) player: Uuid,
    outbox: Outbox,
    pub(super) seat: Option<SeatIndex>,
    /// The client's idea of the game has proved wrong, and all that it has queued rests on that.
    conflicted: bool,
    pub(super) route_check: RouteCheck,
}

impl Joined {
    pub fn new(room: Arc<Room>, player: Uuid, outbox: Outbox) -> Self {
        let (connection, route_check) = (room.rooms.presence.new_connection(), RouteCheck::NotDue);
        Self { room, connection, player, outbox, seat: None, conflicted: false, route_check }
    }

    /// Takes the player's seat and sends a snapshot, after which the game's events follow.
    pub async fn join(&mut self) -> Result<()> {
        let (player, connection) = (self.player, self.connection);
        let (mut locked, mut now) = self.room.lock_fresh().await?;
        if !locked.game.is_visible_to(Some(player), locked.believed_now()) {
            return Err(Failure::game_not_found());
        }
        if locked.game.seat_of(player).is_some() {
            now = locked.note_daily_limit(now).await?;
        }
        while let Some(seat) = locked.game.seat_of(player)
            && let Some(entry) = locked.game.claim(seat, connection, now)
            && !locked.commit(&entry, None).await?
        {
            now = locked.apply_deadlines().await?;
        }

        let seat = locked.game.seat_of(player);
        let game = Box::new(locked.view(seat));
        let snapshot = ServerMessage::Snapshot { game };
        if let Some(seat) = seat {
            locked.spectators.dismiss(connection);
            locked.viewers.retain(|viewer| viewer.connection != connection);
            locked.viewers.push(Viewer {
                connection,
                seat,
                outbox: self.outbox.clone(),
                held: Vec::new(),
                asked_at: std::time::Instant::now(),
                undisturbed: None,
            });
            self.outbox.send(&snapshot);
            locked.send_selections(seat, &self.outbox);
        } else {
            locked.spectators.admit(connection, &self.outbox, &snapshot)?;
        }
        (self.seat, self.conflicted) = (seat, false);
        Ok(())
    }

    /// Answers a command with exactly one `ack` or `refused`.
    pub async fn command(&mut self, n: u32, command: Command, made_ms: Option<u32>) {
        let outcome = match self.seat {
            None => Err(turned_away(Code::NotSeated)),
            Some(_) if self.conflicted => Err(turned_away(Code::Conflict)),
            Some(seat) => {
                self.play(SeatCommand { seat, connection: self.connection, n, command }, made_ms)
                    .await
            }
        };
        if let Err(mut failure) = outcome {
            self.conflicted |= failure.code == Code::Conflict;
            if matches!(failure.code, Code::Unavailable | Code::Internal) {
                self.room.rooms.metrics.moves_unavailable.inc();
                failure.code = Code::Unavailable;
            }
            self.refuse(n, failure).await;
        }
    }

    async fn play(&mut self, order: SeatCommand, made_ms: Option<u32>) -> Result<()> {
        let room = self.room.clone();
        let mut locked = room.lock().await;
        let (mut advice, mut advised_on) = (Advice::NotAsked, None);
        let mut refreshed = false;
        loop {
            // A seat that was left in the lobby may be another player's by now.
            if locked.game.player(order.seat) != self.player {
                return Err(turned_away(Code::NotSeated));
            }
            // A resend is answered from memory, even while the database is down.
            if locked.game.is_resend(order) {
                view::reply(&locked.game, order.seat, order.n).inspect(|it| self.outbox.send(it));
                return Ok(());
            }
            let mut now = locked.apply_deadlines().await?;
            if order.command == Command::Ready {
                now = Box::pin(locked.note_daily_limit(now)).await?;
            }
            self.start_route_check(&locked.game, order.seat);
            let may_solve = locked.game.has_one_cell_left(order.seat);
            let first = match &mut self.route_check {
                // Only moves that arrive all at once get here before the verdict.
                RouteCheck::Running(verdict) if may_solve => {
                    drop(locked);
                    self.route_check =
                        RouteCheck::Done { off_route: verdict.await.unwrap_or(false) };
                    locked = room.lock().await;
                    continue;
                }
                RouteCheck::Done { off_route: true } => locked.game.flag_route(order.seat, now),
                _ => None,
            };
            if let Some(entry) = first.or_else(|| locked.game.note_made_ms(order, made_ms?, now)) {
                Box::pin(locked.commit(&entry, None)).await?;
                continue;
            }
            // A partner may have written on the board while the engine thought.
            if advised_on.is_some_and(|board| board != *locked.game.board(order.seat)) {
                advice = Advice::NotAsked;
            }
            match locked.game.decide(order, &advice, now) {
                Decision::Commit(entry) => {
                    if locked.commit(&entry, Some(&self.outbox)).await? {
                        return Ok(());
                    }
                }
                Decision::Repeat => {}
                Decision::TurnAway(Code::OutOfOrder) if !refreshed => {
                    locked.refresh().await?;
                    refreshed = true;
                }
                Decision::TurnAway(code) => return Err(turned_away(code)),
                Decision::Consult(kind, board) => {
                    let (rules, solution) =
                        (locked.game.header().rules(), locked.game.header().solution);
                    advised_on = Some(board);
                    // The rival plays on while the engine thinks.
                    drop(locked);
                    let job = move || hints::work_out(kind, &rules, &board, &solution);
                    advice = room.rooms.cpu_pool.run(Priority::Urgent, self.player, job).await?;
                    locked = room.lock().await;
                }
            }
        }
    }

    /// Turns a command away without using its `n`.
    pub async fn refuse(&self, n: u32, failure: Failure) {
        let locked = self.room.lock().await;
        let next_n = self.seat.map_or(1, |seat| locked.game.next_n(seat));
        let refused =
            Refused::new(self.room.id, n, failure.code, failure.message.into_owned(), next_n);
        self.outbox.send(&ServerMessage::Refused(refused));
    }

    pub async fn is_finished(&self) -> bool {
        self.room.lock().await.game.is_finished()
    }

    /// Stops the events, and enters that the player has gone. If that cannot be stored now it is
    /// entered later, and a one-seat game is then paused as of its last sign of life.
    pub async fn leave(self) {
        let mut locked = self.room.lock().await;
        match self.seat {
            Some(seat) => locked.select(seat, self.connection, None),
            None => locked.spectators.dismiss(self.connection),
        }
        while locked.game.attendant() == Some(self.connection) {
            let Ok(now) = locked.apply_deadlines().await else { break };
            let Some(pause) = locked.game.leave(self.connection, now) else { break };
            locked.viewers.retain(|viewer| viewer.connection != self.connection);
            if locked.commit(&pause, None).await.is_err() {
                break;
            }
        }
        locked.viewers.retain(|viewer| viewer.connection != self.connection);
        if locked.attendance_entry(self.room.rooms.clock.now()).is_some() {
            locked.apply_deadlines().await.ok();
        }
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
