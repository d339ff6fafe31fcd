//! The tasks that deliver notices, look for those that the bus lost, and delete expired ones.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use ninefold_protocol::ServerMessage;
use ninefold_store::Unread;
use tokio::time::sleep;
use uuid::Uuid;

use super::{Inbox, Notices};
use crate::{
    reply::{Failure, Result},
    runtime::{every, supervise},
};

/// A check takes the next so many players, so that its cost does not grow with the sockets.
const PLAYERS_PER_CHECK: usize = 1_000;
/// A lone node needs the check only for notices that expire, and after a failure.
const PLAYERS_PER_LONE_CHECK: usize = 100;
const CHECK_EVERY: Duration = Duration::from_millis(500);
const CHECK_EVERY_WITHOUT_BUS: Duration = Duration::from_millis(125);
const TIDY_EVERY: Duration = Duration::from_secs(10 * 60);

pub fn start(notices: &Arc<Notices>) {
    supervise(notices.clone(), |it| Box::pin(deliver_due(it)));
    supervise(notices.clone(), |it| Box::pin(check_some_players(it)));
    every(TIDY_EVERY, notices, tidy);
}

async fn deliver_due(notices: &Notices) {
    loop {
        notices.wake.notified().await;
        let due = std::mem::take(&mut *notices.due.lock());
        // A check makes up for a failure.
        deliver(notices, due.keys().copied().collect()).await.ok();
    }
}

async fn deliver(notices: &Notices, players: Vec<Uuid>) -> Result<()> {
    let began_at = Instant::now();
    let unread = notices.store.unread_notices(&players, notices.clock.now()).await?;
    let mut by_player = notices.by_player.lock();
    for player in &players {
        // A newer socket has a round to come, and this one may hold what its player has since read.
        let inboxes = by_player.get_mut(player).into_iter().flatten();
        for inbox in inboxes.filter(|inbox| inbox.opened_at <= began_at) {
            inbox.bring_to(unread.get(player).map_or(&[], Vec::as_slice));
        }
    }
    Ok(())
}

async fn check_some_players(notices: &Notices) {
    let mut waiting = Vec::new();
    let players =
        if notices.store.is_exclusive() { PLAYERS_PER_LONE_CHECK } else { PLAYERS_PER_CHECK };
    loop {
        sleep(if notices.bus.is_up() { CHECK_EVERY } else { CHECK_EVERY_WITHOUT_BUS }).await;
        if waiting.is_empty() {
            waiting = notices.by_player.lock().keys().copied().collect();
        }
        notices.mark_due(waiting.drain(waiting.len().saturating_sub(players)..));
    }
}

async fn tidy(notices: Arc<Notices>) -> Result<()> {
    let now = notices.store.outages().believed(notices.clock.now());
    while notices.store.delete_expired_notices(now).await? > 0 {}
    Ok(())
}

impl Inbox {
    fn bring_to(&mut self, unread: &[Unread]) {
        let is_unread = |id: &Uuid| unread.iter().any(|notice| notice.id == *id);
        for id in self.sent.extract_if(.., |id| !is_unread(id)) {
            if !self.read.contains(&id) {
                self.outbox.send(&ServerMessage::Withdrawn { id });
            }
        }
        self.read.retain(is_unread);
        for notice in unread {
            // A damaged one is logged, and does not hide the others.
            if !self.sent.contains(&notice.id)
                && let Ok(message) = notice.message().map_err(Failure::from)
            {
                self.outbox.send_text(message);
                self.sent.push(notice.id);
            }
        }
    }
}
