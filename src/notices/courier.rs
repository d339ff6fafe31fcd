//! The tasks that deliver notices, look for those that the bus lost, and delete expired ones.

use std::{collections::HashMap, sync::Arc, time::Duration};

use ninefold_protocol::ServerMessage;
use serde_json::Value;
use tokio::time::sleep;
use uuid::Uuid;

use super::Inbox;
use crate::{
    failure::Result,
    live::{Hub, Outgoing},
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
    let unread = hub.store.unread_notices(&players, hub.clock.now()).await?;
    let unread_of = |player: &Uuid| unread.get(player).map_or(&[][..], Vec::as_slice);
    let lacking: Vec<_> = {
        let by_player = hub.inboxes.by_player.lock();
        let lacks = |player: &Uuid| {
            let mut inboxes = by_player.get(player).into_iter().flatten();
            inboxes.any(|inbox| unread_of(player).iter().any(|id| !inbox.sent.contains(id)))
        };
        unread.keys().copied().filter(lacks).collect()
    };
    let messages = hub.store.notice_messages(&lacking).await?;
    let mut by_player = hub.inboxes.by_player.lock();
    for player in &players {
        for inbox in by_player.get_mut(player).into_iter().flatten() {
            inbox.bring_to(unread_of(player), &messages);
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
    fn bring_to(&mut self, unread: &[Uuid], messages: &HashMap<Uuid, Value>) {
        for id in self.sent.extract_if(.., |id| !unread.contains(id)) {
            if !self.read.contains(&id) {
                self.outbox.send(&ServerMessage::Withdrawn { id });
            }
        }
        self.read.retain(|id| unread.contains(id));
        for id in unread {
            if let Some(message) = messages.get(id).filter(|_| !self.sent.contains(id)) {
                self.outbox.push(Outgoing::Text(message.to_string()));
                self.sent.push(*id);
            }
        }
    }
}
