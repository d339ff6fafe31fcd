//! Runs of solved dailies. Either daily counts for its own date, whenever it was solved.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::day;

#[derive(Default)]
pub struct Days {
    pub solved: BTreeSet<Date>,
    /// Both dailies ended otherwise, or were voided.
    pub lost: BTreeSet<Date>,
    /// The classic daily did, whatever became of the twist daily.
    pub classic_lost: BTreeSet<Date>,
    /// They neither break a run nor, unless solved, add to it.
    pub excused: BTreeSet<Date>,
}

impl Days {
    /// The latest run, for as long as the dates after it can still be solved.
    pub fn streak(&self, today: Date) -> u32 {
        let may_yet_pass =
            |date| self.is_still_open(date, today) || self.is_excused_and_unsolved(date);
        let mut last = today;
        while may_yet_pass(last) {
            last = day::before(last);
        }
        // Today's solve must not hide the longer run that yesterday's can still join it to.
        let at_stake = self.date_needed(today).map(|date| self.run_ending_on(day::before(date)));
        self.run_ending_on(last).max(at_stake.unwrap_or(0))
    }

    pub fn best_streak(&self) -> u32 {
        let (mut best, mut run, mut previous) = (0, 0, None);
        for &date in self.solved.union(&self.excused) {
            let kept = if previous == Some(day::before(date)) { run } else { 0 };
            run = kept + u32::from(self.solved.contains(&date));
            (best, previous) = (best.max(run), Some(date));
        }
        best
    }

    /// Yesterday, if a run hangs on it and any client can offer its classic daily.
    pub fn catch_up_date(&self, today: Date) -> Option<Date> {
        self.date_needed(today).filter(|date| !self.classic_lost.contains(date))
    }

    /// Yesterday, if a run hangs on it and only its twist daily is left.
    pub fn twist_catch_up_date(&self, today: Date) -> Option<Date> {
        self.date_needed(today).filter(|date| self.classic_lost.contains(date))
    }

    /// The earliest date that a streak still needs: yesterday, or else today.
    pub fn date_in_danger(&self, today: Date) -> Option<Date> {
        let is_due = self.is_still_open(today, today) && !self.excused.contains(&today);
        self.date_needed(today).or((is_due && self.streak(today) > 0).then_some(today))
    }

    fn date_needed(&self, today: Date) -> Option<Date> {
        let yesterday = day::before(today);
        let needed = self.is_still_open(yesterday, today) && !self.excused.contains(&yesterday);
        (needed && self.run_ending_on(day::before(yesterday)) > 0).then_some(yesterday)
    }

    pub fn run_ending_on(&self, last: Date) -> u32 {
        let dates = std::iter::successors(Some(last), |date| date.yesterday().ok());
        let run =
            dates.take_while(|date| self.solved.contains(date) || self.excused.contains(date));
        run.filter(|date| self.solved.contains(date)).count() as u32
    }

    fn is_still_open(&self, date: Date, today: Date) -> bool {
        date >= day::before(today) && !self.solved.contains(&date) && !self.lost.contains(&date)
    }

    fn is_excused_and_unsolved(&self, date: Date) -> bool {
        self.excused.contains(&date) && !self.solved.contains(&date)
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    /// One letter a day, ending today: solved, lost, excused or not played.
    fn days(letters: &str) -> (Days, Date) {
        let (mut days, today) = (Days::default(), date(2028, 3, 1));
        for (letter, date) in letters.chars().rev().zip(today.series(jiff::Span::new().days(-1))) {
            match letter {
                's' => days.solved.insert(date),
                'l' => days.lost.insert(date),
                'e' => days.excused.insert(date),
                _ => continue,
            };
        }
        (days, today)
    }

    #[test]
    fn a_streak_lives_for_as_long_as_it_can_be_kept() {
        let cases = [
            ("", 0, 0, false),
            ("sss", 3, 3, false),
            ("ss.", 2, 2, false),
            ("ss..", 2, 2, true),
            ("ss.s", 2, 2, true),
            ("ssls", 1, 2, false),
            ("ss...", 0, 2, false),
            ("ssl.", 0, 2, false),
            ("ssl", 0, 2, false),
            ("seess", 3, 3, false),
            ("sse.", 2, 2, false),
            ("see..", 1, 1, true),
            ("sss.ess", 2, 3, false),
        ];
        for (letters, streak, best, can_catch_up) in cases {
            let (days, today) = days(letters);
            let found =
                (days.streak(today), days.best_streak(), days.catch_up_date(today).is_some());
            assert_eq!(found, (streak, best, can_catch_up), "{letters}");
        }
    }

    #[test]
    fn a_streak_is_in_danger_while_a_date_that_it_needs_is_open() {
        for (letters, day) in
            [("", None), ("ss", None), ("se", None), ("s.", Some(1)), ("s..", Some(29))]
        {
            let (days, today) = days(letters);
            assert_eq!(days.date_in_danger(today).map(Date::day), day, "{letters}");
        }
    }
}
