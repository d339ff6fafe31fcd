//! One request to a push service: RFC 8030, encrypted as in RFC 8291 and signed as in RFC 8292.

use std::{collections::HashMap, net::SocketAddr, sync::Arc, time::Duration};

use anyhow::{Context, anyhow, ensure};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use ninefold_store::{Store, Subscription};
use parking_lot::Mutex;
use reqwest::{
    Client, StatusCode,
    dns::{Addrs, Name, Resolve, Resolving},
    header,
};
use ring::{
    rand::SystemRandom,
    signature::{ECDSA_P256_SHA256_FIXED_SIGNING as P256, EcdsaKeyPair, KeyPair},
};
use web_push_native::{Auth, p256::PublicKey};

use super::guard::{Endpoint, all_are_public};
use crate::runtime::{http_client, http_client_builder};

const TIMEOUT: Duration = Duration::from_secs(10);
const TOKEN_LIFE_SECONDS: i64 = 12 * 60 * 60;
const RECORD_SIZE: u32 = 4096;

pub struct Sender {
    pub public_key: String,
    key: EncodingKey,
    listed_hosts: Vec<String>,
    /// By whether they speak TLS, and whether they go to listed hosts. Each is made when first needed.
    clients: Mutex<HashMap<(bool, bool), Client>>,
}

/// The check is in the lookup that the connection uses, so a name cannot change its answer in between.
struct PublicOnly;

impl Resolve for PublicOnly {
    fn resolve(&self, name: Name) -> Resolving {
        Box::pin(async move { Ok(Box::new(resolve(name.as_str()).await?.into_iter()) as Addrs) })
    }
}

async fn resolve(host: &str) -> anyhow::Result<Vec<SocketAddr>> {
    let found = tokio::time::timeout(TIMEOUT, tokio::net::lookup_host((host, 0))).await??;
    let addresses: Vec<_> = found.collect();
    ensure!(all_are_public(&addresses), "its host has an address that is not public");
    Ok(addresses)
}

/// `None` unless they are a point of P-256 and a secret of 16 bytes.
pub fn read_keys(public_key: &[u8], secret: &[u8]) -> Option<(PublicKey, Auth)> {
    Some((PublicKey::from_sec1_bytes(public_key).ok()?, <[u8; 16]>::try_from(secret).ok()?.into()))
}

impl Sender {
    /// The first node to run makes the key.
    pub async fn open(store: &Store, listed_hosts: Vec<String>) -> anyhow::Result<Self> {
        let random = SystemRandom::new();
        let fresh = EcdsaKeyPair::generate_pkcs8(&P256, &random)
            .map_err(|_| anyhow!("cannot make a push key"))?;
        let stored = store.shared_setting("push_key", BASE64_URL_SAFE_NO_PAD.encode(fresh)).await?;
        let pkcs8 = BASE64_URL_SAFE_NO_PAD.decode(stored).unwrap_or_default();
        let pair = EcdsaKeyPair::from_pkcs8(&P256, &pkcs8, &random)
            .map_err(|_| anyhow!("the stored push key is damaged"))?;
        Ok(Self {
            public_key: BASE64_URL_SAFE_NO_PAD.encode(pair.public_key()),
            key: EncodingKey::from_ec_der(&pkcs8),
            listed_hosts,
            clients: Mutex::default(),
        })
    }

    /// Says what is wrong with an endpoint.
    pub async fn check(&self, endpoint: &str) -> Result<(), &'static str> {
        let Endpoint { url, is_listed } = Endpoint::read(endpoint, &self.listed_hosts)?;
        match url.domain().filter(|_| !is_listed) {
            Some(name) => {
                resolve(name).await.map(drop).map_err(|_| "must lead to a public address")
            }
            None => Ok(()),
        }
    }

    /// No error quotes the endpoint, with which anyone could push to that browser.
    pub async fn send(
        &self,
        to: &Subscription,
        payload: Vec<u8>,
        life_seconds: i64,
    ) -> anyhow::Result<StatusCode> {
        let endpoint = Endpoint::read(&to.endpoint, &self.listed_hosts)
            .map_err(|it| anyhow!("its endpoint {it}"))?;
        let (public_key, secret) =
            read_keys(&to.public_key, &to.secret).context("its keys are damaged")?;
        let mut body = web_push_native::encrypt(payload, &public_key, &secret)?;
        // The library states the record's exact size, where RFC 8291 asks for a larger one.
        body[16..20].copy_from_slice(&RECORD_SIZE.to_be_bytes());
        // The real time whatever `--clock-start` says, since the service compares it with its own.
        let claims = serde_json::json!({
            "aud": endpoint.url.origin().ascii_serialization(),
            "exp": jiff::Timestamp::now().as_second() + TOKEN_LIFE_SECONDS,
            "sub": to.origin.replacen("http:", "https:", 1),
        });
        let token = jsonwebtoken::encode(&Header::new(Algorithm::ES256), &claims, &self.key)?;
        let request = (self.client(&endpoint)?.post(endpoint.url))
            .header(header::AUTHORIZATION, format!("vapid t={token}, k={}", self.public_key))
            .header(header::CONTENT_ENCODING, "aes128gcm")
            .header(header::CONTENT_TYPE, "application/octet-stream")
            .header("ttl", life_seconds)
            .body(body);
        Ok(request.send().await.map_err(reqwest::Error::without_url)?.status())
    }

    fn client(&self, Endpoint { url, is_listed }: &Endpoint) -> reqwest::Result<Client> {
        let (kind, mut clients) = ((url.scheme() == "https", *is_listed), self.clients.lock());
        if let Some(client) = clients.get(&kind) {
            return Ok(client.clone());
        }
        let client = match is_listed {
            true => http_client(url, TIMEOUT)?,
            false => http_client_builder(TIMEOUT).dns_resolver(Arc::new(PublicOnly)).build()?,
        };
        Ok(clients.entry(kind).or_insert(client).clone())
    }
}
