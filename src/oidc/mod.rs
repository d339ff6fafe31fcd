//! OpenID Connect: finding out from a provider who a player is. `accounts` decides what follows.

mod code_flow;
mod id_token;
mod nonce;
mod provider;
mod settings;

use std::path::Path;

use ninefold_protocol::{Code, Nonce, SignInProvider};
use ninefold_store::Vouched;

use crate::{
    reply::{Failure, Result},
    runtime::Clock,
};
use nonce::Nonces;
use provider::Provider;

pub struct Oidc {
    providers: Vec<Provider>,
    nonces: Nonces,
}

impl Oidc {
    /// No provider is asked anything yet, so one that is down cannot keep the server from starting.
    pub fn new(settings: Option<&Path>, secret: &str, clock: Clock) -> anyhow::Result<Self> {
        let settings = settings.map(settings::read).transpose()?.unwrap_or_default();
        let providers = settings.into_iter().map(Provider::new).collect::<anyhow::Result<_>>()?;
        Ok(Self { providers, nonces: Nonces::new(secret, clock) })
    }

    pub fn providers(&self) -> Vec<SignInProvider> {
        let list = self.providers.iter().map(|Provider { settings: it, .. }| SignInProvider {
            id: it.id.clone(),
            name: it.name.clone(),
            web: it.web.is_some(),
        });
        list.collect()
    }

    /// Each provider's id, with its issuer.
    pub fn issuers(&self) -> impl Iterator<Item = (&str, &str)> {
        self.providers.iter().map(|it| (it.settings.id.as_str(), it.settings.issuer.as_str()))
    }

    pub fn issuer(&self, provider: &str) -> Result<&str> {
        Ok(&self.provider(provider)?.settings.issuer)
    }

    pub fn issue_nonce(&self) -> Nonce {
        self.nonces.issue()
    }

    /// Checks all but that the nonce is unused, which the store does as it takes it.
    pub async fn verify(&self, provider: &str, id_token: &str, nonce: &str) -> Result<Vouched> {
        let provider = self.provider(provider)?;
        let nonce_expires_at = self.nonces.check(nonce)?;
        let subject = id_token::subject(provider, id_token, nonce).await?;
        let issuer = provider.settings.issuer.clone();
        Ok(Vouched { issuer, subject, nonce_hash: nonce::hash(nonce), nonce_expires_at })
    }

    fn provider(&self, id: &str) -> Result<&Provider> {
        let message = "`provider` is none of this server's. `GET /v1/server` lists them.";
        let found = self.providers.iter().find(|it| it.settings.id == id);
        found.ok_or_else(|| Failure::new(Code::InvalidValue, message))
    }
}

pub fn refusal(reason: &str) -> Failure {
    Failure::new(Code::BadIdToken, format!("The sign-in was not accepted: {reason}. Start again."))
}
