//! Stores many players' acknowledgements together, since one finish can bring a hundred.

use std::{sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::sync::{Notify, oneshot};
use uuid::Uuid;

use crate::{
    failure::{Failure, Result},
    live::Hub,
};

const MAX_WAITING: usize = 20_000;
/// Moves wait behind a batch, so it is short.
const MAX_BATCH: usize = 100;
/// After a batch, the next has this long to fill.
const LINGER: Duration = Duration::from_millis(40);

#[derive(Default)]
pub struct Reads {
    waiting: Mutex<Vec<Read>>,
    wake: Notify,
}

struct Read {
    player: Uuid,
    socket_id: u64,
    id: Uuid,
    _done: oneshot::Sender<()>,
}

/// Ends once a read and all before it are stored, or have failed.
pub type Reading = oneshot::Receiver<()>;

impl Hub {
    /// An id that is gone, or was never this player's, is no error.
    pub fn read_notice(&self, player: Uuid, socket_id: u64, id: Uuid) -> Result<Reading> {
        let Reads { waiting, wake } = &self.inboxes.reads;
        if waiting.lock().len() >= MAX_WAITING {
            return Err(Failure::unavailable());
        }
        self.inboxes.mark_read(player, socket_id, id);
        let (_done, reading) = oneshot::channel();
        waiting.lock().push(Read { player, socket_id, id, _done });
        wake.notify_one();
        Ok(reading)
    }
}

pub async fn store_in_batches(hub: Arc<Hub>) {
    loop {
        hub.inboxes.reads.wake.notified().await;
        let mut waiting = std::mem::take(&mut *hub.inboxes.reads.waiting.lock()).into_iter();
        while waiting.len() > 0 {
            store(&hub, waiting.by_ref().take(MAX_BATCH).collect()).await;
        }
        tokio::time::sleep(LINGER).await;
    }
}

async fn store(hub: &Hub, batch: Vec<Read>) {
    let reads: Vec<_> = batch.iter().map(|read| (read.player, read.id)).collect();
    match hub.store.read_notices(&reads).await.map_err(Failure::from) {
        Ok(mut players) => {
            // Only a player's other sockets need to be told.
            if hub.store.is_exclusive() {
                players.retain(|&player| hub.inboxes.has_several(player));
            }
            hub.notices_changed(&players);
        }
        Err(failure) => {
            batch.iter().for_each(|it| hub.inboxes.report(it.player, it.socket_id, &failure));
        }
    }
}
