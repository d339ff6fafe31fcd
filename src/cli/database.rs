use std::path::PathBuf;

use ninefold_store::{Access, BackupPlan, Location, Store};

#[derive(clap::Args)]
#[command(next_help_heading = "Database")]
pub struct DatabaseFlags {
    /// The folder of the SQLite database
    #[arg(long, env = "NINEFOLD_DATA_DIR", default_value = "./data", value_name = "DIR")]
    pub data_dir: PathBuf,
    /// Use PostgreSQL instead: postgres://user:password@host/database
    #[arg(long, env = "NINEFOLD_DATABASE_URL", hide_env_values = true, value_name = "URL")]
    pub database_url: Option<String>,
    /// Daily backups of SQLite to keep, beside four weekly ones; 0 turns all backups off
    #[arg(long, env = "NINEFOLD_BACKUPS", default_value_t = 7, value_parser = clap::value_parser!(u32).range(0..=1000), value_name = "COUNT")]
    backups: u32,
    /// Where those go [default: backups, in the data folder]
    #[arg(long, env = "NINEFOLD_BACKUP_DIR", value_name = "DIR")]
    backup_dir: Option<PathBuf>,
}

impl DatabaseFlags {
    pub async fn open(&self, access: Access) -> anyhow::Result<Store> {
        let location = match &self.database_url {
            Some(url) => Location::Postgres { url: url.clone() },
            None => Location::Sqlite { data_dir: self.data_dir.clone() },
        };
        if self.database_url.is_none() && access != Access::Inspect {
            self.backup_plan().write_before_migrating().await?;
        }
        Store::open(&location, access).await
    }

    pub fn backup_plan(&self) -> BackupPlan {
        let folder = self.backup_dir.clone().unwrap_or_else(|| self.data_dir.join("backups"));
        BackupPlan { data_dir: self.data_dir.clone(), folder, daily: self.backups }
    }
}
