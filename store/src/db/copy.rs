//! Copies of a whole database: backup, restore, and the move from SQLite to PostgreSQL.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use ninefold_migrations::MIGRATIONS;
use sea_orm::{
    ConnectionTrait, DatabaseConnection, DatabaseTransaction, DbBackend, DbErr, EntityTrait,
    PaginatorTrait, Statement, TransactionTrait,
    sea_query::{Expr, Query},
};

use super::{
    Transaction,
    open::{applied_migrations, pending_migrations, strings, table_names},
    postgres::APPLICATION_NAME,
    settings::setting,
    sqlite,
    table::{Cursor, Table},
};
use crate::{
    Access, Location, Store, accounts::entities::*, admin::entities::*, arenas::entities::*,
    clubs::entities::*, daily::entities::*, games::entities::*, ghosts::entities::*,
    leaderboards::entities::*, notices::entities::*, push::entities::*, puzzles::entities::*,
    queue::entities::*, ratings::entities::*, social::entities::*, statistics::entities::*,
    uptime::entities::*,
};

const FLUSH_EVERY_BYTES: u64 = 2 << 20;
/// Of SQLite's virtual machine, which takes a few for each row.
const LOOK_EVERY_STEPS: i32 = 2_000;

/// Writes a consistent copy of a SQLite database, which may be in use. It migrates nothing, so a
/// new release can back up what the old one stored.
pub async fn backup(data_dir: &Path, target: &Path) -> anyhow::Result<()> {
    ensure!(!target.exists(), "{} exists already; choose another name", target.display());
    copy_sqlite(&sqlite::database_file(data_dir), target, None).await
}

/// Puts a backup in place as the database of a folder that has none.
pub async fn restore(source: &Path, data_dir: &Path) -> anyhow::Result<()> {
    let _no_server = sqlite::lock(data_dir)?;
    let target = sqlite::database_file(data_dir);
    // SQLite would replay a write-ahead log that was left behind into the restored file.
    for existing in [target.clone(), with_suffix(&target, "-wal")] {
        ensure!(
            !existing.exists(),
            "{} exists; move the whole folder aside, or restore into another --data-dir",
            existing.display()
        );
    }
    // Players may have been given any of them since.
    let retire_stock = "UPDATE puzzles SET served_at = created_at WHERE served_at IS NULL";
    copy_sqlite(source, &target, Some(retire_stock)).await
}

/// The target appears only once it is whole, checked and on disk.
pub(super) async fn copy_sqlite(
    source: &Path,
    target: &Path,
    change: Option<&str>,
) -> anyhow::Result<()> {
    let database = sqlite::open_read_only(source).await?;
    let not_ours = || format!("{} is not a whole Ninefold database", source.display());
    let applied = applied_migrations(&database).await.with_context(not_ours)?;
    // Other programs keep their migrations in a table of the same name.
    ensure!(applied.iter().any(|name| name == MIGRATIONS[0].name), not_ours());
    pending_migrations(&database).await?;

    let partial = with_suffix(target, ".partial");
    let copied = async {
        let file = sqlite::private_file().create(true).truncate(true).open(&partial)?;
        let name = std::path::absolute(&partial)?;
        let name = name.to_str().context("the path is not UTF-8")?;
        let vacuum =
            Statement::from_sql_and_values(DbBackend::Sqlite, "VACUUM INTO ?", [name.into()]);
        flush_while_writing(&database, file.try_clone()?).await?;
        database.execute_raw(vacuum).await?;
        let copy = sqlite::open_read_only(&partial).await?;
        let verdict = strings(&copy, "PRAGMA integrity_check").await?;
        copy.close().await?;
        ensure!(verdict == ["ok"], "the copy is damaged: {}", verdict.join("; "));
        if let Some(change) = change {
            let copy = sqlite::open_for_writing(&partial).await?;
            copy.execute_unprepared(change).await?;
            copy.close().await?;
        }
        file.sync_all()?;
        drop(file);
        fs::rename(&partial, target)?;
        #[cfg(unix)]
        File::open(std::path::absolute(target)?.with_file_name("."))?.sync_all()?;
        Ok(())
    };
    let copied = copied.await;
    if copied.is_err() {
        fs::remove_file(&partial).ok();
    }
    database.close().await?;
    copied.with_context(|| format!("cannot copy {} to {}", source.display(), target.display()))
}

