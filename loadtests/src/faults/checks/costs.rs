//! What a fault must not cost a player: a game, a rating or a streak.

use std::time::Duration;

use jiff::civil::Date;
use serde_json::Value;

use super::clocks::{longest_play, maybe_down, shortest_play, surely_down};
use crate::{
    faults::{FaultLog, Finding},
    players::{GameLedger, Ledger, SeatLedger},
};

const RATED_UP_TO: Duration = Duration::from_secs(30);
/// A player who first sees a race later than this after its start is not rated in it.
const LATE_AFTER: Duration = Duration::from_secs(10);

/// Each seat ended by what its players did, and a race is unrated just when its outages were long.
pub fn no_fault_decides_a_game(ledger: &Ledger, log: &FaultLog) -> Finding {
    let mut problems = Vec::new();
    for game in &ledger.games {
        for seat in &game.seats {
            let view = &seat.folded_view;
            let result =
                &view["results"][view["you"]["seat"].as_u64().unwrap_or_default() as usize];
            if !is_earned(game, seat, result) {
                problems.push(format!("game {}: nobody did anything to earn {result}", game.id));
            }
            problems
                .extend(check_unrated(game, seat, log).map(|it| format!("game {}: {it}", game.id)));
        }
    }
    let unrated =
        |why: &str| ledger.games.iter().filter(|it| it.view()["unrated_reason"] == why).count();
    let seats = ledger.seats().count();
    let summary = format!(
        "{seats} endings; {} races unrated for long outages, and {} for an absent player",
        unrated("outage"),
        unrated("absent")
    );
    Finding::new("costs", seats, summary, problems)
}

fn is_earned(game: &GameLedger, seat: &SeatLedger, result: &Value) -> bool {
    let resigned = |seat: &SeatLedger| seat.acknowledged().any(|it| it.command["type"] == "resign");
    match (result["outcome"].as_str(), result["abort_reason"].as_str()) {
        (Some("solved" | "beaten"), _) => result.get("flagged").is_none(),
        (Some("timed_out"), _) => result["elapsed_ms"] == game.view()["dial"]["time_limit_ms"],
        (Some("resigned"), _) | (_, Some("left")) => resigned(seat),
        (Some("won_by_default"), _) | (_, Some("called_off")) => game.seats.iter().any(resigned),
        (_, Some("absent")) => never_played(seat),
        _ => false,
    }
}

fn never_played(seat: &SeatLedger) -> bool {
    seat.acknowledged().all(|it| it.command["type"] == "ready")
}

fn check_unrated(game: &GameLedger, seat: &SeatLedger, log: &FaultLog) -> Option<String> {
    let view = &seat.folded_view;
    let is_race = view["mode"] == "friend" || view["mode"] == "match";
    let (least, most) =
        (surely_down(log, &shortest_play(seat)), maybe_down(log, &longest_play(seat)));
    let may_be_late = |seat: &SeatLedger| {
        let Some(playing_at) = seat.playing_at else { return true };
        let waiting = longest_play(seat).start..playing_at;
        waiting.start + surely_down(log, &waiting) + LATE_AFTER < waiting.end
    };
    let reason = &view["unrated_reason"];
    if reason == "outage" {
        (!is_race || most <= RATED_UP_TO)
            .then(|| format!("it is unrated for outages, which lasted {most:.1?} at most"))
    } else if is_race && least > RATED_UP_TO {
        Some(format!("it counts, though its outages lasted {least:.1?}"))
    } else if reason == "absent" && !game.seats.iter().any(|it| may_be_late(it) || never_played(it))
    {
        Some("it is unrated for an absent player, and both were there".to_owned())
    } else if view["mode"] != "coop" && view["moves_skill"] != true && !may_be_late(seat) {
        Some("it moves no skill, for no reason".to_owned())
    } else {
        None
    }
}

/// Once every clock is right again, each player's streak has their solves of today and yesterday.
pub fn streaks_are_kept(ledger: &Ledger) -> Finding {
    let (mut problems, mut streaks, mut days) = (Vec::new(), 0, 0);
    for streak in &ledger.streaks {
        let yesterday = streak.today.parse().and_then(Date::yesterday).map(|it| it.to_string());
        let dates = [streak.today.clone(), yesterday.unwrap_or_default()];
        let solves = ledger.games_of("daily").map(GameLedger::view).filter(|it| {
            it["seats"][0]["player"]["id"] == streak.player
                && it["results"][0]["outcome"] == "solved"
                && dates.iter().any(|date| it["date"] == *date)
        });
        let solved = solves.count() as u64;
        if streak.days != solved {
            let (player, days) = (&streak.player, streak.days);
            problems.push(format!("{player} solved {solved} dailies, and has a streak of {days}"));
        }
        (streaks, days) = (streaks + usize::from(solved > 0), days + solved);
    }
    Finding::new("streaks", streaks, format!("{streaks} streaks, of {days} days in all"), problems)
}
