//! All that takes a password or a recovery code.

use std::net::IpAddr;

use ninefold_protocol::{Code, SignedIn};
use ninefold_store::{Account, Bucket, Credentials, Name, SessionsToEnd};

use super::{
    Accounts, Identity, RecoveryCode, banned, ended_session, name,
    password::{self, Verdict},
    sessions::Opened,
    throttle,
};
use crate::{
    reply::{Failure, Result},
    runtime::{Priority, SERVER},
};

impl Accounts {
    /// An unknown name costs the same work, is throttled alike, and gets the same answer.
    pub async fn log_in(
        &self,
        typed_name: &str,
        password: &str,
        address: IpAddr,
    ) -> Result<SignedIn> {
        let name = name::lookup(typed_name).unwrap_or_default();
        let (account, credentials) = self.registered_as(&name).await?.unzip();
        let buckets = throttle::for_login(&name.key, address, credentials.as_ref());
        let checked = self.check_password(password, credentials, &buckets).await?;
        let Some((account, mut credentials)) = account.zip(checked) else {
            return Err(Failure::new(Code::WrongPassword, "The name or the password is wrong."));
        };
        if account.banned_at.is_some() {
            return Err(banned());
        }
        throttle::remember_network(&mut credentials, address);
        let opened = self.new_session(account.id, None);
        self.save(credentials.generation, credentials, SessionsToEnd::None, Some(&opened)).await?;
        self.signed_in(&opened).await
    }

    /// A code is too long to guess, so this is not throttled by name, and nobody can block it.
    pub async fn recover(
        &self,
        typed_name: &str,
        typed_code: &str,
        new_password: &str,
        address: IpAddr,
    ) -> Result<SignedIn> {
        password::check_strength(new_password, typed_name)?;
        let name = name::lookup(typed_name).unwrap_or_default();
        let hash = RecoveryCode::read(typed_code).hash();
        let found = self.registered_as(&name).await?.filter(|(_, it)| it.recovery_hash == hash);
        let Some((account, mut credentials)) = found else {
            let message = "The name or the recovery code is wrong. A code works once: if you have \
                           just used it, log in with your new password.";
            return Err(Failure::new(Code::BadRecoveryCode, message));
        };
        if account.banned_at.is_some() {
            return Err(banned());
        }
        let code = RecoveryCode::invent();
        credentials.password_hash = self.hash(new_password).await?;
        credentials.recovery_hash = code.hash();
        credentials.known_networks.clear();
        throttle::remember_network(&mut credentials, address);
        let opened = self.new_session(account.id, None);
        self.replace_credentials(credentials, SessionsToEnd::All, Some(&opened)).await?;
        tracing::info!(player_id = %account.id, "recovered an account");
        Ok(SignedIn { recovery_code: Some(code.to_string()), ..self.signed_in(&opened).await? })
    }

    pub async fn change_password(&self, caller: Identity, old: &str, new: &str) -> Result<()> {
        let account = self.store.account(caller.player).await?.ok_or_else(ended_session)?;
        password::check_strength(new, &account.name)?;
        let mut credentials = self.confirm(caller, Some(old)).await?;
        credentials.password_hash = self.hash(new).await?;
        self.replace_credentials(credentials, SessionsToEnd::AllBut(caller.session), None).await?;
        tracing::info!(player_id = %account.id, "changed a password");
        Ok(())
    }

    pub async fn renew_recovery_code(
        &self,
        caller: Identity,
        password: Option<&str>,
    ) -> Result<RecoveryCode> {
        let code = RecoveryCode::invent();
        let checked = self.confirm(caller, password).await?;
        let renewed = Credentials { recovery_hash: code.hash(), ..checked };
        self.replace_credentials(renewed, SessionsToEnd::None, None).await?;
        Ok(code)
    }

    /// Checks the password of someone who is signed in already.
    pub(super) async fn confirm(
        &self,
        caller: Identity,
        password: Option<&str>,
    ) -> Result<Credentials> {
        let Some(credentials) = self.store.credentials(caller.player).await? else {
            let message = if caller.is_registered {
                "This account has no password. Set one first."
            } else {
                "A guest has no password. Register first."
            };
            return Err(Failure::new(Code::NotRegistered, message));
        };
        let wrong = |message| Failure::new(Code::WrongPassword, message);
        let password = password.ok_or_else(|| wrong("Confirm this with your `password`."))?;
        let buckets = [throttle::for_device(caller.device)];
        let checked = self.check_password(password, Some(credentials), &buckets).await?;
        checked.ok_or_else(|| wrong("The password is wrong."))
    }

    /// The session is all that a player without a password can show.
    pub(super) async fn confirm_if_any(
        &self,
        caller: Identity,
        password: Option<&str>,
    ) -> Result<()> {
        match self.confirm(caller, password).await {
            Ok(_) | Err(Failure { code: Code::NotRegistered, .. }) => Ok(()),
            Err(failure) => Err(failure),
        }
    }

    pub async fn hash(&self, password: &str) -> Result<String> {
        let password = password.to_owned();
        self.cpu_pool.run(Priority::Urgent, SERVER, move || password::hash(&password)).await
    }

    /// Stores a new password or recovery code, which voids any check of the old that is under way.
    pub(super) async fn replace_credentials(
        &self,
        mut credentials: Credentials,
        to_end: SessionsToEnd,
        opening: Option<&Opened>,
    ) -> Result<()> {
        let checked_generation = credentials.generation;
        credentials.generation += 1;
        self.save(checked_generation, credentials, to_end, opening).await
    }

    async fn save(
        &self,
        checked_generation: i32,
        credentials: Credentials,
        to_end: SessionsToEnd,
        opening: Option<&Opened>,
    ) -> Result<()> {
        let session = opening.map(|opened| opened.session.clone());
        let saved = self.store.save_credentials(checked_generation, credentials, to_end, session);
        let overtaken =
            || Failure::new(Code::Unavailable, "The account has just changed. Try again.");
        self.close_sockets(saved.await?.ok_or_else(overtaken)?);
        Ok(())
    }

    async fn registered_as(&self, name: &Name) -> Result<Option<(Account, Credentials)>> {
        let account = self.store.account_named(name).await?;
        let player = account.as_ref().map(|it| it.id).unwrap_or_default();
        Ok(account.zip(self.store.credentials(player).await?))
    }

    /// Gives the credentials back if the password is right, with an outdated hash made anew.
    ///
    /// The guess is counted first and taken back after, so that many at once cannot beat the count.
    async fn check_password(
        &self,
        password: &str,
        credentials: Option<Credentials>,
        buckets: &[Bucket],
    ) -> Result<Option<Credentials>> {
        if let Some(wait_ms) = self.store.add_guess(buckets, self.clock.now()).await? {
            return Err(throttle::refusal(wait_ms));
        }
        let password = password.to_owned();
        let stored = credentials.as_ref().map(|it| it.password_hash.clone());
        let verdict = self
            .cpu_pool
            .run(Priority::Urgent, SERVER, move || password::verify(&password, stored.as_deref()))
            .await;
        if !matches!(verdict, Ok(Verdict::Wrong)) {
            self.store.take_back_guess(buckets).await?;
        }
        Ok(match verdict? {
            Verdict::Wrong => None,
            Verdict::Right => credentials,
            Verdict::Rehashed(password_hash) => {
                credentials.map(|it| Credentials { password_hash, ..it })
            }
        })
    }
}
