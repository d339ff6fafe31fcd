//! What a provider publishes: its endpoints and its keys.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, ensure};
use jsonwebtoken::{EncodingKey, jwk::Jwk};
use ninefold_protocol::Code;
use parking_lot::Mutex;
use reqwest::{Client, RequestBuilder, StatusCode};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use tokio::time::{Instant, sleep_until};
use url::Url;

use super::{
    code_flow,
    settings::{Settings, is_secure},
};
use crate::{
    reply::{Failure, Result},
    runtime::http_client,
};

/// Two calls must fit in the 10 s that a client waits.
const TIMEOUT: Duration = Duration::from_secs(4);
const MAX_REPLY_BYTES: usize = 256 * 1024;
/// After this, a key that the provider has withdrawn is no longer believed.
const FRESH_FOR: Duration = Duration::from_secs(3600);
/// While the provider cannot be asked, its last keys serve for this long.
const USABLE_FOR: Duration = Duration::from_secs(24 * 3600);
/// Anyone can send a token with an unknown key, and must not make us flood the provider.
const FETCH_GAP: Duration = Duration::from_secs(1);

pub struct Provider {
    pub settings: Settings,
    pub http: Client,
    pub signing_key: Option<EncodingKey>,
    published: Mutex<Option<Arc<Published>>>,
    /// When the last fetch began. It is held during a fetch, which those who wait then share.
    fetch: tokio::sync::Mutex<Option<Instant>>,
}

pub struct Published {
    pub discovery: Discovery,
    pub keys: Vec<Jwk>,
    asked_at: Instant,
}

#[derive(Deserialize)]
pub struct Discovery {
    issuer: String,
    jwks_uri: String,
    pub authorization_endpoint: String,
    pub token_endpoint: Option<String>,
    pub id_token_signing_alg_values_supported: Vec<String>,
    #[serde(default)]
    pub response_modes_supported: Vec<String>,
    #[serde(default)]
    pub token_endpoint_auth_methods_supported: Vec<String>,
}

#[derive(Deserialize)]
struct KeySet {
    keys: Vec<Value>,
}

impl Provider {
    pub fn new(settings: Settings) -> anyhow::Result<Self> {
        let signing_key = settings.web.as_ref().and_then(|it| it.signing_key.as_ref());
        Ok(Self {
            http: http_client(&Url::parse(&settings.issuer)?, TIMEOUT)?,
            signing_key: signing_key.map(|it| code_flow::read_key(&it.file)).transpose()?,
            settings,
            published: Mutex::default(),
            fetch: Default::default(),
        })
    }

    /// From memory if that is fresh and `suffices`, and otherwise from the provider.
    pub async fn published(&self, suffices: impl Fn(&Published) -> bool) -> Result<Arc<Published>> {
        let needed_at = Instant::now();
        let known = || self.published.lock().clone();
        let serves = |it: &Published, life| it.asked_at.elapsed() < life && suffices(it);
        if let Some(fresh) = known().filter(|it| serves(it, FRESH_FOR)) {
            return Ok(fresh);
        }
        let mut last_fetch = self.fetch.lock().await;
        if last_fetch.is_none_or(|at| at < needed_at) {
            sleep_until(last_fetch.map_or(needed_at, |at| at + FETCH_GAP)).await;
            let asked_at = *last_fetch.insert(Instant::now());
            match self.ask(asked_at).await {
                Ok(published) => *self.published.lock() = Some(Arc::new(published)),
                Err(error) => self.log(&error),
            }
        }
        let usable = known().filter(|it| it.asked_at >= needed_at || serves(it, USABLE_FOR));
        usable.ok_or_else(|| self.unavailable())
    }

    pub fn log(&self, error: &anyhow::Error) {
        tracing::warn!(provider = self.settings.id, "cannot use a sign-in provider: {error:#}");
    }

    pub fn unavailable(&self) -> Failure {
        let name = &self.settings.name;
        let message = format!("Signing in with {name} does not work just now. Try again later.");
        Failure::new(Code::ProviderUnavailable, message)
    }

    async fn ask(&self, asked_at: Instant) -> anyhow::Result<Published> {
        let issuer = &self.settings.issuer;
        let address = format!("{}/.well-known/openid-configuration", issuer.trim_end_matches('/'));
        let discovery: Discovery = self.get(&address).await?;
        ensure!(discovery.issuer == *issuer, "it gives its issuer as {:?}", discovery.issuer);
        let endpoints = [&discovery.jwks_uri, &discovery.authorization_endpoint];
        for it in endpoints.into_iter().chain(&discovery.token_endpoint) {
            ensure!(Url::parse(it).is_ok_and(|it| is_secure(&it)), "{it:?} is no https:// address");
        }
        let KeySet { keys } = self.get(&discovery.jwks_uri).await?;
        // A key of a kind that we do not know must not spoil the others.
        let keys = keys.into_iter().filter_map(|it| serde_json::from_value(it).ok()).collect();
        Ok(Published { discovery, keys, asked_at })
    }

    async fn get<T: DeserializeOwned>(&self, address: &str) -> anyhow::Result<T> {
        let (status, body) = send(self.http.get(address)).await?;
        ensure!(status.is_success(), "{address} answered {status}");
        serde_json::from_slice(&body).with_context(|| format!("cannot read {address}"))
    }
}

pub async fn send(request: RequestBuilder) -> anyhow::Result<(StatusCode, Vec<u8>)> {
    let mut response = request.send().await?;
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        body.extend_from_slice(&chunk);
        ensure!(body.len() <= MAX_REPLY_BYTES, "its reply is over {MAX_REPLY_BYTES} bytes");
    }
    Ok((response.status(), body))
}
