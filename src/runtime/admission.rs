use std::time::Duration;

use tokio::{
    sync::{Semaphore, SemaphorePermit},
    time::timeout,
};

use crate::reply::{Failure, Result};

/// Enough to fill a shared commit.
const AT_ONCE: usize = 64;
/// Less than clients wait, or the queue would fill with those who have given up.
const WAIT_AT_MOST: Duration = Duration::from_secs(8);

/// Limits how many sign-ins or daily starts run at once, as after a restart or at midnight.
///
/// Without it all would advance a query at a time, finish last together, and run into the
/// database's time limit on the way.
pub struct Admission(Semaphore);

impl Default for Admission {
    fn default() -> Self {
        Self(Semaphore::new(AT_ONCE))
    }
}

impl Admission {
    pub fn is_crowded(&self) -> bool {
        self.0.available_permits() == 0
    }

    pub async fn admit(&self) -> Result<SemaphorePermit<'_>> {
        let permit =
            timeout(WAIT_AT_MOST, self.0.acquire()).await.ok().and_then(|permit| permit.ok());
        permit.ok_or_else(Failure::busy)
    }
}
