//! Work that a node does for as long as it runs. A panic is counted, and ends none of it.

use std::{
    panic::AssertUnwindSafe,
    sync::{Arc, LazyLock},
    time::Duration,
};

use futures_util::{FutureExt, future::BoxFuture};
use prometheus_client::metrics::counter::Counter;

use crate::reply::Result;

pub(super) static PANICS: LazyLock<Counter> = LazyLock::new(Counter::default);
const RESTART_AFTER: Duration = Duration::from_millis(100);

/// Runs a task, and starts it again on the same state if it panics.
pub fn supervise<S: Send + 'static>(
    mut state: S,
    task: impl Fn(&mut S) -> BoxFuture<'_, ()> + Send + 'static,
) {
    tokio::spawn(async move {
        while AssertUnwindSafe(task(&mut state)).catch_unwind().await.is_err() {
            PANICS.inc();
            tracing::error!("a background task panicked, and is started again");
            tokio::time::sleep(RESTART_AFTER).await;
        }
    });
}

/// Runs a round now, and another each time that the last has been over for `pause`. One that fails
/// has had its cause logged.
pub fn every<S, F>(pause: Duration, state: &Arc<S>, round: fn(Arc<S>) -> F)
where
    S: Send + Sync + 'static,
    F: Future<Output = Result<()>> + Send + 'static,
{
    repeat(move |_| pause, state, round);
}

/// As [`every`], with a pause that depends on the state.
pub fn repeat<S, F>(
    pause: impl Fn(&S) -> Duration + Copy + Send + 'static,
    state: &Arc<S>,
    round: fn(Arc<S>) -> F,
) where
    S: Send + Sync + 'static,
    F: Future<Output = Result<()>> + Send + 'static,
{
    supervise(state.clone(), move |state| {
        Box::pin(async move {
            loop {
                round(state.clone()).await.ok();
                tokio::time::sleep(pause(state)).await;
            }
        })
    });
}

#[tokio::test]
async fn a_task_that_panics_goes_on_with_its_state() {
    let (requests, queue) =
        tokio::sync::mpsc::unbounded_channel::<Option<tokio::sync::oneshot::Sender<()>>>();
    supervise(queue, |queue| {
        Box::pin(async {
            while let Some(request) = queue.recv().await {
                request.expect("on purpose").send(()).unwrap();
            }
        })
    });
    let (reply, replied) = tokio::sync::oneshot::channel();
    [None, Some(reply)].into_iter().for_each(|it| requests.send(it).unwrap());
    replied.await.unwrap();
    assert_eq!(PANICS.get(), 1);
}
