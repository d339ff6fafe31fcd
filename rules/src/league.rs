//! A club's week: points for each day's places, of which the best five count.

use std::collections::BTreeMap;

use jiff::{ToSpan, civil::Date};
use uuid::Uuid;

use crate::{Millis, daily::day, ranking::rank};

const POINTS_BY_RANK: [u32; 5] = [10, 7, 5, 3, 2];
const DAYS_COUNTED: usize = 5;

/// From Monday to Sunday.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Week {
    pub monday: Date,
}

impl Week {
    pub fn of(date: Date) -> Self {
        Self { monday: date.saturating_sub(date.weekday().to_monday_zero_offset().days()) }
    }

    pub fn before(self, weeks: i32) -> Self {
        Self { monday: self.monday.saturating_sub(weeks.weeks()) }
    }

    pub fn sunday(self) -> Date {
        self.monday.saturating_add(6.days())
    }

    /// A week belongs to those who were members as it ended, so nobody who comes or goes later changes it.
    pub fn counts_member(self, joined_at: Millis, left_at: Option<Millis>) -> bool {
        let ends_at = day::start_of(self.monday) + 7 * day::DAY_MS;
        joined_at < ends_at && left_at.is_none_or(|it| it >= ends_at)
    }

    /// Each solver's points for each day. `solves` has a player, a date and a score.
    pub fn day_points(self, solves: &[(Uuid, Date, Millis)]) -> BTreeMap<Uuid, [u32; 7]> {
        let mut points = BTreeMap::<_, [u32; 7]>::new();
        for (day, date) in self.monday.series(1.day()).take(7).enumerate() {
            let of_day = solves.iter().filter(|it| it.1 == date).collect();
            for (rank, &(player, ..)) in rank(of_day, |it| it.2) {
                points.entry(player).or_default()[day] =
                    POINTS_BY_RANK.get(rank as usize - 1).copied().unwrap_or(1);
            }
        }
        points
    }
}

pub fn total(mut day_points: [u32; 7]) -> u32 {
    day_points.sort_unstable();
    day_points.iter().rev().take(DAYS_COUNTED).sum()
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    const WEEK: Week = Week { monday: date(2027, 3, 8) };

    #[test]
    fn ties_share_the_higher_points_and_every_solver_gets_one() {
        let scores = [100, 200, 200, 300, 400, 500, 600];
        let solves: Vec<_> =
            (0..).zip(scores).map(|(id, ms)| (Uuid::from_u128(id), WEEK.sunday(), ms)).collect();
        let points: Vec<_> = WEEK.day_points(&solves).into_values().map(|it| it[6]).collect();
        assert_eq!(points, [10, 7, 7, 3, 2, 1, 1]);
        assert!(WEEK.before(1).day_points(&solves).is_empty());
    }

    #[test]
    fn the_best_five_days_count() {
        assert_eq!(total([10, 1, 7, 0, 10, 2, 5]), 34);
    }

    #[test]
    fn a_week_belongs_to_the_members_at_its_end() {
        assert_eq!([8, 14].map(|it| Week::of(date(2027, 3, it))), [WEEK; 2]);
        let end = day::start_of(date(2027, 3, 15));
        let stays = [(end - 1, None), (end, None), (0, Some(end)), (0, Some(end - 1))];
        assert_eq!(stays.map(|it| WEEK.counts_member(it.0, it.1)), [true, false, true, false]);
    }
}
