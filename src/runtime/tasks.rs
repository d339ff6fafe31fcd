//! Work that a node repeats for as long as it runs.
//!
//! A round that fails has had its cause logged, and one that panics costs only itself.

use std::{sync::Arc, time::Duration};

use crate::reply::Result;

/// Runs a round now, and another each time that the last has been over for `pause`.
pub fn every<S, F>(pause: Duration, state: &Arc<S>, round: fn(Arc<S>) -> F)
where
    S: Send + Sync + 'static,
    F: Future<Output = Result<()>> + Send + 'static,
{
    repeat(move |_| pause, state, round);
}

/// As [`every`], with a pause that depends on the state.
pub fn repeat<S, F>(
    pause: impl Fn(&S) -> Duration + Send + 'static,
    state: &Arc<S>,
    round: fn(Arc<S>) -> F,
) where
    S: Send + Sync + 'static,
    F: Future<Output = Result<()>> + Send + 'static,
{
    let state = state.clone();
    tokio::spawn(async move {
        loop {
            tokio::spawn(round(state.clone())).await.ok();
            tokio::time::sleep(pause(&state)).await;
        }
    });
}
