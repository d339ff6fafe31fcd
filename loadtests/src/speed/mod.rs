//! `ninefold-load`: measures a server's CPU, memory and latency, beside two baselines.
//! `loadtests/README.md` has the method.

mod accounts;
mod client;
mod connection;
mod machine;
mod meter;
mod options;
mod pair;
mod phase;
mod plot;
mod population;
mod profiles;
mod report;
mod script;
mod server;
mod steady;
mod window;
mod wire;

use clap::Parser;
use options::Options;
use profiles::Profile;
pub use report::Report;
use tokio::task::LocalSet;

/// Measure Ninefold on loopback, and print each figure beside its target
#[derive(Parser)]
#[command(name = "ninefold-load")]
pub struct Load {
    #[command(subcommand)]
    profile: Profile,
    #[command(flatten)]
    options: Options,
}

impl Load {
    /// Prints the figures and saves them. A missed target is no error, but a lost move is.
    pub async fn run(self) -> anyhow::Result<Report> {
        anyhow::ensure!(cfg!(target_os = "linux"), "ninefold-load needs Linux, to read /proc");
        let Self { profile, mut options } = self;
        ninefold_harness::raise_open_file_limit();
        machine::warn_of_tmpfs()?;
        options.no_pin |= !profile.is_pinned();
        if !options.no_pin {
            machine::pin_self(options.own_core)?;
        }
        let mut report = Report::new(profile.name());
        LocalSet::new().run_until(profile.run(&options, &mut report)).await?;
        report.conclude(&options.out)?;
        Ok(report)
    }
}
