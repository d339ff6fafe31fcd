//! Commits the entries of many games together, since a commit costs far more than a row.

use std::{collections::HashSet, sync::Arc, time::Duration};

use ninefold_store::{LogRow, MAX_BATCH, Store, TIMEOUT};
use prometheus_client::metrics::histogram::Histogram;
use tokio::sync::{mpsc, oneshot};

use crate::{
    reply::{Failure, Result},
    runtime::supervise,
};

/// A game has one entry in flight, so this is a number of games.
const QUEUE: usize = 32_768;
/// A batch of this size shows that moves arrive faster than they are committed.
const BUSY_BATCH: usize = 3;
/// What a move may then wait for company. A quiet server never waits.
const LINGER: Duration = Duration::from_millis(4);

pub struct Writer {
    queue: mpsc::Sender<Request>,
}

struct Request {
    row: LogRow,
    stored: oneshot::Sender<bool>,
}

impl Writer {
    pub fn start(store: Arc<Store>, batch_size: Histogram) -> Self {
        let (queue, requests) = mpsc::channel(QUEUE);
        supervise((store, batch_size, requests), |(store, batch_size, requests)| {
            Box::pin(write_batches(store, batch_size, requests))
        });
        Self { queue }
    }

    /// True once the row is committed, and false if its position was taken or is contested.
    /// After an error it may or may not be committed.
    pub async fn append(&self, row: LogRow) -> Result<bool> {
        let (stored, answer) = oneshot::channel();
        self.queue.try_send(Request { row, stored }).map_err(|_| Failure::unavailable())?;
        match tokio::time::timeout(TIMEOUT, answer).await {
            Ok(Ok(stored)) => Ok(stored),
            _ => Err(Failure::unavailable()),
        }
    }
}

async fn write_batches(
    store: &Store,
    batch_size: &Histogram,
    requests: &mut mpsc::Receiver<Request>,
) {
    let (mut batch, mut expected) = (Vec::new(), None);
    while requests.recv_many(&mut batch, MAX_BATCH).await > 0 {
        let size = batch.len();
        batch_size.observe(size as f64);
        commit(store, batch.drain(..)).await;
        if size >= BUSY_BATCH && requests.len() < MAX_BATCH {
            expected.get_or_insert_with(|| store.expect_batch());
            tokio::time::sleep(LINGER).await;
        }
        if requests.is_empty() {
            expected = None;
        }
    }
}

async fn commit(store: &Store, batch: impl Iterator<Item = Request>) {
    let (mut games, mut rows, mut waiting) = (HashSet::new(), Vec::new(), Vec::new());
    for Request { row, stored } in batch.filter(|request| !request.stored.is_closed()) {
        // With two rows of one game, the database's answer could not tell which went in.
        if games.insert(row.follows.game) {
            waiting.push((row.follows.game, stored));
            rows.push(row);
        } else {
            stored.send(false).ok();
        }
    }
    if rows.is_empty() {
        return;
    }
    // On an error the senders are dropped, which tells each waiter.
    if let Ok(committed) = store.append(rows).await.map_err(Failure::from) {
        for (game, stored) in waiting {
            if stored.send(committed.contains(&game)).is_err() {
                store.lose_track();
            }
        }
    }
}
