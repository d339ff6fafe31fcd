//! `ninefold schedule`

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use anyhow::Context;
use jiff::{ToSpan, civil::Date};
use ninefold_rules::daily::schedule::tier_of;

#[derive(clap::Args)]
pub struct Flags {
    /// The first month
    #[arg(value_name = "YYYY-MM", value_parser = first_day)]
    month: Date,
    /// How many months to print
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(i32).range(1..=120_000))]
    months: i32,
}

fn first_day(month: &str) -> Result<Date, &'static str> {
    let day = format!("{month}-01").parse().ok().filter(|_| month.len() == "YYYY-MM".len());
    day.ok_or("a month is written like 2027-03")
}

pub fn run(flags: &Flags) -> anyhow::Result<ExitCode> {
    let last_month = flags.month.checked_add((flags.months - 1).months()).ok();
    let last = last_month.context("the calendar ends with 9999-12; ask for fewer --months")?;
    let mut output = BufWriter::new(io::stdout().lock());
    let printed = (flags.month.series(1.day()))
        .take_while(|&date| date <= last.last_of_month())
        .try_for_each(|date| writeln!(output, "{date} {}", tier_of(date)))
        .and_then(|()| output.flush());
    match printed {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::SUCCESS),
    }
}
