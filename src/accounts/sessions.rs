//! Opening, proving, renewing and ending sessions.

use jiff::civil::Date;
use ninefold_protocol::{Code, SignedIn};
use ninefold_rules::{Millis, daily::day};
use ninefold_store::{Holder, Session};
use uuid::Uuid;

use super::{Accounts, banned, ended_session, refresh_token::RefreshToken};
use crate::reply::{Failure, Result};

const DAY_MS: Millis = 24 * 60 * 60 * 1000;
/// A guest has no other way back in, so a session outlasts any holiday.
const SESSION_LIFE_MS: Millis = 365 * DAY_MS;

/// What a client shows to prove its session. A cookie holds a refresh token.
pub enum Proof {
    AccessToken(String),
    RefreshToken(String),
}

#[derive(Clone, Copy)]
pub struct Identity {
    pub player: Uuid,
    pub session: Uuid,
    pub(super) device: Uuid,
    pub is_registered: bool,
    /// The last date whose briefing the player was given.
    pub briefed_on: Option<Date>,
}

/// A session with the token that leads to it.
pub(super) struct Opened {
    pub session: Session,
    token: RefreshToken,
}

impl Accounts {
    /// Looks the session up every time, so that a logout or a ban acts before a token expires.
    pub async fn identify(&self, proof: Option<&Proof>) -> Result<Identity> {
        let (session, holder) = self.usable_session(proof.ok_or_else(no_proof)?).await?;
        Ok(Identity {
            player: session.player_id,
            session: session.id,
            device: session.device_id,
            is_registered: holder.is_registered,
            briefed_on: holder.briefed_on.as_deref().and_then(day::read),
        })
    }

    /// The token before the current one leads to the current one again, so that a client whose
    /// reply was lost is not locked out.
    pub async fn refresh(&self, refresh_token: &str) -> Result<SignedIn> {
        let Opened { session, token } = self.reopen(refresh_token).await?;
        let signing = &self.access_tokens.refresh_key;
        let serial = token.serial_in(&session, signing).ok_or_else(ended_session)? + 1;
        let next = token.successor(&session, serial, signing);
        if serial > session.serial {
            let expires_at = self.clock.now() + SESSION_LIFE_MS;
            let (token_hash, previous_hash) = (next.hash(), Some(token.hash()));
            self.store
                .rotate_session(&Session {
                    token_hash,
                    previous_hash,
                    serial,
                    expires_at,
                    ..session.clone()
                })
                .await?;
        }
        self.signed_in(&Opened { session, token: next }).await
    }

    /// A cookie's token stays the same. No script can read it, and tabs would race to replace it.
    pub async fn refresh_cookie(&self, cookie: Option<&str>) -> Result<SignedIn> {
        let opened = self.reopen(cookie.ok_or_else(no_proof)?).await?;
        let expires_at = self.clock.now() + SESSION_LIFE_MS;
        if expires_at - opened.session.expires_at > DAY_MS {
            self.store.prolong_session(opened.session.id, expires_at).await?;
        }
        self.signed_in(&opened).await
    }

    /// Logging out twice is no error. But `everywhere` must not seem to work when it cannot.
    pub async fn log_out(&self, proof: Option<&Proof>, everywhere: bool) -> Result<()> {
        let found = match proof {
            Some(proof) => self.find_session(proof).await?,
            None => None,
        };
        match found {
            Some((session, _)) => {
                let device = (!everywhere).then_some(session.device_id);
                self.close_sockets(self.store.end_sessions(session.player_id, device).await?);
                self.delete_unused_guests(&[session.player_id]).await
            }
            None if everywhere => Err(ended_session()),
            None => Ok(()),
        }
    }

    /// Not yet stored. Without a `device`, it is the first on a new one.
    pub(super) fn new_session(&self, player: Uuid, device: Option<Uuid>) -> Opened {
        let token = RefreshToken::for_new_session();
        let session = Session {
            id: token.session,
            player_id: player,
            device_id: device.unwrap_or(token.session),
            salt: rand::random::<[u8; 16]>().to_vec(),
            token_hash: token.hash(),
            previous_hash: None,
            serial: 0,
            expires_at: self.clock.now() + SESSION_LIFE_MS,
        };
        Opened { session, token }
    }

    pub(super) async fn signed_in(&self, Opened { session, token }: &Opened) -> Result<SignedIn> {
        let (access_token, expires_at) = self.access_tokens.issue(session, self.clock.now());
        Ok(SignedIn {
            access_token,
            expires_at,
            refresh_token: Some(token.encode()),
            player: self.store.player(session.player_id).await?,
            recovery_code: None,
        })
    }

    pub fn close_sockets(&self, ended_sessions: Vec<Uuid>) {
        for session in ended_sessions {
            self.sockets.session_ended(session);
        }
    }

    async fn reopen(&self, refresh_token: &str) -> Result<Opened> {
        let token = RefreshToken::parse(refresh_token).ok_or_else(ended_session)?;
        let (session, _) =
            self.usable_session(&Proof::RefreshToken(refresh_token.to_owned())).await?;
        Ok(Opened { session, token })
    }

    async fn usable_session(&self, proof: &Proof) -> Result<(Session, Holder)> {
        let found = self.find_session(proof).await?.ok_or_else(ended_session)?;
        if found.1.is_banned { Err(banned()) } else { Ok(found) }
    }

    /// What a session's expiry is compared with. Outages do not count, so a wrong clock ends none.
    pub(super) fn session_time(&self) -> Millis {
        self.store.outages().without_outages(self.clock.now(), SESSION_LIFE_MS)
    }

    async fn find_session(&self, proof: &Proof) -> Result<Option<(Session, Holder)>> {
        let (store, now) = (&self.store, self.clock.now());
        match proof {
            Proof::AccessToken(token) => {
                let (player, session) = self.access_tokens.verify(token, now)?;
                Ok(store
                    .session(session, self.session_time())
                    .await?
                    .filter(|(it, _)| it.player_id == player))
            }
            Proof::RefreshToken(text) => {
                let Some(token) = RefreshToken::parse(text) else { return Ok(None) };
                let found = store.session(token.session, self.session_time()).await?;
                Ok(found.filter(|(it, _)| {
                    token.serial_in(it, &self.access_tokens.refresh_key).is_some()
                }))
            }
        }
    }
}

fn no_proof() -> Failure {
    let message = "Sign in, and send the token, as in `Authorization: Bearer <access_token>`. \
                   A session's cookie counts only on this server's own pages.";
    Failure::new(Code::BadToken, message)
}
