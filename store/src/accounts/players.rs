//! Players and their names.

use ninefold_protocol::Player;
use ninefold_rules::{
    game::{bot_player, ghost::ghost_owner},
    names::spelling,
};
use sea_orm::{Condition, SqlErr};

use super::{
    entities::{credential, player},
    sessions,
};
use crate::{Credentials, Session, leaderboards, prelude::*};

pub use super::entities::player::Model as Account;

#[derive(Default)]
pub struct Name {
    pub text: String,
    /// What must differ from every registered name.
    pub key: String,
}

impl Name {
    /// Added to the name of a guest who had it before someone registered it.
    pub const GUEST_LABEL: &str = " (guest)";
}

/// How an attempt to take a name went. Only `Done` has changed anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Naming {
    Done,
    Taken,
    AlreadyRegistered,
    Deleted,
}

impl Account {
    pub fn is_registered(&self) -> bool {
        self.name_key.is_some()
    }
}

impl Store {
    pub async fn create_guest(&self, name: &Name, session: Session, now: Millis) -> Result<Naming> {
        self.transact(async |tx| {
            if !holders(&tx, &name.key).await?.is_empty() {
                return Ok(Naming::Taken);
            }
            insert_guest(&tx, session.player_id, name, now).await?;
            sessions::insert(&tx, &session).await?;
            Ok(Naming::Done)
        })
        .await
    }

    /// Upgrades the guest whose credentials these are, or adds a player if there is none.
    pub async fn register(
        &self,
        name: &Name,
        credentials: Credentials,
        session: Option<Session>,
        now: Millis,
    ) -> Result<Naming> {
        self.transact(async |tx| {
            match make_account(&tx, credentials.player_id, name, now).await? {
                Naming::Done => {}
                refused => return Ok(refused),
            }
            credential::Entity::insert(credentials.clone().into_active_model())
                .exec_without_returning(&tx)
                .await?;
            if let Some(session) = &session {
                sessions::insert(&tx, session).await?;
            }
            Ok(Naming::Done)
        })
        .await
    }

    pub async fn rename(&self, id: Uuid, name: &Name) -> Result<Naming> {
        self.transact(async |tx| {
            lock_namesakes(&tx, id, name).await?;
            let Some(account) = lock_living(&tx, id).await? else {
                return Ok(Naming::Deleted);
            };
            if account.is_registered() {
                if !claim_name(&tx, id, name).await? {
                    return Ok(Naming::Taken);
                }
            } else if !holders(&tx, &name.key).await?.is_empty() {
                return Ok(Naming::Taken);
            } else {
                set_name(id, &name.text, None, Some(&name.key)).exec(&tx).await?;
            }
            Ok(Naming::Done)
        })
        .await
    }

    /// A banned player's sessions are kept, though refused, since they are all that a guest has.
    pub async fn set_banned_at(&self, id: Uuid, banned_at: Option<Millis>) -> Result<()> {
        self.transact(async |tx| {
            player::Entity::update_many()
                .col_expr(player::Column::BannedAt, Expr::value(banned_at))
                .filter(player::Column::Id.eq(id))
                .exec(&tx)
                .await?;
            leaderboards::correct(&tx, &[id]).await?;
            Ok(())
        })
        .await
    }

    /// The person, the bot or the ghost that another row or a seat refers to.
    pub async fn player(&self, id: Uuid) -> Result<Player> {
        if let Some(bot) = bot_player(id) {
            return Ok(bot);
        }
        let owner = ghost_owner(id);
        let row = player::Entity::find_by_id(owner.unwrap_or(id)).one(&self.reader).await?;
        let row = row.ok_or(CorruptLog("a player is missing"))?;
        Ok(Player { id, name: row.name, bot: owner.is_some() })
    }

    pub async fn is_registered(&self, player: Uuid) -> Result<bool> {
        let query = player::Entity::find_by_id(player);
        let row = query.one(&self.reader).await?;
        Ok(row.is_some_and(|row| row.name_key.is_some()))
    }

    /// Unless it has been deleted.
    pub async fn account(&self, id: Uuid) -> Result<Option<Account>> {
        let query = player::Entity::find_by_id(id).filter(player::Column::DeletedAt.is_null());
        Ok(query.one(&self.reader).await?)
    }

    /// The next few players, in the order of their ids.
    pub async fn players_after(&self, after: Uuid) -> Result<Vec<Uuid>> {
        let next = player::Entity::find()
            .select_only()
            .column(player::Column::Id)
            .filter(player::Column::Id.gt(after))
            .order_by_asc(player::Column::Id)
            .limit(MAX_LIST as u64);
        Ok(next.into_tuple().all(&self.reader).await?)
    }

    /// The registered player of this name. Among twins it is the one who spells it most alike.
    pub async fn account_named(&self, name: &Name) -> Result<Option<Account>> {
        let differs =
            |it: &Account| (it.name != name.text, spelling(&it.name) != spelling(&name.text));
        let nearest = holders(&self.reader, &name.key).await?.into_iter().min_by_key(differs);
        // 0.1.0 took some names that are drawn as nothing.
        Ok(nearest.filter(|it| !name.key.is_empty() || it.name == name.text))
    }
}

