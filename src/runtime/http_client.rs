use std::time::Duration;

use reqwest::{Client, ClientBuilder, redirect};
use url::Url;

/// A client that goes straight to `url`: through no proxy, and after no redirect.
pub fn http_client(url: &Url, timeout: Duration) -> reqwest::Result<Client> {
    let builder = http_client_builder(timeout);
    // Plain HTTP must work on a machine that has no CA certificates.
    if url.scheme() == "https" { builder } else { builder.tls_certs_only([]) }.build()
}

pub fn http_client_builder(timeout: Duration) -> ClientBuilder {
    #[allow(deprecated, reason = "it is the provider that the database's driver brings")]
    rustls::crypto::ring::default_provider().install_default().ok();
    Client::builder()
        .no_proxy()
        .redirect(redirect::Policy::none())
        .timeout(timeout)
        .user_agent(concat!("ninefold/", env!("CARGO_PKG_VERSION")))
}
