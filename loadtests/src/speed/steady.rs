//! Steady duels, measured first in the middle of games and then whole.

use anyhow::ensure;
use clap::value_parser;
use tokio::time::Duration;

use super::{
    machine::resident_kib,
    options::socket_count,
    pair::COUNTDOWN,
    population::{Pace, Population},
    report::{Bound, Report},
    server::Server,
    window::{Window, measure},
};

pub const MID_GAME: &str = "mid-game";
pub const WHOLE_DUELS: &str = "whole duels";
const MID_LEAD_IN: Duration = Duration::from_secs(1);
/// Until the first new games have started, and the bank's filler is at work.
const WHOLE_LEAD_IN: Duration = COUNTDOWN.saturating_add(Duration::from_secs(1));
/// Of the 100 a second that Ninefold allows a socket.
pub const MAX_RATE_PER_SOCKET: usize = 50;

#[derive(Clone, Copy, clap::Args)]
pub struct Size {
    /// Players, in pairs
    #[arg(long, default_value_t = 5_000, value_parser = socket_count)]
    pub sockets: usize,
    /// Moves a second [default: one for each socket]
    #[arg(long, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub rate: Option<u32>,
}

#[derive(Clone, Copy, clap::Args)]
pub struct Lengths {
    /// Of the window in which no game starts or ends
    #[arg(long, default_value_t = 12, value_parser = value_parser!(u32).range(1..=60), value_name = "SECONDS")]
    pub mid_seconds: u32,
    /// Of the window in which games start and end; 0 leaves it out
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(0..=3600), value_name = "SECONDS")]
    pub whole_seconds: u32,
}

impl Size {
    pub fn pace(self) -> anyhow::Result<Pace> {
        let rate = self.rate.map_or(self.sockets, |rate| rate as usize);
        ensure!(
            rate <= MAX_RATE_PER_SOCKET * self.sockets,
            "--rate is at most {MAX_RATE_PER_SOCKET} for each of the --sockets"
        );
        Ok(Pace { pairs: self.sockets / 2, rate: rate as f64, whole_duels: false })
    }
}

/// The players copy their digits, at a pace that no person could keep, and must be rated all the same.
pub const UNFLAGGED: &[&str] = &["--min-ms-per-cell=0"];

/// Gives players in games that have just started, and the server's memory before any socket.
pub async fn seat(
    server: &Server,
    pace: Pace,
    padding: usize,
) -> anyhow::Result<(Population, f64)> {
    let mut population = Population::sign_up(server, 2 * pace.pairs).await?;
    let kib_before = resident_kib(&server.pids)?;
    take_seats(server, &mut population, padding).await?;
    Ok((population, kib_before))
}

pub async fn take_seats(
    server: &Server,
    population: &mut Population,
    padding: usize,
) -> anyhow::Result<()> {
    population.connect().await?;
    population.start_games(padding).await?;
    server.await_full_bank().await
}

pub struct Windows {
    pub mid: Window,
    pub whole: Option<Window>,
    /// Ninefold's, during `whole`.
    puzzles_made: Option<f64>,
}

impl Windows {
    pub async fn measure(
        server: &Server,
        population: &mut Population,
        pace: Pace,
        Lengths { mid_seconds, whole_seconds }: Lengths,
    ) -> anyhow::Result<Self> {
        let mid_length = MID_LEAD_IN + Duration::from_secs(mid_seconds.into());
        population.stagger(pace, pace.moves_in(mid_length)).await?;
        let mid = measure(MID_GAME, (server, population), pace, MID_LEAD_IN, mid_seconds).await?;
        if whole_seconds == 0 {
            return Ok(Self { mid, whole: None, puzzles_made: None });
        }
        let whole = measure_whole_duels(server, population, pace, whole_seconds).await?;
        let mut puzzles_made = None;
        if let Some(site) = &server.site {
            let [from, to] = whole.unix_ms;
            let count = format!(
                "SELECT CAST(count(*) AS text) FROM puzzles WHERE created_at BETWEEN {from} AND {to}"
            );
            puzzles_made = Some(site.query_sql(&count).await[0].parse()?);
        }
        Ok(Self { mid, whole: Some(whole), puzzles_made })
    }

    pub fn named(&self) -> impl Iterator<Item = (&'static str, &Window)> {
        [(MID_GAME, &self.mid)].into_iter().chain(self.whole.iter().map(|it| (WHOLE_DUELS, it)))
    }

    pub fn describe(&self, report: &mut Report, subject: &str) {
        for (section, window) in self.named() {
            window.describe(&mut report.column(section, subject));
        }
        if let Some(made) = self.puzzles_made {
            report.column(WHOLE_DUELS, subject).add("puzzles generated", made);
        }
    }
}

/// Figures from a server that fell behind show nothing.
pub fn judge_rate<'a>(windows: impl Iterator<Item = &'a Window>, pace: Pace, report: &mut Report) {
    let share = windows.map(Window::rate).reduce(f64::min).unwrap_or(f64::NAN) / pace.rate;
    report.judge("lowest rate of a window / the rate asked", share, Bound::AtLeast(0.97));
}

/// The games must have been staggered.
pub async fn measure_whole_duels(
    server: &Server,
    population: &mut Population,
    pace: Pace,
    seconds: u32,
) -> anyhow::Result<Window> {
    let pace = Pace { whole_duels: true, ..pace };
    measure(WHOLE_DUELS, (server, population), pace, WHOLE_LEAD_IN, seconds).await
}
