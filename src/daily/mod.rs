//! The day's tier, twist and puzzles.

mod twist;
mod views;
mod words;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Duration,
};

use jiff::civil::{Date, Weekday};
use ninefold_engine::{Puzzle, Rules};
use ninefold_protocol::{Code, Mode};
use ninefold_rules::{
    bank::ItemDifficulty,
    daily::{day, schedule},
    game::{
        mode::{ModeRules, PuzzleSource},
        twist::Variant,
    },
};
use ninefold_store::{BankPuzzle, DayRecord, Store};
use parking_lot::Mutex;

use crate::{
    bank::Bank,
    reply::{Failure, Result},
    runtime::{Clock, SERVER, every},
};

/// What an event day has in place of the schedule's version.
pub const EVENT_POLICY: &str = "event";
/// A day that nobody played is drawn when someone first practises it, up to this far back.
const ARCHIVE_DAYS: i32 = 366;
const STOCK_TWIST_EVERY: Duration = Duration::from_secs(60);

pub struct Daily {
    store: Arc<Store>,
    bank: Arc<Bank>,
    clock: Clock,
    /// The open days that are drawn, which never change again.
    drawn: Mutex<BTreeMap<Date, Arc<DayRecord>>>,
    /// At midnight everyone asks at once, and one puzzle is enough.
    drawing: tokio::sync::Mutex<()>,
    twist_cache: twist::Cache,
}

impl Daily {
    pub fn start(store: Arc<Store>, bank: Arc<Bank>, clock: Clock) -> Arc<Self> {
        let (drawn, drawing, twist_cache) = Default::default();
        let daily = Arc::new(Self { store, bank, clock, drawn, drawing, twist_cache });
        every(STOCK_TWIST_EVERY, &daily, Self::stock_twist);
        daily
    }

    pub fn today(&self) -> Date {
        day::date_of(self.clock.now())
    }

    /// Drops what it remembers of the database.
    pub fn forget(&self) {
        self.drawn.lock().clear();
        self.twist_cache.clear();
    }

    /// Today, unless the clock has only just jumped. A date's secrets are kept by this one.
    fn believed_today(&self) -> Date {
        day::date_of(self.store.outages().believed(self.clock.now()))
    }

    /// The stored record of a day, or else what the schedule says. It draws nothing.
    pub async fn record(&self, date: Date) -> Result<Arc<DayRecord>> {
        if let Some(known) = self.drawn.lock().get(&date) {
            return Ok(known.clone());
        }
        let stored = self.store.day_records(date..=date).await?.pop();
        let record = Arc::new(stored.unwrap_or_else(|| scheduled(date)));
        if record.drawn.is_some() {
            self.remember(&self.drawn, date, record.clone());
        }
        Ok(record)
    }

    /// The day's record and puzzle, if the date is open for a game that takes its puzzle so.
    pub async fn open(
        &self,
        date: Date,
        source: PuzzleSource,
        twist: bool,
    ) -> Result<(Arc<DayRecord>, BankPuzzle)> {
        let today = self.today();
        let record = self.record(date).await?;
        let message = match self.open_for(&record, today).await?.map(|it| ModeRules::of(it).puzzle)
        {
            Some(open) if open == source && twist => return self.draw_twist(date).await,
            Some(open) if open == source => return self.draw(record).await,
            _ if date > today => format!("The daily of {date} is not out yet."),
            Some(PuzzleSource::Day) => {
                format!("The daily of {date} opens for practice once it can no longer be played.")
            }
            Some(_) => {
                format!("The daily of {date} has closed. You can still play it as practice.")
            }
            None if date >= day::before(self.believed_today()) => {
                format!(
                    "The server has just been off. The daily of {date} opens for practice within an hour."
                )
            }
            None => format!("There was no daily on {date}."),
        };
        Err(Failure::new(Code::DateNotOpen, message))
    }

    /// The puzzles of both dailies that can be played for a result just now.
    pub async fn open_puzzles(&self) -> Result<Vec<(Puzzle, Rules)>> {
        let dates = [self.today(), self.believed_today()].map(|it| [it, day::before(it)]);
        let mut puzzles = Vec::new();
        for date in BTreeSet::from_iter(dates.concat()) {
            let drawn = [self.record(date).await?.drawn.clone(), self.twist_puzzle(date).await?];
            puzzles.extend(
                drawn
                    .iter()
                    .flatten()
                    .map(|it| (it.puzzle, Variant::rules_of(it.variant.as_deref()))),
            );
        }
        Ok(puzzles)
    }

    async fn open_for(&self, record: &DayRecord, today: Date) -> Result<Option<Mode>> {
        Ok(match (today - record.date).get_days() {
            ..0 => None,
            0 | 1 => Some(Mode::Daily),
            _ if record.date >= day::before(self.believed_today()) => None,
            2..=ARCHIVE_DAYS => Some(Mode::Practice),
            _ if record.drawn.is_some() => Some(Mode::Practice),
            _ => self.twist_puzzle(record.date).await?.map(|_| Mode::Practice),
        })
    }

    /// Whichever node writes first has drawn the day, and an event may be announced meanwhile.
    async fn draw(&self, mut record: Arc<DayRecord>) -> Result<(Arc<DayRecord>, BankPuzzle)> {
        let mut drawing = None;
        loop {
            if let Some(drawn) = record.drawn.clone() {
                return Ok((record, drawn));
            }
            let DayRecord { date, tier, .. } = *record;
            if drawing.is_none() {
                drawing = Some(self.drawing.lock().await);
            } else {
                let drawn = Some(self.bank.draw(SERVER, tier.into(), preference(date)).await?);
                let policy_version = record.policy_version.clone();
                self.store.write_day(&DayRecord { date, tier, policy_version, drawn }).await?;
            }
            record = self.record(date).await?;
        }
    }
}

/// `key` names the part of the request that the text came from.
pub fn read_date(key: &str, text: &str) -> Result<Date> {
    let unreadable =
        || Failure::new(Code::InvalidValue, format!("`{key}` must be a date, as YYYY-MM-DD"));
    day::read(text).ok_or_else(unreadable)
}

fn preference(date: Date) -> Option<ItemDifficulty> {
    let weekend = matches!(date.weekday(), Weekday::Friday | Weekday::Saturday | Weekday::Sunday);
    weekend.then_some(ItemDifficulty::Hard)
}

fn scheduled(date: Date) -> DayRecord {
    let policy_version = schedule::POLICY_VERSION.to_owned();
    DayRecord { date, tier: schedule::tier_of(date), policy_version, drawn: None }
}
