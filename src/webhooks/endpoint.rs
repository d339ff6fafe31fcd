//! One signed POST, as the Standard Webhooks specification has it.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, bail, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use hmac::{Hmac, KeyInit, Mac};
use hyper::{Request, StatusCode, client::conn::http1, header};
use hyper_util::rt::TokioIo;
use ninefold_protocol::Webhook;
use rustls::{ClientConfig, RootCertStore, pki_types::ServerName};
use sha2::Sha256;
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpStream,
};
use tokio_rustls::TlsConnector;
use tokio_util::task::AbortOnDropHandle;
use url::{Position, Url};

const TIMEOUT: Duration = Duration::from_secs(10);
const SECRET_PREFIX: &str = "whsec_";
const MIN_KEY_BYTES: usize = 24;

/// It has no `Debug`, and no error quotes the URL, which may hold a token.
pub struct Endpoint {
    url: Url,
    key: Vec<u8>,
    tls: Option<TlsConnector>,
}

impl Endpoint {
    pub fn new(url: &str, secret: Option<&str>) -> anyhow::Result<Self> {
        let url = Url::parse(url).context("--webhook-url cannot be read")?;
        ensure!(
            url.username().is_empty() && url.password().is_none(),
            "--webhook-url takes no user name or password; check the signature instead"
        );
        let tls = match url.scheme() {
            "http" => None,
            "https" => Some(connector()?),
            _ => bail!("--webhook-url must start with https:// or http://"),
        };
        let secret = secret.unwrap_or_default().trim();
        let key = BASE64_STANDARD.decode(secret.strip_prefix(SECRET_PREFIX).unwrap_or(secret));
        let key = key.ok().filter(|key| key.len() >= MIN_KEY_BYTES).with_context(|| {
            format!(
                "--webhook-url needs a --webhook-secret of at least {MIN_KEY_BYTES} bytes in \
                 Base64; `openssl rand -base64 32` makes one"
            )
        })?;
        Ok(Self { url, key, tls })
    }

    /// Only a 2xx counts. A redirect is not followed.
    pub async fn post(&self, webhook: &Webhook) -> anyhow::Result<()> {
        let body = serde_json::to_string(webhook)?;
        // The real time whatever `--clock-start` says, since the receiver compares it with its own.
        let timestamp = jiff::Timestamp::now().as_second();
        let request = Request::post(&self.url[Position::BeforePath..Position::AfterQuery])
            .header(header::HOST, self.url.authority())
            .header(header::CONTENT_TYPE, "application/json")
            .header(header::USER_AGENT, concat!("ninefold/", env!("CARGO_PKG_VERSION")))
            .header("webhook-id", webhook.id.to_string())
            .header("webhook-timestamp", timestamp)
            .header("webhook-signature", self.sign(&format!("{}.{timestamp}.{body}", webhook.id)))
            .body(body)?;
        let status = tokio::time::timeout(TIMEOUT, self.deliver(request)).await;
        let status = status.with_context(|| format!("no answer in {} s", TIMEOUT.as_secs()))??;
        ensure!(status.is_success(), "the answer was {status}");
        Ok(())
    }

    fn sign(&self, content: &str) -> String {
        let mac = Hmac::<Sha256>::new_from_slice(&self.key).expect("HMAC takes any key");
        format!("v1,{}", BASE64_STANDARD.encode(mac.chain_update(content).finalize().into_bytes()))
    }

    async fn deliver(&self, request: Request<String>) -> anyhow::Result<StatusCode> {
        let (host, port) =
            self.url.host_str().zip(self.url.port_or_known_default()).context("no host")?;
        let host = host.trim_matches(['[', ']']);
        let stream = TcpStream::connect((host, port)).await.context("cannot connect")?;
        match &self.tls {
            None => exchange(stream, request).await,
            Some(tls) => {
                let secured = tls.connect(ServerName::try_from(host.to_owned())?, stream).await;
                exchange(secured.context("TLS failed")?, request).await
            }
        }
    }
}

async fn exchange(
    stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
    request: Request<String>,
) -> anyhow::Result<StatusCode> {
    let (mut sender, connection) = http1::handshake(TokioIo::new(stream)).await?;
    let _connection = AbortOnDropHandle::new(tokio::spawn(connection));
    Ok(sender.send_request(request).await?.status())
}

fn connector() -> anyhow::Result<TlsConnector> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    ensure!(
        !roots.is_empty(),
        "--webhook-url needs CA certificates; install them, or set SSL_CERT_FILE"
    );
    #[allow(deprecated, reason = "it is the provider that the database's driver brings")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let config =
        ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions()?;
    let config = config.with_root_certificates(roots).with_no_client_auth();
    Ok(Arc::new(config).into())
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
