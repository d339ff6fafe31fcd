//! What all the sockets count and time together.

use std::ops::Range;

use histogram::Histogram;
use tokio::time::{Duration, Instant};

/// When a move should have gone out, and when it did.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub due: Instant,
    pub sent: Instant,
}

/// A high-dynamic-range histogram of microseconds, exact to 0.4%.
#[derive(Clone)]
pub struct Times(Histogram);

impl Default for Times {
    fn default() -> Self {
        Self(Histogram::new(8, 64).expect("the bounds are sound"))
    }
}

impl Times {
    pub fn record(&mut self, time: Duration) {
        self.0.increment(time.as_micros() as u64).expect("it takes any value");
    }

    /// Not a number if nothing was timed, so that no target is met by default.
    pub fn ms_at(&self, percentile: f64) -> f64 {
        let bucket = self.0.percentile(percentile).ok().flatten();
        bucket.map_or(f64::NAN, |bucket| bucket.end() as f64 / 1e3)
    }
}

#[derive(Default)]
pub struct Latency {
    pub from_due: Times,
    pub from_sent: Times,
}

#[derive(Default)]
pub struct Latencies {
    pub ack: Latency,
    pub progress: Latency,
    /// From when a game's last move was due until the pair's next game starts, less the countdown.
    pub next_game: Times,
}

#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub moves: u64,
    pub notices: u64,
    pub starts: u64,
    pub finishes: u64,
    pub retries: u64,
}

#[derive(Default)]
pub struct Meter {
    pub counts: Counts,
    pub latencies: Latencies,
    /// A move is timed if it was due in here, however late its answer comes.
    pub window: Option<Range<Instant>>,
}

impl Meter {
    pub fn acknowledged(&mut self, stamp: Stamp) {
        self.counts.moves += 1;
        self.time(stamp, |all| &mut all.ack);
    }

    pub fn seen_by_rival(&mut self, stamp: Stamp) {
        self.time(stamp, |all| &mut all.progress);
    }

    pub fn changed_games(&mut self, last_move_due: Instant, countdown: Duration) {
        if self.window.as_ref().is_some_and(|window| window.contains(&last_move_due)) {
            self.latencies.next_game.record(last_move_due.elapsed().saturating_sub(countdown));
        }
    }

    fn time(&mut self, stamp: Stamp, pick: impl Fn(&mut Latencies) -> &mut Latency) {
        if self.window.as_ref().is_some_and(|window| window.contains(&stamp.due)) {
            let (latency, now) = (pick(&mut self.latencies), Instant::now());
            latency.from_due.record(now - stamp.due);
            latency.from_sent.record(now - stamp.sent);
        }
    }
}
