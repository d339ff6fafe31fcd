//! The certificate that the server shows: from an ACME authority, or from the host's own files.

mod acme;
mod files;
mod renewal;

use std::{fmt, sync::Arc};

use anyhow::{Context, ensure};
use ninefold_protocol::CertificateStatus;
use ninefold_rules::Millis;
use parking_lot::Mutex;
use rustls::{
    ServerConfig,
    crypto::CryptoProvider,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    server::{ClientHello, ResolvesServerCert},
    sign::CertifiedKey,
};

use crate::runtime::Metrics;

pub use acme::Acme;

/// The protocol that an authority asks for when it checks the name on port 443 (RFC 8737).
const CHALLENGE_PROTOCOL: &[u8] = b"acme-tls/1";

pub struct Certificates {
    state: Mutex<State>,
    metrics: Arc<Metrics>,
}

#[derive(Default)]
struct State {
    served: Option<Certificate>,
    error: Option<String>,
    proof: Option<Proof>,
}

#[derive(Clone)]
struct Certificate {
    key: Arc<CertifiedKey>,
    valid_from: Millis,
    expires_at: Millis,
}

/// What shows an authority that the name leads here, while it is checking.
enum Proof {
    Tls(Arc<CertifiedKey>),
    Http { token: String, answer: String },
}

impl Certificates {
    fn new(metrics: Arc<Metrics>) -> Arc<Self> {
        Arc::new(Self { state: Mutex::default(), metrics })
    }

    pub fn server_config(self: &Arc<Self>) -> ServerConfig {
        let builder = ServerConfig::builder_with_provider(provider().into());
        let builder = builder.with_safe_default_protocol_versions().expect("ring has them");
        let mut config = builder.with_no_client_auth().with_cert_resolver(self.clone());
        config.alpn_protocols.push(CHALLENGE_PROTOCOL.to_vec());
        config
    }

    pub fn status(&self) -> CertificateStatus {
        let state = self.state.lock();
        let expires_at = state.served.as_ref().map(|it| it.expires_at);
        CertificateStatus { expires_at, error: state.error.clone() }
    }

    /// For `/.well-known/acme-challenge/{token}`.
    pub fn answer_to(&self, asked: &str) -> Option<String> {
        match &self.state.lock().proof {
            Some(Proof::Http { token, answer }) if token == asked => Some(answer.clone()),
            _ => None,
        }
    }

    fn serve(&self, certificate: Certificate) {
        let until = jiff::Timestamp::from_millisecond(certificate.expires_at).unwrap_or_default();
        if until < jiff::Timestamp::now() {
            tracing::warn!("the certificate expired at {until}");
        } else {
            tracing::info!("serving a certificate that is valid until {until}");
        }
        self.metrics.certificate_expiry_seconds.set(certificate.expires_at / 1000);
        let mut state = self.state.lock();
        (state.served, state.error) = (Some(certificate), None);
    }

    fn report(&self, problem: String) {
        let mut state = self.state.lock();
        let meanwhile =
            if state.served.is_some() { " The old certificate is still served." } else { "" };
        tracing::error!("{problem}{meanwhile}");
        state.error = Some(problem);
    }
}

impl ResolvesServerCert for Certificates {
    fn resolve(&self, hello: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        let is_authority = hello.alpn().is_some_and(|offered| offered.eq([CHALLENGE_PROTOCOL]));
        match &*self.state.lock() {
            State { served, .. } if !is_authority => served.as_ref().map(|it| it.key.clone()),
            State { proof: Some(Proof::Tls(key)), .. } => Some(key.clone()),
            _ => None,
        }
    }
}

impl fmt::Debug for Certificates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Certificates")
    }
}

impl Certificate {
    /// Both are PEM, and may be one text.
    fn read(chain: &[u8], key: &[u8]) -> anyhow::Result<Self> {
        let chain = CertificateDer::pem_slice_iter(chain).collect::<Result<Vec<_>, _>>();
        let chain = chain.context("the certificate's PEM is damaged")?;
        let first = chain.first().context("there is no certificate in PEM form")?;
        let (_, parsed) =
            x509_parser::parse_x509_certificate(first).context("the certificate is damaged")?;
        let key = PrivateKeyDer::from_pem_slice(key).ok();
        let key = key.context("there is no private key in PEM form, without a passphrase")?;
        let key =
            provider().key_provider.load_private_key(key).context("the key cannot be used")?;
        ensure!(
            key.public_key().is_none_or(|it| *it == *parsed.public_key().raw),
            "the key is not that of the first certificate"
        );
        let validity = parsed.validity();
        let [valid_from, expires_at] =
            [validity.not_before, validity.not_after].map(|it| it.timestamp() * 1000);
        Ok(Self { key: Arc::new(CertifiedKey::new(chain, key)), valid_from, expires_at })
    }
}

fn provider() -> CryptoProvider {
    #[allow(deprecated, reason = "it is the provider that the database's driver brings")]
    rustls::crypto::ring::default_provider()
}
