//! Values that all nodes share.

use sea_orm::{ConnectionTrait, EntityTrait};

use super::{Result, Store, Transaction, list};

table!(setting in "settings" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub name: String,
    pub value: String,
});

impl Store {
    /// The first node to ask for it sets it to `proposal`.
    pub async fn shared_setting(&self, name: &str, proposal: String) -> Result<String> {
        if let Some(stored) = get(&self.reader, name).await? {
            return Ok(stored);
        }
        self.transact(async |tx| {
            let sql = "INSERT INTO settings VALUES ($1, $2) ON CONFLICT DO NOTHING".to_owned();
            list::query(&tx, sql, [name.into(), proposal.as_str().into()]).await?;
            Ok(get(&tx, name).await?.unwrap_or_else(|| proposal.clone()))
        })
        .await
    }

    pub async fn setting(&self, name: &str) -> Result<Option<String>> {
        get(&self.reader, name).await
    }

    /// `None` deletes it.
    pub async fn save_setting(&self, name: &str, value: Option<&str>) -> Result<()> {
        if self.setting(name).await?.as_deref() == value {
            return Ok(());
        }
        self.transact(async |tx| set(&tx, name, value).await).await
    }

    pub(super) async fn write_probe(&self) -> Result<()> {
        // A new value each time, since SQLite skips a write that changes nothing.
        let value = rand::random::<u64>().to_string();
        self.transact(async |tx| set(&tx, "write_probe", Some(&value)).await).await
    }
}

pub async fn get(database: &impl ConnectionTrait, name: &str) -> Result<Option<String>> {
    Ok(setting::Entity::find_by_id(name).one(database).await?.map(|row| row.value))
}

/// `None` deletes it.
pub async fn set(tx: &Transaction, name: &str, value: Option<&str>) -> Result<()> {
    let sql = match value {
        Some(_) => {
            "INSERT INTO settings VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2"
        }
        None => "DELETE FROM settings WHERE name = $1",
    };
    list::query(tx, sql.to_owned(), [name].into_iter().chain(value).map(Into::into)).await?;
    Ok(())
}
