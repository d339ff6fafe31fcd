//! The leaderboards' pages, their live standings, and their background tasks.

mod pages;
mod passing;
mod tasks;
mod watching;

use std::sync::{Arc, atomic::AtomicBool};

use ninefold_protocol::{Code, Leaderboard};
use ninefold_rules::{Millis, daily::day, ratings::leaderboard::LeaderboardId};
use ninefold_store::{Changes, Store};
use parking_lot::Mutex;

use crate::{
    bus::{Bus, Topic},
    notices::Notices,
    reply::{Failure, Result},
    runtime::Clock,
    sockets::Feeds,
};

pub use passing::Following;
pub use watching::Subscriptions;

pub struct Leaderboards {
    store: Arc<Store>,
    bus: Arc<Bus>,
    clock: Clock,
    notices: Arc<Notices>,
    feeds: Feeds<LeaderboardId>,
    followed: Mutex<passing::Followed>,
    cursor: tokio::sync::Mutex<passing::Cursor>,
    reviewing: tokio::sync::RwLock<()>,
    /// Some node has announced a change since the moves were last read.
    has_moved: AtomicBool,
}

impl Leaderboards {
    pub fn new(store: Arc<Store>, bus: Arc<Bus>, clock: Clock, notices: Arc<Notices>) -> Arc<Self> {
        let feeds = Feeds::new(bus.clone());
        let (followed, cursor, reviewing, has_moved) = Default::default();
        Arc::new(Self { store, bus, clock, notices, feeds, followed, cursor, reviewing, has_moved })
    }

    /// Call it after the commit. It never waits.
    pub fn announce(&self, changes: &Changes) {
        for &leaderboard in &changes.leaderboards {
            self.wake(leaderboard);
            self.bus.publish(Topic::Standings, || leaderboard.name().into_bytes());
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
