use sea_orm::{EntityTrait, IntoActiveModel, sea_query::OnConflict};

use super::{Result, Store, entities::setting};

impl Store {
    /// A value that all nodes share. The first node to ask for it sets it to `proposal`.
    pub async fn shared_setting(&self, name: &str, proposal: String) -> Result<String> {
        self.write(async {
            if let Some(stored) = setting::Entity::find_by_id(name).one(&self.reader).await? {
                return Ok(stored.value);
            }
            let transaction = self.begin().await?;
            let row = setting::Model { name: name.to_owned(), value: proposal.clone() };
            setting::Entity::insert(row.into_active_model())
                .on_conflict(OnConflict::new().do_nothing().to_owned())
                .exec_without_returning(&transaction)
                .await?;
            let stored = setting::Entity::find_by_id(name).one(&transaction).await?;
            transaction.commit().await?;
            Ok(stored.map_or(proposal, |stored| stored.value))
        })
        .await
    }

    pub(super) async fn write_probe(&self) -> Result<()> {
        self.write(async {
            // A new value each time, since SQLite skips a write that changes nothing.
            let value = rand::random::<u64>().to_string();
            let row = setting::Model { name: "write_probe".to_owned(), value };
            let replace = OnConflict::column(setting::Column::Name)
                .update_column(setting::Column::Value)
                .to_owned();
            let transaction = self.begin().await?;
            setting::Entity::insert(row.into_active_model())
                .on_conflict(replace)
                .exec_without_returning(&transaction)
                .await?;
            transaction.commit().await
        })
        .await
    }
}
