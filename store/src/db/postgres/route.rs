//! Picks among the ways to connect that the TLS settings allow, and picks again when that one fails.

use std::{io::ErrorKind, time::Duration};

use anyhow::bail;
use sea_orm::sqlx::{
    self, Connection,
    postgres::{PgConnectOptions, PgConnection, PgPool, PgSslMode},
};
use tokio::{
    sync::OnceCell,
    time::{sleep, timeout},
};

use super::{
    TIMEOUT, relay,
    tls::{Tls, Way},
};

/// PostgreSQL's code for a connection that `pg_hba.conf` refuses.
const NO_RULE_ALLOWS_IT: &str = "28000";
const LOOK_EVERY: Duration = Duration::from_secs(2);

pub struct Route {
    options: PgConnectOptions,
    tls: Tls,
    relayed: OnceCell<PgConnectOptions>,
}

impl Route {
    pub fn new(options: PgConnectOptions, tls: Tls) -> Self {
        Self { options, tls, relayed: OnceCell::new() }
    }

    /// Tries each way. Gives the options that worked, for later connections.
    pub async fn find(&self) -> anyhow::Result<(PgConnection, PgConnectOptions)> {
        let mut errors = Vec::new();
        for way in self.tls.ways(&self.options) {
            let options = match way {
                Way::Driver(mode) => self.options.clone().ssl_mode(mode),
                Way::Relay => {
                    let start = || relay::start(self.options.clone(), &self.tls);
                    self.relayed.get_or_try_init(start).await?.clone().ssl_mode(PgSslMode::Disable)
                }
            };
            let (message, may_be_tls) = match PgConnection::connect_with(&options).await {
                Ok(connection) => {
                    if let (Way::Driver(PgSslMode::Disable), Some(error)) = (way, errors.last()) {
                        tracing::warn!(
                            "talking to PostgreSQL in plain text, since TLS failed: {error}"
                        );
                    }
                    return Ok((connection, options));
                }
                Err(error) => explain(error),
            };
            errors.push(message);
            if !may_be_tls {
                break;
            }
        }
        errors.dedup();
        bail!(errors.join("; "))
    }

    /// A server that comes back may have another certificate, or other rules.
    pub async fn follow(self, pools: [PgPool; 2]) {
        while self.tls.ways(&self.options).len() > 1 && !pools[0].is_closed() {
            sleep(LOOK_EVERY).await;
            if pools[0].acquire().await.is_err()
                && !pools[0].is_closed()
                && let Ok(Ok((connection, options))) = timeout(2 * TIMEOUT, self.find()).await
            {
                pools.iter().for_each(|pool| pool.set_connect_options(options.clone()));
                timeout(TIMEOUT, connection.close()).await.ok();
            }
        }
    }
}

/// The message, and whether another way might do better.
fn explain(error: sqlx::Error) -> (String, bool) {
    match error {
        sqlx::Error::Database(error) => {
            let refusals = [relay::TLS_FAILED, NO_RULE_ALLOWS_IT];
            (error.message().to_owned(), error.code().is_some_and(|it| refusals.contains(&&*it)))
        }
        // The driver fails on a file that is missing, or named by an empty variable. libpq does not.
        sqlx::Error::Io(error) => (
            error.to_string(),
            matches!(error.kind(), ErrorKind::InvalidData | ErrorKind::NotFound),
        ),
        error => (error.to_string(), true),
    }
}
