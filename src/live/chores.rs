//! What a node does unasked: listen to the bus, catch what the bus lost, and sweep up deadlines.
//!
//! A chore that fails has had its cause logged, and comes round again.

use std::{
    collections::HashMap,
    sync::{Arc, atomic::Ordering::Relaxed},
    time::{Duration, Instant},
};

use futures_util::{StreamExt, stream};
use tokio::{sync::mpsc, time::sleep};
use tracing::Instrument;
use uuid::Uuid;

use super::{Hub, Room, commit::SILENCE_MS, gestures::GESTURE_POSITION};
use crate::{
    bus::{Delivery, Topic},
    failure::Result,
    rules::Millis,
};

const CHECK_EVERY: Duration = Duration::from_secs(1);
const CHECK_EVERY_WITHOUT_BUS: Duration = Duration::from_millis(250);
const CHECK_SESSIONS_EVERY: Duration = Duration::from_secs(5);
const SIGN_OF_LIFE_EVERY: Duration = Duration::from_secs(2);
const SWEEP_EVERY: Duration = Duration::from_millis(500);
/// Gives the node that has a game in memory the first go at its deadline.
const SWEEP_GRACE_MS: Millis = 250;
const SWEEP_AT_ONCE: usize = 8;
const TIDY_EVERY: Duration = Duration::from_secs(10 * 60);
/// For a week after it was made, an old invite is "expired" and not "unknown".
const KEEP_INVITE_CODES_MS: Millis = 7 * 24 * 60 * 60 * 1000;

pub fn start_chores(hub: &Arc<Hub>, deliveries: mpsc::Receiver<Delivery>) {
    tokio::spawn(listen(hub.clone(), deliveries));
    let check_every =
        |hub: &Hub| if hub.bus.is_up() { CHECK_EVERY } else { CHECK_EVERY_WITHOUT_BUS };
    repeat(hub, check_every, |hub| async move { check_rooms(&hub, hub.open_rooms()).await });
    repeat(hub, |_| CHECK_SESSIONS_EVERY, check_sessions);
    repeat(hub, |_| SIGN_OF_LIFE_EVERY, note_signs_of_life);
    repeat(hub, |_| SWEEP_EVERY, sweep_deadlines);
    repeat(hub, |_| TIDY_EVERY, tidy);
}

fn repeat<F>(hub: &Arc<Hub>, pause: fn(&Hub) -> Duration, chore: fn(Arc<Hub>) -> F)
where
    F: Future<Output = Result<()>> + Send + 'static,
{
    let hub = hub.clone();
    tokio::spawn(async move {
        loop {
            // In a task of its own, so that a panic costs one round and not the chore.
            tokio::spawn(chore(hub.clone())).await.ok();
            sleep(pause(&hub)).await;
        }
    });
}

async fn listen(hub: Arc<Hub>, mut deliveries: mpsc::Receiver<Delivery>) {
    let _always =
        [Topic::EndedSessions, Topic::Notices, Topic::Standings].map(|it| hub.bus.subscribe(it));
    while let Some(delivery) = deliveries.recv().await {
        match delivery {
            Delivery::Message(Topic::Game(id), message) => hear(&hub, id, &message),
            Delivery::Message(Topic::EndedSessions, session) => {
                hub.sessions.close_ended(|it| it.as_bytes()[..] == session);
            }
            Delivery::Message(Topic::Notices, players) => hub.inboxes.hear(&players),
            Delivery::Message(Topic::Standings, board) => hub.watches.hear(&board),
            Delivery::Listening(topics) => {
                let rooms = topics.into_iter().filter_map(|topic| match topic {
                    Topic::Game(id) => hub.open_room(id),
                    _ => None,
                });
                let (rooms, hub) =
                    (rooms.inspect(|room| room.ask_for_selections()).collect(), hub.clone());
                tokio::spawn(async move { check_rooms(&hub, rooms).await });
            }
        }
    }
}

fn hear(hub: &Hub, game: Uuid, message: &[u8]) {
    let Some((position, body)) = message.split_first_chunk() else { return };
    let position = u32::from_le_bytes(*position);
    let Some(room) = hub.open_room(game) else { return };
    if position == GESTURE_POSITION {
        let body = body.to_vec();
        tokio::spawn(async move { room.hear_gesture(&body).await });
    } else if room.position() < position {
        let body = body.to_vec();
        tokio::spawn(async move { room.turn().await.hear(position, &body).await });
    }
}

/// One query finds the rooms that are behind their logs.
async fn check_rooms(hub: &Hub, rooms: Vec<Arc<Room>>) -> Result<()> {
    let watched = rooms.into_iter().filter(|room| room.is_watched() && room.may_be_behind());
    let mut rooms: HashMap<_, _> = watched.map(|room| (room.key, room)).collect();
    let keys: Vec<_> = rooms.keys().copied().collect();
    for (key, head) in hub.store.log_heads(&keys).await? {
        let behind = rooms.remove(&key).filter(|room| room.position() < head);
        let Some(room) = behind.filter(|room| !room.refreshing.swap(true, Relaxed)) else {
            continue;
        };
        tokio::spawn(async move {
            let mut turn = room.turn().await;
            room.refreshing.store(false, Relaxed);
            if turn.game.position() < head {
                turn.refresh().await.ok();
            }
        });
    }
    Ok(())
}

async fn check_sessions(hub: Arc<Hub>) -> Result<()> {
    // A lone node closes what it ends itself, but for a socket that was just saying `hello`.
    let mark = hub.store.mark_of_other_writers().await?;
    let last = hub.sessions.last_check.lock().filter(|&(it, _)| Some(it) == mark);
    let began_at = Instant::now();
    let ended = hub.store.ended_sessions(&hub.sessions.ids(last.map(|(_, at)| at))).await?;
    hub.sessions.close_ended(|session| ended.contains(&session));
    *hub.sessions.last_check.lock() = mark.map(|mark| (mark, began_at));
    Ok(())
}

async fn note_signs_of_life(hub: Arc<Hub>) -> Result<()> {
    let attended = hub.open_rooms().into_iter().filter(|room| room.is_attended());
    let keys: Vec<_> = attended.map(|room| room.key).collect();
    Ok(hub.store.note_signs_of_life(&keys, hub.clock.now()).await?)
}

async fn sweep_deadlines(hub: Arc<Hub>) -> Result<()> {
    let now = hub.clock.now();
    let overdue = hub.store.overdue_games(now - SWEEP_GRACE_MS, now - SILENCE_MS).await?;
    let sweep = |game_id: Uuid| {
        let hub = hub.clone();
        let work = async move { hub.room(game_id).await?.turn().await.refresh().await };
        async move { drop(work.instrument(tracing::info_span!("sweep", %game_id)).await) }
    };
    stream::iter(overdue).for_each_concurrent(SWEEP_AT_ONCE, sweep).await;
    Ok(())
}

async fn tidy(hub: Arc<Hub>) -> Result<()> {
    let now = hub.clock.now();
    while hub.store.delete_expired_sessions(now).await? > 0 {}
    while hub.store.free_invite_codes(now - KEEP_INVITE_CODES_MS).await? > 0 {}
    Ok(())
}
