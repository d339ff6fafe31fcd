//! Makes a retried request free: one with an `Idempotency-Key` is carried out once.
//!
//! The key itself is never stored. A row's id, its fingerprint and the key to its reply are all
//! derived from it, so the database alone gives away no token, recovery code or password.

use std::{sync::Arc, time::Duration};

use ninefold_protocol::Code;
use ninefold_rules::{Millis, daily::day::DAY_MS};
use ninefold_store::{Attempt, KeyedRequest, Store};
use ring::{
    aead::{Aad, CHACHA20_POLY1305, LessSafeKey, NONCE_LEN, Nonce, UnboundKey},
    hmac,
};
use uuid::Uuid;

use crate::{
    reply::{Failure, Result},
    runtime::{Clock, every},
};

/// Longer than any request takes. After that, its node is taken to have died.
const HELD_MS: Millis = 40_000;
/// How long a retry waits for the reply of a first try that is still running.
const WAIT: Duration = Duration::from_secs(5);
const LOOK_EVERY: Duration = Duration::from_millis(100);
const EXPIRE_EVERY: Duration = Duration::from_secs(10 * 60);

pub struct Retries {
    store: Arc<Store>,
    clock: Clock,
    secret: hmac::Key,
}

pub enum Outcome {
    /// Carry the request out, with this id for a game that it makes, and then call `end`.
    First(Uuid),
    Repeated(Vec<u8>),
}

/// One caller's use of one `Idempotency-Key`.
pub struct Key(hmac::Key);

impl Retries {
    pub async fn start(store: Arc<Store>, clock: Clock, secret: &str) -> Result<Arc<Self>> {
        if store.is_exclusive() {
            store.release_requests().await?;
        }
        let secret = hmac::Key::new(hmac::HMAC_SHA256, secret.as_bytes());
        let retries = Arc::new(Self { store, clock, secret });
        every(EXPIRE_EVERY, &retries, Self::expire);
        Ok(retries)
    }

    async fn expire(self: Arc<Self>) -> Result<()> {
        let now = self.store.outages().believed(self.clock.now());
        while self.store.delete_expired_requests(now).await? > 0 {}
        Ok(())
    }

    pub fn key(&self, caller: &str, key: &str) -> Key {
        // The line break keeps this apart from any access token, which the same secret signs.
        let derived = hmac::sign(&self.secret, format!("{key}\n{caller}").as_bytes());
        Key(hmac::Key::new(hmac::HMAC_SHA256, derived.as_ref()))
    }

    /// `request` is all that must be the same in a retry.
    pub async fn begin(&self, key: &Key, player: Option<Uuid>, request: &[u8]) -> Result<Outcome> {
        let began = tokio::time::Instant::now();
        loop {
            let now = self.clock.now();
            let new = KeyedRequest {
                id: key.derive(b"id"),
                player_id: player,
                fingerprint: key.derive(&[b"request ", request].concat()),
                seed: Uuid::new_v4(),
                held_until: now + HELD_MS,
                reply: None,
                expires_at: now + DAY_MS,
            };
            match self.store.begin_request(&new, now).await? {
                Attempt::Begun(seed) => return Ok(Outcome::First(seed)),
                Attempt::Answered(sealed) => return key.open(sealed).map(Outcome::Repeated),
                Attempt::InProgress if began.elapsed() < WAIT => {
                    tokio::time::sleep(LOOK_EVERY).await
                }
                Attempt::InProgress => {
                    let message =
                        "A request with this Idempotency-Key is still running. Try again.";
                    return Err(Failure::new(Code::RequestInProgress, message));
                }
                Attempt::Mismatched => {
                    let message = "This Idempotency-Key was used for a different request.";
                    return Err(Failure::new(Code::KeyReused, message));
                }
            }
        }
    }

    /// Without a reply, a retry carries the request out again.
    pub async fn end(&self, key: &Key, reply: Option<Vec<u8>>, owner: Option<Uuid>) -> Result<()> {
        Ok(self.store.end_request(&key.derive(b"id"), reply.map(|it| key.seal(it)), owner).await?)
    }
}

impl Key {
    fn derive(&self, purpose: &[u8]) -> Vec<u8> {
        hmac::sign(&self.0, purpose).as_ref().to_vec()
    }

    fn cipher(&self) -> LessSafeKey {
        let key = UnboundKey::new(&CHACHA20_POLY1305, &self.derive(b"reply"));
        LessSafeKey::new(key.expect("both have 32 bytes"))
    }

    fn seal(&self, mut reply: Vec<u8>) -> Vec<u8> {
        let nonce: [u8; NONCE_LEN] = rand::random();
        self.cipher()
            .seal_in_place_append_tag(Nonce::assume_unique_for_key(nonce), Aad::empty(), &mut reply)
            .expect("a reply is far below the cipher's limit");
        [&nonce[..], &reply].concat()
    }

    fn open(&self, mut sealed: Vec<u8>) -> Result<Vec<u8>> {
        let opened = sealed.split_first_chunk_mut().and_then(|(nonce, reply)| {
            self.cipher()
                .open_in_place(Nonce::assume_unique_for_key(*nonce), Aad::empty(), reply)
                .ok()
        });
        Ok(opened.ok_or(ninefold_rules::CorruptLog("a stored reply cannot be read"))?.to_vec())
    }
}
