//! The twists that days are drawn from, and the measurement that chose them.

use super::{Twist, TwistKind, TwistPuzzle, dig};
use crate::{
    Band, Cell, Tier,
    variant::{
        Rules,
        human::{SearchOptions, State},
        mask::{bit, is_settled},
        rule::Rule,
        rules::grid_of,
    },
};

/// As `ninefold twists` prints it. A change here needs a new `POOL_VERSION`.
const POOL: &str = "\
    window jigsaw anti_knight killer thermo kropki odd_even diagonal+window diagonal+jigsaw \
    diagonal+anti_knight diagonal+anti_king diagonal+thermo diagonal+kropki diagonal+odd_even \
    window+jigsaw window+anti_king window+thermo window+odd_even jigsaw+anti_knight \
    jigsaw+anti_king jigsaw+thermo jigsaw+kropki jigsaw+odd_even anti_knight+thermo \
    anti_knight+odd_even anti_king+thermo anti_king+kropki anti_king+odd_even thermo+kropki \
    thermo+odd_even kropki+odd_even";

impl Twist {
    pub const POOL_VERSION: u32 = 1;

    /// In the order of [`Self::candidates`].
    pub fn pool() -> Vec<Self> {
        POOL.split_whitespace().filter_map(|code| code.parse().ok()).collect()
    }

    /// Those that a player can ask for: each kind alone, then the pool's pairs.
    pub fn offered() -> Vec<Self> {
        let pairs = Self::pool().into_iter().filter(|twist| twist.kinds().count() > 1);
        Self::candidates().take(TwistKind::ALL.len()).chain(pairs).collect()
    }

    /// Generates `samples` puzzles of every tier, and stops at the first that takes too long. The
    /// result is the same on every machine.
    pub fn measure(self, samples: u32) -> Measurement {
        let (mut digs, mut puzzles) = (0.0_f64, Vec::new());
        for tier in Tier::ALL {
            let mut left = Measurement::MOST_DIGS * samples;
            for seed in 0..samples {
                let Ok((puzzle, taken)) = dig::search(self, tier, seed.into(), left) else {
                    return Measurement::TooSlow(tier);
                };
                left = left.saturating_sub(taken);
                puzzles.push(puzzle);
            }
            digs =
                digs.max(f64::from(Measurement::MOST_DIGS) - f64::from(left) / f64::from(samples));
        }
        let mean = |puzzles: &[TwistPuzzle], of: &dyn Fn(&TwistPuzzle) -> f64| {
            puzzles.iter().map(of).sum::<f64>() / puzzles.len() as f64
        };
        let empty = |puzzle: &TwistPuzzle| 1.0 - puzzle.givens.filled() as f64 / Cell::COUNT as f64;
        // A plain killer's higher tiers are meant to have no givens.
        let dug = if self.is_plain_killer() { Tier::Advanced as usize } else { Tier::ALL.len() };
        let tiers = puzzles.chunks(samples.max(1) as usize).take(dug);
        let forced = tiers.map(|of_tier| mean(of_tier, &empty)).fold(0.0, f64::max);
        Measurement::Made { changed: mean(&puzzles, &|puzzle| changed(self, puzzle)), forced, digs }
    }
}

/// What a twist does to its puzzles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measurement {
    /// The puzzles of this tier took more than [`Self::MOST_DIGS`] digs on average.
    TooSlow(Tier),
    Made {
        /// The share of placements that are no single without the twist.
        changed: f64,
        /// The share of cells that are forced, and so not given, in the tier with the most.
        forced: f64,
        /// The mean digs for a puzzle of the slowest tier.
        digs: f64,
    },
}

impl Measurement {
    pub const LEAST_CHANGED: f64 = 0.2;
    /// A share of the board that comes to about seven givens.
    pub const MOST_FORCED: f64 = 0.915;
    /// A twentieth of the generator's limit, so that it almost never fails.
    pub const MOST_DIGS: u32 = dig::MAX_DIGS / 20;

    /// Why the twist does not belong in the pool.
    pub fn objection(self) -> Option<String> {
        match self {
            Self::TooSlow(tier) => Some(format!("not generated in time at {tier}")),
            Self::Made { changed, .. } if changed < Self::LEAST_CHANGED => {
                Some("hardly changes the solve".to_owned())
            }
            Self::Made { forced, .. } if forced > Self::MOST_FORCED => {
                Some("forces nearly every cell".to_owned())
            }
            Self::Made { .. } => None,
        }
    }
}

fn changed(twist: Twist, puzzle: &TwistPuzzle) -> f64 {
    let boxes = (!twist.has(TwistKind::Jigsaw)).then_some((3, 3));
    let givens = grid_of(&puzzle.givens);
    let mut plain = State::new(&Rules::new(vec![Rule::Grid { origin: 0, boxes }]).0, &givens);
    let (empty, mut changed) = (plain.empty, 0);
    let (steps, _) =
        State::new(&puzzle.rules.0, &givens).route(Band::Extreme, SearchOptions::UNEXPLAINED);
    for (cell, digit) in steps.iter().filter_map(|step| step.placement()) {
        let mut houses = plain.layout.houses.iter().filter(|house| house.cells.contains(&cell));
        let is_single = is_settled(plain.open(cell))
            || houses.any(|house| plain.hidden_singles(&house.cells) & bit(digit) != 0);
        changed += u32::from(!is_single);
        plain.place(cell, digit);
    }
    f64::from(changed) / empty as f64
}
