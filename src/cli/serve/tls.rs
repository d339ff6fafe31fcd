//! The flags for TLS, and the certificates that they ask for.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use url::{Host, Url};

use crate::{
    runtime::Metrics,
    tls::{Acme, Certificates},
};

const LETS_ENCRYPT: &str = "https://acme-v02.api.letsencrypt.org/directory";

#[derive(clap::Args)]
#[command(next_help_heading = "TLS")]
pub struct TlsFlags {
    /// Serve HTTPS under this name, with a certificate that is got and renewed by ACME; this accepts the authority's terms
    #[arg(long, env = "NINEFOLD_DOMAIN", value_parser = domain, value_name = "NAME")]
    pub domain: Option<String>,
    /// The ACME authority's directory [default: Let's Encrypt]
    #[arg(long, env = "NINEFOLD_ACME_DIRECTORY", requires = "domain", conflicts_with = "tls_cert", value_parser = directory, value_name = "URL")]
    acme_directory: Option<Url>,
    /// Serve HTTPS with this certificate and its chain, as PEM; a new one is picked up at once
    #[arg(long, env = "NINEFOLD_TLS_CERT", requires = "tls_key", value_name = "FILE")]
    tls_cert: Option<PathBuf>,
    /// That certificate's private key, as PEM
    #[arg(long, env = "NINEFOLD_TLS_KEY", requires = "tls_cert", value_name = "FILE")]
    tls_key: Option<PathBuf>,
    /// Where plain HTTP is redirected to HTTPS, or `off` [default: port 80 with --domain]
    #[arg(long, env = "NINEFOLD_HTTP_LISTEN", value_name = "HOST:PORT")]
    pub http_listen: Option<String>,
}

impl TlsFlags {
    pub fn is_on(&self) -> bool {
        self.domain.is_some() || self.tls_cert.is_some()
    }

    pub fn certificates(
        &self,
        data_dir: &Path,
        has_http: bool,
        metrics: Arc<Metrics>,
    ) -> anyhow::Result<Option<Arc<Certificates>>> {
        if let Some(paths) = self.tls_cert.clone().zip(self.tls_key.clone()) {
            return Certificates::from_files(paths.into(), metrics).map(Some);
        }
        let Some(domain) = self.domain.clone() else { return Ok(None) };
        let directory = self.acme_directory.clone().map_or_else(|| LETS_ENCRYPT.parse(), Ok)?;
        let acme = Acme { domain, directory, folder: data_dir.join("tls"), has_http };
        Certificates::from_acme(acme, metrics).map(Some)
    }
}

/// In lower case, and in ASCII as DNS has it.
fn domain(text: &str) -> Result<String, &'static str> {
    let is_label = |it: &str| {
        (1..=63).contains(&it.len())
            && it.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-')
    };
    match Host::parse(text.trim().trim_end_matches('.')) {
        Ok(Host::Domain(name)) if name.split('.').all(is_label) => Ok(name),
        _ => Err("expected one name with no scheme, port or path, such as play.example.org"),
    }
}

fn directory(text: &str) -> Result<Url, &'static str> {
    let url = text.parse::<Url>().ok().filter(|it| it.scheme() == "https");
    url.ok_or("expected an https:// address, which usually ends in /directory")
}
