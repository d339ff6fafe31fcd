//! All the players of a run, and the pace at which they play.

use std::{cell::RefCell, ops::Range};

use futures_util::{
    StreamExt, TryStreamExt,
    stream::{self, FuturesUnordered},
};
use tokio::time::{Duration, Instant, sleep_until};

use super::{
    accounts::rank_guests,
    machine,
    script::USUAL_LENGTH,
    server::Server,
    stage::Stage,
    table::{COUNTDOWN, Table},
    venue::{Player, Venue},
};

/// While setting up. More would be a burst, which the server's memory would remember.
pub const AT_ONCE: usize = 32;
const FAST_FORWARD_AT_ONCE: usize = 128;
/// From a game's last move to the next one's first, unless that is slow to start.
const BETWEEN_GAMES: Duration = COUNTDOWN.saturating_add(Duration::from_millis(250));
/// Under this, Ninefold's default `--min-ms-per-cell` could flag a solve, and leave it unrated.
pub const SHORTEST_RATED_GAME: Duration = Duration::from_secs(26);

/// Open loop: each table's moves are due at even steps, whatever the server has answered.
#[derive(Clone, Copy)]
pub struct Pace {
    pub tables: usize,
    /// Moves a second, at all the tables together.
    pub rate: f64,
    /// Games end, and others start.
    pub whole_duels: bool,
}

impl Pace {
    /// Between the moves of one table.
    pub fn step(self) -> Duration {
        let step = Duration::from_secs_f64(self.tables as f64 / self.rate);
        // A little faster, to make up for the time between games.
        let shorter = step.saturating_sub(BETWEEN_GAMES / USUAL_LENGTH).max(step / 2);
        if self.whole_duels { shorter } else { step }
    }

    pub fn moves_in(self, time: Duration) -> usize {
        time.div_duration_f64(self.step()).ceil() as usize
    }
}

pub struct Crowd {
    pub venue: Venue,
    pub tables: Vec<Table>,
    /// One on each node. A guest whose game has ended changes places with them, so that no pair
    /// reaches its daily cap of rated games.
    spares: Vec<RefCell<Player>>,
    /// When the last of the first games started.
    pub started_at: Instant,
}

impl Crowd {
    /// Ranked players who have not connected yet. On a cluster each pair is on two nodes.
    pub async fn sign_up(server: &Server, sockets: usize) -> anyhow::Result<Self> {
        machine::require_open_files(sockets)?;
        let (venue, nodes) = (Venue::new(server)?, server.addresses.len());
        let stage = Stage::begin("signing up", sockets + nodes);
        let seated = (0..sockets).map(|index| (index / 2 + index % 2) % nodes);
        let players = stream::iter((0..nodes).chain(seated)).map(|node| venue.sign_up(node));
        let players = players.buffered(AT_ONCE).inspect(|_| stage.bar.inc(1));
        let mut players = players.try_collect::<Vec<_>>().await?.into_iter();
        if let Some(site) = &server.site {
            rank_guests(site).await;
        }
        let spares = players.by_ref().take(nodes).map(RefCell::new).collect();
        let tables = std::iter::from_fn(|| Some(Table::new([players.next()?, players.next()?])));
        Ok(Self { tables: tables.collect(), venue, spares, started_at: Instant::now() })
    }

    pub async fn connect(&mut self) -> anyhow::Result<()> {
        let (stage, venue) = (Stage::begin("connecting", 2 * self.tables.len()), &self.venue);
        let players = self.tables.iter_mut().flat_map(|table| &mut table.players);
        let players = players.chain(self.spares.iter_mut().map(RefCell::get_mut));
        let connecting = stream::iter(players).map(|player| venue.connect_gently(player));
        connecting.buffer_unordered(AT_ONCE).inspect(|_| stage.bar.inc(1)).try_collect().await
    }

    pub async fn start_games(&mut self, detours: usize) -> anyhow::Result<()> {
        let (stage, venue) = (Stage::begin("starting games", self.tables.len()), &self.venue);
        let opening = stream::iter(&mut self.tables).map(|table| table.open(venue));
        let opening = opening.buffer_unordered(AT_ONCE).inspect(|_| stage.bar.inc(1));
        opening.try_collect::<()>().await?;
        for table in &mut self.tables {
            table.await_start(venue, detours).await?;
        }
        self.started_at = Instant::now();
        Ok(())
    }

    /// Plays ahead, so that after `reserve` more moves each, the games will end at an even rate.
    pub async fn stagger(&mut self, pace: Pace, reserve: usize) -> anyhow::Result<()> {
        let whole = Pace { whole_duels: true, ..pace };
        let cycle = USUAL_LENGTH as usize + whole.moves_in(BETWEEN_GAMES);
        let left = |index| 1 + reserve + index * cycle / pace.tables;
        self.fast_forward(3.0 * pace.rate, left).await
    }

    /// Closed loop, at `rate` at most, until each table has `left(its index)` moves left at most.
    pub async fn fast_forward(
        &mut self,
        rate: f64,
        left: impl Fn(usize) -> usize,
    ) -> anyhow::Result<()> {
        let (stage, venue) = (Stage::begin("fast-forwarding", self.tables.len()), &self.venue);
        let (gap, next_due) = (Duration::from_secs_f64(1.0 / rate), RefCell::new(Instant::now()));
        let advance = async |(index, table): (usize, &mut Table)| {
            while table.moves_left() > left(index) {
                let due = next_due.replace_with(|due| *due + gap);
                if due > Instant::now() {
                    sleep_until(due).await;
                }
                table.play(venue, due)?;
                table.settle().await?;
            }
            stage.bar.inc(1);
            Ok(())
        };
        let tables = stream::iter(self.tables.iter_mut().enumerate());
        tables.map(advance).buffer_unordered(FAST_FORWARD_AT_ONCE).try_collect().await
    }

    /// The first `pace.tables` play. It returns once all their moves are answered.
    pub async fn play(&mut self, pace: Pace, span: Range<Instant>) -> anyhow::Result<()> {
        let (venue, spares, step) = (&self.venue, &self.spares, pace.step());
        let play = async |(index, table): (usize, &mut Table)| {
            // The golden ratio spreads the tables evenly over a step, whatever their games' ages.
            let mut due = span.start + step.mul_f64((index as f64 * 0.618_033_988_75).fract());
            while due < span.end {
                sleep_until(due).await;
                if pace.whole_duels && table.moves_left() == 1 {
                    table.finish(venue, due).await?;
                    let guest = &mut table.players[1];
                    std::mem::swap(&mut *spares[guest.node].borrow_mut(), guest);
                    table.open(venue).await?;
                    table.await_start(venue, 0).await?;
                    venue.meter.borrow_mut().changed_games(due, COUNTDOWN);
                    due = Instant::now().max(due + BETWEEN_GAMES);
                } else {
                    table.play(venue, due)?;
                    due += step;
                }
            }
            table.settle().await
        };
        // `try_join_all` would hold a table's error back until all before it had played to the end.
        let playing = self.tables.iter_mut().take(pace.tables).enumerate().map(play);
        playing.collect::<FuturesUnordered<_>>().try_collect().await
    }

    /// Fails if a socket has been closed or refused.
    pub fn check(&self) -> anyhow::Result<()> {
        let players = self.tables.iter().flat_map(|table| &table.players);
        players.filter_map(|player| player.link.as_ref()).try_for_each(|link| link.check())
    }
}
