use std::time::Duration;

use ninefold_protocol::Code;
use tokio::{
    sync::{Semaphore, SemaphorePermit},
    time::timeout,
};

use crate::failure::{Failure, Result};

/// Enough to fill a shared commit.
const AT_ONCE: usize = 64;
/// Less than clients wait, or the line would fill with those who have given up.
const WAIT_AT_MOST: Duration = Duration::from_secs(8);

/// A line for what everybody does at the same moment, as at midnight or after a restart.
///
/// Without it all would advance a query at a time, finish last together, and run into the
/// database's time limit on the way.
pub struct Rush(Semaphore);

impl Default for Rush {
    fn default() -> Self {
        Self(Semaphore::new(AT_ONCE))
    }
}

impl Rush {
    pub fn is_crowded(&self) -> bool {
        self.0.available_permits() == 0
    }

    pub async fn turn(&self) -> Result<SemaphorePermit<'_>> {
        let turn = timeout(WAIT_AT_MOST, self.0.acquire()).await.ok().and_then(|turn| turn.ok());
        turn.ok_or_else(|| {
            Failure::new(Code::Unavailable, "The server is busy. Try again in a moment.")
        })
    }
}
