//! Live standings.

use std::{collections::HashMap, sync::Arc};

use bytestring::ByteString;
use ninefold_protocol::{Leaderboard, ServerMessage};
use ninefold_rules::{
    daily::day::{self, DAY_MS},
    ratings::leaderboard::LeaderboardId,
};
use ninefold_store::{Place, Selection};
use uuid::Uuid;

use super::{Leaderboards, read_leaderboard};
use crate::{
    reply::Result,
    sockets::{Outbox, Reading, Source, Subscription, to_text},
};

const LINES: u32 = 50;

/// What one socket follows, until this is dropped.
#[derive(Default)]
pub struct Subscriptions(HashMap<LeaderboardId, Subscription>);

impl Leaderboards {
    /// Takes in what another node's `announce` published.
    pub fn receive(&self, message: &[u8]) {
        if let Some(leaderboard) = str::from_utf8(message).ok().and_then(LeaderboardId::named) {
            self.wake(leaderboard);
        }
    }

    pub(super) fn wake(&self, leaderboard: LeaderboardId) {
        self.has_moved.store(true, std::sync::atomic::Ordering::Relaxed);
        self.feeds.wake(&leaderboard);
    }

    async fn top(&self, leaderboard: LeaderboardId) -> Result<ByteString> {
        let top = Selection::After { place: Place::START, limit: LINES };
        let (lines, total) = self.store.standings(leaderboard, top, self.clock.now()).await?;
        let (kind, date) = leaderboard.to_wire();
        let items = lines.into_iter().map(|(_, item)| item).collect();
        Ok(to_text(&ServerMessage::Standings { leaderboard: kind, date, items, total }))
    }

    async fn read(self: Arc<Self>, leaderboard: LeaderboardId) -> Result<Reading> {
        let text = self.top(leaderboard).await?;
        Ok(Box::new(move |_| Some(text.clone())))
    }
}

impl Subscriptions {
    pub async fn subscribe(
        &mut self,
        leaderboards: &Arc<Leaderboards>,
        player: Uuid,
        outbox: &Outbox,
        kind: Leaderboard,
        date: Option<&str>,
    ) -> Result<()> {
        let now = leaderboards.clock.now();
        let leaderboard = read_leaderboard(kind, date, now)?;
        // No game can change a daily that is closed or far off. That also bounds the feeds.
        if let Some(date) = leaderboard.date()
            && !(day::start_of(date) - DAY_MS..day::closes_at(date)).contains(&now)
        {
            outbox.send_text(leaderboards.top(leaderboard).await?);
            return Ok(());
        }
        let this = leaderboards.clone();
        let source = Source {
            read: Box::new(move || Box::pin(this.clone().read(leaderboard))),
            farewell: None,
        };
        self.0.insert(
            leaderboard,
            leaderboards.feeds.subscribe(leaderboard, source, player, outbox).await?,
        );
        Ok(())
    }

    /// Without a date, it leaves that leaderboard for every date.
    pub fn unsubscribe(&mut self, kind: Leaderboard, date: Option<&str>) -> Result<()> {
        let named = read_leaderboard(kind, date, 0)?;
        self.0.retain(|leaderboard, _| match date {
            Some(_) => *leaderboard != named,
            None => leaderboard.to_wire().0 != kind,
        });
        Ok(())
    }
}
