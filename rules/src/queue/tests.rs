use std::collections::HashSet;

use ninefold_engine::Tier::{self, Expert, Novice, Skilled};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use uuid::Uuid;

use super::{TicketOutcome::*, *};
use crate::game::{Action, Command, Entry, Ruling};

const DAY_TIER: Tier = Skilled;

fn seeker(number: u128, rating: i32, queued_at: Millis, tier: Option<Tier>) -> Seeker {
    Seeker { player: Uuid::from_u128(number), rating, queued_at, tier, twist: false }
}

fn paired(seekers: &[Seeker], now: Millis) -> Vec<([u128; 2], Tier)> {
    let pairs = pair_up(seekers.to_vec(), DAY_TIER, now, |_, _| false);
    pairs.iter().map(|pair| (pair.seekers.map(|it| it.player.as_u128()), pair.tier)).collect()
}

#[test]
fn the_range_widens_with_the_longer_wait() {
    let far_apart = [seeker(1, 1500, 0, None), seeker(2, 2050, 9_000, None)];
    assert_eq!(paired(&far_apart, 9_999), []);
    assert_eq!(paired(&far_apart, 10_000), [([1, 2], DAY_TIER)]);
}

#[test]
fn the_longest_wait_chooses_first_and_takes_the_nearest_rating() {
    let ratings = [(1, 1500), (2, 1600), (3, 1610), (4, 1450)];
    let seekers = ratings.map(|(number, rating)| seeker(number, rating, number as Millis, None));
    assert_eq!(paired(&seekers, 10), [([1, 4], DAY_TIER), ([2, 3], DAY_TIER)]);
}

#[test]
fn a_tier_is_played_if_both_asked_for_it_and_is_held_out_for_a_while() {
    let asking = |tiers: [_; 2]| [seeker(1, 1500, 0, tiers[0]), seeker(2, 1500, 100, tiers[1])];
    assert_eq!(paired(&asking([Some(Novice); 2]), 100), [([1, 2], Novice)]);
    assert_eq!(paired(&asking([Some(DAY_TIER), None]), 100), [([1, 2], DAY_TIER)]);
    for tiers in [[None, Some(Novice)], [Some(Expert), Some(Novice)]] {
        assert_eq!(paired(&asking(tiers), 10_099), []);
        assert_eq!(paired(&asking(tiers), 10_100), [([1, 2], DAY_TIER)]);
    }
    let [first, nearer] = asking([Some(Novice), None]);
    let alike = seeker(3, 1700, 200, Some(Novice));
    assert_eq!(paired(&[first, nearer, alike], 20_000), [([1, 3], Novice)]);
}

#[test]
fn in_any_crowd_nobody_is_paired_twice_or_wrongly_or_left_beside_a_rival() {
    let mut dice = ChaCha8Rng::seed_from_u64(19);
    let now = 15_000;
    let kept_apart = |a: Uuid, b: Uuid| (a.as_u128() + b.as_u128()).is_multiple_of(3);
    let mut leftovers = 0;
    for size in 0..100 {
        let crowd: Vec<_> = (0..size)
            .map(|number| {
                let tier = [None, None, Some(Novice), Some(Expert)][dice.random_range(0..4)];
                seeker(number, dice.random_range(500..3000), dice.random_range(0..now), tier)
            })
            .collect();
        let could_play = |a: &Seeker, b: &Seeker| {
            let yields = |it: &Seeker| it.tier.is_none() || now - it.queued_at >= 10_000;
            i64::from(a.rating.abs_diff(b.rating)) <= a.range(now).max(b.range(now))
                && (a.tier == b.tier || (yields(a) && yields(b)))
                && !kept_apart(a.player, b.player)
        };
        let mut taken = HashSet::new();
        for Pair { seekers: [a, b], tier } in pair_up(crowd.clone(), DAY_TIER, now, kept_apart) {
            assert!(taken.insert(a.player) && taken.insert(b.player) && could_play(&a, &b));
            assert_eq!(tier, a.tier.filter(|_| a.tier == b.tier).unwrap_or(DAY_TIER));
        }
        let left: Vec<_> = crowd.iter().filter(|it| !taken.contains(&it.player)).collect();
        for (index, a) in left.iter().enumerate() {
            assert!(!left[..index].iter().any(|b| could_play(a, b)), "{a:?} was left over");
        }
        leftovers += left.len();
    }
    assert!(leftovers > 100);
}

#[test]
fn whoever_lets_a_rival_down_is_a_no_show_and_the_rival_waits_again() {
    let sent = |seat, command| Action::Commanded { seat, n: 1, command, ruling: Ruling::Accepted };
    let (ready, resign) = (|seat| sent(seat, Command::Ready), |seat| sent(seat, Command::Resign));
    for (deeds, expected) in [
        (vec![ready(0), Action::InviteExpired], [WaitsAgain, NoShow]),
        (vec![Action::InviteExpired], [Spent, Spent]),
        (vec![resign(0)], [NoShow, WaitsAgain]),
        (vec![ready(0), Action::Forfeited { seat: 0 }], [NoShow, WaitsAgain]),
        (vec![ready(0), ready(1), resign(1)], [WaitsAgain, NoShow]),
        (vec![ready(0), ready(1), Action::Outage], [Spent, Spent]),
        (vec![Action::CountdownEnded, Action::Shown { seats: 1 }, resign(0)], [Spent, NoShow]),
        (vec![Action::CountdownEnded, Action::TimeUp], [Spent, Spent]),
    ] {
        let log: Vec<_> = deeds.into_iter().map(|action| Entry { at: 0, action }).collect();
        assert_eq!(ticket_outcomes(&log), expected, "{log:?}");
    }
}

#[test]
fn cooldowns_begin_at_the_second_no_show_double_and_are_forgiven() {
    let mut run = NoShows::default();
    let seconds = [(); 8].map(|()| {
        run = run.and_one_more(0);
        run.cooldown_ends_at(0).map_or(0, |it| it / 1000)
    });
    assert_eq!(seconds, [0, 30, 60, 120, 240, 480, 900, 900]);
    assert_eq!(NoShows { in_a_row: 500, last_at: 0 }.cooldown_ends_at(0), Some(900_000));
    assert_eq!(run.cooldown_ends_at(900_000), None);
    assert_eq!(run.and_one_more(3_600_000).in_a_row, 1);
}
