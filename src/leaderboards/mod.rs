//! The leaderboards' pages, their live standings, and their background tasks.

mod pages;
mod tasks;
mod watching;

use std::{
    collections::HashMap,
    ops::Range,
    sync::{Arc, Weak},
    time::Duration,
};

use ninefold_protocol::{Code, Leaderboard};
use ninefold_rules::{Millis, daily::day, ratings::leaderboard::LeaderboardId};
use ninefold_store::{Changes, Store};
use parking_lot::Mutex;
use uuid::Uuid;

use crate::{
    bus::{Bus, Topic},
    notices::Notices,
    reply::{Failure, Result},
    runtime::Clock,
};

pub use watching::Subscriptions;

const COMPARE_LATER_MS: Range<u64> = 15_000..60_000;

pub struct Leaderboards {
    store: Arc<Store>,
    bus: Arc<Bus>,
    clock: Clock,
    notices: Arc<Notices>,
    /// Those that have a subscriber on this node.
    watches: Mutex<HashMap<LeaderboardId, Weak<watching::Watch>>>,
}

impl Leaderboards {
    pub fn new(store: Arc<Store>, bus: Arc<Bus>, clock: Clock, notices: Arc<Notices>) -> Arc<Self> {
        Arc::new(Self { store, bus, clock, notices, watches: Mutex::default() })
    }

    /// Call it after the commit. It never waits.
    pub fn announce(&self, changes: &Changes) {
        self.notices.changed(&changes.notified);
        for &leaderboard in &changes.leaderboards {
            self.wake(leaderboard);
            self.bus.publish(Topic::Standings, || leaderboard.name().into_bytes());
        }
    }

    /// When everyone connects at once, their games come first.
    pub fn compare_ranks_later(self: &Arc<Self>, player: Uuid) {
        let (this, delay_ms) = (self.clone(), rand::random_range(COMPARE_LATER_MS));
        tokio::spawn(async move {
            tokio::time::sleep(Duration::from_millis(delay_ms)).await;
            Box::pin(this.compare_ranks(player)).await;
        });
    }

    /// For a player who connects. What fails is left to their next connection.
    pub async fn compare_ranks(&self, player: Uuid) {
        let compared = self.store.compare_ranks(player, self.clock.now()).await;
        if compared.map_err(Failure::from).unwrap_or(false) {
            self.notices.changed(&[player]);
        }
    }
}

fn read_leaderboard(kind: Leaderboard, date: Option<&str>, now: Millis) -> Result<LeaderboardId> {
    let invalid = |message| Failure::new(Code::InvalidValue, message);
    let day = || {
        let day = date.map_or(Some(day::date_of(now)), day::read);
        day.ok_or_else(|| invalid("`date` must be YYYY-MM-DD."))
    };
    match (kind, date) {
        (Leaderboard::Skill, None) => Ok(LeaderboardId::Skill),
        (Leaderboard::Duel, None) => Ok(LeaderboardId::Duel),
        (Leaderboard::Daily, _) => day().map(LeaderboardId::Daily),
        (Leaderboard::Twist, _) => day().map(LeaderboardId::Twist),
        (_, Some(_)) => Err(invalid("Only the daily and twist boards take a `date`.")),
    }
}
