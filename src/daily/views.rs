//! What a player is shown of the days: one of them, a month, and the briefing.

use jiff::{ToSpan, civil::Date};
use ninefold_engine::Twist;
use ninefold_protocol::{self as wire, Attempt, Briefing, Calendar, CalendarDay, Code};
use ninefold_rules::{
    daily::{day, streak::Days},
    game::{mode::PuzzleSource, tier_to_wire, twist::twist_to_wire},
};
use ninefold_store::{AttemptRecord, BankPuzzle, DayRecord, PlayerDays};
use uuid::Uuid;

use super::{Daily, EVENT_POLICY, scheduled, words};
use crate::{
    accounts::Identity,
    reply::{Failure, Result},
};

impl Daily {
    /// Asking for today draws its puzzle, so that its predicted time is known.
    pub async fn describe(&self, date: Option<Date>, player: Option<Uuid>) -> Result<wire::Daily> {
        let today = self.today();
        let record = match date.filter(|&date| date != today) {
            Some(other) => self.record(other).await?,
            None => self.open(today, PuzzleSource::Day, false).await?.0,
        };
        let mut own = None;
        if player.is_some() {
            own = Some(self.store.player_days(player, record.date..=record.date).await?);
        }
        self.view(&record, today, self.twist_puzzle(record.date).await?, own).await
    }

    /// `month` is `YYYY-MM`.
    pub async fn calendar(&self, month: Option<&str>, player: Option<Uuid>) -> Result<Calendar> {
        let today = self.today();
        let first = month.map_or(Some(today.first_of_month()), |it| day::read(&format!("{it}-01")));
        let first =
            first.ok_or_else(|| Failure::new(Code::InvalidValue, "`month` must be YYYY-MM"))?;
        let dates = first..=first.last_of_month();
        let mut records = self.store.day_records(dates.clone()).await?;
        let (twists, pool) = (self.store.saved_twists(dates.clone()).await?, Twist::pool());
        let PlayerDays { days, attempts } = self.store.player_days(player, dates.clone()).await?;
        let mut described = Vec::new();
        for date in first.series(1.day()).take_while(|date| dates.contains(date)) {
            let record = records.extract_if(.., |it| it.date == date).next();
            let record = record.unwrap_or_else(|| scheduled(date));
            described.push(CalendarDay {
                date: date.to_string(),
                tier: tier_to_wire(record.tier),
                twist: Some(twist_to_wire(twists.on(date, &pool))),
                event: record.policy_version == EVENT_POLICY,
                excused: days.excused.contains(&date),
                open_for: self.open_for(&record, today).await?,
                attempt: attempt(&attempts, date, false, &days),
                twist_attempt: attempt(&attempts, date, true, &days),
            });
        }
        Ok(Calendar { month: first.strftime("%Y-%m").to_string(), days: described })
    }

    /// Today, unless the caller has had its briefing.
    pub fn briefing_due(&self, caller: Identity) -> Option<Date> {
        Some(self.today()).filter(|&today| caller.briefed_on < Some(today))
    }

    /// Today's briefing, if the player has not had it on any device.
    pub async fn claim_briefing(&self, caller: Identity) -> Result<Option<Briefing>> {
        match self.briefing_due(caller) {
            Some(today) if self.store.claim_briefing(caller.player, today).await? => {
                let own = self.store.player_days(Some(caller.player), today..=today).await?;
                self.briefing(today, own).await.map(Some)
            }
            _ => Ok(None),
        }
    }

    /// Once the day is drawn, this seldom needs the database.
    pub async fn briefing(&self, today: Date, own: PlayerDays) -> Result<Briefing> {
        let (record, twist_puzzle) =
            (self.record(today).await?, self.recent_twist_puzzle(today).await?);
        let daily = self.view(&record, today, twist_puzzle, Some(own)).await?;
        Ok(Briefing { message: words::briefing(&record, self.twist(today).await?, &daily), daily })
    }

    async fn view(
        &self,
        record: &DayRecord,
        today: Date,
        twist_puzzle: Option<BankPuzzle>,
        own: Option<PlayerDays>,
    ) -> Result<wire::Daily> {
        let date = record.date;
        let twist =
            if date == today { self.twist(date).await? } else { self.foresee_twist(date).await? };
        let mut daily = wire::Daily {
            date: record.date.to_string(),
            tier: tier_to_wire(record.tier),
            policy_version: record.policy_version.clone(),
            next_at: day::start_of(today) + day::DAY_MS,
            predicted_ms: record.drawn.as_ref().map(|drawn| drawn.grade.predicted_ms),
            twist: Some(twist_to_wire(twist)),
            twist_predicted_ms: twist_puzzle.map(|drawn| drawn.grade.predicted_ms),
            streak: None,
            attempt: None,
            twist_attempt: None,
            catch_up_date: None,
            twist_catch_up_date: None,
        };
        if let Some(PlayerDays { days, attempts }) = own {
            daily.streak = Some(days.streak(today));
            daily.attempt = attempt(&attempts, date, false, &days);
            daily.twist_attempt = attempt(&attempts, date, true, &days);
            daily.catch_up_date = days.catch_up_date(today).map(|date| date.to_string());
            daily.twist_catch_up_date =
                days.twist_catch_up_date(today).map(|date| date.to_string());
        }
        Ok(daily)
    }
}

fn attempt(records: &[AttemptRecord], date: Date, twist: bool, days: &Days) -> Option<Attempt> {
    let record = records.iter().find(|it| it.date == date && it.twist.is_some() == twist)?;
    let AttemptRecord { game_id, ranked, outcome, score_ms, auto_notes, flagged, voided, .. } =
        *record;
    let share_text = words::share_text(record, days.run_ending_on(record.date));
    Some(Attempt { game_id, ranked, outcome, score_ms, share_text, auto_notes, flagged, voided })
}
