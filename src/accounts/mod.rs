//! Who a client is: guests, their sessions and their tokens.

mod access_token;
mod name;
mod refresh_token;

use std::sync::Arc;

pub use access_token::AccessTokens;
use ninefold_protocol::{Code, Player, SignedIn};
use refresh_token::RefreshToken;
use uuid::Uuid;

use crate::{
    failure::{Failure, Result},
    live::Hub,
    rules::Millis,
    store::Session,
};

/// A guest has no other way back in, so a session outlasts any holiday.
const SESSION_LIFE_MS: Millis = 365 * 24 * 60 * 60 * 1000;

pub struct Accounts {
    hub: Arc<Hub>,
    access_tokens: AccessTokens,
}

#[derive(Clone, Copy)]
pub struct Identity {
    pub player: Uuid,
    pub session: Uuid,
}

impl Accounts {
    pub fn new(hub: Arc<Hub>, access_tokens: AccessTokens) -> Self {
        Self { hub, access_tokens }
    }

    pub async fn sign_in_guest(&self, name: Option<&str>) -> Result<SignedIn> {
        let name = name.map_or_else(|| Ok(name::invent()), name::clean)?;
        let player = Player { id: Uuid::new_v4(), name };
        let token = RefreshToken::for_new_session();
        let now = self.hub.clock.now();
        let session = Session {
            id: token.session,
            player_id: player.id,
            salt: rand::random::<[u8; 16]>().to_vec(),
            token_hash: token.hash(),
            previous_hash: None,
            expires_at: now + SESSION_LIFE_MS,
        };
        self.hub.store.create_player(&player, session, now).await?;
        Ok(self.signed_in(player, &token))
    }

    /// The token before the current one leads to the current one again, so that a client whose
    /// reply was lost is not locked out.
    pub async fn refresh(&self, refresh_token: &str) -> Result<SignedIn> {
        let (token, session) = self.session_of(refresh_token).await?.ok_or_else(ended_session)?;
        let next = token.successor(&session.salt);
        if session.token_hash == token.hash() {
            let expires_at = self.hub.clock.now() + SESSION_LIFE_MS;
            self.hub.store.rotate_session(&session, next.hash(), expires_at).await?;
        }
        Ok(self.signed_in(self.hub.store.player(session.player_id).await?, &next))
    }

    /// Logging out twice is no error.
    pub async fn log_out(&self, refresh_token: &str) -> Result<()> {
        if let Some((_, session)) = self.session_of(refresh_token).await? {
            self.hub.store.end_session(session.id).await?;
            self.hub.session_ended(session.id);
        }
        Ok(())
    }

    /// Also checks the session, so that a logout takes effect before the token expires.
    pub async fn identify(&self, access_token: &str) -> Result<Identity> {
        let now = self.hub.clock.now();
        let identity = self.access_tokens.verify(access_token, now)?;
        let session = self.hub.store.session(identity.session, now).await?;
        session
            .filter(|it| it.player_id == identity.player)
            .map(|_| identity)
            .ok_or_else(ended_session)
    }

    async fn session_of(&self, refresh_token: &str) -> Result<Option<(RefreshToken, Session)>> {
        let Some(token) = RefreshToken::parse(refresh_token) else { return Ok(None) };
        let session = self.hub.store.session(token.session, self.hub.clock.now()).await?;
        let hash = token.hash();
        let matches =
            |it: &Session| it.token_hash == hash || it.previous_hash.as_ref() == Some(&hash);
        Ok(session.filter(matches).map(|session| (token, session)))
    }

    fn signed_in(&self, player: Player, token: &RefreshToken) -> SignedIn {
        let identity = Identity { player: player.id, session: token.session };
        let (access_token, expires_at) = self.access_tokens.issue(identity, self.hub.clock.now());
        SignedIn { access_token, expires_at, refresh_token: token.encode(), player }
    }
}

fn ended_session() -> Failure {
    Failure::new(Code::BadToken, "This token belongs to no session. Sign in again.")
}
