//! Players and their names.

use ninefold_protocol::Player;
use sea_orm::{
    ColumnTrait, ConnectionTrait, DatabaseTransaction, EntityTrait, IntoActiveModel, QueryFilter,
    QuerySelect, SqlErr,
    sea_query::{Expr, LockType},
};
use uuid::Uuid;

pub use super::entities::player::Model as Account;
use super::{
    Credentials, Result, Session, Store, boards,
    entities::{credential, player},
    sessions,
};
use crate::rules::{BrokenLog, Millis};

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
        self.write(async {
            let transaction = self.begin().await?;
            if holder(&transaction, &name.key).await?.is_some() {
                return Ok(Naming::Taken);
            }
            insert_guest(&transaction, session.player_id, name, now).await?;
            sessions::insert(&transaction, session).await?;
            transaction.commit().await?;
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
        self.write(async {
            let id = credentials.player_id;
            let transaction = self.begin().await?;
            match lock(&transaction, id).await? {
                Some(it) if it.deleted_at.is_some() => return Ok(Naming::Deleted),
                Some(it) if it.is_registered() => return Ok(Naming::AlreadyRegistered),
                Some(_) => {}
                None => insert_guest(&transaction, id, name, now).await?,
            }
            if !claim_name(&transaction, id, name).await? {
                return Ok(Naming::Taken);
            }
            credential::Entity::insert(credentials.into_active_model())
                .exec_without_returning(&transaction)
                .await?;
            boards::correct(&transaction, &[id]).await?;
            if let Some(session) = session {
                sessions::insert(&transaction, session).await?;
            }
            transaction.commit().await?;
            Ok(Naming::Done)
        })
        .await
    }

    pub async fn rename(&self, id: Uuid, name: &Name) -> Result<Naming> {
        self.write(async {
            let transaction = self.begin().await?;
            let Some(account) = lock_living(&transaction, id).await? else {
                return Ok(Naming::Deleted);
            };
            if account.is_registered() {
                if !claim_name(&transaction, id, name).await? {
                    return Ok(Naming::Taken);
                }
            } else if holder(&transaction, &name.key).await?.is_some() {
                return Ok(Naming::Taken);
            } else {
                set_name(id, &name.text, None, Some(&name.key)).exec(&transaction).await?;
            }
            transaction.commit().await?;
            Ok(Naming::Done)
        })
        .await
    }

    /// A banned player's sessions are kept, though refused, since they are all that a guest has.
    pub async fn set_banned_at(&self, id: Uuid, banned_at: Option<Millis>) -> Result<()> {
        self.write(async {
            let transaction = self.begin().await?;
            player::Entity::update_many()
                .col_expr(player::Column::BannedAt, Expr::value(banned_at))
                .filter(player::Column::Id.eq(id))
                .exec(&transaction)
                .await?;
            boards::correct(&transaction, &[id]).await?;
            transaction.commit().await
        })
        .await
    }

    /// A player that another row refers to.
    pub async fn player(&self, id: Uuid) -> Result<Player> {
        self.read(async {
            let row = player::Entity::find_by_id(id).one(&self.reader).await?;
            let row = row.ok_or(BrokenLog("a player is missing"))?;
            Ok(Player::person(id, row.name))
        })
        .await
    }

    /// Unless it has been deleted.
    pub async fn account(&self, id: Uuid) -> Result<Option<Account>> {
        let query = player::Entity::find_by_id(id).filter(player::Column::DeletedAt.is_null());
        self.read(async { Ok(query.one(&self.reader).await?) }).await
    }

    /// The registered player whose name has this key.
    pub async fn account_named(&self, key: &str) -> Result<Option<Account>> {
        self.read(holder(&self.reader, key)).await
    }
}

/// Every change to an account takes this lock first, so that they happen one after another.
pub(super) async fn lock_living(
    transaction: &DatabaseTransaction,
    id: Uuid,
) -> Result<Option<Account>> {
    Ok(lock(transaction, id).await?.filter(|account| account.deleted_at.is_none()))
}

pub(super) async fn lock(transaction: &DatabaseTransaction, id: Uuid) -> Result<Option<Account>> {
    Ok(player::Entity::find_by_id(id).lock(LockType::NoKeyUpdate).one(transaction).await?)
}

pub(super) fn set_name(
    id: Uuid,
    text: &str,
    name_key: Option<&str>,
    guest_key: Option<&str>,
) -> sea_orm::UpdateMany<player::Entity> {
    player::Entity::update_many()
        .col_expr(player::Column::Name, Expr::value(text))
        .col_expr(player::Column::NameKey, Expr::value(name_key.map(str::to_owned)))
        .col_expr(player::Column::GuestKey, Expr::value(guest_key.map(str::to_owned)))
        .filter(player::Column::Id.eq(id))
}

async fn holder(database: &impl ConnectionTrait, key: &str) -> Result<Option<Account>> {
    Ok(player::Entity::find().filter(player::Column::NameKey.eq(key)).one(database).await?)
}

async fn insert_guest(
    transaction: &DatabaseTransaction,
    id: Uuid,
    name: &Name,
    now: Millis,
) -> Result<()> {
    let row = Account {
        id,
        name: name.text.clone(),
        name_key: None,
        guest_key: Some(name.key.clone()),
        created_at: now,
        briefed_on: None,
        banned_at: None,
        deleted_at: None,
    };
    player::Entity::insert(row.into_active_model()).exec_without_returning(transaction).await?;
    Ok(())
}

/// The unique index settles a race for a name. After false, the transaction must be dropped.
async fn claim_name(transaction: &DatabaseTransaction, id: Uuid, name: &Name) -> Result<bool> {
    match set_name(id, &name.text, Some(&name.key), None).exec(transaction).await {
        Err(error) if matches!(error.sql_err(), Some(SqlErr::UniqueConstraintViolation(_))) => {
            return Ok(false);
        }
        claimed => claimed?,
    };
    player::Entity::update_many()
        .col_expr(player::Column::Name, Expr::cust(format!("name || '{}'", Name::GUEST_LABEL)))
        .col_expr(player::Column::GuestKey, Expr::value(None::<String>))
        .filter(player::Column::GuestKey.eq(&name.key))
        .exec(transaction)
        .await?;
    Ok(true)
}
