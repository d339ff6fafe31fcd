//! The servers of a run, with a link and a wall clock of their own for each node.

use std::{
    path::Path,
    time::{SystemTime, UNIX_EPOCH},
};

use ninefold_harness::{Backend, Link, Postgres, Site, WallClock};

pub const NODES: usize = 3;
pub const HOUR_MS: i64 = 60 * 60 * 1000;
pub const DAY_MS: i64 = 24 * HOUR_MS;
/// Every solve counts, and no fault outlasts a ready check.
const NODE_FLAGS: [&str; 5] = [
    "--no-rate-limits",
    "--countdown-ms=1000",
    "--bank-depth=0",
    "--min-ms-per-cell=0",
    "--ready-check-ms=60000",
];

pub struct Cluster {
    pub site: Site,
    /// One of each for each node.
    pub postgres_links: Vec<Link>,
    pub redis_links: Vec<Link>,
    node_clocks: Vec<WallClock>,
    postgres_clock: WallClock,
    /// How far a right clock is ahead of this machine's.
    right_ms: i64,
}

impl Cluster {
    /// Its time begins at 02:00 UTC, so that only a fault changes the date.
    pub async fn start(server: &Path) -> Self {
        let site = Site::prepare(server, Backend::Cluster, NODES, &NODE_FLAGS).await;
        let now = SystemTime::now().duration_since(UNIX_EPOCH).expect("the clock is before 1970");
        let mut cluster = Self {
            site,
            postgres_links: Vec::new(),
            redis_links: Vec::new(),
            node_clocks: Vec::new(),
            postgres_clock: WallClock::new(),
            right_ms: DAY_MS + 2 * HOUR_MS - now.as_millis() as i64 % DAY_MS,
        };
        cluster.set_postgres_clock(0);
        let postgres = cluster.site.postgres();
        postgres.environment = cluster.postgres_clock.env();
        // The connections of a silent link keep their places until PostgreSQL next restarts.
        postgres.sql("ALTER SYSTEM SET max_connections = 300");
        postgres.crash();
        postgres.restart().await;
        (0..NODES).for_each(|number| cluster.wire_node(number));
        cluster.site.restart().await;
        cluster
    }

    fn wire_node(&mut self, number: usize) {
        let (postgres, clock) = (Link::to(self.site.postgres().port.number), WallClock::new());
        let redis = Link::to(self.site.redis[0].port.number);
        let node = &mut self.site.nodes[number];
        let url = format!("postgres://ninefold@127.0.0.1:{}/postgres", postgres.port());
        node.set_flag("--database-url", &url);
        node.set_flag("--redis-url", &format!("redis://127.0.0.1:{}", redis.port()));
        node.environment = clock.env();
        self.postgres_links.push(postgres);
        self.redis_links.push(redis);
        self.node_clocks.push(clock);
        self.set_node_clock(number, 0);
    }

    pub fn set_node_clock(&self, number: usize, wrong_by_ms: i64) {
        self.node_clocks[number].set_ahead_ms(self.right_ms + wrong_by_ms);
    }

    pub fn set_postgres_clock(&self, wrong_by_ms: i64) {
        self.postgres_clock.set_ahead_ms(self.right_ms + wrong_by_ms);
    }

    /// The nodes' next connections go to this server, as when an address is moved.
    pub fn move_to(&mut self, postgres: Postgres) {
        self.postgres_links.iter().for_each(|link| link.redirect(postgres.port.number));
        self.site.postgres = Some(postgres);
    }
}
