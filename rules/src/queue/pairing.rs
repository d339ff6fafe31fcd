use std::collections::BTreeSet;

use ninefold_engine::Tier;
use uuid::Uuid;

use crate::Millis;

/// In rating points. At this gap the stronger player expects to win seven games in ten.
const FIRST_RANGE: i64 = 150;
const RANGE_GAINED_PER_SECOND: i64 = 40;
/// How long a player who asked for a tier is kept for a rival who asked for it too.
const HOLD_OUT_FOR_TIER_MS: Millis = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seeker {
    pub player: Uuid,
    pub rating: i32,
    pub queued_at: Millis,
    /// `None` for the tier of the day.
    pub tier: Option<Tier>,
    /// Those who want a twist meet only one another.
    pub twist: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pair {
    /// The one who has waited longer comes first.
    pub seekers: [Seeker; 2],
    pub tier: Tier,
}

impl Seeker {
    pub(super) fn range(&self, now: Millis) -> i64 {
        FIRST_RANGE + RANGE_GAINED_PER_SECOND * (now - self.queued_at).max(0) / 1000
    }

    fn wish(&self, day_tier: Tier) -> Tier {
        self.tier.unwrap_or(day_tier)
    }

    fn takes(&self, day_tier: Tier, now: Millis) -> bool {
        self.wish(day_tier) == day_tier || now - self.queued_at >= HOLD_OUT_FOR_TIER_MS
    }
}

/// From the longest wait to the shortest, each seeker takes the nearest rating in their range,
/// preferring one who wants the same tier. No two of those left over could play each other.
pub fn pair_up(
    mut seekers: Vec<Seeker>,
    day_tier: Tier,
    now: Millis,
    kept_apart: impl Fn(Uuid, Uuid) -> bool,
) -> Vec<Pair> {
    seekers.sort_unstable_by_key(|it| (it.queued_at, it.player));
    let mut free: BTreeSet<(i32, usize)> = seekers.iter().map(|it| it.rating).zip(0..).collect();
    let mut pairs = Vec::new();
    for (turn, &seeker) in seekers.iter().enumerate() {
        let key = (seeker.rating, turn);
        if !free.remove(&key) {
            continue;
        }
        let gap = |&(rating, _): &(i32, usize)| i64::from(rating.abs_diff(seeker.rating));
        let in_range = |other: &&(i32, usize)| gap(other) <= seeker.range(now);
        let nearest = |suits: &dyn Fn(&Seeker) -> bool| {
            let fits = |&&(_, other): &&(i32, usize)| {
                seekers[other].twist == seeker.twist
                    && suits(&seekers[other])
                    && !kept_apart(seeker.player, seekers[other].player)
            };
            let below = free.range(..key).rev().take_while(in_range).find(fits);
            let above = free.range(key..).take_while(in_range).find(fits);
            below.into_iter().chain(above).copied().min_by_key(|other| (gap(other), other.1))
        };
        let wish = seeker.wish(day_tier);
        let found = match nearest(&|other| other.wish(day_tier) == wish) {
            Some(alike) => Some((alike, wish)),
            None if seeker.takes(day_tier, now) => {
                nearest(&|other| other.takes(day_tier, now)).map(|other| (other, day_tier))
            }
            None => None,
        };
        if let Some((other, tier)) = found {
            free.remove(&other);
            pairs.push(Pair { seekers: [seeker, seekers[other.1]], tier });
        }
    }
    pairs
}
