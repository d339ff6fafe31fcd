use std::cell::Cell;

thread_local!(static CURRENT: Cell<Option<Backend>> = const { Cell::new(None) });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    /// One node on SQLite.
    Sqlite,
    /// Nodes on PostgreSQL and Redis.
    Cluster,
    /// Nodes on PostgreSQL, each with a Redis of its own: the bus looks well and delivers nothing.
    DeafBus,
}

impl Backend {
    /// That of this test's `also_on`, or else of `NINEFOLD_TEST_BACKEND`, or else SQLite.
    pub fn current() -> Self {
        let from_environment = || Some(Self::named(&std::env::var("NINEFOLD_TEST_BACKEND").ok()?));
        CURRENT.get().or_else(from_environment).unwrap_or(Self::Sqlite)
    }

    /// For the rest of this test, since each test has a thread of its own.
    pub fn make_current(self) {
        CURRENT.set(Some(self));
    }

    pub fn named(name: &str) -> Self {
        match name {
            "sqlite" => Self::Sqlite,
            "cluster" => Self::Cluster,
            "deaf-bus" | "deaf_bus" => Self::DeafBus,
            other => panic!("the back end {other:?} is not sqlite, cluster or deaf-bus"),
        }
    }
}
