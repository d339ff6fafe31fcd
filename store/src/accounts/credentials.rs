use sea_orm::ActiveModelTrait;

use super::{
    entities::{credential, session},
    players, sessions,
};
use crate::{Session, prelude::*};

pub use super::entities::credential::Model as Credentials;

/// Which of a player's sessions end with a change of their credentials.
#[derive(Clone, Copy)]
pub enum SessionsToEnd {
    None,
    AllBut(Uuid),
    All,
}

impl Store {
    /// A guest has none.
    pub async fn credentials(&self, player: Uuid) -> Result<Option<Credentials>> {
        let query = credential::Entity::find_by_id(player);
        Ok(query.one(&self.reader).await?)
    }

    /// Stores `credentials`, ends and opens sessions, and says which ended.
    ///
    /// It does nothing, and gives `None`, unless the stored ones are still of `checked_generation`.
    /// So a password that was changed while it was being checked opens no session.
    pub async fn save_credentials(
        &self,
        checked_generation: i32,
        credentials: Credentials,
        to_end: SessionsToEnd,
        opening: Option<Session>,
    ) -> Result<Option<Vec<Uuid>>> {
        self.transact(async |tx| {
            let player = credentials.player_id;

            players::lock(&tx, player).await?;
            let saved = credential::Entity::update_many()
                .set(credentials.clone().into_active_model().reset_all())
                .filter(credential::Column::PlayerId.eq(player))
                .filter(credential::Column::Generation.eq(checked_generation))
                .exec(&tx)
                .await?;
            if saved.rows_affected == 0 {
                return Ok(None);
            }
            let all = sessions::of_player(player);
            let mut ended = match to_end {
                SessionsToEnd::None => Vec::new(),
                SessionsToEnd::AllBut(kept) => {
                    let others = all.filter(session::Column::Id.ne(kept));
                    sessions::end(&tx, others, 0).await?
                }
                SessionsToEnd::All => sessions::end(&tx, all, 0).await?,
            };
            if let Some(session) = &opening {
                ended.extend(sessions::make_room(&tx, player).await?);
                sessions::insert(&tx, session).await?;
            }
            Ok(Some(ended))
        })
        .await
    }
}
