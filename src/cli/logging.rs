use std::io::{IsTerminal, stderr};

use clap::ValueEnum;
use tracing::{Level, level_filters::LevelFilter};
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

#[derive(clap::Args)]
#[command(next_help_heading = "Logs")]
pub struct LogFlags {
    /// How log lines are written to standard error
    #[arg(long, env = "NINEFOLD_LOG_FORMAT", default_value = "text", value_name = "FORMAT")]
    log_format: Format,
    /// error, warn, info, or debug for a line on each request and log entry
    #[arg(long, env = "NINEFOLD_LOG_LEVEL", default_value = "info", value_name = "LEVEL")]
    log_level: Level,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

/// For a command that opens the database, whose warnings and causes are in the log.
pub fn start_for_command() {
    LogFlags { log_format: Format::Text, log_level: Level::WARN }.start();
}

impl LogFlags {
    pub fn start(&self) {
        // Libraries stay at warnings whatever the level: below that they print queries and frames.
        let targets = Targets::new()
            .with_default(Level::WARN.min(self.log_level))
            // Its warnings quote parts of the database's URL and lines of .pgpass.
            .with_target("sqlx_postgres::options", LevelFilter::OFF)
            // Any client could fill the log with its errors, which the socket answers already.
            .with_target("actix_http::ws", LevelFilter::OFF)
            .with_target("ninefold", self.log_level);
        // With a full disk the log fails too, and reporting that would panic.
        let lines = fmt::layer().with_writer(stderr).with_target(false).log_internal_errors(false);
        let lines = match self.log_format {
            Format::Text => lines.with_ansi(stderr().is_terminal()).boxed(),
            Format::Json => lines.json().flatten_event(true).with_current_span(false).boxed(),
        };
        tracing_subscriber::registry().with(lines).with(targets).init();
    }
}
