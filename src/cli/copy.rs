//! `backup`, `restore` and `transfer`.

use std::{path::PathBuf, process::ExitCode};

use anyhow::{Context, ensure};

use super::database::DatabaseFlags;

#[derive(clap::Args)]
pub struct BackupFlags {
    /// A new file, or a folder for one that is named by the time [default: the backup folder]
    file: Option<PathBuf>,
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
    let mut file = match file {
        Some(file) => file,
        None => {
            let plan = database.backup_plan();
            ensure!(
                database.data_dir.is_dir(),
                "there is no database in {}",
                database.data_dir.display()
            );
            let created = ninefold_store::create_private_folder(&plan.folder);
            created.with_context(|| format!("cannot create {}", plan.folder.display()))?;
            plan.check_room()?;
            plan.folder
        }
    };
    if file.is_dir() {
        file.push(jiff::Timestamp::now().strftime("manual-%Y-%m-%d-%H%M%S%.3f.db").to_string());
    }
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
    let backups = database.backup_plan();
    let url = database.database_url.context("name the PostgreSQL database with --database-url")?;
    backups.write_before_migrating().await?;
    for (table, rows) in ninefold_store::transfer(&database.data_dir, &url).await? {
        println!("{table}: {rows}");
    }
    println!("Transferred. Start the server with --database-url from now on.");
    Ok(ExitCode::SUCCESS)
}
