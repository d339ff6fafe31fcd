use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use ninefold_store::Session;
use ring::hmac;
use sha2::{Digest, Sha256};
use uuid::Uuid;

/// A session's id and a secret, of which the database keeps only a hash.
pub struct RefreshToken {
    pub session: Uuid,
    secret: [u8; 32],
    /// After a session's first token, its serial and a signature. A restored database knows by
    /// them a token that was given out after the backup.
    stamp: Vec<u8>,
}

impl RefreshToken {
    pub fn for_new_session() -> Self {
        Self { session: Uuid::new_v4(), secret: rand::random(), stamp: Vec::new() }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(text).ok()?;
        let (session, rest) = bytes.split_first_chunk()?;
        let (secret, stamp) = rest.split_first_chunk()?;
        let token =
            Self { session: Uuid::from_bytes(*session), secret: *secret, stamp: stamp.to_vec() };
        [0, 4 + 32].contains(&stamp.len()).then_some(token)
    }

    pub fn encode(&self) -> String {
        BASE64_URL_SAFE_NO_PAD
            .encode([&self.session.as_bytes()[..], &self.secret, &self.stamp].concat())
    }

    pub fn hash(&self) -> Vec<u8> {
        Sha256::digest(self.secret).to_vec()
    }

    /// Its serial, if it is the session's current token, the one before, or one that is newer.
    pub fn serial_in(&self, session: &Session, signing: &hmac::Key) -> Option<i32> {
        let hash = self.hash();
        if session.token_hash == hash {
            return Some(session.serial);
        } else if session.previous_hash == Some(hash) {
            return Some(session.serial - 1);
        }
        let (serial, signature) = self.stamp.split_first_chunk()?;
        let serial = i32::from_be_bytes(*serial);
        let is_ours = hmac::verify(signing, &self.signed_part(session, serial), signature).is_ok();
        (is_ours && serial > session.serial).then_some(serial)
    }

    /// The same every time, so that a refresh can be repeated. It takes both the token and the
    /// session's salt, so an old token alone does not lead to it.
    pub fn successor(&self, session: &Session, serial: i32, signing: &hmac::Key) -> Self {
        let secret =
            Sha256::new_with_prefix(&session.salt).chain_update(self.secret).finalize().into();
        let next = Self { session: self.session, secret, stamp: Vec::new() };
        let signature = hmac::sign(signing, &next.signed_part(session, serial));
        Self { stamp: [&serial.to_be_bytes(), signature.as_ref()].concat(), ..next }
    }

    fn signed_part(&self, session: &Session, serial: i32) -> Vec<u8> {
        [b"\0refresh", &session.salt[..], &serial.to_be_bytes(), &self.secret].concat()
    }
}
