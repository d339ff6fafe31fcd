//! The TLS settings of a URL and of the environment, with the meaning that libpq gives them.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, bail, ensure};
use rustls::{
    ClientConfig,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    sign::{CertifiedKey, SingleCertAndKey},
};
use sea_orm::sqlx::postgres::{PgConnectOptions, PgSslMode};
use url::Url;

use super::verifier::{Roots, Verifier};

pub struct Tls {
    mode: PgSslMode,
    /// As given, to connect to in place of the host's own.
    pub host_address: Option<String>,
    root_file: Option<PathBuf>,
    uses_system_roots: bool,
    /// The client's certificate and key.
    identity: Option<[PathBuf; 2]>,
}

#[derive(Clone, Copy)]
pub enum Way {
    Driver(PgSslMode),
    Relay,
}

impl Tls {
    pub fn read(url: &Url) -> anyhow::Result<Self> {
        let setting = |names: &[&str], variable: &str| {
            let given =
                url.query_pairs().filter(|(name, _)| names.contains(&&*name.replace('-', "")));
            let given = given.last().map(|(_, value)| value.into_owned());
            given.or_else(|| std::env::var(variable).ok()).filter(|it| !it.is_empty())
        };
        let root = setting(&["sslrootcert", "sslca"], "PGSSLROOTCERT");
        let is_system = root.as_deref() == Some("system");
        // To go on without these would be less safe than the host has asked for.
        for (name, variable) in
            [("channel_binding", "PGCHANNELBINDING"), ("gssencmode", "PGGSSENCMODE")]
        {
            ensure!(
                setting(&[name], variable).is_none_or(|it| it != "require"),
                "{name}=require is not supported; use sslmode=verify-full in its place"
            );
        }
        let is_required = setting(&["ssl"], "").is_some_and(|it| it == "true")
            || setting(&["requiressl"], "PGREQUIRESSL").is_some_and(|it| it.starts_with('1'));
        let mode = match setting(&["sslmode"], "PGSSLMODE") {
            Some(name) => name.parse().context("PGSSLMODE cannot be read")?,
            None if is_system => PgSslMode::VerifyFull,
            None if is_required => PgSslMode::Require,
            None => PgSslMode::Prefer,
        };
        let is_full = matches!(mode, PgSslMode::VerifyFull);
        ensure!(
            is_full || !is_system,
            "sslrootcert=system needs sslmode=verify-full, since anyone can get a public certificate"
        );
        let must_verify = is_full || matches!(mode, PgSslMode::VerifyCa);
        let root_file = match root.filter(|_| !is_system).map(PathBuf::from) {
            Some(file) if !must_verify && !file.exists() => {
                tracing::warn!(
                    "sslrootcert names no file, so PostgreSQL's certificate is not checked"
                );
                None
            }
            None if !is_system => in_home("root.crt").filter(|it| it.exists()),
            file => file,
        };
        if root_file.is_none() && must_verify && !is_full {
            bail!("sslmode=verify-ca needs a root certificate: name its file with sslrootcert");
        }
        let revocations =
            setting(&["sslcrl"], "PGSSLCRL").or_else(|| setting(&["sslcrldir"], "PGSSLCRLDIR"));
        let revocations = revocations.map(PathBuf::from).or_else(|| in_home("root.crl"));
        if let Some(list) = revocations.filter(|it| (is_full || root_file.is_some()) && it.exists())
        {
            bail!("revocation lists are not supported, so {} would not be heeded", list.display());
        }
        let certificate = match setting(&["sslcert"], "PGSSLCERT").map(PathBuf::from) {
            Some(file) if !file.exists() => {
                tracing::warn!("sslcert names no file, so PostgreSQL is shown no certificate");
                None
            }
            named => named.or_else(|| in_home("postgresql.crt").filter(|it| it.exists())),
        };
        let key = setting(&["sslkey"], "PGSSLKEY")
            .map(PathBuf::from)
            .or_else(|| in_home("postgresql.key"));
        Ok(Self {
            mode,
            host_address: setting(&["hostaddr"], "PGHOSTADDR"),
            // libpq would refuse to go on without a file, which 0.1.0's guide told hosts to do.
            uses_system_roots: is_full && root_file.is_none(),
            root_file,
            identity: certificate.map(|it| [it, key.unwrap_or_default()]),
        })
    }

    /// In the order to try them. The driver can encrypt, but cannot check a certificate as libpq does.
    pub fn ways(&self, options: &PgConnectOptions) -> Vec<Way> {
        use {PgSslMode::*, Way::*};
        let is_unix_socket = options.get_socket().is_some() || options.get_host().starts_with('/');
        let is_simple = self.root_file.is_none() && self.identity.is_none();
        match self.mode {
            _ if is_unix_socket => vec![Driver(Disable)],
            Disable => vec![Driver(Disable)],
            Allow => vec![Driver(Disable), Relay],
            Prefer if is_simple => vec![Driver(Prefer), Relay, Driver(Disable)],
            Prefer => vec![Relay, Driver(Disable)],
            Require if is_simple => vec![Driver(Require), Relay],
            Require | VerifyCa | VerifyFull => vec![Relay],
        }
    }

    pub fn client_config(&self, host: &str) -> anyhow::Result<ClientConfig> {
        #[allow(deprecated, reason = "it is the provider that the driver brings")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let roots = match &self.root_file {
            Some(file) => Some(Roots::own(certificates(file, "sslrootcert")?)),
            None => self.uses_system_roots.then(Roots::of_system),
        };
        let name = matches!(self.mode, PgSslMode::VerifyFull).then(|| host.to_owned());
        let verifier =
            Verifier { roots, name, algorithms: provider.signature_verification_algorithms };
        let builder = ClientConfig::builder_with_provider(provider.clone())
            .with_safe_default_protocol_versions()?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(verifier));
        let Some([chain, key]) = &self.identity else { return Ok(builder.with_no_client_auth()) };
        let key = PrivateKeyDer::from_pem_file(key)
            .with_context(|| format!("cannot read sslkey {}", key.display()))?;
        let identity = CertifiedKey::new(
            certificates(chain, "sslcert")?,
            provider.key_provider.load_private_key(key)?,
        );
        Ok(builder.with_client_cert_resolver(Arc::new(SingleCertAndKey::from(identity))))
    }
}

fn certificates(file: &Path, setting: &str) -> anyhow::Result<Vec<CertificateDer<'static>>> {
    let read = || {
        let all = CertificateDer::pem_file_iter(file)?.collect::<Result<Vec<_>, _>>()?;
        ensure!(!all.is_empty(), "it has no certificate in PEM form");
        Ok(all)
    };
    read().with_context(|| format!("cannot read {setting} {}", file.display()))
}

/// Where libpq looks for a file that is not named.
fn in_home(name: &str) -> Option<PathBuf> {
    let folder = if cfg!(windows) {
        PathBuf::from(std::env::var_os("APPDATA")?).join("postgresql")
    } else {
        std::env::home_dir()?.join(".postgresql")
    };
    Some(folder.join(name))
}
