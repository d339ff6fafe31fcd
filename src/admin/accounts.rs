//! Finding players, and what is done to their accounts.

use ninefold_protocol::{Code, Player, PlayerAccount};
use ninefold_store::{Account, Credentials, NO_CREDENTIALS, Naming, SessionsToEnd};
use uuid::{Uuid, fmt::Hyphenated};

use super::{Actor, Admin, Subject, no_such_player, not_applicable};
use crate::{
    accounts::{RecoveryCode, name, named},
    reply::{Failure, Result},
};

const PLAYERS_LISTED: u64 = 50;

impl Admin {
    pub async fn account(&self, id: &str) -> Result<Account> {
        // With its hyphens an id is longer than any name.
        let id = id.trim().parse::<Hyphenated>().map_err(|_| no_such_player())?;
        self.store.account(id.into()).await?.ok_or_else(no_such_player)
    }

    /// By id, or by a part of the name. One who has registered just that name comes first.
    pub async fn search(&self, typed: &str) -> Result<Vec<PlayerAccount>> {
        let mut accounts = Vec::new();
        if let Ok(id) = typed.trim().parse::<Hyphenated>() {
            accounts.extend(self.store.account(id.into()).await?);
        } else if let Some(part) = name::lookup(typed) {
            accounts = self.store.find_accounts(&part, PLAYERS_LISTED).await?;
            if let Some(exact) = self.store.account_named(&part).await? {
                accounts.retain(|it| it.id != exact.id);
                accounts.insert(0, exact);
            }
        }
        let mut found = Vec::new();
        for account in accounts {
            found.push(self.describe(account).await?);
        }
        Ok(found)
    }

    pub async fn describe(&self, account: Account) -> Result<PlayerAccount> {
        Ok(PlayerAccount {
            registered: account.is_registered(),
            admin: account.is_registered() && self.store.is_admin(account.id).await?,
            created_at: account.created_at,
            banned_at: account.banned_at,
            player: Player::person(account.id, account.name),
        })
    }

    /// False if they were so already.
    pub async fn set_admin(&self, account: &Account, is_admin: bool) -> Result<bool> {
        if is_admin && !account.is_registered() {
            return Err(not_applicable("This player is a guest, and has to register first."));
        }
        let changed = self.store.set_admin(account.id, is_admin).await?;
        if changed {
            self.log(if is_admin { "grant" } else { "revoke" }, Subject::player(account.id))
                .await?;
        }
        Ok(changed)
    }

    /// The name may be one that players cannot take for themselves, such as Admin.
    pub async fn rename(&self, account: &Account, typed_name: &str) -> Result<Player> {
        let name = name::choose(typed_name)?;
        if !matches!(self.by, Actor::Console(id) if id == account.id) {
            self.check_no_admin(account).await?;
        }
        took_name(self.store.rename(account.id, &name).await?)?;
        let detail = Some(format!("{} → {}", account.name, name.text));
        self.log("rename", Subject { detail, ..Subject::player(account.id) }).await?;
        Ok(Player::person(account.id, name.text))
    }

    /// Gives the sessions that are refused from now on.
    pub async fn ban(&self, account: &Account) -> Result<Vec<Uuid>> {
        self.check_no_admin(account).await?;
        if account.banned_at.is_none() {
            self.store.set_banned_at(account.id, Some(self.clock.now())).await?;
            self.log("ban", Subject::player(account.id)).await?;
        }
        Ok(self.store.sessions_of(account.id).await?)
    }

    pub async fn unban(&self, account: &Account) -> Result<()> {
        self.check_no_admin(account).await?;
        if account.banned_at.is_some() {
            self.store.set_banned_at(account.id, None).await?;
            self.log("unban", Subject::player(account.id)).await?;
        }
        Ok(())
    }

    /// Gives the sessions that ended, and a new recovery code, since whoever took the account over
    /// would have the old one.
    pub async fn reset_password(
        &self,
        account: &Account,
        password_hash: String,
    ) -> Result<(Vec<Uuid>, RecoveryCode)> {
        self.check_no_admin(account).await?;
        let old = self.store.credentials(account.id).await?;
        if !account.is_registered() {
            return Err(not_applicable("This player is a guest, and has no password."));
        }
        let old = old.map_or(NO_CREDENTIALS, |it| it.generation);
        let (new, code) = credentials(account.id, password_hash, old + 1);
        let saved = self.store.save_credentials(old, new, SessionsToEnd::All, None).await?;
        let ended = saved.ok_or_else(|| {
            Failure::new(Code::Unavailable, "The account has just changed. Try again.")
        })?;
        self.log("reset-password", Subject::player(account.id)).await?;
        Ok((ended, code))
    }

    /// Whether or not registration is open.
    pub async fn create_account(
        &self,
        typed_name: &str,
        password_hash: String,
    ) -> Result<(Player, RecoveryCode)> {
        let (name, id) = (name::choose(typed_name)?, Uuid::new_v4());
        let (new, code) = credentials(id, password_hash, 0);
        took_name(self.store.register(&name, new, None, self.clock.now()).await?)?;
        self.log("create", Subject::player(id)).await?;
        Ok((Player::person(id, name.text), code))
    }

    /// Otherwise one admin could lock the others out, or act in their name.
    async fn check_no_admin(&self, account: &Account) -> Result<()> {
        if matches!(self.by, Actor::Console(_)) && self.store.is_admin(account.id).await? {
            return Err(not_applicable("Only `ninefold admin` can do this to an admin."));
        }
        Ok(())
    }
}

fn credentials(
    player_id: Uuid,
    password_hash: String,
    generation: i32,
) -> (Credentials, RecoveryCode) {
    let code = RecoveryCode::invent();
    let (recovery_hash, known_networks) = (code.hash(), Vec::new());
    (Credentials { player_id, password_hash, recovery_hash, known_networks, generation }, code)
}

fn took_name(naming: Naming) -> Result<()> {
    match naming {
        Naming::Taken => {
            Err(Failure::new(Code::NameTaken, "A registered player has that name already."))
        }
        Naming::Deleted => Err(no_such_player()),
        other => named(other),
    }
}
