use std::{
    path::PathBuf,
    sync::{Arc, atomic::AtomicBool},
};

use anyhow::{Context, bail};
use ninefold_migrations::{Migrator, MigratorTrait};
use sea_orm::{ConnectionTrait, DatabaseTransaction, DbBackend, Statement};

use super::{Checkpoints, Reader, SharedCommits, Store, postgres, sqlite};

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
                tokio::spawn(checkpoints.insert(started).clone().keep_up());
            }
        }
        let store = Self {
            reader: Reader::new(reader),
            writer,
            batcher,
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
        if is_current(&self.reader).await? {
            return Ok(());
        }
        if access == Access::Inspect {
            bail!("the database is empty or from an older release; `ninefold serve` sets it up");
        }
        let transaction = self.begin().await?;
        take_migration_lock(&transaction).await?;
        if !is_current(&transaction).await? {
            Migrator::up(&*transaction, None).await.context("cannot migrate the database")?;
            tracing::info!("migrated the database");
        }
        Ok(transaction.commit().await?)
    }
}

async fn take_migration_lock(transaction: &DatabaseTransaction) -> anyhow::Result<()> {
    if transaction.get_database_backend() == DbBackend::Postgres {
        // The two-key form of the lock, since games are locked with the one-key form.
        let sql = "SET LOCAL lock_timeout = '10min';
                   SET LOCAL idle_in_transaction_session_timeout = '1min';
                   SELECT pg_advisory_xact_lock(9, 9)";
        transaction.execute_unprepared(sql).await.context("another node is still migrating")?;
    }
    Ok(())
}

/// Whether every migration has been applied. One that this binary does not know is an error.
pub(super) async fn is_current(database: &impl ConnectionTrait) -> anyhow::Result<bool> {
    let known = Migrator::migrations();
    let applied = applied_migrations(database).await.context("cannot read the database")?;
    if let Some(unknown) = applied.iter().find(|name| known.iter().all(|it| it.name() != *name)) {
        bail!(
            "the database is newer than this program (it has migration {unknown:?}); \
             run the newer release, or restore a backup from before the upgrade"
        );
    }
    Ok(applied.len() == known.len())
}

pub(super) async fn applied_migrations(
    database: &impl ConnectionTrait,
) -> anyhow::Result<Vec<String>> {
    if !table_names(database).await?.iter().any(|name| name == "seaql_migrations") {
        return Ok(Vec::new());
    }
    strings(database, "SELECT version FROM seaql_migrations").await
}

pub(super) async fn table_names(database: &impl ConnectionTrait) -> anyhow::Result<Vec<String>> {
    let sql = match database.get_database_backend() {
        DbBackend::Postgres => {
            "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()"
        }
        _ => "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'",
    };
    strings(database, sql).await
}

pub(super) async fn strings(
    database: &impl ConnectionTrait,
    sql: &str,
) -> anyhow::Result<Vec<String>> {
    let statement = Statement::from_string(database.get_database_backend(), sql);
    let rows = database.query_all_raw(statement).await?;
    Ok(rows.iter().map(|row| row.try_get_by_index(0)).collect::<Result<_, _>>()?)
}
