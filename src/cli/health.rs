//! A health check for images that have no shell and no curl.

use std::{
    net::{Ipv4Addr, ToSocketAddrs},
    process::ExitCode,
    time::Duration,
};

use anyhow::{Context, ensure};
use reqwest::StatusCode;

use super::serve::flags::DEFAULT_LISTEN;
use crate::runtime::http_client;

const TIMEOUT: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub struct Flags {
    /// The address that the server listens on
    #[arg(long, env = "NINEFOLD_LISTEN", default_value = DEFAULT_LISTEN, value_name = "HOST:PORT")]
    listen: String,
}

pub async fn run(Flags { listen }: Flags) -> anyhow::Result<ExitCode> {
    let status = ask(&listen).await.with_context(|| format!("no answer from {listen}"))?;
    ensure!(status == StatusCode::OK, "not ready: {status}");
    println!("ready");
    Ok(ExitCode::SUCCESS)
}

async fn ask(listen: &str) -> anyhow::Result<StatusCode> {
    let mut address = listen.to_socket_addrs()?.next().context("the name has no address")?;
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let url = format!("http://{address}/readyz").parse()?;
    Ok(http_client(&url, TIMEOUT)?.get(url).send().await?.status())
}
