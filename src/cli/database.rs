use std::path::PathBuf;

use ninefold_store::{Access, Location, Store};

#[derive(clap::Args)]
#[command(next_help_heading = "Database")]
pub struct DatabaseFlags {
    /// The folder of the SQLite database
    #[arg(long, env = "NINEFOLD_DATA_DIR", default_value = "./data", value_name = "DIR")]
    pub data_dir: PathBuf,
    /// Use PostgreSQL instead: postgres://user:password@host/database
    #[arg(long, env = "NINEFOLD_DATABASE_URL", hide_env_values = true, value_name = "URL")]
    pub database_url: Option<String>,
}

impl DatabaseFlags {
    pub async fn open(&self, access: Access) -> anyhow::Result<Store> {
        let location = match &self.database_url {
            Some(url) => Location::Postgres { url: url.clone() },
            None => Location::Sqlite { data_dir: self.data_dir.clone() },
        };
        Store::open(&location, access).await
    }
}
