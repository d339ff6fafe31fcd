use sea_orm::ActiveModelTrait;

use super::{
    entities::{credential, identity, session},
    players, sessions,
};
use crate::{Session, prelude::*};

pub use super::entities::credential::Model as Credentials;

/// The generation of an account that has only a sign-in provider.
pub const NO_CREDENTIALS: i32 = -1;

/// Which of a player's sessions end with a change of their credentials.
#[derive(Clone, Copy)]
pub enum SessionsToEnd {
    None,
    AllBut(Uuid),
    /// For an account that may have been taken over. Its providers go too, as a thief can link one.
    All,
}

impl Store {
    /// A guest has none, and nor has a player who signs in only through a provider.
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

            if players::lock_living(&tx, player).await?.is_none() {
                return Ok(None);
            }
            let row = credentials.clone().into_active_model().reset_all();
            let saved = if checked_generation == NO_CREDENTIALS {
                credential::Entity::insert(row)
                    .on_conflict(OnConflict::new().do_nothing().to_owned())
                    .exec_without_returning(&tx)
                    .await?
            } else {
                let update = credential::Entity::update_many()
                    .set(row)
                    .filter(credential::Column::PlayerId.eq(player))
                    .filter(credential::Column::Generation.eq(checked_generation));
                update.exec(&tx).await?.rows_affected
            };
            if saved == 0 {
                return Ok(None);
            }
            let all = sessions::of_player(player);
            let mut ended = match to_end {
                SessionsToEnd::None => Vec::new(),
                SessionsToEnd::AllBut(kept) => {
                    let others = all.filter(session::Column::Id.ne(kept));
                    sessions::end(&tx, others, 0).await?
                }
                SessionsToEnd::All => {
                    let linked = identity::Column::PlayerId.eq(player);
                    identity::Entity::delete_many().filter(linked).exec(&tx).await?;
                    sessions::end(&tx, all, 0).await?
                }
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
