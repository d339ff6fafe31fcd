//! `backup`, `restore` and `transfer`.

use std::{path::PathBuf, process::ExitCode};

use anyhow::{Context, ensure};

use super::database::DatabaseFlags;

#[derive(clap::Args)]
pub struct BackupFlags {
    /// The file to write, which must not exist
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseFlags,
}

#[derive(clap::Args)]
pub struct RestoreFlags {
    /// A file that `backup` wrote
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseFlags,
}

#[derive(clap::Args)]
pub struct TransferFlags {
    #[command(flatten)]
    database: DatabaseFlags,
}

pub async fn backup(BackupFlags { file, database }: BackupFlags) -> anyhow::Result<ExitCode> {
    ensure!(database.database_url.is_none(), "this backs up SQLite; for PostgreSQL, use pg_dump");
    ninefold_store::backup(&database.data_dir, &file).await?;
    println!("Backed up to {}", file.display());
    Ok(ExitCode::SUCCESS)
}

pub async fn restore(RestoreFlags { file, database }: RestoreFlags) -> anyhow::Result<ExitCode> {
    ensure!(
        database.database_url.is_none(),
        "this restores SQLite; for PostgreSQL, use pg_restore"
    );
    ninefold_store::restore(&file, &database.data_dir).await?;
    println!("Restored into {}", database.data_dir.display());
    Ok(ExitCode::SUCCESS)
}

pub async fn transfer(TransferFlags { database }: TransferFlags) -> anyhow::Result<ExitCode> {
    let url = database.database_url.context("name the PostgreSQL database with --database-url")?;
    for (table, rows) in ninefold_store::transfer(&database.data_dir, &url).await? {
        println!("{table}: {rows}");
    }
    println!("Transferred. Start the server with --database-url from now on.");
    Ok(ExitCode::SUCCESS)
}
