//! A pool of connections that can be replaced whole.
//!
//! sqlx pings each connection that comes back to its pool, with no time limit. If the link goes
//! silent just then, that place in the pool is lost for good. So after a timeout we take a new pool.

use std::time::Instant;

use parking_lot::Mutex;
use sea_orm::{DatabaseConnection, DbBackend, SqlxPostgresConnector};

use super::TIMEOUT;

pub(crate) struct Pool {
    pub backend: DbBackend,
    /// With when it was made.
    current: Mutex<(DatabaseConnection, Instant)>,
}

impl Pool {
    pub fn new(pool: DatabaseConnection) -> Self {
        Self { backend: pool.get_database_backend(), current: Mutex::new((pool, Instant::now())) }
    }

    pub fn get(&self) -> DatabaseConnection {
        self.current.lock().0.clone()
    }

    /// For PostgreSQL. A pool that is too young to have caused a timeout is kept.
    pub fn replace(&self) {
        let mut current = self.current.lock();
        if self.backend == DbBackend::Postgres && current.1.elapsed() >= TIMEOUT {
            let old = current.0.get_postgres_connection_pool();
            let new = old.options().clone().connect_lazy_with((*old.connect_options()).clone());
            *current = (SqlxPostgresConnector::from_sqlx_postgres_pool(new), Instant::now());
        }
    }
}
