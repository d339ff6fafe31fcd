//! The ports that the server opens.

use std::{
    io::{self, ErrorKind},
    net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener},
};

use anyhow::{anyhow, ensure};
use socket2::{Domain, SockRef, Socket, Type};

use super::flags::{DEFAULT_LISTEN, ServeFlags};

/// Everyone reconnects at once after a restart.
const BACKLOG: i32 = 4096;

/// The server's own, and one for plain HTTP beside TLS.
pub fn open(flags: &ServeFlags) -> anyhow::Result<(TcpListener, Option<TcpListener>)> {
    let has_domain = flags.tls.domain.is_some();
    let main = match flags.listen.as_deref() {
        None if has_domain => explain(on_every_address(443), "port 443", "--listen")?,
        given => on(given.unwrap_or(DEFAULT_LISTEN), "--listen")?,
    };
    SockRef::from(&main).listen(BACKLOG)?;
    let plain = match flags.tls.http_listen.as_deref() {
        Some("off") => None,
        Some(address) => {
            ensure!(flags.tls.is_on(), "--http-listen needs --domain or --tls-cert; use --listen");
            Some(on(address, "--http-listen")?)
        }
        // The certificate can be had on port 443 alone.
        None if has_domain => {
            let ip = main.local_addr()?.ip();
            let bound = if ip.is_unspecified() {
                on_every_address(80)
            } else {
                TcpListener::bind((ip, 80))
            };
            let bound = explain(bound, "port 80", "--http-listen");
            bound.inspect_err(|error| tracing::warn!("plain HTTP is not redirected: {error}")).ok()
        }
        None => None,
    };
    Ok((main, plain))
}

fn on(address: &str, flag: &str) -> anyhow::Result<TcpListener> {
    explain(TcpListener::bind(address), &format!("{address:?}"), flag)
}

/// IPv6 too where the machine has it, since an authority tries a name's AAAA record first.
fn on_every_address(port: u16) -> io::Result<TcpListener> {
    let both = || -> io::Result<TcpListener> {
        let socket = Socket::new(Domain::IPV6, Type::STREAM, None)?;
        socket.set_only_v6(false)?;
        #[cfg(unix)]
        socket.set_reuse_address(true)?;
        socket.bind(&SocketAddr::from((Ipv6Addr::UNSPECIFIED, port)).into())?;
        socket.listen(BACKLOG)?;
        Ok(socket.into())
    };
    both().or_else(|_| TcpListener::bind((Ipv4Addr::UNSPECIFIED, port)))
}

fn explain(bound: io::Result<TcpListener>, place: &str, flag: &str) -> anyhow::Result<TcpListener> {
    bound.map_err(|error| {
        let advice = match error.kind() {
            ErrorKind::AddrInUse => {
                format!("stop the program that has it, or choose another with {flag}")
            }
            ErrorKind::PermissionDenied => {
                "a port under 1024 needs root, or `setcap cap_net_bind_service=+ep` on this program"
                    .to_owned()
            }
            _ => format!("{flag} takes HOST:PORT"),
        };
        anyhow!("cannot listen on {place}: {error}; {advice}")
    })
}
