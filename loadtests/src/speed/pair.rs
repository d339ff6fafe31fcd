//! Two players, and their duel.

use std::{collections::VecDeque, sync::LazyLock};

use anyhow::{Context, bail, ensure};
use ninefold_engine::{Tier, generate};
use ninefold_harness::{PATIENCE, Puzzle};
use rand::seq::IndexedRandom;
use tokio::time::{Duration, Instant, sleep, sleep_until};

use super::{
    client::{Client, Player},
    meter::Stamp,
    script::{self, Edit},
    server::Target,
    wire::Request,
};

/// Ninefold's default, which the baselines' players wait out too.
pub const COUNTDOWN: Duration = Duration::from_secs(3);

static BASELINE_PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let made = (0..16).filter_map(|seed| generate(Tier::Skilled, seed).ok());
    made.map(|it| Puzzle { givens: it.givens, solution: it.solution }).collect()
});

pub struct Pair {
    /// The host, and the guest.
    pub players: [Player; 2],
    game_id: String,
    /// On Colyseus.
    room: String,
    readied_at: Instant,
    script: VecDeque<(u8, Edit)>,
    used_n: [u32; 2],
    filled: [u8; 2],
}

impl Pair {
    pub fn new(players: [Player; 2]) -> Self {
        let (game_id, room, script, used_n, filled) = Default::default();
        Self { players, game_id, room, readied_at: Instant::now(), script, used_n, filled }
    }

    pub fn moves_left(&self) -> usize {
        self.script.len()
    }

    /// Makes a game, and returns once both are ready.
    pub async fn open(&mut self, client: &Client) -> anyhow::Result<()> {
        self.game_id = client.create_and_join(&mut self.players, &mut self.room).await?;
        (self.used_n, self.filled, self.readied_at) = ([0; 2], [0; 2], Instant::now());
        for seat in 0..2 {
            self.command(client, seat, Request { kind: "ready", ..Request::default() }, None)?;
        }
        self.await_replies().await
    }

    pub async fn await_start(&mut self, client: &Client, padding: usize) -> anyhow::Result<()> {
        let puzzle = if client.target == Target::Ninefold {
            let [host, guest] = &self.players;
            host.socket().wait("`started`", |inbox| inbox.givens.take()).await?;
            Puzzle::new(&guest.socket().wait("`started`", |inbox| inbox.givens.take()).await?)
        } else {
            sleep_until(self.readied_at + COUNTDOWN).await;
            *BASELINE_PUZZLES.choose(&mut rand::rng()).context("the engine made no puzzle")?
        };
        self.script = script::duel(&puzzle, padding);
        client.meter.borrow_mut().counts.starts += 1;
        Ok(())
    }

    /// Sends a move that does not end the game, and does not wait for its answers.
    pub fn play(&mut self, client: &Client, due: Instant) -> anyhow::Result<()> {
        ensure!(self.moves_left() > 1, "a game ran out of moves; lower the rate or the seconds");
        self.send_move(client, due)
    }

    /// Sends the last move, and leaves the finished game.
    pub async fn finish(&mut self, client: &Client, due: Instant) -> anyhow::Result<()> {
        // Or a rival's move that is still on its way would be refused.
        self.await_replies().await?;
        self.send_move(client, due)?;
        self.await_replies().await?;
        for socket in self.players.iter().map(Player::socket) {
            if client.target == Target::Ninefold {
                let rated = socket.wait("`finished`", |inbox| inbox.rated.take()).await?;
                rated.map_err(|why| {
                    anyhow::anyhow!("game {} finished unrated: {why}", self.game_id)
                })?;
                socket.read_notices()?;
            }
            if client.target != Target::Colyseus {
                socket.send(Request::about(&self.game_id, "leave").to_json())?;
            }
        }
        if client.target == Target::Colyseus {
            self.players[1].socket = None;
        }
        client.meter.borrow_mut().counts.finishes += 1;
        Ok(())
    }

    /// Until every move is acknowledged and, if it is public, seen by the rival.
    pub async fn await_replies(&self) -> anyhow::Result<()> {
        self.players[0].socket().await_replies().await?;
        self.players[1].socket().await_replies().await
    }

    /// Both come back on new sockets, and have a note acknowledged. A note is private, so neither
    /// waits for the other. As a client would, each tries again while the server turns it away.
    pub async fn resume(&mut self, client: &Client) -> anyhow::Result<()> {
        let Some(&(_, Edit::Place { cell, .. })) = self.script.back() else {
            bail!("the game has not started")
        };
        self.used_n = self.used_n.map(|n| n + 1);
        let note = Request::about(&self.game_id, "note");
        let note = Request { cell: Some(cell), digits: Some([1, 2]), ..note };
        let attempt = async |player: &mut Player, n| {
            client.connect(player).await?;
            player.join(&self.game_id).await?;
            player.socket().inbox().unacknowledged.push_back((n, None));
            player.socket().send(Request { n: Some(n), ..note }.to_json())?;
            player.socket().await_replies().await
        };
        let come_back = async |player: &mut Player, n| {
            let give_up_at = Instant::now() + PATIENCE;
            loop {
                match attempt(player, n).await {
                    Err(_) if Instant::now() < give_up_at => player.socket = None,
                    outcome => return outcome,
                }
                client.meter.borrow_mut().counts.retries += 1;
                sleep(Duration::from_millis(rand::random_range(250..750))).await;
            }
        };
        let [host, guest] = &mut self.players;
        tokio::try_join!(come_back(host, self.used_n[0]), come_back(guest, self.used_n[1]))?;
        Ok(())
    }

    fn send_move(&mut self, client: &Client, due: Instant) -> anyhow::Result<()> {
        let (seat, edit) = self.script.pop_front().context("the game has not started")?;
        let (seat, blank) = (usize::from(seat), Request::default());
        let (request, change) = match edit {
            Edit::Place { cell, digit } => {
                (Request { kind: "place", cell: Some(cell), digit: Some(digit), ..blank }, 1)
            }
            Edit::Note { cell, digits } => {
                (Request { kind: "note", cell: Some(cell), digits: Some(digits), ..blank }, 0)
            }
            Edit::Undo => (Request { kind: "undo", ..blank }, -1),
        };
        let stamp = Stamp { due, sent: Instant::now() };
        if change != 0 {
            self.filled[seat] = self.filled[seat].strict_add_signed(change);
            let rival = self.players[1 - seat].socket();
            rival.inbox().unseen.push_back((self.filled[seat], stamp));
        }
        self.command(client, seat, request, Some(stamp))
    }

    fn command(
        &mut self,
        client: &Client,
        seat: usize,
        request: Request,
        stamp: Option<Stamp>,
    ) -> anyhow::Result<()> {
        self.used_n[seat] += 1;
        let (n, socket) = (self.used_n[seat], self.players[seat].socket());
        let request = Request { game_id: Some(&self.game_id), n: Some(n), ..request };
        socket.inbox().unacknowledged.push_back((n, stamp));
        socket.send(match client.target {
            Target::Colyseus => request.to_room_data(),
            Target::Ninefold | Target::Relay => request.to_json(),
        })
    }
}
