use jiff::Timestamp;
use ninefold_rules::Millis;

/// The server's time, which is the only time that counts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    offset_ms: Millis,
}

impl Clock {
    /// A clock that reads `start` now, and runs on from there.
    pub fn starting_at(start: Timestamp) -> Self {
        Self { offset_ms: start.as_millisecond() - Timestamp::now().as_millisecond() }
    }

    pub fn now(self) -> Millis {
        Timestamp::now().as_millisecond() + self.offset_ms
    }

    pub async fn sleep_until(self, instant: Millis) {
        // Timers run on another clock than this one, and may wake a little early by it.
        while let Ok(left @ 1..) = u64::try_from(instant - self.now()) {
            tokio::time::sleep(std::time::Duration::from_millis(left)).await;
        }
    }
}
