//! Skill and the duel rating.

use ninefold_engine::Tier;
use ninefold_protocol::{Level, Outcome};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::{glicko::Duelist, skill};
use crate::{Millis, daily::day::DAY_MS, game::Ending};

const PREDICTED_MS: Millis = 400_000;

/// At skill 50, par is the predicted time.
fn clean(outcome: Outcome, elapsed_ms: Millis) -> Ending {
    Ending {
        outcome,
        at: 0,
        elapsed_ms,
        mistakes: 0,
        invalid_attempts: 0,
        hints: 0,
        auto_notes: false,
        score_ms: None,
        flagged: false,
        moves_skill: true,
    }
}

fn gain(from: u8, ending: Ending) -> i32 {
    i32::from(skill::after(from, &skill::judge(from, PREDICTED_MS, &ending))) - i32::from(from)
}

#[test]
fn each_level_begins_at_a_multiple_of_twenty() {
    let levels = [
        (0, 19, Level::Beginner, Tier::Novice),
        (20, 39, Level::Easy, Tier::Skilled),
        (40, 59, Level::Medium, Tier::Advanced),
        (60, 79, Level::Hard, Tier::Expert),
        (80, 100, Level::Expert, Tier::Fiendish),
    ];
    for (first, last, level, tier) in levels {
        assert_eq!(skill::start_of(level), first);
        for (skill, upper) in [(first, false), (first + 9, false), (first + 10, true), (last, true)]
        {
            assert_eq!((skill::level(skill), skill::solo_tier(skill)), (level, tier));
            assert_eq!(skill::is_in_upper_half_of_level(skill), upper);
        }
    }
}

#[test]
fn pace_is_worth_six_points_for_each_halving_within_its_bounds() {
    let solve = |elapsed_ms| clean(Outcome::Solved, elapsed_ms);
    for (elapsed_ms, points) in
        [(400_000, 2), (200_000, 8), (0, 10), (800_000, -4), (9_000_000, -4)]
    {
        assert_eq!(gain(50, solve(elapsed_ms)), points, "{elapsed_ms} ms");
    }
    assert_eq!((gain(80, solve(200_000)), gain(20, solve(800_000))), (2, 2));
    assert_eq!((gain(97, solve(1)), gain(3, solve(9_000_000))), (3, -3));
}

#[test]
fn each_penalty_costs_what_the_rules_say() {
    let at_par = clean(Outcome::Solved, PREDICTED_MS);
    assert_eq!(gain(50, Ending { mistakes: 3, ..at_par }), 2 - 3);
    assert_eq!(gain(50, Ending { hints: 2, ..at_par }), 2 - 6);
    for (invalid_attempts, cost) in [(1, 0), (2, 1), (3, 2), (4, 2), (5, 2), (7, 4)] {
        assert_eq!(gain(50, Ending { invalid_attempts, ..at_par }), 2 - cost, "half goes to even");
    }
    let sloppy = |outcome, elapsed_ms| Ending {
        mistakes: 1,
        hints: 5,
        invalid_attempts: 8,
        ..clean(outcome, elapsed_ms)
    };
    assert_eq!(gain(50, sloppy(Outcome::Resigned, 1000)), -7);
    for unfinished in [Outcome::Beaten, Outcome::TimedOut] {
        assert_eq!(gain(50, sloppy(unfinished, 1000)), -1);
        assert_eq!(gain(50, sloppy(unfinished, 800_000)), -5);
    }
    assert_eq!(gain(50, sloppy(Outcome::WonByDefault, 800_000)), 0);
    assert_eq!(skill::reason(Outcome::Aborted), None);
}

#[test]
fn a_flagged_solve_gains_nothing_and_still_pays_for_its_hints() {
    let flagged = Ending { flagged: true, ..clean(Outcome::Solved, 1000) };
    assert_eq!((gain(50, flagged), gain(50, Ending { hints: 4, ..flagged })), (0, -2));
    assert_eq!(skill::judge(50, PREDICTED_MS, &flagged).games_added, None);
}

#[test]
fn steady_players_of_different_speeds_settle_at_different_scores() {
    let mut random = ChaCha8Rng::seed_from_u64(9);
    let mut settles_at = |share_of_predicted: f64, mut skill: u8| {
        let mut late_scores = 0;
        for game in 0..400 {
            let form = (f64::from(random.next_u32()) / f64::from(u32::MAX) - 0.5).exp2();
            let ending =
                clean(Outcome::Solved, (PREDICTED_MS as f64 * share_of_predicted * form) as Millis);
            skill = skill::after(skill, &skill::judge(skill, PREDICTED_MS, &ending));
            late_scores += if game >= 200 { u32::from(skill) } else { 0 };
        }
        late_scores / 200
    };
    // Pace is 0 where a player takes 2^(1/3) times par, which is at 60 − 30 × log2(share).
    for (share, expected) in [(3.0, 12), (2.0, 30), (1.0, 60), (0.5, 90)] {
        for start in [0, 100] {
            let settled = settles_at(share, start);
            assert!(settled.abs_diff(expected) <= 3, "{share} from {start} settled at {settled}");
        }
    }
}

/// From Mark Glickman's "Example of the Glicko-2 system".
#[test]
fn glicko_reproduces_the_worked_example() {
    let duelist = |rating, deviation| Duelist { rating, deviation, volatility: 0.06 };
    let games = [
        (duelist(1400.0, 30.0), 1.0),
        (duelist(1550.0, 100.0), 0.0),
        (duelist(1700.0, 300.0), 0.0),
    ];
    let after = duelist(1500.0, 200.0).after_period(&games);
    assert!((after.rating - 1464.06).abs() < 0.015, "{after:?}");
    assert!((after.deviation - 151.52).abs() < 0.015, "{after:?}");
    assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
}

#[test]
fn deviation_grows_with_idle_time_up_to_a_newcomers() {
    let regular = Duelist { deviation: 60.0, ..Duelist::NEW };
    let after = |days: Millis| regular.after_idling(days * DAY_MS);
    assert_eq!([0, 100, 10_000].map(|days| after(days).deviation), [60.0, 77.0, 350.0]);
    assert_eq!([364, 366].map(|days| after(days).is_provisional()), [false, true]);
}
