//! A health check for images that have no shell and no curl.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{Ipv4Addr, TcpStream, ToSocketAddrs},
    process::ExitCode,
    time::Duration,
};

use anyhow::{Context, ensure};

use super::serve_flags::DEFAULT_LISTEN;

const TIMEOUT: Duration = Duration::from_secs(3);
const MAX_STATUS_LINE_BYTES: u64 = 200;

#[derive(clap::Args)]
pub struct Flags {
    /// The address that the server listens on
    #[arg(long, env = "NINEFOLD_LISTEN", default_value = DEFAULT_LISTEN, value_name = "HOST:PORT")]
    listen: String,
}

pub fn run(flags: &Flags) -> anyhow::Result<ExitCode> {
    let status = ask(&flags.listen).with_context(|| format!("no answer from {}", flags.listen))?;
    ensure!(status.split(' ').nth(1) == Some("200"), "not ready: {:?}", status.trim());
    println!("ready");
    Ok(ExitCode::SUCCESS)
}

fn ask(listen: &str) -> anyhow::Result<String> {
    let mut address = listen.to_socket_addrs()?.next().context("the name has no address")?;
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let mut stream = TcpStream::connect_timeout(&address, TIMEOUT)?;
    stream.set_read_timeout(Some(TIMEOUT))?;
    write!(stream, "GET /readyz HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n")?;
    let mut status = String::new();
    BufReader::new(stream.take(MAX_STATUS_LINE_BYTES)).read_line(&mut status)?;
    Ok(status)
}
