use std::{num::NonZeroU16, process::ExitCode, time::Instant};

use ninefold_engine::{Measurement, Tier, Twist};

use super::output::Output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The twists to measure, such as killer or diagonal+thermo [default: all 45]
    twists: Vec<Twist>,

    /// How many puzzles to make of each twist and tier
    #[arg(long, value_name = "N", default_value = "6")]
    samples: NonZeroU16,

    /// Measure nothing, and list the pool that this version draws days from
    #[arg(long, conflicts_with_all = ["twists", "samples"])]
    pool: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let output = Output::default();
    if args.pool {
        Twist::pool().into_iter().try_for_each(|twist| output.line(twist))?;
        return Ok(output.status());
    }
    let twists =
        if args.twists.is_empty() { Twist::candidates().collect() } else { args.twists.clone() };
    let samples = u32::from(args.samples.get());
    output.line("Twist                  Changed  Forced  Digs  Seconds  Verdict")?;
    for twist in twists {
        let started = Instant::now();
        let measurement = twist.measure(samples);
        let seconds = started.elapsed().as_secs_f64() / f64::from(samples) / Tier::ALL.len() as f64;
        let figures = match measurement {
            Measurement::TooSlow(_) => String::new(),
            Measurement::Made { changed, forced, digs } => {
                format!(
                    "{:>6.0}%  {:>5.0}%  {digs:>4.0}  {seconds:>7.2}",
                    100.0 * changed,
                    100.0 * forced
                )
            }
        };
        let verdict = measurement.objection().map_or("in".to_owned(), |why| format!("out: {why}"));
        output.line(format_args!("{twist:<21}  {figures:<30}  {verdict}"))?;
    }
    Ok(output.status())
}
