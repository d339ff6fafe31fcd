//! All the players of a run, and the pace at which they play.

use std::{cell::RefCell, ops::Range};

use futures_util::{
    StreamExt, TryStreamExt,
    stream::{self, FuturesUnordered},
};
use tokio::time::{Duration, Instant, sleep_until};

use super::{
    accounts::rank_guests,
    client::{Client, Player},
    machine,
    pair::{COUNTDOWN, Pair},
    phase::Phase,
    script::USUAL_LENGTH,
    server::Server,
};

/// While setting up. A larger burst would raise the server's memory for the rest of the run.
pub const AT_ONCE: usize = 32;
const FAST_FORWARD_AT_ONCE: usize = 128;
/// From a game's last move to the next one's first, unless that is slow to start.
const BETWEEN_GAMES: Duration = COUNTDOWN.saturating_add(Duration::from_millis(250));

/// Open loop: each pair's moves are due at even steps, whatever the server has answered.
#[derive(Clone, Copy)]
pub struct Pace {
    pub pairs: usize,
    /// Moves a second, at all the pairs together.
    pub rate: f64,
    /// Games end, and others start.
    pub whole_duels: bool,
}

impl Pace {
    /// Between the moves of one pair.
    pub fn step(self) -> Duration {
        let step = Duration::from_secs_f64(self.pairs as f64 / self.rate);
        // A little faster, to make up for the time between games.
        let shorter = step.saturating_sub(BETWEEN_GAMES / USUAL_LENGTH).max(step / 2);
        if self.whole_duels { shorter } else { step }
    }

    pub fn moves_in(self, time: Duration) -> usize {
        time.div_duration_f64(self.step()).ceil() as usize
    }
}

pub struct Population {
    pub client: Client,
    pub pairs: Vec<Pair>,
    /// One on each node. A guest whose game has ended changes places with them, so that no pair
    /// reaches its daily cap of rated games.
    spares: Vec<RefCell<Player>>,
}

impl Population {
    /// Ranked players who have not connected yet. On a cluster each pair is on two nodes.
    pub async fn sign_up(server: &Server, sockets: usize) -> anyhow::Result<Self> {
        machine::require_open_files(sockets)?;
        let (client, nodes) = (Client::new(server)?, server.addresses.len());
        let phase = Phase::begin("signing up", sockets + nodes);
        let seated = (0..sockets).map(|index| (index / 2 + index % 2) % nodes);
        let players = stream::iter((0..nodes).chain(seated)).map(|node| client.sign_up(node));
        let players = players.buffered(AT_ONCE).inspect(|_| phase.bar.inc(1));
        let mut players = players.try_collect::<Vec<_>>().await?.into_iter();
        if let Some(site) = &server.site {
            rank_guests(site).await;
        }
        let spares = players.by_ref().take(nodes).map(RefCell::new).collect();
        let pairs = std::iter::from_fn(|| Some(Pair::new([players.next()?, players.next()?])));
        Ok(Self { pairs: pairs.collect(), client, spares })
    }

    pub async fn connect(&mut self) -> anyhow::Result<()> {
        let (phase, client) = (Phase::begin("connecting", 2 * self.pairs.len()), &self.client);
        let players = self.pairs.iter_mut().flat_map(|pair| &mut pair.players);
        let players = players.chain(self.spares.iter_mut().map(RefCell::get_mut));
        let connecting = stream::iter(players).map(|player| client.connect_and_ping(player));
        connecting.buffer_unordered(AT_ONCE).inspect(|_| phase.bar.inc(1)).try_collect().await
    }

    pub async fn start_games(&mut self, padding: usize) -> anyhow::Result<()> {
        let (phase, client) = (Phase::begin("starting games", self.pairs.len()), &self.client);
        let opening = stream::iter(&mut self.pairs).map(|pair| pair.open(client));
        let opening = opening.buffer_unordered(AT_ONCE).inspect(|_| phase.bar.inc(1));
        opening.try_collect::<()>().await?;
        for pair in &mut self.pairs {
            pair.await_start(client, padding).await?;
        }
        Ok(())
    }

    /// Plays ahead, so that after `reserve` more moves each, the games will end at an even rate.
    pub async fn stagger(&mut self, pace: Pace, reserve: usize) -> anyhow::Result<()> {
        let whole = Pace { whole_duels: true, ..pace };
        let cycle = USUAL_LENGTH as usize + whole.moves_in(BETWEEN_GAMES);
        let left = |index| 1 + reserve + index * cycle / pace.pairs;
        self.fast_forward(3.0 * pace.rate, left).await
    }

    /// Closed loop, at `rate` at most, until each pair has `left(its index)` moves left at most.
    pub async fn fast_forward(
        &mut self,
        rate: f64,
        left: impl Fn(usize) -> usize,
    ) -> anyhow::Result<()> {
        let (phase, client) = (Phase::begin("fast-forwarding", self.pairs.len()), &self.client);
        let (gap, next_due) = (Duration::from_secs_f64(1.0 / rate), RefCell::new(Instant::now()));
        let advance = async |(index, pair): (usize, &mut Pair)| {
            while pair.moves_left() > left(index) {
                let due = next_due.replace_with(|due| *due + gap);
                if due > Instant::now() {
                    sleep_until(due).await;
                }
                pair.play(client, due)?;
                pair.await_replies().await?;
            }
            phase.bar.inc(1);
            Ok(())
        };
        let pairs = stream::iter(self.pairs.iter_mut().enumerate());
        pairs.map(advance).buffer_unordered(FAST_FORWARD_AT_ONCE).try_collect().await
    }

    /// The first `pace.pairs` play. It returns once all their moves are answered.
    pub async fn play(&mut self, pace: Pace, span: Range<Instant>) -> anyhow::Result<()> {
        let (client, spares, step) = (&self.client, &self.spares, pace.step());
        let play = async |(index, pair): (usize, &mut Pair)| {
            // The golden ratio spreads the pairs evenly over a step, whatever their games' ages.
            let mut due = span.start + step.mul_f64((index as f64 * 0.618_033_988_75).fract());
            while due < span.end {
                sleep_until(due).await;
                if pace.whole_duels && pair.moves_left() == 1 {
                    pair.finish(client, due).await?;
                    let guest = &mut pair.players[1];
                    std::mem::swap(&mut *spares[guest.node].borrow_mut(), guest);
                    pair.open(client).await?;
                    pair.await_start(client, 0).await?;
                    client.meter.borrow_mut().changed_games(due, COUNTDOWN);
                    due = Instant::now().max(due + BETWEEN_GAMES);
                } else {
                    pair.play(client, due)?;
                    due += step;
                }
            }
            pair.await_replies().await
        };
        // `try_join_all` would hold a pair's error back until all before it had played to the end.
        let playing = self.pairs.iter_mut().take(pace.pairs).enumerate().map(play);
        playing.collect::<FuturesUnordered<_>>().try_collect().await
    }

    /// Fails if a socket has been closed or refused.
    pub fn check(&self) -> anyhow::Result<()> {
        let players = self.pairs.iter().flat_map(|pair| &pair.players);
        players.filter_map(|player| player.socket.as_ref()).try_for_each(|socket| socket.check())
    }
}
