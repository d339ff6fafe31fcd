//! The day's twist, and the twist daily.

use std::{
    collections::BTreeMap,
    sync::Arc,
    time::{Duration, Instant},
};

use jiff::civil::Date;
use ninefold_engine::Twist;
use ninefold_rules::{bank::BankKey, daily::day};
use ninefold_store::{BankPuzzle, DayRecord};
use parking_lot::Mutex;

use super::{Daily, preference};
use crate::{reply::Result, runtime::SERVER};

const ASK_AT_MOST_EVERY: Duration = Duration::from_secs(1);

/// What is saved of the open days, and so never changes again.
#[derive(Default)]
pub(super) struct Cache {
    twists: Mutex<BTreeMap<Date, Twist>>,
    puzzles: Mutex<BTreeMap<Date, BankPuzzle>>,
    drawing: tokio::sync::Mutex<()>,
    /// When a briefing last asked the database for a puzzle that was not drawn.
    asked_at: Mutex<Option<Instant>>,
}

impl Cache {
    pub(super) fn clear(&self) {
        self.twists.lock().clear();
        self.puzzles.lock().clear();
    }
}

impl Daily {
    /// Saves it on the day's record, if it is not there yet.
    pub async fn twist(&self, date: Date) -> Result<Twist> {
        if let Some(&known) = self.twist_cache.twists.lock().get(&date) {
            return Ok(known);
        }
        let twist = match self.store.saved_twists(date..=date).await?.days.remove(&date) {
            Some(saved) => saved,
            None => self.store.save_twist(&*self.record(date).await?).await?,
        };

        self.remember(&self.twist_cache.twists, date, twist);
        Ok(twist)
    }

    /// As [`Self::twist`], without saving it.
    pub(super) async fn foresee_twist(&self, date: Date) -> Result<Twist> {
        Ok(self.store.saved_twists(date..=date).await?.on(date, &Twist::pool()))
    }

    /// Has the bank hold a few puzzles of the day's twist and tier.
    pub(super) async fn stock_twist(self: Arc<Self>) -> Result<()> {
        let today = self.today();
        let (record, twist) = (self.record(today).await?, self.foresee_twist(today).await?);
        self.bank.want(BankKey { twist: Some(twist), tier: record.tier });
        Ok(())
    }

    /// The twist daily's puzzle, if it is drawn.
    pub(super) async fn twist_puzzle(&self, date: Date) -> Result<Option<BankPuzzle>> {
        if let Some(known) = self.twist_cache.puzzles.lock().get(&date) {
            return Ok(Some(known.clone()));
        }
        let stored = self.store.twist_daily(date).await?;
        Ok(stored.inspect(|drawn| self.remember(&self.twist_cache.puzzles, date, drawn.clone())))
    }

    /// As [`Self::twist_puzzle`], but it may miss another node's draw of a moment ago.
    pub(super) async fn recent_twist_puzzle(&self, date: Date) -> Result<Option<BankPuzzle>> {
        let Cache { asked_at, puzzles, .. } = &self.twist_cache;
        if asked_at.lock().is_some_and(|it| it.elapsed() < ASK_AT_MOST_EVERY) {
            return Ok(puzzles.lock().get(&date).cloned());
        }
        *asked_at.lock() = Some(Instant::now());
        self.twist_puzzle(date).await
    }

    /// Whichever node writes first has drawn it, and an event may be announced meanwhile.
    pub(super) async fn draw_twist(&self, date: Date) -> Result<(Arc<DayRecord>, BankPuzzle)> {
        let (twist, mut drawing) = (Some(self.twist(date).await?), None);
        loop {
            // The puzzle first: once it is drawn, the record's tier is final.
            let (drawn, record) = (self.twist_puzzle(date).await?, self.record(date).await?);
            if let Some(drawn) = drawn {
                return Ok((record, drawn));
            } else if drawing.is_none() {
                drawing = Some(self.twist_cache.drawing.lock().await);
            } else {
                let drawn = self
                    .bank
                    .draw(SERVER, BankKey { twist, tier: record.tier }, preference(date))
                    .await?;
                self.store.pin_twist_daily(&record, &drawn).await?;
            }
        }
    }

    pub(super) fn remember<T>(&self, open_days: &Mutex<BTreeMap<Date, T>>, date: Date, value: T) {
        let (mut open_days, yesterday) = (open_days.lock(), day::before(self.today()));
        open_days.insert(date, value);
        open_days.retain(|&date, _| date >= yesterday);
    }
}
