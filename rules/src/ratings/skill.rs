//! Skill: a score from 0 to 100 that follows a player's pace.

use ninefold_engine::Tier;
use ninefold_protocol::{Level, Outcome, RatingParts, Reason};

use crate::{Millis, game::Ending};

const LEVEL_WIDTH: u8 = 20;
const LEVELS: [(Level, Tier); 5] = [
    (Level::Beginner, Tier::Novice),
    (Level::Easy, Tier::Skilled),
    (Level::Medium, Tier::Advanced),
    (Level::Hard, Tier::Expert),
    (Level::Expert, Tier::Fiendish),
];

fn rung(skill: u8) -> u8 {
    (skill / LEVEL_WIDTH).min(LEVELS.len() as u8 - 1)
}

pub fn level(skill: u8) -> Level {
    LEVELS[usize::from(rung(skill))].0
}

pub fn solo_tier(skill: u8) -> Tier {
    LEVELS[usize::from(rung(skill))].1
}

pub fn is_in_upper_half_of_level(skill: u8) -> bool {
    skill - rung(skill) * LEVEL_WIDTH >= LEVEL_WIDTH / 2
}

pub fn start_of(level: Level) -> u8 {
    LEVELS.iter().take_while(|(it, _)| *it != level).count() as u8 * LEVEL_WIDTH
}

/// It tightens as skill rises, so that a steady player settles and does not drift to 100.
fn par_ms(skill: u8, predicted_ms: Millis) -> f64 {
    predicted_ms as f64 * ((50.0 - f64::from(skill)) / 30.0).exp2()
}

/// The time that a solve would have taken a player whose par is the predicted time.
pub fn levelled_ms(skill: u8, elapsed_ms: Millis) -> f64 {
    elapsed_ms.max(1) as f64 / par_ms(skill, 1)
}

/// `None` for a game that was called off, which leaves no trace in a rating.
pub fn reason(outcome: Outcome) -> Option<Reason> {
    Some(match outcome {
        Outcome::Solved => Reason::Solved,
        Outcome::Beaten => Reason::Beaten,
        Outcome::WonByDefault => Reason::WonByDefault,
        Outcome::Resigned => Reason::Resigned,
        Outcome::TimedOut => Reason::TimedOut,
        Outcome::Expired => Reason::Expired,
        Outcome::Aborted => return None,
    })
}

/// What the end of a seat does to its player's skill.
pub fn judge(skill: u8, predicted_ms: Millis, ending: &Ending) -> RatingParts {
    let par_ms = par_ms(skill, predicted_ms);
    let pace = 2.0 + 6.0 * (par_ms / ending.elapsed_ms.max(1) as f64).log2();
    let pace = pace.round_ties_even().clamp(-4.0, 10.0) as i32;
    let cost = |points: u32| (points > 0).then(|| -(points as i32));
    let mistakes = RatingParts { mistake_points: cost(ending.mistakes), ..RatingParts::default() };
    let paced = |pace| RatingParts {
        par_ms: Some(par_ms.round() as Millis),
        pace_points: Some(pace),
        ..mistakes
    };
    match ending.outcome {
        Outcome::Solved => {
            let invalid = (f64::from(ending.invalid_attempts) / 2.0).round_ties_even() as u32;
            let parts = RatingParts {
                hint_points: cost(3 * ending.hints),
                invalid_points: cost(invalid),
                ..paced(pace)
            };
            if ending.flagged {
                RatingParts { flag_points: Some(-points(&parts).max(0)), ..parts }
            } else {
                RatingParts { games_added: Some(1), ..parts }
            }
        }
        Outcome::Resigned => RatingParts { resignation_points: Some(-6), ..mistakes },
        Outcome::Beaten | Outcome::TimedOut => paced(pace.min(0)),
        Outcome::Expired => mistakes,
        Outcome::WonByDefault | Outcome::Aborted => RatingParts::default(),
    }
}

pub fn after(skill: u8, parts: &RatingParts) -> u8 {
    (i32::from(skill) + points(parts)).clamp(0, 100) as u8
}

fn points(parts: &RatingParts) -> i32 {
    let all = [
        parts.pace_points,
        parts.resignation_points,
        parts.mistake_points,
        parts.hint_points,
        parts.invalid_points,
        parts.flag_points,
        parts.void_points,
    ];
    all.into_iter().flatten().sum()
}
