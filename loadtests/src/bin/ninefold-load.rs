use std::process::ExitCode;

use clap::Parser;
use ninefold_loadtests::{speed::Load, until_interrupted};

/// Apart from 1, which is a run that failed, and 2, which is a bad flag.
const TARGET_MISSED: u8 = 3;

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<ExitCode> {
    let load = Load::parse();
    ninefold_harness::contract::waive();
    let report = until_interrupted(load.run()).await?;
    Ok(if report.meets_targets() { ExitCode::SUCCESS } else { TARGET_MISSED.into() })
}
