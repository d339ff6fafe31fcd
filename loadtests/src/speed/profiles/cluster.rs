use ninefold_harness::Backend;

use crate::speed::{
    options::Options,
    report::{Bound, Report},
    server::{Server, Target},
    steady::{Lengths, Size, UNFLAGGED, Windows, judge_rate, seat},
};

#[derive(clap::Args)]
#[command(mut_arg("sockets", |sockets| sockets.default_value("3000")))]
pub struct Flags {
    #[command(flatten)]
    size: Size,
    #[command(flatten)]
    lengths: Lengths,
}

pub async fn run(flags: Flags, options: &Options, report: &mut Report) -> anyhow::Result<()> {
    options.targets(&[Target::Ninefold])?;
    let pace = flags.size.pace()?;
    let server = Server::start(Target::Ninefold, options, Backend::Cluster, UNFLAGGED).await?;
    let (mut population, _) = seat(&server, pace, 0).await?;
    let windows = Windows::measure(&server, &mut population, pace, flags.lengths).await?;
    windows.describe(report, "two nodes");
    judge_rate(windows.named().map(|(_, window)| window), pace, report);
    for (section, window) in windows.named() {
        let name = format!("{section}: p99 from due to progress, ms");
        report.judge(&name, window.p99_ms(), Bound::Toward(50.0));
    }
    Ok(())
}