/// Has the one connection flush `copy` as that grows. One flush of a whole copy would keep the disk,
/// and so every move, waiting.
async fn flush_while_writing(database: &DatabaseConnection, copy: File) -> anyhow::Result<()> {
    let mut connection = database.get_sqlite_connection_pool().acquire().await?;
    let mut flushed_bytes = 0;
    connection.lock_handle().await?.set_progress_handler(LOOK_EVERY_STEPS, move || {
        let bytes = copy.metadata().map_or(0, |it| it.len());
        if bytes < flushed_bytes + FLUSH_EVERY_BYTES {
            return true;
        }
        flushed_bytes = bytes;
        copy.sync_data().is_ok()
    });
    Ok(())
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Copies a stopped server's SQLite database into a PostgreSQL one without players, in one
/// transaction. Returns each table with its count of rows.
pub async fn transfer(data_dir: &Path, url: &str) -> anyhow::Result<Vec<(&'static str, u64)>> {
    let file = sqlite::database_file(data_dir);
    ensure!(file.exists(), "there is no database at {}; check --data-dir", file.display());
    let source =
        Store::open(&Location::Sqlite { data_dir: data_dir.to_owned() }, Access::Serve).await?;
    // Under a name of its own, so that it can tell its connections from a node's.
    let separator = if url.contains('?') { '&' } else { '?' };
    let url = format!("{url}{separator}application_name={APPLICATION_NAME}-transfer");
    let target = Store::open(&Location::Postgres { url }, Access::Change).await?;

    let (from, to) = (source.reader.pool.get().begin().await?, target.begin().await?);
    to.execute_unprepared(
        "SET LOCAL idle_in_transaction_session_timeout = 0;
         LOCK TABLE banks, players, puzzles, settings IN EXCLUSIVE MODE",
    )
    .await?;
    check_unused(&to).await?;
    to.execute_unprepared("DELETE FROM guesses; DELETE FROM presence").await?;
    // All that a node can have left there, if one was started to try the connection.
    to.execute_unprepared(
        "DELETE FROM settings; DELETE FROM days; DELETE FROM puzzles; DELETE FROM banks;
         DELETE FROM heartbeat; DELETE FROM outages",
    )
    .await?;

    let tables = [
        Table::of(setting::Entity),
        Table::of(heartbeat::Entity),
        Table::of(outage::Entity),
        Table::of(player::Entity),
        Table::of(session::Entity),
        Table::of(credential::Entity),
        Table::of(identity::Entity),
        Table::of(used_nonce::Entity),
        Table::of(preference::Entity),
        Table::of(erasure::Entity),
        Table::of(guess::Entity),
        Table::of(request::Entity),
        Table::of(admin::Entity),
        Table::of(admin_act::Entity),
        Table::of(report::Entity),
        Table::of(access_code::Entity),
        Table::of(bank::Entity),
        Table::of(puzzle::Entity),
        Table::of(game::Entity),
        Table::of(entry::Entity),
        Table::of(seat::Entity),
        Table::of(invitation::Entity),
        Table::of(rating::Entity),
        Table::of(rating_change::Entity),
        Table::of(day::Entity),
        Table::of(excused_day::Entity),
        Table::of(attempt::Entity),
        Table::of(ticket::Entity),
        Table::of(no_show::Entity),
        Table::of(tally::Entity),
        Table::of(webhook::Entity),
        Table::of(notice::Entity),
        Table::of(friendship::Entity),
        Table::of(friend_link::Entity),
        Table::of(club::Entity),
        Table::of(membership::Entity),
        Table::of(ghost::Entity),
        Table::of(ghost_attempt::Entity),
        Table::of(arena::Entity),
        Table::of(arena_host::Entity),
        Table::of(arena_player::Entity),
        Table::of(arena_game::Entity),
        Table::of(push_subscription::Entity),
        Table::of(push::Entity),
        Table::of(reminder::Entity),
        Table::of(presence::Entity),
        Table::of(standing::Entity),
        Table::of(rank_move::Entity),
        Table::of(standing_count::Entity),
        Table::of(standing_delta::Entity),
    ];
    let mut counts = Vec::new();
    for table in &tables {
        let copied = copy_table(table, &from, &to).await;
        counts.push((
            table.name,
            copied.with_context(|| format!("cannot copy the table {}", table.name))?,
        ));
    }
    for table in table_names(&from).await? {
        let copied = table == "seaql_migrations" || counts.iter().any(|(name, _)| *name == table);
        ensure!(copied, "the table {table:?} would be left behind, so nothing was transferred");
    }
    for (table, column) in [
        ("admin_acts", "serial"),
        ("reports", "serial"),
        ("puzzles", "id"),
        ("games", "game_key"),
        ("rating_changes", "id"),
        ("webhooks", "serial"),
        ("notices", "serial"),
        ("pushes", "serial"),
        ("standing_deltas", "serial"),
        ("rank_moves", "serial"),
    ] {
        let sequence = format!("pg_get_serial_sequence('{table}', '{column}')");
        to.execute_unprepared(&format!("SELECT setval({sequence}, max({column})) FROM {table}"))
            .await?;
    }
    to.end().await?;
    from.commit().await?;
    source.close().await;
    Ok(counts)
}

async fn check_unused(target: &Transaction) -> anyhow::Result<()> {
    if player::Entity::find().count(target).await? > 0 {
        bail!("the PostgreSQL database has players already; transfer into an empty one");
    }
    // A running node would keep the token secret that it has, and refuse every player.
    let nodes = format!(
        "SELECT pid::text FROM pg_stat_activity
         WHERE datname = current_database() AND application_name = '{APPLICATION_NAME}'"
    );
    let connected = strings(target, &nodes).await?;
    ensure!(connected.is_empty(), "a node is running on the PostgreSQL database; stop it first");
    Ok(())
}

async fn copy_table(
    table: &Table,
    from: &DatabaseTransaction,
    to: &Transaction,
) -> Result<u64, DbErr> {
    let (mut copied, mut cursor) = (0, Cursor::default());
    loop {
        let rows = table.next_rows(from, None, &mut cursor).await?;
        let Some(first) = rows.first() else { return Ok(copied) };
        let columns: Vec<_> = first.keys().copied().collect();
        let mut insert = Query::insert().into_table(table.name).columns(columns.clone()).to_owned();
        for row in &rows {
            insert.values_panic(columns.iter().map(|&column| Expr::value(row[column].clone())));
        }
        copied += to.execute(&insert).await?.rows_affected();
    }
}
