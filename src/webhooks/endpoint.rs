//! One signed POST, as the Standard Webhooks specification has it.

use std::time::Duration;

use anyhow::{Context, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use hmac::{Hmac, KeyInit, Mac};
use ninefold_protocol::Webhook;
use reqwest::{Client, header};
use sha2::Sha256;
use url::Url;

use crate::runtime::http_client;

const TIMEOUT: Duration = Duration::from_secs(10);
const SECRET_PREFIX: &str = "whsec_";
const MIN_KEY_BYTES: usize = 24;

/// It has no `Debug`, and no error quotes the URL, which may hold a token.
pub struct Endpoint {
    url: Url,
    key: Vec<u8>,
    client: Client,
}

impl Endpoint {
    pub fn new(url: &str, secret: Option<&str>) -> anyhow::Result<Self> {
        let url = Url::parse(url).context("--webhook-url cannot be read")?;
        ensure!(
            url.username().is_empty() && url.password().is_none(),
            "--webhook-url takes no user name or password; check the signature instead"
        );
        ensure!(
            matches!(url.scheme(), "http" | "https"),
            "--webhook-url must start with https:// or http://"
        );
        let client = http_client(&url, TIMEOUT)
            .context("--webhook-url needs CA certificates; install them, or set SSL_CERT_FILE")?;
        let secret = secret.unwrap_or_default().trim();
        let key = BASE64_STANDARD.decode(secret.strip_prefix(SECRET_PREFIX).unwrap_or(secret));
        let key = key.ok().filter(|key| key.len() >= MIN_KEY_BYTES).with_context(|| {
            format!(
                "--webhook-url needs a --webhook-secret of at least {MIN_KEY_BYTES} bytes in \
                 Base64; `openssl rand -base64 32` makes one"
            )
        })?;
        Ok(Self { url, key, client })
    }

    /// Only a 2xx counts. A redirect is not followed.
    pub async fn post(&self, webhook: &Webhook) -> anyhow::Result<()> {
        let body = serde_json::to_string(webhook)?;
        // The real time whatever `--clock-start` says, since the receiver compares it with its own.
        let timestamp = jiff::Timestamp::now().as_second();
        let request = self
            .client
            .post(self.url.clone())
            .header(header::CONTENT_TYPE, "application/json")
            .header("webhook-id", webhook.id.to_string())
            .header("webhook-timestamp", timestamp)
            .header("webhook-signature", self.sign(&format!("{}.{timestamp}.{body}", webhook.id)))
            .body(body);
        let status = request.send().await.map_err(reqwest::Error::without_url)?.status();
        ensure!(status.is_success(), "the answer was {status}");
        Ok(())
    }

    fn sign(&self, content: &str) -> String {
        let mac = Hmac::<Sha256>::new_from_slice(&self.key).expect("HMAC takes any key");
        format!("v1,{}", BASE64_STANDARD.encode(mac.chain_update(content).finalize().into_bytes()))
    }
}

#[cfg(test)]
mod tests {
    /// Test case 6 of RFC 4231.
    #[test]
    fn the_signature_is_hmac_sha256_under_the_decoded_secret() {
        let secret = format!("whsec_{}qqo=", "q".repeat(172));
        let endpoint = super::Endpoint::new("http://127.0.0.1:9/", Some(&secret)).unwrap();
        let signature = endpoint.sign("Test Using Larger Than Block-Size Key - Hash Key First");
        assert_eq!(signature, "v1,YOQxWR7gtn8Niiaqy/W3f44LxiE3KMUUBUYEDw7jf1Q=");
    }
}
