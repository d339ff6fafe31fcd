//! Keeps rooms up to date unasked: from the bus, from the log for what the bus lost, and at deadlines.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use futures_util::{StreamExt, stream};
use ninefold_rules::{Millis, daily::day::DAY_MS};
use tracing::Instrument;
use uuid::Uuid;

use super::{Room, Rooms, commit::SILENCE_MS, ephemeral::EPHEMERAL_POSITION};
use crate::{
    reply::Result,
    runtime::{every, repeat},
};

const CHECK_EVERY: Duration = Duration::from_secs(1);
const CHECK_EVERY_WITHOUT_BUS: Duration = Duration::from_millis(250);

const SIGN_OF_LIFE_EVERY: Duration = Duration::from_secs(2);
const SWEEP_EVERY: Duration = Duration::from_millis(500);
/// Gives the node that has a game in memory the first go at its deadline.
const SWEEP_GRACE_MS: Millis = 250;
const SWEEP_AT_ONCE: usize = 8;

pub(super) fn start(rooms: &Arc<Rooms>) {
    let pause =
        |rooms: &Rooms| if rooms.bus.is_up() { CHECK_EVERY } else { CHECK_EVERY_WITHOUT_BUS };
    repeat(pause, rooms, |rooms| async move { check_rooms(&rooms, rooms.open_rooms()).await });
    every(SIGN_OF_LIFE_EVERY, rooms, note_signs_of_life);
    every(CHECK_EVERY, rooms, enter_news);
    every(SWEEP_EVERY, rooms, sweep_deadlines);
    every(CHECK_EVERY, &Arc::new((rooms.clone(), AtomicUsize::new(0))), follow_steps_back);
}

impl Rooms {
    /// Takes in what another node published on a game's topic.
    pub fn receive(&self, game: Uuid, message: &[u8]) {
        let Some((position, body)) = message.split_first_chunk() else { return };
        let position = u32::from_le_bytes(*position);
        let Some(room) = self.open_room(game) else { return };
        if position == EPHEMERAL_POSITION {
            let body = body.to_vec();
            tokio::spawn(async move { room.receive_ephemeral(&body).await });
        } else if room.position() < position {
            let body = body.to_vec();
            tokio::spawn(async move { room.lock().await.receive(position, &body).await });
        }
    }

    /// Makes up for what was published before this node's subscriptions to these games took effect.
    pub fn subscribed(self: &Arc<Self>, games: impl Iterator<Item = Uuid>) {
        let open = games.filter_map(|id| self.open_room(id));
        let (open, rooms) =
            (open.inspect(|room| room.ask_for_selections()).collect(), self.clone());
        tokio::spawn(async move { check_rooms(&rooms, open).await });
    }
}

/// One query finds the rooms that are behind their logs.
async fn check_rooms(rooms: &Rooms, open: Vec<Arc<Room>>) -> Result<()> {
    let watched = open.into_iter().filter(|room| room.is_watched() && room.may_be_behind());
    let watched: Vec<_> = watched.map(|room| (room.position(), room)).collect();
    let keys: Vec<_> = watched.iter().map(|(_, room)| room.key).collect();
    let heads: HashMap<_, _> = rooms.store.log_heads(&keys).await?.into_iter().collect();
    for (position_before, room) in watched {
        let head = heads.get(&room.key).copied().unwrap_or(0);
        // A log that is shorter than the room's has been rewound, which reading it will show.
        let is_short = head < position_before;
        if !(is_short || room.position() < head) || room.refreshing.swap(true, Relaxed) {
            continue;
        }
        tokio::spawn(async move {
            let mut locked = room.lock().await;
            room.refreshing.store(false, Relaxed);
            if is_short || locked.game.position() < head {
                locked.refresh().await.ok();
            }
        });
    }
    Ok(())
}

async fn note_signs_of_life(rooms: Arc<Rooms>) -> Result<()> {
    let attended = rooms.open_rooms().into_iter().filter(|room| room.is_attended());
    let keys: Vec<_> = attended.map(|room| room.key).collect();
    Ok(rooms.store.note_signs_of_life(&keys, rooms.clock.now()).await?)
}

/// Enters outages, and the going of players whose node has died.
async fn enter_news(rooms: Arc<Rooms>) -> Result<()> {
    let now = rooms.clock.now();
    let mut behind = rooms.open_rooms();
    behind.retain(|room| room.is_watched());
    if !behind.is_empty() {
        rooms.uptime.note_busy();
    }
    behind.retain(|room| room.lacks_an_entry(now));
    let enter = |room: Arc<Room>| async move { drop(room.lock().await.refresh().await) };
    stream::iter(behind).for_each_concurrent(SWEEP_AT_ONCE, enter).await;
    Ok(())
}

async fn sweep_deadlines(rooms: Arc<Rooms>) -> Result<()> {
    let now = rooms.clock.now();
    let overdue = rooms.store.overdue_games(now - SWEEP_GRACE_MS, now - SILENCE_MS).await?;
    refresh_all(&rooms, overdue).await;
    Ok(())
}

/// A deadline that was stored by a wrong clock would be met too late once that is set back. The
/// count is of the outages that have been seen to.
async fn follow_steps_back(state: Arc<(Arc<Rooms>, AtomicUsize)>) -> Result<()> {
    let (rooms, seen) = &*state;
    let (now, outages) = rooms.uptime.read();
    let mut new = outages.all().iter().skip(seen.load(Relaxed));
    if new.any(|it| it.length_ms() < 0 && it.ended_at > now - DAY_MS) {
        let mut after = (now, 0);
        while let games @ [.., (at, key, _)] = &rooms.store.games_with_deadlines(after).await?[..] {
            after = (*at, *key);
            refresh_all(rooms, games.iter().map(|it| it.2).collect()).await;
        }
    }
    seen.store(outages.all().len(), Relaxed);
    Ok(())
}

async fn refresh_all(rooms: &Arc<Rooms>, games: Vec<Uuid>) {
    let sweep = |game_id: Uuid| {
        let rooms = rooms.clone();
        let work = async move { rooms.get(game_id).await?.lock().await.refresh().await };
        async move { drop(work.instrument(tracing::info_span!("sweep", %game_id)).await) }
    };
    stream::iter(games).for_each_concurrent(SWEEP_AT_ONCE, sweep).await;
}
