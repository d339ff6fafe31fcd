//! Stores many players' acknowledgements together, so that one seldom costs a write of its own.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::{
    sync::{Notify, oneshot},
    time::timeout,
};
use uuid::Uuid;

use super::Notices;
use crate::reply::{Failure, Result};

/// With this many waiting, a socket that adds one is held back until it is stored.
const CROWDED: usize = 2_000;
/// Moves wait behind a batch, so it is short unless reads are falling behind.
const BATCH: std::ops::RangeInclusive<usize> = 100..=1_000;
/// A batch has this long to fill, unless somebody waits for it.
const LINGER: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Reads {
    waiting: Mutex<Vec<Read>>,
    wake: Notify,
    hurry: Notify,
}

struct Read {
    player: Uuid,
    socket_id: u64,
    id: Uuid,
    _done: oneshot::Sender<()>,
}

pub struct Reading {
    done: oneshot::Receiver<()>,
    pub is_crowded: bool,
}

impl Notices {
    /// Ends once this read and all before it are stored or have failed, or at the time limit.
    pub async fn finish(&self, mut reading: Reading) {
        if reading.done.try_recv() == Err(oneshot::error::TryRecvError::Empty) {
            self.reads.hurry.notify_one();
            timeout(ninefold_store::TIMEOUT, reading.done).await.ok();
        }
    }

    /// An id that is gone, or was never this player's, is no error.
    pub fn read(&self, player: Uuid, socket_id: u64, id: Uuid) -> Reading {
        self.mark_read(player, socket_id, id);
        let (_done, done) = oneshot::channel();
        let mut waiting = self.reads.waiting.lock();
        waiting.push(Read { player, socket_id, id, _done });
        self.reads.wake.notify_one();
        Reading { done, is_crowded: waiting.len() >= CROWDED }
    }
}

pub async fn store_in_batches(notices: &Notices) {
    loop {
        notices.reads.wake.notified().await;
        timeout(LINGER, notices.reads.hurry.notified()).await.ok();
        let mut waiting = std::mem::take(&mut *notices.reads.waiting.lock()).into_iter();
        let size = (waiting.len() / 4).clamp(*BATCH.start(), *BATCH.end());
        while waiting.len() > 0 {
            if let Err(failure) = store(notices, waiting.by_ref().take(size).collect()).await {
                // The rest would only wait in turn for the same failure.
                waiting.by_ref().for_each(|it| notices.report(it.player, it.socket_id, &failure));
            }
        }
    }
}

async fn store(notices: &Notices, batch: Vec<Read>) -> Result<()> {
    let reads: Vec<_> = batch.iter().map(|read| (read.player, read.id)).collect();
    match notices.store.read_notices(&reads).await.map_err(Failure::from) {
        Ok(mut players) => {
            // Only a player's other sockets need to be told.
            if notices.store.is_exclusive() {
                players.retain(|&player| notices.has_several(player));
            }
            notices.changed(&players);
            Ok(())
        }
        Err(failure) => {
            batch.iter().for_each(|it| notices.report(it.player, it.socket_id, &failure));
            Err(failure)
        }
    }
}
