//! Who a client is: guests, accounts, their sessions and their tokens. `docs/develop/internals.md` explains.

mod access_token;
mod argon;
mod deletion;
mod export;
mod logins;
pub mod name;
pub mod password;
mod providers;
mod recovery_code;
mod refresh_token;
mod refused_names;
mod sessions;
mod sign_up;
mod throttle;

use std::{sync::Arc, time::Duration};

use ninefold_protocol::Code;
use ninefold_store::Store;

use crate::{
    live::Rooms,
    reply::{Failure, Result},
    runtime::{Clock, CpuPool, every},
    sockets::Sockets,
};

pub use access_token::AccessTokens;
pub use recovery_code::RecoveryCode;
pub use sessions::{Identity, Proof};
pub use sign_up::named;

const TIDY_EVERY: Duration = Duration::from_secs(60);
const KEEP_NONCES_MS: i64 = 3_600_000;
const EXPIRE_SESSIONS_EVERY: Duration = Duration::from_secs(10 * 60);
const SWEEP_GUESTS_EVERY: Duration = Duration::from_secs(24 * 60 * 60);

pub struct Accounts {
    pub registration_open: bool,
    store: Arc<Store>,
    clock: Clock,
    sockets: Arc<Sockets>,
    rooms: Arc<Rooms>,
    access_tokens: AccessTokens,
    cpu_pool: CpuPool,
}

impl Accounts {
    pub fn start(
        store: Arc<Store>,
        clock: Clock,
        sockets: Arc<Sockets>,
        rooms: Arc<Rooms>,
        access_tokens: AccessTokens,
        cpu_pool: CpuPool,
        registration_open: bool,
    ) -> Arc<Self> {
        let accounts = Arc::new(Self {
            registration_open,
            store,
            clock,
            sockets,
            rooms,
            access_tokens,
            cpu_pool,
        });
        every(TIDY_EVERY, &accounts, Self::tidy);
        every(EXPIRE_SESSIONS_EVERY, &accounts, Self::expire_sessions);
        every(SWEEP_GUESTS_EVERY, &accounts, Self::sweep_unused_guests);
        accounts
    }

    async fn tidy(self: Arc<Self>) -> Result<()> {
        while self.store.delete_empty_buckets(self.clock.now()).await? > 0 {}
        // Later than they expire, since a request or another node's clock may be behind.
        while self.store.delete_expired_nonces(self.clock.now() - KEEP_NONCES_MS).await? > 0 {}
        self.complete_deletions().await
    }

    async fn expire_sessions(self: Arc<Self>) -> Result<()> {
        loop {
            let players = self.store.delete_expired_sessions(self.session_time()).await?;
            if players.is_empty() {
                return Ok(());
            }
            self.delete_unused_guests(&players).await?;
        }
    }
}

pub fn ended_session() -> Failure {
    Failure::new(Code::BadToken, "This token belongs to no session. Sign in again.")
}

fn banned() -> Failure {
    Failure::new(Code::Banned, "The host of this server has banned this account.")
}
