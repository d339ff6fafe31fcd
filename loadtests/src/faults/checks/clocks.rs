//! Compares each game's clock with the players' own, which no fault touches.

use std::{
    ops::Range,
    time::{Duration, Instant},
};

use crate::{
    faults::{FaultLog, Finding},
    players::{Ledger, SeatLedger},
};

/// The server counts an outage from the heartbeat before it until the one after.
const HEARTBEAT: Duration = Duration::from_secs(2);
/// The nodes' clocks agree only about so well.
const CLOCK_ERROR: Duration = Duration::from_secs(1);
const MISTAKE_COST_MS: u64 = 30_000;

/// A game is charged for no outage and no step, and is let off nothing else.
pub fn only_play_is_charged(ledger: &Ledger, log: &FaultLog) -> Finding {
    let (mut problems, mut seats, mut interrupted, mut scores) = (Vec::new(), 0, 0, 0);
    for seat in ledger.seats().filter(|it| it.folded_view["started_at"].is_i64()) {
        let view = &seat.folded_view;
        let result = &view["results"][view["you"]["seat"].as_u64().unwrap_or_default() as usize];
        let Some(elapsed_ms) = result["elapsed_ms"].as_u64() else { continue };
        let (longest, shortest) = (longest_play(seat), shortest_play(seat));
        let most = length(&longest) - surely_down(log, &longest) + CLOCK_ERROR;
        let least = length(&shortest).saturating_sub(maybe_down(log, &shortest) + CLOCK_ERROR);
        if !(least..=most).contains(&Duration::from_millis(elapsed_ms)) {
            let id = &view["id"];
            problems
                .push(format!("game {id} took {least:.1?} to {most:.1?}, and not {elapsed_ms} ms"));
        }
        if view["mode"] == "daily" && result["outcome"] == "solved" {
            let mistakes = result["mistakes"].as_u64().unwrap_or_default();
            if result["score_ms"] != elapsed_ms + mistakes * MISTAKE_COST_MS {
                problems.push(format!("game {}: the score of {result} is wrong", view["id"]));
            }
            scores += 1;
        }
        seats += 1;
        interrupted += usize::from(!surely_down(log, &shortest).is_zero());
    }
    let summary = format!(
        "{seats} times and {scores} scores compared with the players' clocks; \
         {interrupted} span an outage"
    );
    let looked_at = if log.outages.is_empty() { scores } else { scores.min(interrupted) };
    Finding::new("clocks", looked_at, summary, problems)
}

/// The game began no earlier, and ended no later. Only a daily starts before its first command.
pub(super) fn longest_play(seat: &SeatLedger) -> Range<Instant> {
    let ready = seat.exchanges.first().filter(|it| it.command["type"] == "ready");
    ready.map_or(seat.got.start, |it| it.first_sent_at)..seat.changed.end
}

/// The game was certainly in play for all of this.
pub(super) fn shortest_play(seat: &SeatLedger) -> Range<Instant> {
    let from = seat.playing_at.unwrap_or(seat.changed.end);
    from..seat.acknowledged().next_back().map_or(from, |it| it.first_sent_at)
}

pub(super) fn surely_down(log: &FaultLog, within: &Range<Instant>) -> Duration {
    log.outages.iter().map(|outage| overlap(outage, within)).sum()
}

pub(super) fn maybe_down(log: &FaultLog, within: &Range<Instant>) -> Duration {
    let faults = log.faults.iter().filter(|it| it.fault.stops_every_node());
    faults
        .map(|it| overlap(&(it.during.start - HEARTBEAT..it.during.end + HEARTBEAT), within))
        .sum()
}

fn overlap(one: &Range<Instant>, other: &Range<Instant>) -> Duration {
    length(&(one.start.max(other.start)..one.end.min(other.end)))
}

fn length(stretch: &Range<Instant>) -> Duration {
    stretch.end.saturating_duration_since(stretch.start)
}
