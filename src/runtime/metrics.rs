//! What `/metrics` reports. `docs/host/hosting.md` says what to watch.

use std::sync::atomic::AtomicU64;

use prometheus_client::{
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

type Label<V> = [(&'static str, V); 1];

pub struct Metrics {
    pub sockets: Gauge,
    pub games: Gauge,
    pub queue_length: Gauge,
    pub move_seconds: Histogram,
    pub batch_size: Histogram,
    pub moves_unavailable: Counter,
    pub damaged_games: Counter,
    pub outages: Gauge,
    pub clock_skew_seconds: Gauge<f64, AtomicU64>,
    pub last_backup_seconds: Gauge,
    pub backup_failures: Counter,
    pub disk_free_bytes: Gauge,
    pub certificate_expiry_seconds: Gauge,
    pub bus_up: Gauge,
    pub bank_depth: Family<Label<&'static str>, Gauge>,
    pub http_responses: Family<Label<u16>, Counter>,
    pub socket_closes: Family<Label<u16>, Counter>,
    pub webhooks: Family<Label<&'static str>, Counter>,
    pub pushes: Family<Label<&'static str>, Counter>,
    registry: Registry,
}

impl Default for Metrics {
    fn default() -> Self {
        let mut registry = Registry::with_prefix("ninefold");
        macro_rules! add {
            ($name:literal, $help:literal, $metric:expr) => {{
                let metric = $metric;
                registry.register($name, $help, metric.clone());
                metric
            }};
        }
        add!(
            "task_panics",
            "Background tasks that panicked and were started again",
            super::tasks::PANICS.clone()
        );
        Self {
            sockets: add!("sockets", "Open WebSockets", Gauge::default()),
            games: add!("games", "Games in this node's memory", Gauge::default()),
            queue_length: add!("queue_length", "Tickets waiting, on all nodes", Gauge::default()),
            move_seconds: add!(
                "move_latency_seconds",
                "From reading a command to queueing its reply, the commit included",
                Histogram::new(exponential_buckets(0.00025, 2.0, 16))
            ),
            batch_size: add!(
                "batch_size",
                "Log entries in one commit of the batching writer",
                Histogram::new(exponential_buckets(1.0, 2.0, 9))
            ),
            moves_unavailable: add!(
                "moves_unavailable",
                "Commands turned away since they could not be stored",
                Counter::default()
            ),
            damaged_games: add!(
                "damaged_games",
                "Live games set aside as unreadable",
                Counter::default()
            ),
            outages: add!(
                "outages",
                "Outages and clock steps that the installation has had",
                Gauge::default()
            ),
            clock_skew_seconds: add!(
                "clock_skew_seconds",
                "How far this machine's clock is ahead of the server's",
                Gauge::default()
            ),
            last_backup_seconds: add!(
                "last_backup_timestamp_seconds",
                "When the last daily backup was written, or 0",
                Gauge::default()
            ),
            backup_failures: add!(
                "backup_failures",
                "Failed tries at a backup",
                Counter::default()
            ),
            disk_free_bytes: add!(
                "disk_free_bytes",
                "Free space beside SQLite's file; 0 on PostgreSQL",
                Gauge::default()
            ),
            certificate_expiry_seconds: add!(
                "certificate_expiry_timestamp_seconds",
                "When the certificate that is served expires, or 0",
                Gauge::default()
            ),
            bus_up: add!("bus_up", "0 while Redis is set and unreachable", Gauge::default()),
            bank_depth: add!(
                "bank_depth",
                "Puzzles never served, by tier, up to 1,000 or --bank-depth",
                Family::default()
            ),
            webhooks: add!("webhooks", "Tries at webhooks, by result", Family::default()),
            pushes: add!("pushes", "Requests to push services, by result", Family::default()),
            http_responses: add!("http_responses", "HTTP responses, by status", Family::default()),
            socket_closes: add!(
                "socket_closes",
                "WebSockets that the server closed, by close code",
                Family::default()
            ),
            registry,
        }
    }
}

impl Metrics {
    pub fn render(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("a string takes any write");
        text
    }
}
