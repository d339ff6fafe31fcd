use std::{net::IpAddr, path::PathBuf};

use anyhow::ensure;
use clap::{builder::BoolishValueParser, value_parser};
use ipnet::IpNet;
use ninefold_rules::game::DEFAULT_MIN_MS_PER_CELL;

use super::tls::TlsFlags;
use crate::cli::{database::DatabaseFlags, logging::LogFlags};

pub const DEFAULT_LISTEN: &str = "127.0.0.1:8080";
/// RFC 7518 asks for an HS256 key at least as long as the hash.
const MIN_SECRET_BYTES: usize = 32;

#[derive(clap::Args)]
pub struct ServeFlags {
    /// The address to listen on; 0.0.0.0:8080 lets other devices in [default: 127.0.0.1:8080, or port 443 with --domain]
    #[arg(long, env = "NINEFOLD_LISTEN", value_name = "HOST:PORT")]
    pub listen: Option<String>,
    /// Let nobody new in without a code from `ninefold admin invite`; kept until it is =false
    #[arg(long, env = "NINEFOLD_PRIVATE", value_parser = BoolishValueParser::new(), num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL")]
    pub private: Option<bool>,
    /// With --private, a member's game or club link lets a friend in too; kept until it is =false
    #[arg(long, env = "NINEFOLD_MEMBER_INVITES", value_parser = BoolishValueParser::new(), num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL")]
    pub member_invites: Option<bool>,
    /// Signs access tokens; at least 32 bytes [default: made on first run, kept in the database]
    #[arg(long, env = "NINEFOLD_JWT_SECRET", hide_env_values = true, value_name = "SECRET")]
    pub jwt_secret: Option<String>,
    /// Proxies whose X-Forwarded-For is believed: addresses or ranges, with commas between
    #[arg(long, env = "NINEFOLD_TRUSTED_PROXIES", value_delimiter = ',', value_parser = range, value_name = "RANGES")]
    pub trusted_proxies: Vec<IpNet>,
    /// Other sites whose pages may use this server, such as https://example.org, or *
    #[arg(long, env = "NINEFOLD_ALLOWED_ORIGINS", value_delimiter = ',', value_parser = origin, value_name = "ORIGINS")]
    pub allowed_origins: Vec<String>,
    /// Refuse new accounts; guests still play, and `admin reset-password --create` still adds one
    #[arg(long, env = "NINEFOLD_CLOSE_REGISTRATION", value_parser = BoolishValueParser::new())]
    pub close_registration: bool,
    /// A JSON file of OpenID Connect providers, to sign in with Apple, Google or your own
    #[arg(long, env = "NINEFOLD_OIDC_PROVIDERS", value_name = "FILE")]
    pub oidc_providers: Option<PathBuf>,
    /// Serve apple-app-site-association and assetlinks.json from here, so that links open your app
    #[arg(long, env = "NINEFOLD_WELL_KNOWN_DIR", value_name = "DIR")]
    pub well_known_dir: Option<PathBuf>,
    /// From everyone being ready to the start of a race
    #[arg(long, env = "NINEFOLD_COUNTDOWN_MS", default_value_t = 3000, value_parser = value_parser!(i64).range(0..=60_000), value_name = "MS")]
    pub countdown_ms: i64,
    /// How long the two players of a match have to say that they are ready
    #[arg(long, env = "NINEFOLD_READY_CHECK_MS", default_value_t = 15_000, value_parser = value_parser!(i64).range(1000..=600_000), value_name = "MS")]
    pub ready_check_ms: i64,
    /// Scales the time under which a solve is flagged; 0 turns all flagging off
    #[arg(long, env = "NINEFOLD_MIN_MS_PER_CELL", default_value_t = DEFAULT_MIN_MS_PER_CELL, value_parser = value_parser!(i64).range(0..=60_000), value_name = "MS")]
    pub min_ms_per_cell: i64,

