use std::f64::consts::TAU;

use rand::RngExt;
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};

/// In standard deviations. A bot further out would look broken, or like a cheat.
const FURTHEST: f64 = 2.5;

/// All of a bot's luck, which follows from its game's secret.
pub(super) struct Random(ChaCha8Rng);

impl Random {
    pub(super) fn new(secret: [u8; 32]) -> Self {
        Self(ChaCha8Rng::from_seed(secret))
    }

    fn fraction(&mut self) -> f64 {
        self.0.random()
    }

    pub(super) fn chance(&mut self, probability: f64) -> bool {
        self.fraction() < probability
    }

    /// A factor with median 1, whose logarithm has the deviation `sigma`.
    pub(super) fn log_normal(&mut self, sigma: f64) -> f64 {
        // Box and Muller's transform.
        let radius = (-2.0 * (1.0 - self.fraction()).ln()).sqrt();
        let normal = radius * (TAU * self.fraction()).cos();
        (sigma * normal.clamp(-FURTHEST, FURTHEST)).exp()
    }

    pub(super) fn choose<T: Copy>(&mut self, weighted: &[(T, f64)]) -> Option<T> {
        let mut ticket = self.fraction() * weighted.iter().map(|(_, weight)| weight).sum::<f64>();
        let drawn = weighted.iter().find(|(_, weight)| {
            ticket -= weight;
            ticket < 0.0
        });
        drawn.or(weighted.last()).map(|&(option, _)| option)
    }
}
