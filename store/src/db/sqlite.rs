use std::{
    ffi::c_int,
    fmt::Write,
    fs::{DirBuilder, File, OpenOptions, TryLockError},
    path::{Path, PathBuf},
    sync::Once,
};

use anyhow::{Context, bail};
use libsqlite3_sys::{
    SQLITE_CONFIG_MEMSTATUS, SQLITE_DBCONFIG_ENABLE_QPSG, sqlite3_config, sqlite3_db_config,
};
use sea_orm::{
    DatabaseConnection, DbBackend, DbErr, QueryResult, RuntimeErr, SqlxSqliteConnector, Statement,
    sea_query::Values,
    sqlx::{
        self, AssertSqlSafe, ConnectOptions, Connection,
        sqlite::{
            SqliteConnectOptions, SqliteConnection, SqliteJournalMode, SqlitePoolOptions,
            SqliteSynchronous,
        },
    },
};
use sea_query_sqlx::SqlxValues;

use super::TIMEOUT;
use crate::Access;

/// Beside those that `Reader` takes out of the pool.
const READERS: u32 = 2;
/// Rows that a connection's thread hands over before it waits for them to be taken.
const ROW_BUFFER: usize = 1_024;

pub fn database_file(data_dir: &Path) -> PathBuf {
    data_dir.join("ninefold.db")
}

/// Keeps a second server, or a restore, out of the folder until the file is dropped.
pub fn lock(data_dir: &Path) -> anyhow::Result<File> {
    create_data_dir(data_dir)?;
    let path = data_dir.join("ninefold.lock");
    let file = File::create(&path).with_context(|| format!("cannot write {}", path.display()))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => bail!(
            "a server is running on {}; only one can use a SQLite database, \
             and several need --database-url and --redis-url",
            data_dir.display()
        ),
        Err(TryLockError::Error(error)) => {
            Err(error).with_context(|| format!("cannot lock {}", path.display()))
        }
    }
}

/// A pool for reading, and the one connection that writes.
pub async fn connect(
    data_dir: &Path,
    access: Access,
) -> anyhow::Result<(DatabaseConnection, DatabaseConnection)> {
    let file = database_file(data_dir);
    if access != Access::Inspect {
        create_data_dir(data_dir)?;
        // SQLite would make a file that all can read, and the folder may have been there before.
        // If this fails, so does the opening below.
        private_file().create_new(true).open(&file).ok();
    } else if !file.exists() {
        bail!("there is no database at {}; check --data-dir", file.display());
    }
    let writer = open_for_writing(&file).await?;
    tracing::info!("using SQLite at {}", file.display());
    let reader = pool(READERS).connect_lazy_with(options(&file).read_only(true));
    Ok((SqlxSqliteConnector::from_sqlx_sqlite_pool(reader), writer))
}

pub async fn open_for_writing(file: &Path) -> anyhow::Result<DatabaseConnection> {
    let writing = options(file)
        .create_if_missing(true)
        // In KiB. Each live game's log ends on a page of its own.
        .pragma("cache_size", "-4000")
        .statement_cache_capacity(200)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        // Without this, macOS reports a write as stored while the drive still caches it.
        .pragma("fullfsync", "ON");
    let writer = pool(1).connect_with(writing).await;
    let writer = writer.with_context(|| format!("cannot open {}", file.display()))?;
    Ok(SqlxSqliteConnector::from_sqlx_sqlite_pool(writer))
}

/// One connection to any SQLite file, which it leaves as it is.
pub async fn open_read_only(file: &Path) -> anyhow::Result<DatabaseConnection> {
    if !file.is_file() {
        bail!("there is no database at {}", file.display());
    }
    let reader = pool(1).connect_with(options(file).read_only(true)).await;
    let reader = reader.with_context(|| format!("cannot open {}", file.display()))?;
    Ok(SqlxSqliteConnector::from_sqlx_sqlite_pool(reader))
}

