//! The tasks that deliver notices, look for those that the bus lost, and delete expired ones.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use ninefold_protocol::ServerMessage;
use tokio::time::sleep;
use uuid::Uuid;

use super::{Inbox, reads};
use crate::{
    failure::{Failure, Result},
    live::{Hub, Outgoing},
    store::Unread,
};

/// A check takes the next so many players, so that its cost does not grow with the sockets.
const PLAYERS_PER_CHECK: usize = 1_000;
/// A lone node needs the check only for notices that expire, and after a failure.
const PLAYERS_PER_LONE_CHECK: usize = 100;
const CHECK_EVERY: Duration = Duration::from_millis(500);
const CHECK_EVERY_WITHOUT_BUS: Duration = Duration::from_millis(125);
const TIDY_EVERY: Duration = Duration::from_secs(10 * 60);

pub fn start(hub: &Arc<Hub>) {
    tokio::spawn(deliver_due(hub.clone()));
    tokio::spawn(check_in_turn(hub.clone()));
    tokio::spawn(reads::store_in_batches(hub.clone()));
    tokio::spawn(tidy(hub.clone()));
}

async fn deliver_due(hub: Arc<Hub>) {
    loop {
        hub.inboxes.wake.notified().await;
        let due = std::mem::take(&mut *hub.inboxes.due.lock());
        let (hub, players) = (hub.clone(), due.keys().copied().collect());
        // In a task of its own, so that a panic costs one round. A check makes up for a failure.
        tokio::spawn(async move { deliver(&hub, players).await }).await.ok();
    }
}

async fn deliver(hub: &Hub, players: Vec<Uuid>) -> Result<()> {
    let began_at = Instant::now();
    let unread = hub.store.unread_notices(&players, hub.clock.now()).await?;
    let mut by_player = hub.inboxes.by_player.lock();
    for player in &players {
        // A newer socket has a round to come, and this one may hold what its player has since read.
        let inboxes = by_player.get_mut(player).into_iter().flatten();
        for inbox in inboxes.filter(|inbox| inbox.opened_at <= began_at) {
            inbox.bring_to(unread.get(player).map_or(&[], Vec::as_slice));
        }
    }
    Ok(())
}

async fn check_in_turn(hub: Arc<Hub>) {
    let mut waiting = Vec::new();
    let players = if hub.store.is_exclusive() { PLAYERS_PER_LONE_CHECK } else { PLAYERS_PER_CHECK };
    loop {
        sleep(if hub.bus.is_up() { CHECK_EVERY } else { CHECK_EVERY_WITHOUT_BUS }).await;
        if waiting.is_empty() {
            waiting = hub.inboxes.by_player.lock().keys().copied().collect();
        }
        hub.inboxes.mark_due(waiting.drain(waiting.len().saturating_sub(players)..));
    }
}

async fn tidy(hub: Arc<Hub>) {
    loop {
        while let Ok(1..) = hub.store.delete_expired_notices(hub.clock.now()).await {}
        sleep(TIDY_EVERY).await;
    }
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
                self.outbox.push(Outgoing::Text(message));
                self.sent.push(notice.id);
            }
        }
    }
}
