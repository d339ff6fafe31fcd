//! Speaks TLS to PostgreSQL for the driver, which connects to a port on loopback in plain text.
//!
//! The driver takes no verifier. Its own trusts every public authority beside the one that is named,
//! and cannot read a version 1 certificate.

use std::{io, net::Ipv4Addr, sync::Arc, time::Duration};

use anyhow::{Context, ensure};
use rustls::pki_types::ServerName;
use sea_orm::sqlx::postgres::PgConnectOptions;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, copy, split},
    net::{TcpListener, TcpStream},
    time::timeout,
};
use tokio_rustls::{TlsConnector, client::TlsStream};

use super::{TIMEOUT, tls::Tls};

/// The codes of the errors that the driver is given. It tries again after the second.
pub const TLS_FAILED: &str = "08001";
const NOT_REACHED: &str = "57P03";

const SSL_REQUEST: [u8; 8] = [0, 0, 0, 8, 0x04, 0xd2, 0x16, 0x2f];
/// PostgreSQL's own limit.
const MAX_STARTUP_BYTES: usize = 10_000;
const ACCEPT_AGAIN_AFTER: Duration = Duration::from_millis(100);

struct Relay {
    address: (String, u16),
    name: ServerName<'static>,
    connector: TlsConnector,
    /// Other programs on this machine must not get in under our address or client certificate.
    secret: String,
}

/// Gives the options with which the driver connects through it. It runs as long as the program.
pub async fn start(options: PgConnectOptions, tls: &Tls) -> anyhow::Result<PgConnectOptions> {
    let host = options.get_host().trim_matches(['[', ']']).to_owned();
    let relay = Arc::new(Relay {
        address: (tls.host_address.clone().unwrap_or_else(|| host.clone()), options.get_port()),
        connector: Arc::new(tls.client_config(&host)?).into(),
        name: host.try_into().context("the host is no name or address")?,
        secret: format!("{:032x}", rand::random::<u128>()),
    });
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    let name = relay.secret.clone() + options.get_application_name().unwrap_or_default();
    let port = listener.local_addr()?.port();
    tokio::spawn(async move {
        loop {
            match listener.accept().await {
                Ok((driver, _)) => drop(tokio::spawn(relay.clone().pass_on(driver))),
                Err(_) => tokio::time::sleep(ACCEPT_AGAIN_AFTER).await,
            }
        }
    });
    Ok(options.hostaddr(Ipv4Addr::LOCALHOST).port(port).application_name(&name))
}

impl Relay {
    async fn pass_on(self: Arc<Self>, mut driver: TcpStream) -> anyhow::Result<()> {
        driver.set_nodelay(true)?;
        let startup = timeout(TIMEOUT, self.read_startup(&mut driver)).await??;
        let mut server = match timeout(2 * TIMEOUT, self.connect()).await? {
            Ok(server) => server,
            Err((code, error)) => {
                let fields = format!("SFATAL\0VFATAL\0C{code}\0M{error}\0\0");
                return Ok(driver
                    .write_all(&[b"E", &with_length(fields.as_bytes())[..]].concat())
                    .await?);
            }
        };
        server.write_all(&startup).await?;
        server.flush().await?;
        let ((mut from_driver, mut to_driver), (mut from_server, mut to_server)) =
            (driver.split(), split(server));
        // Either end ends both, since a link that has gone silent would never close its half.
        tokio::select! {
            copied = copy(&mut from_driver, &mut to_server) => copied?,
            copied = copy(&mut from_server, &mut to_driver) => copied?,
        };
        Ok(timeout(TIMEOUT, to_server.shutdown()).await??)
    }

    /// The driver's first message, without the secret that it has before its application's name.
    async fn read_startup(&self, driver: &mut TcpStream) -> anyhow::Result<Vec<u8>> {
        let length = driver.read_u32().await? as usize;
        ensure!((4..=MAX_STARTUP_BYTES).contains(&length));
        let mut body = vec![0; length - 4];
        driver.read_exact(&mut body).await?;
        let (key, secret) = (b"\0application_name\0", self.secret.as_bytes());
        let at = body.windows(key.len()).position(|it| it == key).context("no name")? + key.len();
        let shown = body.get(at..at + secret.len()).context("no secret")?;
        // In constant time.
        ensure!(shown.iter().zip(secret).fold(0, |differs, (a, b)| differs | (a ^ b)) == 0);
        body.drain(at..at + secret.len());
        Ok(with_length(&body))
    }

    async fn connect(&self) -> Result<TlsStream<TcpStream>, (&'static str, io::Error)> {
        let ask = async {
            let mut server = TcpStream::connect(&self.address).await?;
            server.set_nodelay(true)?;
            server.write_all(&SSL_REQUEST).await?;
            Ok((server.read_u8().await?, server))
        };
        let secured = match ask.await.map_err(|error| (NOT_REACHED, error))? {
            (b'S', server) => self.connector.connect(self.name.clone(), server).await,
            _ => Err(io::Error::other("the server does not support TLS")),
        };
        secured.map_err(|error| (TLS_FAILED, error))
    }
}

/// A message's length counts its own four bytes.
fn with_length(body: &[u8]) -> Vec<u8> {
    [&(body.len() as u32 + 4).to_be_bytes(), body].concat()
}
