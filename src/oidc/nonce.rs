//! A nonce carries its own expiry and signature, so issuing one stores nothing.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use ninefold_protocol::Nonce;
use ninefold_rules::Millis;
use ring::{digest, hmac};

use super::refusal;
use crate::{reply::Result, runtime::Clock};

/// Time to find a password, and a second factor.
const LIFE_MS: Millis = 15 * 60_000;
/// The expiry, and 16 random bytes.
const SIGNED_BYTES: usize = 24;

pub struct Nonces {
    signing: hmac::Key,
    verifiers: hmac::Key,
    clock: Clock,
}

impl Nonces {
    pub fn new(secret: &str, clock: Clock) -> Self {
        let key =
            |purpose| hmac::Key::new(hmac::HMAC_SHA256, format!("{purpose} {secret}").as_bytes());
        Self { signing: key("nonce"), verifiers: key("verifier"), clock }
    }

    pub fn issue(&self) -> Nonce {
        self.expiring_at(self.clock.now() + LIFE_MS)
    }

    fn expiring_at(&self, expires_at: Millis) -> Nonce {
        let signed = [&expires_at.to_be_bytes()[..], &rand::random::<[u8; 16]>()].concat();
        let nonce = BASE64.encode([&signed, hmac::sign(&self.signing, &signed).as_ref()].concat());
        Nonce { hashed_nonce: hash(&nonce), nonce, expires_at }
    }

    /// Gives its expiry.
    pub fn check(&self, nonce: &str) -> Result<Millis> {
        let bytes = BASE64.decode(nonce).unwrap_or_default();
        let (signed, _) = bytes
            .split_at_checked(SIGNED_BYTES)
            .filter(|(signed, tag)| hmac::verify(&self.signing, signed, tag).is_ok())
            .ok_or_else(|| refusal("the nonce is not from this server"))?;
        let expires_at = Millis::from_be_bytes(*signed.first_chunk().expect("it is longer"));
        if expires_at <= self.clock.now() {
            return Err(refusal("it took too long"));
        }
        Ok(expires_at)
    }

    /// The PKCE verifier of the sign-in that has this nonce. Only the server can work it out.
    pub fn verifier(&self, nonce: &str) -> String {
        BASE64.encode(hmac::sign(&self.verifiers, nonce.as_bytes()))
    }
}

/// In hex, as apps give it to Apple.
pub fn hash(nonce: &str) -> String {
    let hash = digest::digest(&digest::SHA256, nonce.as_bytes());
    hash.as_ref().iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_current_nonce_of_this_server_passes() {
        let clock = Clock::default();
        let nonces = Nonces::new("secret", clock);
        let good = nonces.issue();
        assert_eq!(nonces.check(&good.nonce).unwrap(), good.expires_at);
        let foreign = Nonces::new("another", clock).issue().nonce;
        let expired = nonces.expiring_at(clock.now() - 1).nonce;
        let padded = format!("{}=", good.nonce);
        for bad in [&foreign, &expired, &padded, &good.hashed_nonce, &good.nonce[..32], ""] {
            assert!(nonces.check(bad).is_err(), "{bad}");
        }
    }
}
