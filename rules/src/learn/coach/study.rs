//! One game, as the stretches between its right digits, each with what it took to get past it.

use ninefold_engine::{Band, Cell, Deadline, Rules, Step, Technique};
use ninefold_protocol::Move;

use crate::{Millis, game::review::Timeline};

/// Beyond this, the player has most likely put the puzzle down.
const LONGEST_STRETCH_MS: Millis = 10 * 60 * 1000;

/// The time from one new right digit to the next, or to the end of the game.
pub struct Stretch {
    /// What the easiest way to a digit takes: its removals, or else its single. Never empty.
    pub(super) techniques: Vec<Technique>,
    pub(super) spent_ms: Millis,
    /// Its share of the puzzle's predicted time.
    pub(super) predicted_ms: Millis,
    pub(super) has_first_mistake: bool,
}

/// It blocks. A stretch that begins with a wrong digit on the board says nothing of techniques, and is left
/// out, as are those that the deadline leaves no time for.
pub fn study(
    timeline: &Timeline,
    rules: &Rules,
    predicted_ms: Millis,
    first_mistake: Option<Move>,
    deadline: Deadline,
) -> Vec<Stretch> {
    let mut position = rules.position(&timeline.sound_start());
    let (mut weighed, mut total, mut began_ms) = (Vec::new(), 0.0, 0);
    for progress in timeline.progress() {
        let Some(steps) = position.way_on(deadline) else { break };
        let weight = weight(&steps, Cell::COUNT - position.board().filled());
        total += weight;
        let removals = &steps[..steps.len() - 1];
        // Only a digit that rests on the removals shows that the player has made them.
        let mut after = position.clone();
        removals.iter().for_each(|step| after.apply(step));
        if !removals.is_empty() && progress.placed.is_some_and(|it| after.singles().contains(&it)) {
            position = after;
        }
        let needed = steps.iter().filter(|step| removals.is_empty() || !step.technique.is_single());
        let mut techniques: Vec<_> = needed.map(|step| step.technique).collect();
        techniques.sort_unstable();
        techniques.dedup();
        if !progress.began_astray {
            let stretch = Stretch {
                techniques,
                spent_ms: (progress.elapsed_ms - began_ms).min(LONGEST_STRETCH_MS),
                predicted_ms: 0,
                has_first_mistake: first_mistake
                    .is_some_and(|it| (began_ms..progress.elapsed_ms).contains(&it.elapsed_ms)),
            };
            weighed.push((stretch, weight));
        }
        progress.placed.into_iter().for_each(|(cell, digit)| position.place(cell, digit));
        began_ms = progress.elapsed_ms;
    }
    // What an unfinished game left counts as singles.
    total += (1..=Cell::COUNT - position.board().filled()).map(scanning).sum::<f64>();
    let share = |weight: f64| ((predicted_ms as f64 * weight / total) as Millis).max(1);
    weighed
        .into_iter()
        .map(|(stretch, weight)| Stretch { predicted_ms: share(weight), ..stretch })
        .collect()
}

/// In hidden singles of a half-empty board. These are judged, and not fitted to people's times.
fn weight(steps: &[Step], empty_cells: usize) -> f64 {
    let of_step = |step: &Step| match (step.technique, step.technique.band()) {
        (Technique::NakedSingle, _) => 2.0,
        (_, Band::VeryEasy) => 1.0,
        (_, Band::Easy) => 3.0,
        (_, Band::Medium) => 5.0,
        (_, Band::Hard) => 8.0,
        (_, Band::VeryHard) => 12.0,
        (_, Band::Expert) => 20.0,
        (_, Band::Extreme) => 40.0,
    };
    steps.iter().map(of_step).sum::<f64>() * scanning(empty_cells)
}

/// There is more to look through on an emptier board.
fn scanning(empty_cells: usize) -> f64 {
    0.5 + empty_cells as f64 / Cell::COUNT as f64
}
