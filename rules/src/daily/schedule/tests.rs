use std::sync::LazyLock;

use jiff::{ToSpan, civil::date};
use sha2::{Digest, Sha256};

use super::*;

static TWO_CENTURIES: LazyLock<Vec<(Date, Tier)>> = LazyLock::new(|| {
    let months = date(2000, 1, 1).series(1.month()).take(2400);
    months.flat_map(|first| first.series(1.day()).zip(Month::of(first).tiers())).collect()
});

fn tiers(days: &[(Date, Tier)]) -> Vec<Tier> {
    days.iter().map(|&(_, tier)| tier).collect()
}

fn assert_is_a_fair_month(month: &[Tier]) {
    let quotas = match month.len() {
        28 => [4, 11, 9, 3, 1, 0],
        29 => [4, 11, 10, 3, 1, 0],
        30 => [4, 12, 10, 3, 1, 0],
        _ => [4, 12, 11, 3, 1, 0],
    };
    assert_eq!(Tier::ALL.map(|tier| month.iter().filter(|&&it| it == tier).count()), quotas);
    assert!(month.windows(3).any(|days| days == [Expert, Fiendish, Expert]), "{month:?}");
    for edge in [month[0], month[month.len() - 1]] {
        assert!(matches!(edge, Skilled | Advanced), "{month:?}");
    }
    for first in 0..7 {
        assert!(month[first..].iter().step_by(7).any(|&tier| tier != month[first]), "{month:?}");
    }
}

fn assert_neighbours_agree(days: &[Tier]) {
    for (day, pair) in days.windows(2).enumerate() {
        assert!((pair[0] as u8).abs_diff(pair[1] as u8) <= 1, "day {day}: {pair:?}");
        assert_ne!(pair, [Expert, Expert], "day {day}");
    }
    for day in (0..days.len()).filter(|&day| days[day] == Fiendish) {
        let near = &days[day.saturating_sub(3)..days.len().min(day + 4)];
        assert_eq!(near.iter().filter(|&&tier| tier == Expert).count(), 2, "day {day}: {near:?}");
    }
}

#[test]
fn every_month_has_its_quotas_its_block_and_varied_weekdays() {
    let months: Vec<_> = TWO_CENTURIES.chunk_by(|a, b| a.0.month() == b.0.month()).collect();
    assert_eq!(months.len(), 2400);
    for month in months {
        assert_is_a_fair_month(&tiers(month));
    }
}

#[test]
fn neighbours_agree_within_months_and_across_their_ends() {
    assert_neighbours_agree(&tiers(&TWO_CENTURIES));
}

#[test]
fn weekends_are_harder() {
    let (weekend, week): (Vec<_>, Vec<_>) =
        TWO_CENTURIES.iter().partition(|(date, _)| date.weekday().to_monday_one_offset() >= 5);
    let (weekend, week) = (tiers(&weekend), tiers(&week));
    let mean = |days: &[Tier]| {
        days.iter().map(|&tier| f64::from(tier as u8)).sum::<f64>() / days.len() as f64
    };
    let mostly = |days: &[Tier], liked: [Tier; 2]| {
        days.iter().filter(|tier| liked.contains(tier)).count() > days.len() / 2
    };
    println!("Monday to Thursday {:.2}, Friday to Sunday {:.2}", mean(&week), mean(&weekend));
    assert!(mean(&weekend) - mean(&week) >= 0.4);
    assert!(mostly(&week, [Skilled, Advanced]));
    assert!(mostly(&weekend, [Advanced, Expert]));
}

#[test]
fn the_stand_in_keeps_the_rules_at_every_length() {
    for length in 28..=31 {
        let month: Vec<_> = (0..length).map(stand_in).collect();
        assert_is_a_fair_month(&month);
        assert_neighbours_agree(&month);
    }
}

#[test]
fn a_date_has_the_tier_of_its_place_in_the_month() {
    for &(date, tier) in TWO_CENTURIES.iter().step_by(50) {
        assert_eq!(tier_of(date), tier, "{date}");
    }
}

#[test]
fn the_ends_of_the_calendar_have_tiers() {
    for date in [Date::MIN, Date::MAX] {
        assert!(matches!(tier_of(date), Skilled | Advanced));
    }
}

/// If this fails, undo the change: players have been told these tiers.
#[test]
fn v1_never_changes() {
    let digits = |days: &[(Date, Tier)]| -> String {
        days.iter().map(|&(_, tier)| char::from(b'0' + tier as u8)).collect()
    };
    let mut lines: Vec<String> = TWO_CENTURIES
        .chunk_by(|a, b| a.0.month() == b.0.month())
        .filter(|month| (2026..2036).contains(&month[0].0.year()))
        .map(|month| format!("{} {}", month[0].0.strftime("%Y-%m"), digits(month)))
        .collect();
    let hash = Sha256::digest(digits(&TWO_CENTURIES));
    let hash: String = hash.iter().map(|byte| format!("{byte:02x}")).collect();
    lines.push(format!("2000-01..2199-12 sha256 {hash}"));
    assert_eq!(lines, include_str!("v1.txt").lines().collect::<Vec<_>>());
}
