//! Two players, and their duel.

use std::{collections::VecDeque, sync::LazyLock};

use anyhow::{Context, bail, ensure};
use ninefold_engine::{Tier, generate};
use ninefold_harness::{PATIENCE, Puzzle};
use rand::seq::IndexedRandom;
use tokio::time::{Duration, Instant, sleep, sleep_until};

use super::{
    meter::Stamp,
    script::{self, Stroke},
    server::Target,
    venue::{Player, Venue},
    wire::Request,
};

/// Ninefold's default, which the baselines' players wait out too.
pub const COUNTDOWN: Duration = Duration::from_secs(3);

static BASELINE_PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let made = (0..16).filter_map(|seed| generate(Tier::Skilled, seed).ok());
    made.map(|it| Puzzle { givens: it.givens, solution: it.solution }).collect()
});

pub struct Table {
    /// The host, and the guest.
    pub players: [Player; 2],
    game_id: String,
    /// On Colyseus.
    room: String,
    readied_at: Instant,
    script: VecDeque<(u8, Stroke)>,
    used_n: [u32; 2],
    filled: [u8; 2],
}

impl Table {
    pub fn new(players: [Player; 2]) -> Self {
        let (game_id, room, script, used_n, filled) = Default::default();
        Self { players, game_id, room, readied_at: Instant::now(), script, used_n, filled }
    }

    pub fn moves_left(&self) -> usize {
        self.script.len()
    }

    /// Makes a game, and returns once both are ready.
    pub async fn open(&mut self, venue: &Venue) -> anyhow::Result<()> {
        self.game_id = venue.bring_together(&mut self.players, &mut self.room).await?;
        (self.used_n, self.filled, self.readied_at) = ([0; 2], [0; 2], Instant::now());
        for seat in 0..2 {
            self.command(venue, seat, Request { kind: "ready", ..Request::default() }, None)?;
        }
        self.settle().await
    }

    pub async fn await_start(&mut self, venue: &Venue, detours: usize) -> anyhow::Result<()> {
        let puzzle = if venue.target == Target::Ninefold {
            let [host, guest] = &self.players;
            host.link().wait("`started`", |inbox| inbox.givens.take()).await?;
            Puzzle::new(&guest.link().wait("`started`", |inbox| inbox.givens.take()).await?)
        } else {
            sleep_until(self.readied_at + COUNTDOWN).await;
            *BASELINE_PUZZLES.choose(&mut rand::rng()).context("the engine made no puzzle")?
        };
        self.script = script::duel(&puzzle, detours);
        venue.meter.borrow_mut().counts.starts += 1;
        Ok(())
    }

    /// Sends a move that does not end the game, and does not wait for its answers.
    pub fn play(&mut self, venue: &Venue, due: Instant) -> anyhow::Result<()> {
        ensure!(self.moves_left() > 1, "a game ran out of moves; lower the rate or the seconds");
        self.send_move(venue, due)
    }

    /// Sends the last move, and leaves the finished game.
    pub async fn finish(&mut self, venue: &Venue, due: Instant) -> anyhow::Result<()> {
        // Or a rival's move that is still on its way would be refused.
        self.settle().await?;
        self.send_move(venue, due)?;
        self.settle().await?;
        for link in self.players.iter().map(Player::link) {
            if venue.target == Target::Ninefold {
                let rated = link.wait("`finished`", |inbox| inbox.rated.take()).await?;
                ensure!(rated, "game {} finished unrated", self.game_id);
                link.read_notices()?;
            }
            if venue.target != Target::Colyseus {
                link.send(Request::about(&self.game_id, "leave").to_json())?;
            }
        }
        if venue.target == Target::Colyseus {
            self.players[1].link = None;
        }
        venue.meter.borrow_mut().counts.finishes += 1;
        Ok(())
    }

    /// Until every move is acknowledged and, if it is public, seen by the rival.
    pub async fn settle(&self) -> anyhow::Result<()> {
        self.players[0].link().settle().await?;
        self.players[1].link().settle().await
    }

    /// Both come back on new sockets, and have a note acknowledged. A note is private, so neither
    /// waits for the other. As a client would, each tries again while the server turns it away.
    pub async fn resume(&mut self, venue: &Venue) -> anyhow::Result<()> {
        let Some(&(_, Stroke::Place { cell, .. })) = self.script.back() else {
            bail!("the game has not started")
        };
        self.used_n = self.used_n.map(|n| n + 1);
        let note = Request::about(&self.game_id, "note");
        let note = Request { cell: Some(cell), digits: Some([1, 2]), ..note };
        let attempt = async |player: &mut Player, n| {
            venue.connect(player).await?;
            player.join(&self.game_id).await?;
            player.link().inbox().unacknowledged.push_back((n, None));
            player.link().send(Request { n: Some(n), ..note }.to_json())?;
            player.link().settle().await
        };
        let come_back = async |player: &mut Player, n| {
            let give_up_at = Instant::now() + PATIENCE;
            loop {
                match attempt(player, n).await {
                    Err(_) if Instant::now() < give_up_at => player.link = None,
                    outcome => return outcome,
                }
                venue.meter.borrow_mut().counts.retries += 1;
                sleep(Duration::from_millis(rand::random_range(250..750))).await;
            }
        };
        let [host, guest] = &mut self.players;
        tokio::try_join!(come_back(host, self.used_n[0]), come_back(guest, self.used_n[1]))?;
        Ok(())
    }

    fn send_move(&mut self, venue: &Venue, due: Instant) -> anyhow::Result<()> {
        let (seat, stroke) = self.script.pop_front().context("the game has not started")?;
        let (seat, blank) = (usize::from(seat), Request::default());
        let (request, change) = match stroke {
            Stroke::Place { cell, digit } => {
                (Request { kind: "place", cell: Some(cell), digit: Some(digit), ..blank }, 1)
            }
            Stroke::Note { cell, digits } => {
                (Request { kind: "note", cell: Some(cell), digits: Some(digits), ..blank }, 0)
            }
            Stroke::Undo => (Request { kind: "undo", ..blank }, -1),
        };
        let stamp = Stamp { due, sent: Instant::now() };
        if change != 0 {
            self.filled[seat] = self.filled[seat].strict_add_signed(change);
            let rival = self.players[1 - seat].link();
            rival.inbox().unseen.push_back((self.filled[seat], stamp));
        }
        self.command(venue, seat, request, Some(stamp))
    }

    fn command(
        &mut self,
        venue: &Venue,
        seat: usize,
        request: Request,
        stamp: Option<Stamp>,
    ) -> anyhow::Result<()> {
        self.used_n[seat] += 1;
        let (n, link) = (self.used_n[seat], self.players[seat].link());
        let request = Request { game_id: Some(&self.game_id), n: Some(n), ..request };
        link.inbox().unacknowledged.push_back((n, stamp));
        link.send(match venue.target {
            Target::Colyseus => request.to_room_data(),
            Target::Ninefold | Target::Relay => request.to_json(),
        })
    }
}
