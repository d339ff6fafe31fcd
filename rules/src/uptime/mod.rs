//! When the server was not there, and how far its clock can be believed.
//!
//! The server's clock is monotonic, and follows a reference: the wall clock or, in a cluster, the
//! database's. Each stretch that it skipped or slept through is an [`Outage`], which costs nobody.

mod heartbeat;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use jiff::{ToSpan, civil::Date};

use crate::{
    Millis,
    daily::day::{self, DAY_MS},
};

pub use heartbeat::{Heartbeat, Reading, Tick};

/// A longer outage may be a wrong clock, and nothing irreversible rests on it at first.
const DOUBTFUL_ABOVE_MS: Millis = 10 * 60 * 1000;
/// How long the server runs before it believes such a clock.
const DOUBTED_FOR_MS: Millis = 60 * 60 * 1000;
/// For so long, a clock that jumped over a day can be set back again at once.
const UNDOABLE_FOR_MS: Millis = 7 * DAY_MS;
const EXCUSED_ABOVE_MS: Millis = DAY_MS / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    pub began_at: Millis,
    /// Before `began_at`, if the clock was set back.
    pub ended_at: Millis,
    /// The clock stepped under a running server, so nobody had to wait.
    pub stepped: bool,
}

impl Outage {
    pub fn length_ms(self) -> Millis {
        self.ended_at - self.began_at
    }

    /// From when on the clock that ended it is believed, if the server keeps running.
    pub fn believed_at(self) -> Millis {
        self.ended_at + if self.length_ms() > DOUBTFUL_ABOVE_MS { DOUBTED_FOR_MS } else { 0 }
    }
}

/// All of an installation's, oldest first.
#[derive(Clone, Default)]
pub struct Outages {
    all: Vec<Outage>,
    excused: BTreeSet<Date>,
}

impl Outages {
    pub fn new(all: Vec<Outage>) -> Self {
        let mut down_ms = BTreeMap::<Date, Millis>::new();
        for outage in &all {
            let (from, to) =
                (outage.began_at.min(outage.ended_at), outage.began_at.max(outage.ended_at));
            for date in day::date_of(from).series(1.day()).take_while(|&it| day::start_of(it) < to)
            {
                let within_ms =
                    to.min(day::start_of(date) + DAY_MS) - from.max(day::start_of(date));
                *down_ms.entry(date).or_default() += within_ms * outage.length_ms().signum();
            }
        }
        down_ms.retain(|_, &mut down_ms| down_ms > EXCUSED_ABOVE_MS);
        Self { all, excused: down_ms.into_keys().collect() }
    }

    pub fn all(&self) -> &[Outage] {
        &self.all
    }

    /// The days on which the server was down for most of the time. They break no streak.
    pub fn excused_days(&self) -> &BTreeSet<Date> {
        &self.excused
    }

    /// Whether the server was down, or doubted its clock, when a date's dailies closed.
    pub fn cover_close_of(&self, date: Date) -> bool {
        let is_after = |at: Millis| Millis::from(at >= day::closes_at(date));
        self.all.iter().map(|it| is_after(it.believed_at()) - is_after(it.began_at)).sum::<Millis>()
            > 0
    }

    /// What the clock would read without the jumps that it has only just made. Whatever cannot be
    /// taken back, such as showing a daily's solution, goes by this.
    pub fn believed(&self, now: Millis) -> Millis {
        let recent = self.lengths_within(DOUBTED_FOR_MS, now);
        now - recent.filter(|length_ms| length_ms.abs() > DOUBTFUL_ABOVE_MS).sum::<Millis>().max(0)
    }

    /// `now`, less the outages of the last `span_ms` of running, for what expires after that span.
    pub fn without_outages(&self, now: Millis, span_ms: Millis) -> Millis {
        now - self.lengths_within(span_ms, now).sum::<Millis>().max(0)
    }

    /// How far back the clock may be set at once: to where it would be without its jumps.
    fn earliest(&self, now: Millis) -> Millis {
        let long = self.lengths_within(UNDOABLE_FOR_MS, now).filter(|it| it.abs() > DAY_MS);
        self.believed(now).min(now - long.sum::<Millis>())
    }

    /// Of those since which the server has run for less than `running_ms`.
    fn lengths_within(&self, running_ms: Millis, now: Millis) -> impl Iterator<Item = Millis> {
        self.all.iter().rev().scan(0, move |later_ms, outage| {
            let has_run_ms = now - outage.ended_at - *later_ms;
            *later_ms += outage.length_ms();
            (has_run_ms < running_ms).then_some(outage.length_ms())
        })
    }
}
