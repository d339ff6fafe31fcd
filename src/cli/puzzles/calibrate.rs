//! `grade --calibrate`: predicted against real times.

use std::{collections::BTreeSet, process::ExitCode, time::Duration};

use anyhow::{Context, bail, ensure};
use indicatif::ProgressBar;
use ninefold_engine::{
    calibration_svg,
    formats::{self, Puzzle},
    grade,
};

use super::{
    output::Output,
    times::{self, DecimalMark, Unit},
};

/// How many names of columns are searched for the times.
const MAX_NAMES: usize = 1000;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Calibration")]
pub struct Options {
    /// Print an SVG plot of predicted against real times, in place of grades
    ///
    /// FILE is a table with a header, a puzzle column and a time column, such as
    /// `puzzle,mean_seconds`. Times are compared with the predicted mean, or with the predicted
    /// median if the column's name has "median" in it.
    #[arg(long)]
    pub calibrate: bool,
    /// The column of real times [default: the one whose name has seconds, minutes or time in it]
    #[arg(long, value_name = "NAME", requires = "calibrate")]
    time_column: Option<String>,
    /// The unit of plain numbers in that column [default: from its name]
    #[arg(long, value_name = "UNIT", requires = "calibrate")]
    time_unit: Option<Unit>,
    /// The decimal mark, for times such as 1,140 that could be read two ways
    #[arg(long, value_name = "MARK", requires = "calibrate")]
    decimal_mark: Option<DecimalMark>,
}

pub fn run(bytes: &[u8], options: &Options, time_limit: Duration) -> anyhow::Result<ExitCode> {
    let (mut names, mut count, mut has_puzzles) = (BTreeSet::new(), 0, false);
    for entry in formats::read(bytes) {
        count += 1;
        has_puzzles |= entry.is_ok();
        if let (Ok(entry), ..MAX_NAMES) = (entry, names.len()) {
            names.extend(entry.puzzle.meta.into_iter().map(|(name, _)| name));
        }
    }
    if !has_puzzles && let Some(Err(error)) = formats::read(bytes).next() {
        bail!("{error}");
    }
    let column = time_column(&names, options)?;

    let mut output = Output::default();
    let mut points = Vec::new();
    let progress = ProgressBar::new(count);
    for entry in progress.wrap_iter(formats::read(bytes)) {
        let point = entry.map_err(anyhow::Error::from).and_then(|entry| {
            let point = point(&entry.puzzle, column, options, time_limit);
            point.map_err(|error| {
                match error.downcast_ref().and_then(|&it| entry.unread_rule(it)) {
                    Some(unread) => unread.into(),
                    None => error.context(format!("line {}", entry.line)),
                }
            })
        });
        match point {
            Ok(point) => points.push(point),
            Err(error) => progress.suspend(|| output.error_aside(format_args!("{error:#}"))),
        }
    }
    progress.finish_and_clear();
    ensure!(!points.is_empty(), "no row has both a puzzle and a time, so there is nothing to plot");
    output.line(calibration_svg(&points).trim_end())?;
    Ok(output.status())
}

fn time_column<'a>(names: &'a BTreeSet<String>, options: &Options) -> anyhow::Result<&'a str> {
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let wanted = options.time_column.as_ref().map(|name| name.trim().to_lowercase());
    let is_wanted = |name: &&str| match &wanted {
        Some(wanted) => name.to_lowercase() == *wanted,
        None => times::names_a_time(name),
    };
    match names.iter().copied().filter(is_wanted).collect::<Vec<_>>()[..] {
        [name] => Ok(name),
        [] if names.is_empty() => bail!("no times; give the file a header such as puzzle,seconds"),
        [] => bail!("no column of times among {names:?}; name one with --time-column"),
        ref several => bail!("{several:?} could each hold the times; name one with --time-column"),
    }
}

/// The predicted and the real minutes.
fn point(
    puzzle: &Puzzle,
    column: &str,
    options: &Options,
    time_limit: Duration,
) -> anyhow::Result<(f64, f64)> {
    let value = puzzle.meta.get(column).with_context(|| format!("no time under {column:?}"))?;
    let unit = options.time_unit.or_else(|| Unit::in_name(column));
    let real = match value.as_str() {
        Some(text) => times::minutes(text, unit, options.decimal_mark)?,
        None => times::minutes(&value.to_string(), unit, Some(DecimalMark::Point))?,
    };
    let card = grade(&puzzle.board(), time_limit)?;
    ensure!(card.band.is_some(), "no grade in time; raise --time-limit-ms");
    Ok((if column.contains("median") { card.time } else { card.time_mean() }, real))
}
