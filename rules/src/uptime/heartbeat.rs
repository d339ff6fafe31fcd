//! The one row by which an installation knows its outages, and what a node makes of it.

use super::{DOUBTFUL_ABOVE_MS, Outage, Outages};
use crate::{Millis, daily::day::DAY_MS};

const OUTAGE_ABOVE_MS: Millis = 10_000;
const BUSY_EVERY_MS: Millis = 1_000;
const IDLE_EVERY_MS: Millis = 60_000;
/// An idle node waits so long for a busy one, whose heartbeats would otherwise alternate with its own.
const IDLE_WAITS_MS: Millis = 2_000;
/// A heartbeat that is no later than this is not missing.
const LATE_MS: Millis = 5_000;
/// A smaller difference from the reference is made up little by little.
const STEP_ABOVE_MS: Millis = 1_000;
const SLEW_MS: Millis = 5;
/// A reference that has gone back is followed only once it has stayed there for so long.
const HELD_FOR_MS: Millis = DAY_MS;
/// 2026. An earlier clock has never been set.
const EARLIEST: Millis = 1_767_225_600_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heartbeat {
    /// 0 until the first.
    pub alive_at: Millis,
    /// When the next is promised.
    pub due_at: Millis,
    /// How far the server's clock is ahead of a reference that has gone back, and since when.
    pub lead_ms: Millis,
    pub leading_since: Option<Millis>,
}

/// What a node knows as it reads the heartbeat.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    /// `None` under `--clock-start`.
    pub reference: Option<Millis>,
    /// The node's clock, and when it last found all well. `None` as it starts.
    pub own: Option<(Millis, Millis)>,
    /// A game is being played, so an outage must be known to the second.
    pub busy: bool,
}

#[derive(Debug, PartialEq)]
pub struct Tick {
    /// What the node's clock should read, once the rest is stored.
    pub now: Millis,
    pub outages: Vec<Outage>,
    pub heartbeat: Option<Heartbeat>,
}

impl Heartbeat {
    /// Begins the time of `--clock-start`, which is no outage, and which a real clock ends at once.
    pub fn starting_at(now: Millis) -> Self {
        Self { alive_at: now, due_at: now + IDLE_EVERY_MS, lead_ms: 0, leading_since: Some(0) }
    }

    pub fn tick(self, Reading { reference, own, busy }: Reading, known: &Outages) -> Tick {
        let (mut now, well_at) = own.unwrap_or_else(|| {
            let reference = reference.unwrap_or(self.alive_at);
            // A large lead is an unset clock's, which may have been set since.
            let keeps_lead = reference < self.alive_at || self.lead_ms <= DOUBTFUL_ABOVE_MS;
            let lead_ms = if keeps_lead { self.lead_ms } else { 0 };
            ((reference + lead_ms).max(self.alive_at), self.alive_at)
        });
        let (mut outages, mut next) = (Vec::new(), self);
        let began_at = well_at.max(self.alive_at);
        if self.alive_at > 0 && now - began_at > OUTAGE_ABOVE_MS && now > self.due_at + LATE_MS {
            outages.push(Outage { began_at, ended_at: now, stepped: false });
        }
        if let Some(reference) = reference {
            let is_held =
                self.leading_since.is_none_or(|it| now - it < HELD_FOR_MS) || reference < EARLIEST;
            let to = match known.earliest(now) {
                _ if !is_held => reference,
                // Any further back is no correction of a jump, but a clock that is wrong.
                earliest if reference < earliest - DOUBTFUL_ABOVE_MS => now,
                earliest => reference.max(earliest),
            };
            if (to - now).abs() > STEP_ABOVE_MS {
                outages.push(Outage { began_at: now, ended_at: to, stepped: true });
                now = to;
            }
            if now - reference > STEP_ABOVE_MS {
                (next.lead_ms, next.leading_since) =
                    (now - reference, self.leading_since.or(Some(now)));
            } else {
                (next.lead_ms, next.leading_since) = (0, None);
                now += (reference - now).clamp(-SLEW_MS, SLEW_MS);
            }
        }
        let every_ms = if busy { BUSY_EVERY_MS } else { IDLE_EVERY_MS };
        let is_due = now >= self.due_at + if busy { 0 } else { IDLE_WAITS_MS }
            || self.due_at > now + every_ms + STEP_ABOVE_MS
            || (next.lead_ms - self.lead_ms).abs() > STEP_ABOVE_MS
            || !outages.is_empty();
        let heartbeat = is_due.then_some(Self { alive_at: now, due_at: now + every_ms, ..next });
        Tick { now, outages, heartbeat }
    }
}
