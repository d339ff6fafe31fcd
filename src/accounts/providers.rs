//! Signing in through a provider, and linking one. `oidc` has checked what it vouches for.

use ninefold_protocol::{Code, SignedIn};
use ninefold_store::{Account, LinkRefusal, Name, Naming, Vouched};
use uuid::Uuid;

use super::{Accounts, Identity, banned, ended_session, name, named, sign_up::INVENTED_NAME_TRIES};
use crate::{
    oidc::refusal,
    reply::{Failure, Result},
};

impl Accounts {
    /// The account that has this identity. It goes by issuer and subject, and never by an address.
    pub async fn vouched_for(&self, vouched: &Vouched) -> Result<Option<Account>> {
        if self.store.is_nonce_used(vouched).await? {
            return Err(failure(LinkRefusal::NonceUsed));
        }
        Ok(self.store.account_of(vouched).await?)
    }

    /// A guest would lose their way back to their games, and so has to say `leave_guest`.
    pub async fn log_in_vouched(
        &self,
        caller: Option<Identity>,
        account: Account,
        vouched: &Vouched,
        leave_guest: bool,
    ) -> Result<SignedIn> {
        if account.banned_at.is_some() {
            return Err(banned());
        }
        if !leave_guest && caller.is_some_and(|it| !it.is_registered) {
            let name = account.name;
            let message = format!("This sign-in already has an account: \u{2068}{name}\u{2069}.");
            return Err(Failure::new(Code::IdentityTaken, message));
        }
        let device = caller.filter(|it| it.player == account.id).map(|it| it.device);
        let opened = self.new_session(account.id, device);
        self.close_sockets(
            self.store.open_vouched(vouched, &opened.session).await?.map_err(failure)?,
        );
        self.signed_in(&opened).await
    }

    /// A `caller` who is a guest keeps their id, their session and all that they have.
    pub async fn register_vouched(
        &self,
        caller: Option<Identity>,
        vouched: &Vouched,
        typed_name: Option<&str>,
    ) -> Result<SignedIn> {
        if caller.is_some_and(|it| it.is_registered) {
            let message = "You have an account. Link this sign-in to it, or log out first.";
            return Err(Failure::new(Code::AlreadyRegistered, message));
        }
        self.check_registration_open()?;
        let player = caller.map_or_else(Uuid::new_v4, |it| it.player);
        let opened = self.new_session(player, caller.map(|it| it.device));
        let mut outcome = Ok(());
        for name in self.names_to_try(caller, typed_name).await? {
            outcome = self
                .store
                .register_vouched(&name, vouched, &opened.session, self.clock.now())
                .await?;
            if outcome != Err(LinkRefusal::Naming(Naming::Taken)) {
                break;
            }
        }
        outcome.map_err(failure)?;
        tracing::info!(player_id = %player, issuer = vouched.issuer, "registered");
        self.signed_in(&opened).await
    }

    pub async fn link(
        &self,
        caller: Identity,
        vouched: &Vouched,
        password: Option<&str>,
    ) -> Result<()> {
        if !caller.is_registered {
            let message =
                "A guest has no account to link to. Sign in with the provider to make one.";
            return Err(Failure::new(Code::NotRegistered, message));
        }
        self.confirm_if_any(caller, password).await?;
        self.store
            .link_identity(caller.player, vouched, self.clock.now())
            .await?
            .map_err(failure)?;
        tracing::info!(player_id = %caller.player, issuer = vouched.issuer, "linked a provider");
        Ok(())
    }

    /// `usable` are the issuers that the server has a provider for.
    pub async fn unlink(
        &self,
        caller: Identity,
        issuer: &str,
        usable: &[&str],
        password: Option<&str>,
    ) -> Result<()> {
        self.confirm_if_any(caller, password).await?;
        let unlinked = self.store.unlink_identity(caller.player, issuer, usable, caller.session);
        let Some(ended) = unlinked.await? else {
            let message = "This is your only way to log in. Set a password or link another first.";
            return Err(Failure::new(Code::LastWayIn, message));
        };
        self.close_sockets(ended);
        tracing::info!(player_id = %caller.player, issuer, "unlinked a provider");
        Ok(())
    }

    /// A provider's name for someone is their real one, and so is not made public unasked.
    async fn names_to_try(
        &self,
        guest: Option<Identity>,
        typed: Option<&str>,
    ) -> Result<Vec<Name>> {
        if let Some(typed) = typed {
            return Ok(vec![self.choose_name(typed).await?]);
        }
        let first = match guest {
            Some(guest) => self.store.account(guest.player).await?.ok_or_else(ended_session)?.name,
            None => name::invent(),
        };
        let others = (1..INVENTED_NAME_TRIES).map(|_| name::invent_with_number());
        Ok([first].into_iter().chain(others).filter_map(|it| name::choose(&it).ok()).collect())
    }
}

fn failure(refused: LinkRefusal) -> Failure {
    match refused {
        LinkRefusal::NonceUsed => refusal("its nonce has been used"),
        LinkRefusal::NotTheirs => {
            Failure::new(Code::IdentityTaken, "This sign-in belongs to another account here.")
        }
        LinkRefusal::HasAnother => {
            let message = "You have linked another account of this provider. Unlink that first.";
            Failure::new(Code::AlreadyLinked, message)
        }
        LinkRefusal::Naming(naming) => named(naming).expect_err("a refusal is not `Done`"),
    }
}
