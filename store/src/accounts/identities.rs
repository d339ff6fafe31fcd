//! The accounts at sign-in providers that lead to a player.

use super::{
    entities::{credential, identity, session, used_nonce},
    players, sessions,
};
use crate::{Account, Name, Naming, Session, prelude::*};

/// A provider's word for who someone is. It counts once.
pub struct Vouched {
    pub issuer: String,
    pub subject: String,
    pub nonce_hash: String,
    pub nonce_expires_at: Millis,
}

/// Why nothing was changed.
#[derive(Debug, PartialEq, Eq)]
pub enum LinkRefusal {
    NonceUsed,
    /// The identity is another player's, or is no longer this one's.
    NotTheirs,
    /// The player has another identity from the same issuer.
    HasAnother,
    Naming(Naming),
}

type Linking<T> = Result<std::result::Result<T, LinkRefusal>>;

impl Store {
    pub async fn is_nonce_used(&self, vouched: &Vouched) -> Result<bool> {
        Ok(used_nonce::Entity::find_by_id(&vouched.nonce_hash).one(&self.reader).await?.is_some())
    }

    pub async fn account_of(&self, vouched: &Vouched) -> Result<Option<Account>> {
        match owner(&self.reader, vouched).await? {
            Some(player) => self.account(player).await,
            None => Ok(None),
        }
    }

    pub async fn linked_issuers(&self, player: Uuid) -> Result<Vec<String>> {
        issuers(&self.reader, player).await
    }

    /// Opens a session for the identity's player, and says which sessions that ended.
    pub async fn open_vouched(&self, vouched: &Vouched, session: &Session) -> Linking<Vec<Uuid>> {
        self.transact(async |tx| {
            players::lock(&tx, session.player_id).await?;
            if owner(&tx, vouched).await? != Some(session.player_id) {
                return Ok(Err(LinkRefusal::NotTheirs));
            }
            if !take_nonce(&tx, vouched).await? {
                return Ok(Err(LinkRefusal::NonceUsed));
            }
            let ended = sessions::make_room(&tx, session.player_id).await?;
            sessions::insert(&tx, session).await?;
            Ok(Ok(ended))
        })
        .await
    }

    /// Upgrades the guest whose session this is, or adds a player if there is none.
    pub async fn register_vouched(
        &self,
        name: &Name,
        vouched: &Vouched,
        session: &Session,
        now: Millis,
    ) -> Linking<()> {
        self.transact(async |tx| {
            let linked = match players::make_account(&tx, session.player_id, name, now).await? {
                Naming::Done => link(&tx, session.player_id, vouched, now).await?,
                refused => return Ok(Err(LinkRefusal::Naming(refused))),
            };
            if linked.is_err() {
                return tx.discard(linked);
            }
            sessions::insert(&tx, session).await?;
            Ok(Ok(()))
        })
        .await
    }

    pub async fn link_identity(&self, player: Uuid, vouched: &Vouched, now: Millis) -> Linking<()> {
        self.transact(async |tx| {
            if players::lock_living(&tx, player).await?.is_none() {
                return Ok(Err(LinkRefusal::Naming(Naming::Deleted)));
            }
            let linked = link(&tx, player, vouched, now).await?;
            if linked.is_ok() { Ok(linked) } else { tx.discard(linked) }
        })
        .await
    }

    /// Ends every session but `kept`, since the provider may have opened them, and says which.
    /// `None`, and nothing changes, if it is the player's last way in. Only `usable` issuers are one.
    pub async fn unlink_identity(
        &self,
        player: Uuid,
        issuer: &str,
        usable: &[&str],
        kept: Uuid,
    ) -> Result<Option<Vec<Uuid>>> {
        self.transact(async |tx| {
            players::lock(&tx, player).await?;
            let linked = issuers(&tx, player).await?;
            if !linked.iter().any(|it| it == issuer) {
                return Ok(Some(Vec::new()));
            }
            let has_other = linked.iter().any(|it| it != issuer && usable.contains(&it.as_str()));
            if !has_other && credential::Entity::find_by_id(player).one(&tx).await?.is_none() {
                return Ok(None);
            }
            identity::Entity::delete_by_id((player, issuer.to_owned())).exec(&tx).await?;
            let others = sessions::of_player(player).filter(session::Column::Id.ne(kept));
            sessions::end(&tx, others, 0).await.map(Some)
        })
        .await
    }

    /// Deletes a bounded number, and says how many.
    pub async fn delete_expired_nonces(&self, by: Millis) -> Result<u64> {
        let expired = used_nonce::Entity::find()
            .select_only()
            .column(used_nonce::Column::Hash)
            .filter(used_nonce::Column::ExpiresAt.lte(by))
            .limit(MAX_LIST as u64);
        let delete = used_nonce::Entity::delete_many()
            .filter(used_nonce::Column::Hash.in_subquery(expired.into_query()));
        self.execute(&delete.into_query()).await
    }
}

/// The unique keys settle a race. The caller discards the transaction after a refusal.
async fn link(tx: &Transaction, player: Uuid, vouched: &Vouched, now: Millis) -> Linking<()> {
    if !take_nonce(tx, vouched).await? {
        return Ok(Err(LinkRefusal::NonceUsed));
    }
    let (issuer, subject) = (vouched.issuer.clone(), vouched.subject.clone());
    let row = identity::Model { player_id: player, issuer, subject, linked_at: now };
    identity::Entity::insert(row.into_active_model())
        .on_conflict(OnConflict::new().do_nothing().to_owned())
        .exec_without_returning(tx)
        .await?;
    Ok(match owner(tx, vouched).await? {
        Some(owner) if owner == player => Ok(()),
        Some(_) => Err(LinkRefusal::NotTheirs),
        None => Err(LinkRefusal::HasAnother),
    })
}

async fn take_nonce(tx: &Transaction, vouched: &Vouched) -> Result<bool> {
    let (hash, expires_at) = (vouched.nonce_hash.clone(), vouched.nonce_expires_at);
    let insert =
        used_nonce::Entity::insert(used_nonce::Model { hash, expires_at }.into_active_model())
            .on_conflict(OnConflict::new().do_nothing().to_owned());
    Ok(insert.exec_without_returning(tx).await? > 0)
}

async fn owner(database: &impl ConnectionTrait, vouched: &Vouched) -> Result<Option<Uuid>> {
    let query = identity::Entity::find()
        .filter(identity::Column::Issuer.eq(&vouched.issuer))
        .filter(identity::Column::Subject.eq(&vouched.subject));
    Ok(query.one(database).await?.map(|it| it.player_id))
}

async fn issuers(database: &impl ConnectionTrait, player: Uuid) -> Result<Vec<String>> {
    let query = identity::Entity::find().filter(identity::Column::PlayerId.eq(player));
    Ok(query.all(database).await?.into_iter().map(|it| it.issuer).collect())
}
