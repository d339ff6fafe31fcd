use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use ninefold_protocol::Code;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::Identity;
use crate::{
    failure::{Failure, Result},
    rules::Millis,
};

const LIFE_SECONDS: i64 = 15 * 60;

/// Signs and checks the short-lived JWTs.
pub struct AccessTokens {
    signing: EncodingKey,
    checking: DecodingKey,
    validation: Validation,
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
        })
    }

    /// The token, and when it expires.
    pub fn issue(&self, identity: Identity, now: Millis) -> (String, Millis) {
        let claims =
            Claims { sub: identity.player, sid: identity.session, exp: now / 1000 + LIFE_SECONDS };
        let token = jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &self.signing);
        (token.expect("HS256 signs with any secret"), claims.exp * 1000)
    }

    pub fn verify(&self, token: &str, now: Millis) -> Result<Identity> {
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
        Ok(Identity { player: claims.sub, session: claims.sid })
    }
}
