use std::{
    path::PathBuf,
    sync::{Arc, atomic::AtomicBool},
    time::UNIX_EPOCH,
};

use anyhow::{Context, bail};
use ninefold_migrations::{MIGRATIONS, Migration};
use sea_orm::{ConnectionTrait, DbBackend, Statement};

use super::{Checkpoints, Pool, Reader, SharedCommits, Transaction, list, postgres, sqlite};
use crate::{Store, accounts::name_keys::renew_name_keys};

/// It has no `Debug`, since a URL can hold a password.
#[derive(Clone)]
pub enum Location {
    Sqlite { data_dir: PathBuf },
    Postgres { url: String },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// As `Change`, and refuses a SQLite file that another server has open.
    Serve,
    /// Creates the database if need be, and brings its schema up to date.
    Change,
    /// The database must exist and be up to date.
    Inspect,
}

impl Store {
    pub async fn open(location: &Location, access: Access) -> anyhow::Result<Self> {
        let (reader, writer, batcher, server_lock) = match location {
            Location::Sqlite { data_dir } => {
                let lock = (access == Access::Serve).then(|| sqlite::lock(data_dir)).transpose()?;
                let (reader, writer) = sqlite::connect(data_dir, access).await?;
                (reader, writer.clone(), writer, lock)
            }
            Location::Postgres { url } => {
                let (general, batcher) = postgres::connect(url).await?;
                (general.clone(), general, batcher, None)
            }
        };
        let last_write_failed = AtomicBool::new(false);
        let (mut shared_commits, mut checkpoints) = (None, None);
        if let Location::Sqlite { data_dir } = location {
            let commits = shared_commits.insert(SharedCommits::new(writer.clone())).clone();
            if access == Access::Serve {
                let started = Arc::new(Checkpoints::new(data_dir, &writer, commits).await?);
                checkpoints.insert(started).start();
            }
        }
        let writer = Arc::new(Pool::new(writer));
        // On PostgreSQL they are one pool.
        let reader =
            if shared_commits.is_some() { Arc::new(Pool::new(reader)) } else { writer.clone() };
        let store = Self {
            reader: Reader::new(reader),
            writer,
            batcher: Pool::new(batcher),
            outages: Default::default(),
            was_full: Default::default(),
            webhooks_on: Default::default(),
            shared_commits,
            checkpoints,
            last_write_failed,
            lost_track_at: Default::default(),
            server_lock,
        };
        store.migrate(access).await?;
        Ok(store)
    }

    /// All in one transaction under a lock, so that nodes that start together take turns and a
    /// crash leaves the old schema.
    async fn migrate(&self, access: Access) -> anyhow::Result<()> {
        if pending_migrations(&self.reader).await?.is_empty() {
            return Ok(());
        }
        if access == Access::Inspect {
            bail!("the database is empty or from an older release; `ninefold serve` sets it up");
        }
        let tx = self.begin().await?;
        take_migration_lock(&tx).await?;
        let pending = pending_migrations(&tx).await?;
        for migration in &pending {
            apply(&tx, migration).await.context("cannot migrate the database")?;
        }
        tx.end().await?;
        if !pending.is_empty() {
            tracing::info!("migrated the database");
        }
        Ok(())
    }
}

async fn apply(tx: &Transaction, migration: &Migration) -> anyhow::Result<()> {
    let sql = match tx.get_database_backend() {
        DbBackend::Postgres => migration.for_postgres(),
        _ => migration.for_sqlite(),
    };
    tx.execute_unprepared(&sql).await?;
    if migration.name.ends_with("_name_keys") {
        renew_name_keys(tx).await?;
    }
    let table = "CREATE TABLE IF NOT EXISTS seaql_migrations (
        version varchar NOT NULL PRIMARY KEY, applied_at bigint NOT NULL)";
    tx.execute_unprepared(table).await?;
    let seconds = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64;
    let record = "INSERT INTO seaql_migrations VALUES ($1, $2)".to_owned();
    list::query(tx, record, [migration.name.into(), seconds.into()]).await?;
    Ok(())
}

async fn take_migration_lock(tx: &Transaction) -> anyhow::Result<()> {
    if tx.get_database_backend() == DbBackend::Postgres {
        // The two-key form of the lock, since games are locked with the one-key form.
        let sql = "SET LOCAL lock_timeout = '10min';
                   SET LOCAL idle_in_transaction_session_timeout = '1min';
                   SELECT pg_advisory_xact_lock(9, 9)";
        tx.execute_unprepared(sql).await.context("another node is still migrating")?;
    }
    Ok(())
}

/// A migration that this binary does not know is an error.
pub(super) async fn pending_migrations(
    database: &impl ConnectionTrait,
) -> anyhow::Result<Vec<&'static Migration>> {
    let applied = applied_migrations(database).await.context("cannot read the database")?;
    let is_unknown =
        |name: &str| name > MIGRATIONS[0].name && MIGRATIONS.iter().all(|it| it.name != name);
    if let Some(unknown) = applied.iter().find(|name| is_unknown(name)) {
        bail!(
            "the database is newer than this program (it has migration {unknown:?}); \
             run the newer release, or restore a backup from before the upgrade"
        );
    }
    Ok(MIGRATIONS.iter().filter(|it| !applied.iter().any(|name| name == it.name)).collect())
}

pub(crate) async fn applied_migrations(
    database: &impl ConnectionTrait,
) -> anyhow::Result<Vec<String>> {
    if !table_names(database).await?.iter().any(|name| name == "seaql_migrations") {
        return Ok(Vec::new());
    }
    strings(database, "SELECT version FROM seaql_migrations").await
}

pub(crate) async fn table_names(database: &impl ConnectionTrait) -> anyhow::Result<Vec<String>> {
    let sql = match database.get_database_backend() {
        DbBackend::Postgres => {
            "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()"
        }
        _ => "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'",
    };
    strings(database, sql).await
}

pub(crate) async fn strings(
    database: &impl ConnectionTrait,
    sql: &str,
) -> anyhow::Result<Vec<String>> {
    let statement = Statement::from_string(database.get_database_backend(), sql);
    let rows = database.query_all_raw(statement).await?;
    Ok(rows.iter().map(|row| row.try_get_by_index(0)).collect::<Result<_, _>>()?)
}
