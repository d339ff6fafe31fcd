use clap::value_parser;
use ninefold_harness::Backend;

use crate::speed::{
    options::Options,
    plot::Curve,
    report::{Bound, Report},
    server::{Server, Target},
    steady::{Size, UNFLAGGED, judge_rate, measure_whole_duels, seat},
};

const PARTS: usize = 10;

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    size: Size,
    #[arg(long, default_value_t = 1_200, value_parser = value_parser!(u32).range(10..=86_400))]
    seconds: u32,
}

pub async fn run(flags: Flags, options: &Options, report: &mut Report) -> anyhow::Result<()> {
    let pace = flags.size.pace()?;
    let offered: &[_] = if options.only.is_empty() { &[Target::Ninefold] } else { &Target::ALL };
    for target in options.targets(offered)? {
        let server = Server::start(target, options, Backend::Sqlite, UNFLAGGED).await?;
        let (mut population, _) = seat(&server, pace, 0).await?;
        population.stagger(pace, 0).await?;
        let window = measure_whole_duels(&server, &mut population, pace, flags.seconds).await?;
        window.describe(&mut report.column("soak", target));
        judge_rate([&window].into_iter(), pace, report);

        let mib: Vec<_> = window.resident_kib.iter().map(|kib| kib / 1024.0).collect();
        let mut column = report.column("resident memory, MiB", target);
        for second in (1..=PARTS).map(|part| part * mib.len() / PARTS) {
            column.add(&format!("after {second} s"), mib[second - 1]);
        }
        // Caches and the allocator's pools fill first.
        let settled = &mib[mib.len() / 4..];
        let (mean, slope) = fit_line(settled);
        column.add("slope after the first quarter, a minute", 60.0 * slope);
        if target == Target::Ninefold {
            let percent = 100.0 * slope * settled.len() as f64 / mean;
            report.judge("memory's growth after the first quarter, %", percent, Bound::Under(5.0));
        }
        let points = (1..).zip(mib).map(|(second, mib)| [f64::from(second), mib]).collect();
        report.memory.push(Curve { name: target.to_string(), points });
    }
    Ok(())
}

/// The mean of evenly spaced values, and their least-squares slope.
fn fit_line(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let offsets = || (0..values.len()).map(|index| index as f64 - (count - 1.0) / 2.0);
    let covariance: f64 = offsets().zip(values).map(|(offset, value)| offset * value).sum();
    (values.iter().sum::<f64>() / count, covariance / offsets().map(|it| it * it).sum::<f64>())
}

#[test]
fn a_line_is_fitted_through_noise() {
    assert_eq!(fit_line(&[11.0, 11.0, 13.0, 17.0]), (13.0, 2.0));
}
