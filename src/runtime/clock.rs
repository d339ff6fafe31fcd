use std::sync::{
    LazyLock,
    atomic::{AtomicI64, Ordering::Relaxed},
};

use jiff::Timestamp;
use ninefold_rules::Millis;

static OFFSET_MS: LazyLock<AtomicI64> =
    LazyLock::new(|| AtomicI64::new(Timestamp::now().as_millisecond() - monotonic_ms()));

/// The server's time, which is the only time that counts. It starts at the wall clock's, and
/// after that only `Uptime` moves it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {}

impl Clock {
    pub fn now(self) -> Millis {
        OFFSET_MS.load(Relaxed) + monotonic_ms()
    }

    pub fn shift(self, by_ms: Millis) {
        OFFSET_MS.fetch_add(by_ms, Relaxed);
    }

    pub async fn sleep_until(self, instant: Millis) {
        // Timers run on another clock than this one, and may wake a little early by it.
        while let Ok(left @ 1..) = u64::try_from(instant - self.now()) {
            tokio::time::sleep(std::time::Duration::from_millis(left)).await;
        }
    }
}

/// It goes on while the machine sleeps, so that sleep shows as an outage and not as a step.
#[cfg(target_os = "linux")]
pub fn monotonic_ms() -> Millis {
    let time = rustix::time::clock_gettime(rustix::time::ClockId::Boottime);
    time.tv_sec * 1000 + time.tv_nsec / 1_000_000
}

#[cfg(not(target_os = "linux"))]
pub fn monotonic_ms() -> Millis {
    static START: LazyLock<std::time::Instant> = LazyLock::new(std::time::Instant::now);
    START.elapsed().as_millis() as Millis
}