    /// Between pings on a socket; keep it under the idle timeout of any proxy
    #[arg(long, env = "NINEFOLD_HEARTBEAT_MS", default_value_t = 15_000, value_parser = value_parser!(u64).range(100..=300_000), value_name = "MS")]
    pub heartbeat_ms: u64,
    /// Puzzles of each tier to keep ready
    #[arg(long, env = "NINEFOLD_BANK_DEPTH", default_value_t = 50, value_parser = value_parser!(u64).range(0..=1_000_000), value_name = "COUNT")]
    pub bank_depth: u64,
    /// Keep guests off the leaderboards until they register; a cluster keeps this until it is =false
    #[arg(long, env = "NINEFOLD_NO_GUESTS_ON_BOARDS", value_parser = BoolishValueParser::new(), num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL")]
    pub no_guests_on_boards: Option<bool>,

    /// Post players' notices here, to send them on as push notifications; `off` stops a cluster storing them
    #[arg(long, env = "NINEFOLD_WEBHOOK_URL", hide_env_values = true, value_name = "URL")]
    pub webhook_url: Option<String>,

    /// Signs the webhooks; at least 24 bytes in Base64
    #[arg(long, env = "NINEFOLD_WEBHOOK_SECRET", hide_env_values = true, value_name = "SECRET")]
    pub webhook_secret: Option<String>,

    /// Push services that may use HTTP or a private address: hosts or HOST:PORT, with commas between
    #[arg(long, env = "NINEFOLD_PUSH_HOSTS", value_delimiter = ',', value_name = "HOSTS")]
    pub push_hosts: Vec<String>,

    #[command(flatten)]
    pub tls: TlsFlags,

    #[command(flatten)]
    pub database: DatabaseFlags,
    /// With --database-url, for several nodes: redis://host:6379
    #[arg(
        long,
        env = "NINEFOLD_REDIS_URL",
        hide_env_values = true,
        value_name = "URL",
        help_heading = "Database"
    )]
    pub redis_url: Option<String>,

    #[command(flatten)]
    pub log: LogFlags,

    /// Lift the per-address limits, for load tests
    #[arg(long, env = "NINEFOLD_NO_RATE_LIMITS", value_parser = BoolishValueParser::new(), help_heading = "Development")]
    pub no_rate_limits: bool,
    /// Run the clock on from this instant, such as 2027-01-31T23:58:00Z
    #[arg(
        long,
        env = "NINEFOLD_CLOCK_START",
        value_name = "RFC3339",
        help_heading = "Development"
    )]
    pub clock_start: Option<jiff::Timestamp>,
    /// Serve the web client from this checkout, to work on it without rebuilding
    #[arg(long, env = "NINEFOLD_WEB_DIR", value_name = "DIR", help_heading = "Development")]
    pub web_dir: Option<PathBuf>,
}

impl ServeFlags {
    /// Refuses what cannot work, and warns of what is not meant for real players.
    pub fn check(&self) -> anyhow::Result<()> {
        ensure!(
            self.redis_url.is_none() || self.database.database_url.is_some(),
            "--redis-url needs --database-url: Redis only links nodes that share a PostgreSQL database"
        );
        ensure!(
            self.jwt_secret.as_ref().is_none_or(|secret| secret.len() >= MIN_SECRET_BYTES),
            "--jwt-secret needs at least {MIN_SECRET_BYTES} bytes; leave it out to have one made"
        );
        if self.no_rate_limits {
            tracing::warn!("--no-rate-limits: one address can sign up and connect without limit");
        }
        if let Some(start) = self.clock_start {
            tracing::warn!("--clock-start: the clock runs on from {start}; use scratch data only");
        }
        Ok(())
    }
}

fn range(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let range = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    range.map_err(|_| "expected an address such as 10.0.0.5, or a range such as 10.0.0.0/24")
}

/// In the form that a browser sends.
fn origin(text: &str) -> Result<String, &'static str> {
    if text.trim() == "*" {
        return Ok("*".to_owned());
    }
    match url::Url::parse(text) {
        Ok(url) if url.has_host() && matches!(url.path(), "" | "/") => {
            Ok(format!("{}://{}", url.scheme(), url.authority()))
        }
        _ => Err("expected a scheme and a host with no path, such as https://example.org"),
    }
}
