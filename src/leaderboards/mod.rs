//! The leaderboards' pages, their live standings, and their chores.

mod chores;
mod pages;
mod watching;

use std::{ops::Range, sync::Arc, time::Duration};

pub use chores::start;
use ninefold_protocol::{Code, Leaderboard};
pub use pages::page;
use uuid::Uuid;
pub use watching::{Subscriptions, Watches};

use crate::{
    bus::Topic,
    failure::{Failure, Result},
    live::Hub,
    rules::{Millis, day, leaderboard::Board},
    store::BoardNews,
};

const COMPARE_LATER_MS: Range<u64> = 15_000..60_000;

impl Hub {
    /// Call it after the commit. It never waits.
    pub fn announce(&self, news: &BoardNews) {
        self.notices_changed(&news.notified);
        for &board in &news.boards {
            self.watches.wake(board);
            self.bus.publish(Topic::Standings, || board.name().into_bytes());
        }
    }

    /// When everyone connects at once, their games come first.
    pub fn compare_ranks_later(self: &Arc<Self>, player: Uuid) {
        let (hub, delay_ms) = (self.clone(), rand::random_range(COMPARE_LATER_MS));
        tokio::spawn(async move {
            tokio::time::sleep(Duration::from_millis(delay_ms)).await;
            Box::pin(hub.compare_ranks(player)).await;
        });
    }

    /// For a player who connects. What fails is left to their next connection.
    pub async fn compare_ranks(&self, player: Uuid) {
        let compared = self.store.compare_ranks(player, self.clock.now()).await;
        if compared.map_err(Failure::from).unwrap_or(false) {
            self.notices_changed(&[player]);
        }
    }
}

fn read_board(leaderboard: Leaderboard, date: Option<&str>, now: Millis) -> Result<Board> {
    let invalid = |message| Failure::new(Code::InvalidValue, message);
    let day = || {
        let day = date.map_or(Some(day::date_of(now)), day::read);
        day.ok_or_else(|| invalid("`date` must be YYYY-MM-DD."))
    };
    match (leaderboard, date) {
        (Leaderboard::Skill, None) => Ok(Board::Skill),
        (Leaderboard::Duel, None) => Ok(Board::Duel),
        (Leaderboard::Daily, _) => day().map(Board::Daily),
        (Leaderboard::Twist, _) => day().map(Board::Twist),
        (_, Some(_)) => Err(invalid("Only the daily and twist boards take a `date`.")),
    }
}
