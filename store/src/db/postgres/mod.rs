mod relay;
mod route;
mod tls;
mod verifier;

use std::time::Duration;

use anyhow::{Context, bail};
use sea_orm::{
    DatabaseConnection, SqlxPostgresConnector,
    sqlx::{
        self, ConnectOptions, Connection, Executor,
        postgres::{PgConnectOptions, PgConnection, PgPoolOptions},
    },
};
use tokio::time::timeout;

use self::{route::Route, tls::Tls};
use super::TIMEOUT;

/// What `pg_stat_activity` calls our connections, unless the URL says otherwise.
pub const APPLICATION_NAME: &str = "ninefold";
const URL_PARAMETERS: [&str; 19] = [
    "application_name",
    "channel_binding",
    "dbname",
    "gssencmode",
    "host",
    "hostaddr",
    "options",
    "password",
    "port",
    "requiressl",
    "ssl",
    "sslca",
    "sslcert",
    "sslcrl",
    "sslcrldir",
    "sslkey",
    "sslmode",
    "sslrootcert",
    "user",
];
const CACHED_STATEMENTS: usize = 250;
const GENERAL_CONNECTIONS: u32 = 8;
/// One writes while the other is being handed back to the pool.
const BATCH_CONNECTIONS: u32 = 2;
/// A connection that has been idle this long may have died in a restart of the database.
const TRUSTED_WHILE_IDLE: Duration = Duration::from_secs(1);
const PING_TIMEOUT: Duration = Duration::from_secs(3);

/// The timeouts free whatever a frozen node holds, sooner than another node gives up on it, and the
/// keepalives free the connections of a link that has died.
/// An acknowledgement means "on disk", and each statement must see all earlier commits, whatever
/// the database's own defaults say.
const SESSION_SETUP: &str = "
    SET default_transaction_isolation = 'read committed';
    SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3;
    SET jit = off;
    SET lock_timeout = '4s';
    SET idle_in_transaction_session_timeout = '3s';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'";

/// A general pool, and one for batches of moves.
pub async fn connect(url: &str) -> anyhow::Result<(DatabaseConnection, DatabaseConnection)> {
    let (options, tls) = read_url(url)?;
    let options = options.disable_statement_logging().statement_cache_capacity(CACHED_STATEMENTS);
    let place = format!("PostgreSQL at {}:{}", options.get_host(), options.get_port());
    let route = Route::new(options, tls);

    // A pool would retry, and then report its timeout in place of the cause.
    let first = timeout(2 * TIMEOUT, route.find()).await;
    let (mut first, options) = first
        .with_context(|| format!("{place} does not answer"))?
        .with_context(|| format!("cannot connect to {place}"))?;
    check_settings(&mut first).await.with_context(|| format!("cannot use {place}"))?;
    first.close().await.ok();
    tracing::info!("using {place}");

    let pools = [GENERAL_CONNECTIONS, BATCH_CONNECTIONS]
        .map(|size| pool(size).connect_lazy_with(options.clone()));
    tokio::spawn(route.follow(pools.clone()));
    Ok(pools.map(SqlxPostgresConnector::from_sqlx_postgres_pool).into())
}

/// No message quotes a value, since any of them may be a password or a piece of one.
fn read_url(text: &str) -> anyhow::Result<(PgConnectOptions, Tls)> {
    if !text.starts_with("postgres://") && !text.starts_with("postgresql://") {
        bail!("--database-url must start with postgres://; for SQLite, use --data-dir instead");
    }
    let unreadable =
        "--database-url cannot be read; percent-encode any punctuation in its password";
    let url = url::Url::parse(text).context(unreadable)?;
    if url.path().contains('@') || url.fragment().is_some() {
        bail!(unreadable);
    }
    for (name, _) in url.query_pairs() {
        // The driver drops what it does not know, and a misspelt `sslmode` would go unnoticed.
        if !URL_PARAMETERS.contains(&&*name.replace('-', "")) && !name.starts_with("options[") {
            tracing::warn!("--database-url: the parameter {name:?} is unknown and has no effect");
        }
    }
    let options = PgConnectOptions::from_url(&url).context("--database-url cannot be read")?;
    let named = options.get_application_name().is_some();
    Ok((if named { options } else { options.application_name(APPLICATION_NAME) }, Tls::read(&url)?))
}

async fn check_settings(connection: &mut PgConnection) -> anyhow::Result<()> {
    let sql = "SELECT current_setting('server_encoding'), current_setting('fsync'), \
               current_setting('transaction_read_only')";
    let (encoding, fsync, read_only): (String, String, String) =
        sqlx::query_as(sql).fetch_one(connection).await?;
    if encoding != "UTF8" {
        bail!("its encoding is {encoding}, and players' names need UTF8");
    }
    if read_only == "on" {
        bail!("it is read-only, as a replica is; give the primary's address");
    }
    if fsync == "off" {
        tracing::warn!("PostgreSQL has fsync off: a power cut can lose acknowledged moves");
    }
    Ok(())
}

fn pool(size: u32) -> PgPoolOptions {
    PgPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(TIMEOUT)
        .test_before_acquire(false)
        .after_connect(|connection, _| {
            Box::pin(async move { connection.execute(SESSION_SETUP).await.map(drop) })
        })
        .before_acquire(|connection, state| {
            Box::pin(async move {
                if state.idle_for < TRUSTED_WHILE_IDLE { Ok(true) } else { ping(connection).await }
            })
        })
        // The pool's own ping has no timeout: a vanished host would hold the slot until TCP gave up.
        .after_release(|connection, _| Box::pin(ping(connection)))
}

async fn ping(connection: &mut PgConnection) -> sqlx::Result<bool> {
    let answer = timeout(PING_TIMEOUT, connection.ping()).await;
    answer.map_err(|_| sqlx::Error::Io(std::io::ErrorKind::TimedOut.into()))?.map(|()| true)
}
