use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use sha2::{Digest, Sha256};
use uuid::Uuid;

/// A session's id and a secret, of which the database keeps only a hash.
pub struct RefreshToken {
    pub session: Uuid,
    secret: [u8; 32],
}

impl RefreshToken {
    pub fn for_new_session() -> Self {
        Self { session: Uuid::new_v4(), secret: rand::random() }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(text).ok()?;
        let (session, secret) = bytes.split_first_chunk()?;
        Some(Self { session: Uuid::from_bytes(*session), secret: secret.try_into().ok()? })
    }

    pub fn encode(&self) -> String {
        BASE64_URL_SAFE_NO_PAD.encode([&self.session.as_bytes()[..], &self.secret].concat())
    }

    pub fn hash(&self) -> Vec<u8> {
        Sha256::digest(self.secret).to_vec()
    }

    /// The same every time, so that a refresh can be repeated. It takes both the token and the
    /// session's salt, so neither an old token nor the database alone leads to it.
    pub fn successor(&self, salt: &[u8]) -> Self {
        let secret = Sha256::new_with_prefix(salt).chain_update(self.secret).finalize().into();
        Self { session: self.session, secret }
    }
}
