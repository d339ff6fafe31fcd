//! Which techniques hold a player up, from the times in their own games.

mod study;

use std::{cmp::Reverse, collections::BTreeMap};

use ninefold_engine::Technique;
use ninefold_protocol::{Coach, DrillAdvice, TechniqueFigures, TechniqueTimes};
pub use study::{Stretch, study};

use super::positions;
use crate::Millis;

pub const GAMES_NEEDED: usize = 5;
/// A pause is long at this many times what the player's own pace predicts, and this much beyond it.
const LONG_FACTOR: f64 = 2.0;
const LONG_EXCESS_MS: f64 = 30_000.0;
/// Anybody is interrupted now and then. A technique counts where long pauses are this many times as common.
const STANDS_OUT: f64 = 4.0;

/// `games` are oldest first.
pub fn report(games: &[Vec<Stretch>]) -> Coach {
    let techniques = if games.len() < GAMES_NEEDED { Vec::new() } else { figures(games) };
    Coach {
        games: games.len() as u32,
        games_needed: GAMES_NEEDED as u32,
        drill: best_drill(&techniques),
        techniques,
    }
}

/// The drill that would have saved most in one game.
pub fn advise(game: Vec<Stretch>) -> Option<DrillAdvice> {
    best_drill(&figures(&[game]))
}

fn best_drill(figures: &[TechniqueFigures]) -> Option<DrillAdvice> {
    let best = figures
        .iter()
        .find(|it| it.lost_ms > 0 && positions::of_lesson(&it.code).next().is_some())?;
    Some(DrillAdvice {
        technique: best.code.clone(),
        name: best.name.clone(),
        lost_ms: best.lost_ms,
    })
}

#[derive(Default)]
struct Tally {
    /// In the older half of the games, and in the newer.
    halves: [TechniqueTimes; 2],
    pauses: u32,
    mistakes: u32,
    lost_ms: Millis,
}

fn figures(games: &[Vec<Stretch>]) -> Vec<TechniqueFigures> {
    let stretches = || games.iter().flatten();
    let mut paces: Vec<_> =
        stretches().map(|it| it.spent_ms as f64 / it.predicted_ms as f64).collect();
    paces.sort_by(f64::total_cmp);
    let pace = paces.get(paces.len() / 2).copied().unwrap_or(1.0);
    let lost_ms = |stretch: &Stretch| {
        let (spent, usual) = (stretch.spent_ms as f64, pace * stretch.predicted_ms as f64);
        (spent > (LONG_FACTOR * usual).max(usual + LONG_EXCESS_MS))
            .then_some((spent - usual) as Millis)
    };

    // Of a stretch's techniques, the one that most often comes with a long pause takes the blame.
    let mut seen = BTreeMap::<Technique, (f64, f64)>::new();
    for stretch in stretches() {
        for &technique in &stretch.techniques {
            let (long, all) = seen.entry(technique).or_insert((0.0, 1.0));
            (*long, *all) = (*long + f64::from(lost_ms(stretch).is_some()), *all + 1.0);
        }
    }
    let suspicion = |technique: &Technique| seen[technique].0 / seen[technique].1;

    let mut tallies = BTreeMap::<Technique, Tally>::new();
    for (index, game) in games.iter().enumerate() {
        for stretch in game {
            let blamed =
                stretch.techniques.iter().max_by(|a, b| suspicion(a).total_cmp(&suspicion(b)));
            let Some(&blamed) = blamed else { continue };
            let tally = tallies.entry(blamed).or_default();
            let half = &mut tally.halves[usize::from(index >= games.len() / 2)];
            half.met += 1;
            half.spent_ms += stretch.spent_ms;
            half.predicted_ms += stretch.predicted_ms;
            tally.mistakes += u32::from(stretch.has_first_mistake);
            tally.pauses += u32::from(lost_ms(stretch).is_some());
            tally.lost_ms += lost_ms(stretch).unwrap_or(0);
        }
    }

    let all_pauses = tallies.values().map(|tally| tally.pauses).sum();
    let mut figures: Vec<_> = tallies
        .into_iter()
        .map(|(technique, tally)| {
            (technique.band(), tally.to_wire(technique, all_pauses, paces.len() as u32))
        })
        .collect();
    figures.sort_by_key(|(band, it)| (Reverse(it.lost_ms), *band));
    figures.into_iter().map(|(_, it)| it).collect()
}

impl Tally {
    fn to_wire(&self, technique: Technique, all_pauses: u32, all_met: u32) -> TechniqueFigures {
        let Self { halves: [earlier, recent], pauses, mistakes, lost_ms } = *self;
        let met = earlier.met + recent.met;
        // One more of each, so that a lone pause among many singles does not stand out.
        let elsewhere = f64::from(all_pauses - pauses + 1) / f64::from(all_met - met + 1);
        let stands_out = f64::from(pauses) / f64::from(met) >= STANDS_OUT * elsewhere;
        TechniqueFigures {
            code: technique.code().to_owned(),
            name: technique.name().to_owned(),
            met,
            pauses,
            mistakes,
            spent_ms: earlier.spent_ms + recent.spent_ms,
            predicted_ms: earlier.predicted_ms + recent.predicted_ms,
            lost_ms: if stands_out { lost_ms } else { 0 },
            earlier: Some(earlier).filter(|it| it.met > 0),
            recent: Some(recent).filter(|it| it.met > 0),
        }
    }
}
