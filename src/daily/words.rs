//! The daily in plain sentences.

use ninefold_engine::Twist;
use ninefold_protocol::Daily;
use ninefold_store::{AttemptRecord, DayRecord};

use super::EVENT_POLICY;

/// It says nothing of any cell, digit or technique.
pub fn share_text(attempt: &AttemptRecord, streak: u32) -> Option<String> {
    let score = ninefold_rules::clock(attempt.score_ms.filter(|_| !attempt.voided)?);
    let (mistakes, hints) = (count(attempt.mistakes, "mistake"), count(attempt.hints, "hint"));
    let twist = attempt.twist.map(|it| format!(" · {}", it.name())).unwrap_or_default();
    let mut text = format!(
        "Ninefold {} · {}{twist}\n{score} · {mistakes} · {hints}",
        attempt.date, attempt.tier
    );
    if streak > 1 {
        text += &format!("\n{streak} days in a row");
    }
    Some(text)
}

pub fn briefing(record: &DayRecord, twist: Twist, daily: &Daily) -> String {
    let occasion = if record.policy_version == EVENT_POLICY { "It is an event day! " } else { "" };
    let mut text =
        format!("{occasion}Today's tier is {}, for the daily and for duels.", record.tier);
    if let Some(predicted_ms) = daily.predicted_ms {
        let minutes = count(((predicted_ms + 30_000) / 60_000).max(1) as u32, "minute");
        text += &format!(" Half of all players should solve the daily within {minutes}.");
    }
    text += &format!(" Today's twist is {}.", twist.name());
    if let Some(streak @ 1..) = daily.streak {
        text += &format!(" Your streak is {}.", count(streak, "day"));
    }
    if daily.catch_up_date.is_some() {
        text += " Solve yesterday's daily today to keep your streak.";
    } else if daily.twist_catch_up_date.is_some() {
        text += " Solve yesterday's twist daily today to keep your streak.";
    }
    text
}

fn count(number: u32, noun: &str) -> String {
    match number {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{number} {noun}s"),
    }
}
