use clap::value_parser;
use ninefold_harness::Backend;
use tokio::time::Duration;

use crate::speed::{
    options::Options,
    population::{Pace, Population},
    report::{Bound, Report},
    server::{Server, Target},
    steady::{MAX_RATE_PER_SOCKET, Size, seat},
    window::{Window, measure},
};

const P99_UNDER_MS: f64 = 50.0;
/// A miss under this may be one stall of the machine, so it gets a second try.
const NEAR_MISS_MS: f64 = 150.0;
const RATE_FACTOR: f64 = 1.5;
/// The search ends when the rates that held and missed are this close.
const PRECISION: f64 = 1.06;
const LEAD_IN: Duration = Duration::from_millis(500);
/// Keeps every game going through the search, and under a seat's 5,000 entries.
const PADDING: usize = 1_000;
/// Above this share of its core, the generator may be what limits the rate.
const BUSY_PERCENT: f64 = 90.0;

#[derive(clap::Args)]
#[command(mut_arg("rate", |rate| rate.help("Moves a second in the first step [default: one for each socket]")))]
pub struct Flags {
    #[command(flatten)]
    size: Size,
    /// Of each step
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u32).range(1..=30))]
    seconds: u32,
    /// For each server, at most, second tries included
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..=30))]
    steps: u32,
}

pub async fn run(flags: Flags, options: &Options, report: &mut Report) -> anyhow::Result<()> {
    let (pace, mut ceilings) = (flags.size.pace()?, Vec::new());
    let by_default = [Target::Ninefold, Target::Colyseus];
    for target in
        options.targets(if options.only.is_empty() { &by_default } else { &Target::ALL })?
    {
        let server = Server::start(target, options, Backend::Sqlite, &[]).await?;
        let (mut population, _) = seat(&server, pace, PADDING).await?;
        let (held, missed) = search(&server, &mut population, pace, &flags).await?;

        let mut column = report.column("highest rate held", target);
        let rate = held.as_ref().map_or(f64::NAN, |(rate, _)| *rate);
        let (missed, own_percent) = missed.unwrap_or((f64::NAN, f64::NAN));
        column.add("moves a second", rate);
        column.add("lowest rate missed", missed);
        column.add("  with the generator at % of a core", own_percent);
        held.iter().for_each(|(_, window)| window.describe(&mut column));
        // A figure that may be too low can count against Ninefold, but not for it.
        let is_sure = missed / rate <= PRECISION && own_percent <= BUSY_PERCENT;
        let counts = is_sure || target == Target::Ninefold;
        ceilings.push((target, if counts { rate } else { f64::NAN }));
    }
    if let [(Target::Ninefold, ours), .., (Target::Colyseus, theirs)] = ceilings[..] {
        report.judge(
            "highest rate with p99 under 50 ms / Colyseus's",
            ours / theirs,
            Bound::AtLeast(1.0),
        );
    }
    Ok(())
}

/// Gives the highest rate that held, and the lowest that did not with the generator's load there.
async fn search(
    server: &Server,
    population: &mut Population,
    mut pace: Pace,
    flags: &Flags,
) -> anyhow::Result<(Option<(f64, Window)>, Option<(f64, f64)>)> {
    let (mut held, mut missed, mut is_second_try) = (None, None, false);
    let most = (MAX_RATE_PER_SOCKET * flags.size.sockets) as f64;
    for _ in 0..flags.steps {
        let name = format!("{} moves/s", pace.rate);
        let window = measure(&name, (server, population), pace, LEAD_IN, flags.seconds).await?;
        let (p99, own) = (window.p99_ms(), window.own_percent());
        let warning = if own > BUSY_PERCENT { ": it may be the limit" } else { "" };
        eprintln!("    p99 {p99:.1} ms; the generator used {own:.0}% of a core{warning}");
        is_second_try = !is_second_try && (P99_UNDER_MS..NEAR_MISS_MS).contains(&p99);
        if is_second_try {
            continue;
        } else if p99 < P99_UNDER_MS {
            held = Some((pace.rate, window));
        } else {
            missed = Some((pace.rate, own));
        }
        pace.rate = match (&held, missed.map(|(rate, _)| rate)) {
            (Some((low, _)), Some(high)) if high / low > PRECISION => (low * high).sqrt().round(),
            (Some((low, _)), None) if *low < most => (low * RATE_FACTOR).ceil().min(most),
            (None, Some(high)) => (high / RATE_FACTOR).ceil(),
            _ => break,
        };
    }
    Ok((held, missed))
}
