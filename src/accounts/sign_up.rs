//! Becoming a guest, registering, and changing one's name.

use std::net::IpAddr;

use ninefold_protocol::{Code, Player, SignedIn};
use ninefold_store::{Credentials, NO_CREDENTIALS, Name, Naming, SessionsToEnd};
use uuid::Uuid;

use super::{Accounts, Identity, RecoveryCode, ended_session, name, password, throttle};
use crate::reply::{Failure, Result};

pub(super) const INVENTED_NAME_TRIES: usize = 8;

impl Accounts {
    pub async fn sign_in_guest(&self, typed_name: Option<&str>) -> Result<SignedIn> {
        let opened = self.new_session(Uuid::new_v4(), None);
        let create = async |name: Name| -> Result<Naming> {
            Ok(self.store.create_guest(&name, opened.session.clone(), self.clock.now()).await?)
        };
        let name = match typed_name {
            Some(typed) => self.choose_name(typed).await?,
            None => name::choose(&name::invent())?,
        };
        let mut naming = create(name).await?;
        for _ in 1..INVENTED_NAME_TRIES {
            if naming == Naming::Taken && typed_name.is_none() {
                naming = create(name::choose(&name::invent_with_number())?).await?;
            }
        }
        named(naming)?;
        self.signed_in(&opened).await
    }

    /// A `caller` who is a guest keeps their id, and so all that they have. Their old session goes
    /// on, so that neither a game in progress nor a lost reply costs them anything.
    pub async fn register(
        &self,
        caller: Option<Identity>,
        typed_name: &str,
        password: &str,
        address: IpAddr,
    ) -> Result<SignedIn> {
        let (store, name) = (&self.store, self.choose_name(typed_name).await?);
        let holder = store.account_named(&name).await?.map(|account| account.id);
        if let Some(caller) = caller.filter(|caller| Some(caller.player) == holder) {
            return self.register_again(caller, &name, password).await;
        }
        self.check_registration_open()?;
        password::check_strength(password, &name.text)?;
        if holder.is_some() {
            named(Naming::Taken)?;
        }

        let player = caller.map_or_else(Uuid::new_v4, |caller| caller.player);
        let code = RecoveryCode::invent();
        let mut credentials = Credentials {
            player_id: player,
            password_hash: self.hash(password).await?,
            recovery_hash: code.hash(),
            known_networks: Vec::new(),
            generation: 0,
        };
        throttle::remember_network(&mut credentials, address);
        let opened = self.new_session(player, caller.map(|caller| caller.device));
        let session = Some(opened.session.clone());
        named(store.register(&name, credentials, session, self.clock.now()).await?)?;
        tracing::info!(player_id = %player, "registered");
        Ok(SignedIn { recovery_code: Some(code.to_string()), ..self.signed_in(&opened).await? })
    }

    pub(super) fn check_registration_open(&self) -> Result<()> {
        let message = "This server takes no new accounts. You can play as a guest.";
        self.registration_open.then_some(()).ok_or(Failure::new(Code::RegistrationClosed, message))
    }

    /// An upgrade whose reply was lost, and the recovery code with it. Or the first password of an
    /// account that a provider's sign-in made.
    async fn register_again(
        &self,
        caller: Identity,
        name: &Name,
        password: &str,
    ) -> Result<SignedIn> {
        let checked = match self.confirm(caller, Some(password)).await {
            Err(Failure { code: Code::WrongPassword, .. }) => return Err(already_registered()),
            Err(Failure { code: Code::NotRegistered, .. }) => {
                password::check_strength(password, &name.text)?;
                Credentials {
                    player_id: caller.player,
                    password_hash: self.hash(password).await?,
                    recovery_hash: Vec::new(),
                    known_networks: Vec::new(),
                    generation: NO_CREDENTIALS,
                }
            }
            checked => checked?,
        };
        let code = RecoveryCode::invent();
        let renewed = Credentials { recovery_hash: code.hash(), ..checked };
        let opened = self.new_session(caller.player, Some(caller.device));
        self.replace_credentials(renewed, SessionsToEnd::None, Some(&opened)).await?;
        Ok(SignedIn { recovery_code: Some(code.to_string()), ..self.signed_in(&opened).await? })
    }

    pub async fn rename(&self, player: Uuid, typed_name: &str) -> Result<Player> {
        let name = self.choose_name(typed_name).await?;
        named(self.store.rename(player, &name).await?)?;
        let player = self.store.player(player).await?;
        // The name has changed, whether or not its games hear of it now.
        self.rooms.rename(&player).await.ok();
        Ok(player)
    }
}

pub fn named(naming: Naming) -> Result<()> {
    match naming {
        Naming::Done => Ok(()),
        Naming::Taken => Err(Failure::new(
            Code::NameTaken,
            "A registered player has this name. Choose another, or log in if it is yours.",
        )),
        Naming::AlreadyRegistered => Err(already_registered()),
        Naming::Deleted => Err(ended_session()),
    }
}

fn already_registered() -> Failure {
    Failure::new(Code::AlreadyRegistered, "You have an account. Log out to register another.")
}
