use std::sync::Arc;

use ninefold_protocol::Code;
use tokio::sync::Semaphore;

use crate::failure::{Failure, Result};

/// Jobs running or waiting. Most take a millisecond, and each has a time limit of its own.
const MAX_JOBS: usize = 256;

/// Runs engine work off the request threads, on half the cores at most.
pub struct Workshop {
    benches: Arc<Semaphore>,
    queue: Semaphore,
}

impl Workshop {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            benches: Arc::new(Semaphore::new(cores.div_ceil(2))),
            queue: Semaphore::new(MAX_JOBS),
        }
    }

    /// How many more jobs could start at once.
    pub fn free_benches(&self) -> usize {
        self.benches.available_permits()
    }

    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let busy = || Failure::new(Code::Unavailable, "The server is busy. Try again in a moment.");
        let _place = self.queue.try_acquire().map_err(|_| busy())?;
        let bench = self.benches.clone().acquire_owned().await.map_err(|_| busy())?;
        let done = tokio::task::spawn_blocking(move || {
            // Held by the job, which runs on even if its caller has gone.
            let _bench = bench;
            job()
        });
        done.await.map_err(|_| Failure::new(Code::Internal, "The puzzle engine failed."))
    }
}
