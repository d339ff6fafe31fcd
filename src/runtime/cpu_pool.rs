use std::sync::Arc;

use ninefold_protocol::Code;
use tokio::sync::Semaphore;

use crate::reply::{Failure, Result};

/// Jobs running or waiting. Most take a millisecond, and each has a time limit of its own.
const MAX_JOBS: usize = 256;

/// Runs engine work off the request threads, on half the cores at most.
pub struct CpuPool {
    threads: Arc<Semaphore>,
    queue: Semaphore,
}

impl CpuPool {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            threads: Arc::new(Semaphore::new(cores.div_ceil(2))),
            queue: Semaphore::new(MAX_JOBS),
        }
    }

    /// How many more jobs could start at once.
    pub fn free_threads(&self) -> usize {
        self.threads.available_permits()
    }

    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let _place = self.queue.try_acquire().map_err(|_| Failure::busy())?;
        let thread = self.threads.clone().acquire_owned().await.map_err(|_| Failure::busy())?;
        let done = tokio::task::spawn_blocking(move || {
            // Held by the job, which runs on even if its caller has gone.
            let _thread = thread;
            job()
        });
        done.await.map_err(|_| Failure::new(Code::Internal, "The puzzle engine failed."))
    }
}
