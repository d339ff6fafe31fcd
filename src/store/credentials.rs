use sea_orm::{ActiveModelTrait, ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter};
use uuid::Uuid;

pub use super::entities::credential::Model as Credentials;
use super::{
    Result, Session, Store,
    entities::{credential, session},
    players, sessions,
};

/// Which of a player's sessions end with a change of their credentials.
#[derive(Clone, Copy)]
pub enum Ending {
    None,
    AllBut(Uuid),
    All,
}

impl Store {
    /// A guest has none.
    pub async fn credentials(&self, player: Uuid) -> Result<Option<Credentials>> {
        let query = credential::Entity::find_by_id(player);
        self.read(async { Ok(query.one(&self.reader).await?) }).await
    }

    /// Stores `credentials`, ends and opens sessions, and says which ended.
    ///
    /// It does nothing, and gives `None`, unless the stored ones are still of `checked_generation`.
    /// So a password that was changed while it was being checked opens no session.
    pub async fn save_credentials(
        &self,
        checked_generation: i32,
        credentials: Credentials,
        ending: Ending,
        opening: Option<Session>,
    ) -> Result<Option<Vec<Uuid>>> {
        self.write(async {
            let player = credentials.player_id;
            let transaction = self.begin().await?;
            players::lock(&transaction, player).await?;
            let saved = credential::Entity::update_many()
                .set(credentials.into_active_model().reset_all())
                .filter(credential::Column::PlayerId.eq(player))
                .filter(credential::Column::Generation.eq(checked_generation))
                .exec(&transaction)
                .await?;
            if saved.rows_affected == 0 {
                return Ok(None);
            }
            let all = sessions::of_player(player);
            let mut ended = match ending {
                Ending::None => Vec::new(),
                Ending::AllBut(kept) => {
                    let others = all.filter(session::Column::Id.ne(kept));
                    sessions::end(&transaction, others, 0).await?
                }
                Ending::All => sessions::end(&transaction, all, 0).await?,
            };
            if let Some(session) = opening {
                ended.extend(sessions::make_room(&transaction, player).await?);
                sessions::insert(&transaction, session).await?;
            }
            transaction.commit().await?;
            Ok(Some(ended))
        })
        .await
    }
}
