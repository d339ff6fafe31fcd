//! The twist of each UTC date. Its random stream is its own, and the schedule of tiers never sees it.

use std::collections::BTreeMap;

use jiff::{ToSpan, civil::Date};
use ninefold_engine::Twist;
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::day;

/// Two days that are at most so far apart have different twists.
pub const REACH_DAYS: i64 = 7;

/// What the days' records say, within reach of the dates that will be asked for.
#[derive(Default)]
pub struct SavedTwists {
    pub days: BTreeMap<Date, Twist>,
}

impl SavedTwists {
    /// The saved twist, or else the one to save.
    pub fn on(&self, date: Date, pool: &[Twist]) -> Twist {
        self.days.get(&date).copied().unwrap_or_else(|| self.draw(date, pool))
    }

    /// The date's place in the pool, unless a day nearby has saved that twist from another pool.
    fn draw(&self, date: Date, pool: &[Twist]) -> Twist {
        let near = date.saturating_sub(REACH_DAYS.days())..=date.saturating_add(REACH_DAYS.days());
        let taken: Vec<Twist> = self.days.range(near).map(|(_, &twist)| twist).collect();
        let (number, length) = (day::start_of(date) / day::DAY_MS, pool.len() as i64);
        let mut order = round(number.div_euclid(length), pool);
        order.rotate_left(number.rem_euclid(length) as usize);
        // A stand-in comes from the far side of the round, where it displaces no neighbour.
        let stand_ins = order.iter().cycle().skip(pool.len() / 2).take(pool.len());
        *order.iter().take(1).chain(stand_ins).find(|it| !taken.contains(it)).unwrap_or(&order[0])
    }
}

/// Each twist once. It begins with none that ended the round before, and ends as it was shuffled,
/// so no round depends on more than two shuffles.
fn round(number: i64, pool: &[Twist]) -> Vec<Twist> {
    let reach = REACH_DAYS as usize;
    let recent = shuffled(number - 1, pool).split_off(pool.len().saturating_sub(reach));
    let mut rest = shuffled(number, pool);
    let mut order: Vec<_> = rest.extract_if(.., |it| !recent.contains(it)).take(reach).collect();
    order.append(&mut rest);
    order
}

/// From the generator's raw output, so that no upgrade of `rand` can change it.
fn shuffled(round: i64, pool: &[Twist]) -> Vec<Twist> {
    let mut rng = ChaCha8Rng::from_seed(*b"ninefold: the twist of each day.");
    rng.set_stream(round as u64);
    let mut twists = pool.to_vec();
    for last in (1..twists.len()).rev() {
        twists.swap(last, (rng.next_u64() % (last as u64 + 1)) as usize);
    }
    twists
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    const FIRST: Date = Date::constant(2027, 1, 1);

    fn date(offset: i64) -> Date {
        FIRST + offset.days()
    }

    fn assert_no_repeat(twists: &[Twist]) {
        for week in twists.windows(REACH_DAYS as usize + 1) {
            assert_eq!(BTreeSet::from_iter(week).len(), week.len(), "{week:?}");
        }
    }

    #[test]
    fn ten_years_use_the_whole_pool_evenly_and_never_repeat_within_a_week() {
        let (pool, unsaved) = (Twist::pool(), SavedTwists::default());
        let twists: Vec<_> = (0..3653).map(|it| unsaved.on(date(it), &pool)).collect();
        assert_no_repeat(&twists);
        for twist in &pool {
            let days = twists.iter().filter(|it| *it == twist).count();
            assert!(days.abs_diff(twists.len() / pool.len()) <= 2, "{twist}: {days}");
        }
        for extreme in [Date::MIN, Date::MAX] {
            assert!(pool.contains(&unsaved.on(extreme, &pool)));
        }
    }

    #[test]
    fn days_saved_out_of_order_from_changing_pools_stay_and_never_repeat() {
        let whole = Twist::pool();
        let pools = [&whole[..], &whole[..20], &whole[7..], &whole[3..28]];
        let mut saved = SavedTwists::default();
        for step in 0..400 {
            let (date, pool) = (date(step * 37 % 400), pools[step as usize % pools.len()]);
            let twist = saved.on(date, pool);
            assert!(pool.contains(&twist));
            saved.days.insert(date, twist);
            assert_eq!(saved.on(date, &whole[5..25]), twist);
        }
        assert_no_repeat(&Vec::from_iter(saved.days.into_values()));
    }
}
