//! A private server: who is let in. `api/guard.rs` keeps the others from reading.

pub mod access_code;

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use ninefold_protocol::{Code, Status};
use ninefold_store::Store;

use crate::{
    lobby::{Lobby, invite_code},
    reply::{Failure, Result},
    runtime::{Clock, every},
};

/// Both are stored, so that a start without the flag opens nothing.
pub const PRIVATE: &str = "private";
const MEMBER_INVITES: &str = "member_invites";
const FOLLOW_EVERY: Duration = Duration::from_secs(1);

pub struct Gate {
    store: Arc<Store>,
    clock: Clock,
    lobby: Arc<Lobby>,
    is_private: AtomicBool,
}

impl Gate {
    /// A setting that is not given stays as it is stored.
    pub async fn start(
        store: Arc<Store>,
        clock: Clock,
        lobby: Arc<Lobby>,
        private: Option<bool>,
        member_invites: Option<bool>,
    ) -> Result<Arc<Self>> {
        for (name, given) in [(PRIVATE, private), (MEMBER_INVITES, member_invites)] {
            if let Some(on) = given {
                store.save_setting(name, on.then_some("true")).await?;
            }
        }
        let gate = Arc::new(Self { store, clock, lobby, is_private: AtomicBool::new(true) });
        gate.clone().follow_setting().await?;
        if !gate.store.is_exclusive() {
            every(FOLLOW_EVERY, &gate, Self::follow_setting);
        }
        Ok(gate)
    }

    async fn follow_setting(self: Arc<Self>) -> Result<()> {
        self.is_private.store(self.store.setting(PRIVATE).await?.is_some(), Relaxed);
        Ok(())
    }

    pub fn is_private(&self) -> bool {
        self.is_private.load(Relaxed)
    }

    pub async fn has_member_invites(&self) -> Result<bool> {
        Ok(self.is_private() && self.store.setting(MEMBER_INVITES).await?.is_some())
    }

    /// Runs `signing_up`, which makes a new player, if the server is public or the code is good.
    ///
    /// The use is counted first and taken back on a refusal, so that many at once cannot beat the count.
    pub async fn let_in<T>(
        &self,
        typed_code: Option<&str>,
        signing_up: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        if !self.is_private() {
            return signing_up.await;
        }
        let refuse = |message| Err(Failure::new(Code::PrivateServer, message));
        let Some(typed) = typed_code else {
            return refuse("This server is private. Ask its host for an access code, or log in.");
        };
        match access_code::read(typed) {
            Some(code) if self.store.use_access_code(&code, self.clock.now()).await? => {
                let signed_up = signing_up.await;
                if signed_up.is_err() {
                    self.store.take_back_use(&code).await?;
                }
                signed_up
            }
            None if self.has_member_invites().await? && self.is_open_invite(typed).await? => {
                signing_up.await
            }
            _ => refuse("This code is wrong, used up or expired. Ask for a new one."),
        }
    }

    /// The code of a club, or of a game that still has a seat to give, from a member who is not banned.
    async fn is_open_invite(&self, typed_code: &str) -> Result<bool> {
        let Some(code) = invite_code::read(typed_code) else { return Ok(false) };
        let sender = match self.store.club_by_code(&code).await? {
            Some(club) => club.owner_id,
            None => match self.lobby.invite(&code).await {
                Ok(it) if it.status == Status::Waiting && it.free_seats > 0 => it.host.id,
                Err(failure) if failure.code == Code::Unavailable => return Err(failure),
                _ => return Ok(false),
            },
        };
        Ok(self.store.account(sender).await?.is_some_and(|it| it.banned_at.is_none()))
    }
}
