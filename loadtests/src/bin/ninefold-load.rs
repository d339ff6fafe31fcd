use std::process::ExitCode;

use anyhow::bail;
use clap::Parser;
use ninefold_loadtests::speed::Load;
use tokio::signal::unix::{SignalKind, signal};

/// Apart from 1, which is a run that failed, and 2, which is a bad flag.
const TARGET_MISSED: u8 = 3;

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<ExitCode> {
    let load = Load::parse();
    ninefold_harness::contract::waive();
    let mut terminate = signal(SignalKind::terminate())?;
    // Dropping the run kills the servers that it started.
    let report = tokio::select! {
        report = load.run() => report?,
        _ = tokio::signal::ctrl_c() => bail!("interrupted"),
        _ = terminate.recv() => bail!("terminated"),
    };
    Ok(if report.meets_targets() { ExitCode::SUCCESS } else { TARGET_MISSED.into() })
}
