//! The daily's tier for each UTC date. Any change to what this gives needs a new policy version.

#[cfg(test)]
mod tests;

use jiff::civil::Date;
use ninefold_engine::Tier::{self, Advanced, Expert, Fiendish, Novice, Skilled};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

pub const POLICY_VERSION: &str = "v1";

/// A month takes three on average.
const MAX_ATTEMPTS: u64 = 1000;
/// Percentages of a month's days, from novice to fiendish.
const SHARES: [usize; 5] = [13, 40, 34, 10, 3];
/// How much a day likes each of those tiers. Novice weighs more than its share suggests, because
/// it can only follow an easy day and so gets few chances.
const MONDAY_TO_THURSDAY: [u64; 5] = [8, 6, 3, 2, 1];
const FRIDAY_TO_SUNDAY: [u64; 5] = [3, 3, 6, 16, 6];
/// The fiendish day with its experts, and the only tier that may stand beside those.
const BLOCK: [Tier; 5] = [Advanced, Expert, Fiendish, Expert, Advanced];
/// A month that keeps the rules whatever its length and first weekday, should every attempt fail.
const STAND_IN: &[u8; 31] = b"1010101012343223212121212121212";

pub fn tier_of(date: Date) -> Tier {
    Month::of(date).tiers()[date.day() as usize - 1]
}

fn stand_in(day: usize) -> Tier {
    Tier::ALL[usize::from(STAND_IN[day] - b'0')]
}

struct Month {
    seed: [u8; 32],
    length: usize,
    /// Monday is 0.
    first_weekday: usize,
}

impl Month {
    fn of(date: Date) -> Self {
        let name = format!("{POLICY_VERSION}:{:04}-{:02}", date.year(), date.month());
        let mut seed = [0; 32];
        seed[..name.len()].copy_from_slice(name.as_bytes());
        Self {
            seed,
            length: date.days_in_month() as usize,
            first_weekday: date.first_of_month().weekday().to_monday_zero_offset() as usize,
        }
    }

    fn tiers(&self) -> Vec<Tier> {
        let drawn = (0..MAX_ATTEMPTS).find_map(|attempt| self.attempt(attempt));
        drawn.unwrap_or_else(|| (0..self.length).map(stand_in).collect())
    }

    /// Places the block, and fills the other days from left to right. `None` if it gets stuck.
    fn attempt(&self, attempt: u64) -> Option<Vec<Tier>> {
        let mut rng = ChaCha8Rng::from_seed(self.seed);
        rng.set_stream(attempt);
        let mut left = self.quotas();
        let mut days = vec![None; self.length];

        let starts = 1..self.length - BLOCK.len();
        let start = choose(&mut rng, starts.map(|day| (day, self.weight(day + 2, Fiendish))))?;
        for (day, tier) in (start..).zip(BLOCK) {
            days[day] = Some(tier);
            left[tier as usize] -= 1;
        }

        for day in 0..self.length {
            if days[day].is_none() {
                let options = [Novice, Skilled, Advanced, Expert]
                    .into_iter()
                    .filter(|&tier| fits(&days, day, tier))
                    .map(|tier| (tier, left[tier as usize] as u64 * self.weight(day, tier)));
                let tier = choose(&mut rng, options)?;
                days[day] = Some(tier);
                left[tier as usize] -= 1;
            }
        }

        let varies = |first: usize| days[first..].iter().step_by(7).any(|day| *day != days[first]);
        (0..7).all(varies).then(|| days.iter().flatten().copied().collect())
    }

    /// The days of each tier, rounded by largest remainder. A tie goes to the easier tier.
    fn quotas(&self) -> [usize; 5] {
        let mut quotas = SHARES.map(|share| share * self.length / 100);
        let mut tiers = [0, 1, 2, 3, 4];
        tiers.sort_by_key(|&tier| 100 - SHARES[tier] * self.length % 100);
        let spare = self.length - quotas.iter().sum::<usize>();
        for &tier in &tiers[..spare] {
            quotas[tier] += 1;
        }
        quotas
    }

    fn weight(&self, day: usize, tier: Tier) -> u64 {
        let is_weekend = (self.first_weekday + day) % 7 >= 4;
        let weights = if is_weekend { FRIDAY_TO_SUNDAY } else { MONDAY_TO_THURSDAY };
        weights[tier as usize]
    }
}

fn fits(days: &[Option<Tier>], day: usize, tier: Tier) -> bool {
    let within = |reach: usize| {
        days[day.saturating_sub(reach)..days.len().min(day + reach + 1)].iter().flatten()
    };
    // Any two months then join without either knowing the other.
    let is_edge = day == 0 || day == days.len() - 1;
    (!is_edge || matches!(tier, Skilled | Advanced))
        && within(1).all(|&other| (other as u8).abs_diff(tier as u8) <= 1)
        && (tier != Expert || within(2).all(|&other| other != Expert))
}

/// By weight, from the generator's raw output, so that no upgrade of `rand` can change a choice.
fn choose<T>(
    rng: &mut ChaCha8Rng,
    mut options: impl Iterator<Item = (T, u64)> + Clone,
) -> Option<T> {
    let total = options.clone().map(|(_, weight)| weight).sum();
    let ticket = rng.next_u64().checked_rem(total)?;
    let mut reached = 0;
    options.find_map(|(option, weight)| {
        reached += weight;
        (ticket < reached).then_some(option)
    })
}
