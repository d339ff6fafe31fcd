//! A health check for images that have no shell and no curl.

use std::{
    net::{Ipv4Addr, ToSocketAddrs},
    process::ExitCode,
    time::Duration,
};

use anyhow::{Context, ensure};
use reqwest::StatusCode;

use super::serve::flags::DEFAULT_LISTEN;
use crate::runtime::http_client_builder;

const TIMEOUT: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub struct Flags {
    /// The address that the server listens on [default: 127.0.0.1:8080, or port 443 with --domain]
    #[arg(long, env = "NINEFOLD_LISTEN", value_name = "HOST:PORT")]
    listen: Option<String>,
    /// The server's own --domain
    #[arg(long, env = "NINEFOLD_DOMAIN", value_name = "NAME")]
    domain: Option<String>,
}

pub async fn run(Flags { listen, domain }: Flags) -> anyhow::Result<ExitCode> {
    let listen = listen.as_deref().unwrap_or(domain.map_or(DEFAULT_LISTEN, |_| "127.0.0.1:443"));
    let status = ask(listen).await.with_context(|| format!("no answer from {listen}"))?;
    ensure!(status == StatusCode::OK, "not ready: {status}");
    println!("ready");
    Ok(ExitCode::SUCCESS)
}

/// With TLS if plain HTTP fails, since a health check does not see the server's flags.
async fn ask(listen: &str) -> anyhow::Result<StatusCode> {
    let mut address = listen.to_socket_addrs()?.next().context("the name has no address")?;
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    // The certificate is for the server's public name, and nothing secret is sent.
    let client = http_client_builder(TIMEOUT)
        .tls_certs_only([])
        .tls_danger_accept_invalid_certs(true)
        .build()?;
    let ask_by = |scheme| client.get(format!("{scheme}://{address}/readyz")).send();
    match ask_by("http").await {
        Err(error) if !error.is_timeout() && !error.is_connect() => {
            Ok(ask_by("https").await?.status())
        }
        reply => Ok(reply?.status()),
    }
}
