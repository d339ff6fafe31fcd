use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use ninefold_protocol::Code;
use ninefold_rules::Millis;
use ninefold_store::Session;
use ring::hmac;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::reply::{Failure, Result};

const LIFE_SECONDS: i64 = 15 * 60;

/// Signs and checks the short-lived JWTs.
pub struct AccessTokens {
    signing: EncodingKey,
    checking: DecodingKey,
    validation: Validation,
    /// Signs refresh tokens.
    pub(super) refresh_key: hmac::Key,
}

#[derive(Serialize, Deserialize)]
struct Claims {
    sub: Uuid,
    sid: Uuid,
    exp: i64,
}

impl AccessTokens {
    pub fn new(secret: &str) -> jsonwebtoken::errors::Result<Self> {
        let mut validation = Validation::new(Algorithm::HS256);
        // The library would use the system's clock, and allow a minute past the expiry.
        validation.validate_exp = false;
        Ok(Self {
            signing: EncodingKey::from_secret(secret.as_bytes())?,
            checking: DecodingKey::from_secret(secret.as_bytes())?,
            validation,
            refresh_key: hmac::Key::new(hmac::HMAC_SHA256, secret.as_bytes()),
        })
    }

    /// The token, and when it expires.
    pub fn issue(&self, session: &Session, now: Millis) -> (String, Millis) {
        let claims =
            Claims { sub: session.player_id, sid: session.id, exp: now / 1000 + LIFE_SECONDS };
        let token = jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &self.signing);
        (token.expect("HS256 signs with any secret"), claims.exp * 1000)
    }

    /// The player and the session that it was issued for.
    pub fn verify(&self, token: &str, now: Millis) -> Result<(Uuid, Uuid)> {
        let claims = jsonwebtoken::decode::<Claims>(token, &self.checking, &self.validation)
            .map_err(|_| {
                Failure::new(Code::BadToken, "This is not an access token of this server.")
            })?
            .claims;
        if claims.exp <= now / 1000 {
            return Err(Failure::new(
                Code::ExpiredToken,
                "The access token has expired. Refresh it.",
            ));
        }
        Ok((claims.sub, claims.sid))
    }
}
