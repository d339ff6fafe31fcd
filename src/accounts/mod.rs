//! Who a client is: guests, accounts, their sessions and their tokens. `docs/play/accounts.md` explains.

mod access_token;
mod argon;
mod deletion;
mod export;
mod logins;
pub mod name;
pub mod password;
mod recovery_code;
mod refresh_token;
mod sessions;
mod sign_up;
mod throttle;

use std::{sync::Arc, time::Duration};

pub use access_token::AccessTokens;
use ninefold_protocol::Code;
pub use recovery_code::RecoveryCode;
pub use sessions::{Identity, Proof};
pub use sign_up::named;

use crate::{
    failure::{Failure, Result},
    live::Hub,
    workshop::Workshop,
};

const TIDY_EVERY: Duration = Duration::from_secs(60);

pub struct Accounts {
    pub registration_open: bool,
    hub: Arc<Hub>,
    access_tokens: AccessTokens,
    /// For passwords only, so that a flood of logins holds up nobody's game or hint.
    hashers: Workshop,
}

impl Accounts {
    pub fn start(hub: Arc<Hub>, access_tokens: AccessTokens, registration_open: bool) -> Self {
        let tidied = hub.clone();
        tokio::spawn(async move {
            loop {
                // A failure has had its cause logged. A panic costs one round.
                tokio::spawn(tidy(tidied.clone())).await.ok();
                tokio::time::sleep(TIDY_EVERY).await;
            }
        });
        Self { registration_open, hub, access_tokens, hashers: Workshop::new() }
    }
}

async fn tidy(hub: Arc<Hub>) -> Result<()> {
    while hub.store.delete_empty_buckets(hub.clock.now()).await? > 0 {}
    deletion::complete_all(&hub).await
}

pub fn ended_session() -> Failure {
    Failure::new(Code::BadToken, "This token belongs to no session. Sign in again.")
}

fn banned() -> Failure {
    Failure::new(Code::Banned, "The host of this server has banned this account.")
}
