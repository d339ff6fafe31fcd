//! Time, threads and background work, for every capability.

mod admission;
mod clock;
mod cpu_pool;
mod http_client;
mod metrics;
mod tasks;

pub use admission::Admission;
pub use clock::{Clock, monotonic_ms};
pub use cpu_pool::{CpuPool, Priority, SERVER, Slot};
pub use http_client::{http_client, http_client_builder};
pub use metrics::Metrics;
pub use tasks::{every, repeat, supervise};