/// Gives a guest, or a new player, a registered name. The caller adds their way in.
pub(crate) async fn make_account(
    tx: &Transaction,
    id: Uuid,
    name: &Name,
    now: Millis,
) -> Result<Naming> {
    lock_namesakes(tx, id, name).await?;
    match lock(tx, id).await? {
        Some(it) if it.deleted_at.is_some() => return Ok(Naming::Deleted),
        Some(it) if it.is_registered() => return Ok(Naming::AlreadyRegistered),
        Some(_) => {}
        None => insert_guest(tx, id, name, now).await?,
    }
    if !claim_name(tx, id, name).await? {
        return Ok(Naming::Taken);
    }
    leaderboards::correct(tx, &[id]).await?;
    Ok(Naming::Done)
}

/// Every change to an account takes this lock first, so that they happen one after another.
pub(crate) async fn lock_living(tx: &Transaction, id: Uuid) -> Result<Option<Account>> {
    Ok(lock(tx, id).await?.filter(|account| account.deleted_at.is_none()))
}

pub(crate) async fn lock(tx: &Transaction, id: Uuid) -> Result<Option<Account>> {
    Ok(player::Entity::find_by_id(id).lock(LockType::NoKeyUpdate).one(tx).await?)
}

/// A player's row is the lock on all that is counted or summed for them. Every transaction takes
/// its players at once and in the order of their ids, so that no two can deadlock.
pub(crate) async fn lock_players(
    tx: &Transaction,
    ids: impl IntoIterator<Item = Uuid>,
) -> Result<Vec<player::Model>> {
    let players = player::Entity::find().filter(player::Column::Id.is_in(ids));
    Ok(players.order_by_asc(player::Column::Id).lock(LockType::NoKeyUpdate).all(tx).await?)
}

/// Locks a bounded number of the players, and passes over those who are locked already.
pub(crate) async fn lock_those_free(tx: &Transaction, players: &[Uuid]) -> Result<Vec<Uuid>> {
    let free = player::Entity::find()
        .select_only()
        .column(player::Column::Id)
        .filter(player::Column::Id.is_in(players.iter().copied().take(MAX_LIST)))
        .lock_with_behavior(LockType::NoKeyUpdate, LockBehavior::SkipLocked);
    Ok(free.into_tuple().all(tx).await?)
}

/// Taking a name relabels the guests who have it, any of whom may be taking it too.
async fn lock_namesakes(tx: &Transaction, id: Uuid, name: &Name) -> Result<()> {
    let all =
        Condition::any().add(player::Column::Id.eq(id)).add(player::Column::GuestKey.eq(&name.key));
    player::Entity::find()
        .filter(all)
        .order_by_asc(player::Column::Id)
        .lock(LockType::NoKeyUpdate)
        .all(tx)
        .await?;
    Ok(())
}

pub(crate) fn set_name(
    id: Uuid,
    text: &str,
    name_key: Option<&str>,
    guest_key: Option<&str>,
) -> sea_orm::UpdateMany<player::Entity> {
    player::Entity::update_many()
        .col_expr(player::Column::Name, Expr::value(text))
        .col_expr(player::Column::NameKey, Expr::value(name_key.map(str::to_owned)))
        .col_expr(player::Column::GuestKey, Expr::value(guest_key.map(str::to_owned)))
        .col_expr(player::Column::TwinKey, Expr::value(None::<String>))
        .filter(player::Column::Id.eq(id))
}

/// Oldest first. There are several only if they are twins.
async fn holders(database: &impl ConnectionTrait, key: &str) -> Result<Vec<Account>> {
    let has_key =
        Condition::any().add(player::Column::NameKey.eq(key)).add(player::Column::TwinKey.eq(key));
    Ok(player::Entity::find()
        .filter(has_key)
        .order_by_asc(player::Column::CreatedAt)
        .all(database)
        .await?)
}

async fn insert_guest(tx: &Transaction, id: Uuid, name: &Name, now: Millis) -> Result<()> {
    let row = Account {
        id,
        name: name.text.clone(),
        name_key: None,
        guest_key: Some(name.key.clone()),
        twin_key: None,
        created_at: now,
        briefed_on: None,
        banned_at: None,
        deleted_at: None,
    };
    player::Entity::insert(row.into_active_model()).exec_without_returning(tx).await?;
    Ok(())
}

/// The unique index settles a race for a name. False discards the transaction.
async fn claim_name(tx: &Transaction, id: Uuid, name: &Name) -> Result<bool> {
    if holders(tx, &name.key).await?.iter().any(|it| it.id != id) {
        return tx.discard(false);
    }
    match set_name(id, &name.text, Some(&name.key), None).exec(tx).await {
        Err(error) if matches!(error.sql_err(), Some(SqlErr::UniqueConstraintViolation(_))) => {
            return tx.discard(false);
        }
        claimed => claimed?,
    };
    player::Entity::update_many()
        .col_expr(player::Column::Name, Expr::cust(format!("name || '{}'", Name::GUEST_LABEL)))
        .col_expr(player::Column::GuestKey, Expr::value(None::<String>))
        .filter(player::Column::GuestKey.eq(&name.key))
        .exec(tx)
        .await?;
    Ok(true)
}
