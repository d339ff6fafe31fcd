//! The flags that all profiles share.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::value_parser;

use super::server::Target;

const COLYSEUS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/baselines/colyseus");

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "For every profile")]
pub struct Options {
    /// Measure only this server; may be repeated
    #[arg(long, global = true, value_name = "SERVER")]
    pub only: Vec<Target>,
    /// The `ninefold` binary [default: beside this one]
    #[arg(long, global = true, value_name = "FILE")]
    pub server: Option<PathBuf>,
    /// Node.js 22 or later, for Colyseus
    #[arg(long, global = true, env = "NODE", default_value = "node", value_name = "FILE")]
    pub node: PathBuf,
    /// The Colyseus baseline, after `npm ci`
    #[arg(long, global = true, default_value = COLYSEUS, hide_default_value = true, value_name = "DIR")]
    pub colyseus: PathBuf,
    /// For PROFILE.json and PROFILE.svg
    #[arg(long, global = true, default_value = "target/load", value_name = "DIR")]
    pub out: PathBuf,
    /// The core of the server under test
    #[arg(long, global = true, default_value_t = 1, value_name = "CORE")]
    pub server_core: usize,
    /// The core of the load generator
    #[arg(long, global = true, default_value_t = 0, value_name = "CORE")]
    pub own_core: usize,
    /// Let every process use every core
    #[arg(long, global = true)]
    pub no_pin: bool,
    /// Have players acknowledge each notice as it comes, and not after their game
    #[arg(long, global = true)]
    pub read_at_once: bool,
    /// Ninefold's `--bank-depth`; a smaller one shortens the wait for its first fill
    #[arg(long, global = true, default_value_t = 50, value_parser = value_parser!(u32).range(0..=200), value_name = "COUNT")]
    pub bank_depth: u32,
}

impl Options {
    /// Those of a profile's servers that `--only` leaves.
    pub fn targets(&self, offered: &[Target]) -> anyhow::Result<Vec<Target>> {
        let wanted = |target: &Target| self.only.is_empty() || self.only.contains(target);
        let targets: Vec<_> = offered.iter().copied().filter(wanted).collect();
        ensure!(!targets.is_empty(), "--only leaves this profile no server to measure");
        ensure!(
            !targets.contains(&Target::Colyseus) || self.colyseus.join("node_modules").is_dir(),
            "Colyseus is not installed: run `npm ci` in {}",
            self.colyseus.display()
        );
        Ok(targets)
    }

    pub fn core(&self) -> Option<usize> {
        (!self.no_pin).then_some(self.server_core)
    }

    pub fn ninefold(&self) -> anyhow::Result<PathBuf> {
        let Some(given) = &self.server else { return sibling("ninefold") };
        given.canonicalize().with_context(|| format!("cannot find {}", given.display()))
    }
}

/// A binary in this one's folder.
pub fn sibling(name: &str) -> anyhow::Result<PathBuf> {
    let file = std::env::current_exe()?.with_file_name(name);
    ensure!(
        file.is_file(),
        "there is no {}: build it with `cargo build --workspace`",
        file.display()
    );
    Ok(file)
}

/// For a flag that counts sockets, which play in pairs.
pub fn socket_count(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|count| (4..=100_000).contains(count) && count % 2 == 0);
    count.ok_or_else(|| "it must be an even number from 4 to 100000".to_owned())
}