/// A query on a connection that is not in a pool's hands.
pub async fn run(
    connection: &mut SqliteConnection,
    statement: Statement,
) -> sqlx::Result<Vec<QueryResult>> {
    let values = SqlxValues(statement.values.unwrap_or(Values(Vec::new())));
    let rows = sqlx::query_with(AssertSqlSafe(statement.sql), values).fetch_all(connection).await?;
    Ok(rows.into_iter().map(QueryResult::from).collect())
}

/// Joins statements into one. The driver numbers parameters across them all, so `?` and `$1` are
/// numbered anew. Neither sign occurs otherwise, as all text is bound.
pub fn script(statements: impl Iterator<Item = Statement>) -> Statement {
    let (mut script, mut values) = (String::new(), Vec::new());
    for Statement { sql, values: own, .. } in statements {
        let (mut rest, mut unnumbered) = (sql.as_str(), 1..);
        while let Some((before, after)) = rest.split_once(['?', '$']) {
            rest = after.trim_start_matches(|it: char| it.is_ascii_digit());
            let number =
                after[..after.len() - rest.len()].parse().ok().or_else(|| unnumbered.next());
            write!(script, "{before}${}", values.len() + number.unwrap_or(0))
                .expect("it is a string");
        }
        script.extend([rest, ";"]);
        values.extend(own.into_iter().flatten());
    }
    Statement::from_sql_and_values(DbBackend::Sqlite, script, values)
}

pub fn failed(error: sqlx::Error) -> DbErr {
    DbErr::Query(RuntimeErr::SqlxError(error.into()))
}

/// SQLite counts its memory under one lock, which every allocation of every connection takes.
#[expect(unsafe_code, reason = "the setting has no pragma, and the driver no method for it")]
fn stop_counting_memory() {
    static ONCE: Once = Once::new();
    // SAFETY: every connection waits for this before it opens, and the setting takes an int.
    ONCE.call_once(|| _ = unsafe { sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0) });
}

fn options(file: &Path) -> SqliteConnectOptions {
    stop_counting_memory();
    SqliteConnectOptions::new()
        .filename(file)
        .busy_timeout(TIMEOUT)
        .disable_statement_logging()
        .row_buffer_size(ROW_BUFFER)
        .pragma("temp_store", "MEMORY")
}

/// Otherwise a statement with a bound limit, or on a table with a partial index, is compiled anew
/// for each run. A query must therefore spell out the condition of a partial index that it needs.
#[expect(unsafe_code, reason = "the setting has no pragma, and the driver no method for it")]
async fn keep_plans(connection: &mut SqliteConnection) -> sqlx::Result<()> {
    let mut locked = connection.lock_handle().await?;
    let (handle, setting) = (locked.as_raw_handle().as_ptr(), SQLITE_DBCONFIG_ENABLE_QPSG);
    // SAFETY: the handle is open and locked, and this setting takes an int and a pointer or null.
    unsafe { sqlite3_db_config(handle, setting, 1, std::ptr::null_mut::<c_int>()) };
    Ok(())
}

fn pool(size: u32) -> SqlitePoolOptions {
    SqlitePoolOptions::new()
        .max_connections(size)
        .acquire_timeout(TIMEOUT)
        .idle_timeout(None)
        .max_lifetime(None)
        .test_before_acquire(false)
        .after_connect(|connection, _| Box::pin(keep_plans(connection)))
        // When the disk is full SQLite rolls back by itself. The driver's own rollback then fails,
        // and it would believe for ever that the transaction is open.
        .after_release(|connection, _| {
            Box::pin(async move {
                if connection.is_in_transaction() {
                    connection.ping().await?;
                }
                Ok(!connection.is_in_transaction())
            })
        })
}

/// Options for writing a file that only its owner can read.
pub fn private_file() -> OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    options
}

fn create_data_dir(data_dir: &Path) -> anyhow::Result<()> {
    let created = create_private_folder(data_dir);
    created.with_context(|| format!("cannot create the data folder {}", data_dir.display()))
}

/// The database holds the token secret and every solution, and so does a backup.
pub fn create_private_folder(path: &Path) -> std::io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}
