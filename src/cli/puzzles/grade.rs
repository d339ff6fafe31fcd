use std::{io, process::ExitCode, time::Duration};

use anyhow::Context;
use ninefold_engine::{
    Band, Card, CardFields, CardStep, GradeError, Percentile, Technique,
    formats::{self, AnyPuzzle, Entry},
    grade,
};
use serde_json::json;

use super::{
    calibrate,
    input::Input,
    output::{Output, aside},
};

const TABLE_HEADER: &str = " Line  Band       Difficulty  Minutes  Techniques";
/// Details stand under their puzzle's band.
const INDENT: &str = "       ";

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Print a grade card in JSON for each puzzle, in place of the table
    #[arg(long, conflicts_with = "calibrate")]
    json: bool,
    /// Which JSON card to print. It implies --json [default: ninefold]
    #[arg(long, value_enum, conflicts_with = "calibrate")]
    format: Option<Format>,
    /// Add every step of the solve, with its explanation
    #[arg(long, conflicts_with = "calibrate")]
    steps: bool,
    /// Add more, separated by commas: time_mean, time_pNN, time_dist, issues, steps
    ///
    /// time_mean is the mean over players, time_p80 the time within which 80% of them finish,
    /// time_dist the spread of times, and issues what an editor should know before publishing.
    #[arg(long, value_name = "KEYS", value_delimiter = ',', value_parser = field)]
    #[arg(conflicts_with = "calibrate")]
    fields: Vec<Field>,
    /// Stop grading a puzzle after this long, and give its band as Unknown
    #[arg(long, value_name = "MS", default_value_t = 10_000)]
    time_limit_ms: u64,
    #[command(flatten)]
    calibration: calibrate::Options,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
enum Format {
    /// The whole card
    Ninefold,
    /// Only the band, the difficulty and the times, as a pencilmark-grade card
    Pencilmark,
}

#[derive(Clone, Copy, Debug)]
enum Field {
    TimeMean,
    TimePercentile(Percentile),
    TimeDist,
    Issues,
    Steps,
}

fn field(key: &str) -> anyhow::Result<Field> {
    Ok(match key.trim() {
        "time_mean" => Field::TimeMean,
        "time_dist" => Field::TimeDist,
        "issues" => Field::Issues,
        "steps" => Field::Steps,
        key => {
            let choices = "choose time_mean, time_p1 to time_p99, time_dist, issues or steps";
            Field::TimePercentile(key.strip_prefix("time_p").context(choices)?.parse()?)
        }
    })
}

impl Args {
    fn card_fields(&self) -> CardFields {
        let mut fields = CardFields { steps: self.steps, ..CardFields::default() };
        for field in &self.fields {
            match *field {
                Field::TimeMean => fields.time_mean = true,
                Field::TimePercentile(percentile) => fields.time_percentiles.push(percentile),
                Field::TimeDist => fields.time_dist = true,
                Field::Issues => fields.issues = true,
                Field::Steps => fields.steps = true,
            }
        }
        fields
    }
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let bytes = args.input.bytes()?;
    let time_limit = Duration::from_millis(args.time_limit_ms);
    if args.calibration.calibrate {
        return calibrate::run(&bytes, &args.calibration, time_limit);
    }
    let fields = args.card_fields();
    let mut output = Output::default();
    let format = args.format.or(args.json.then_some(Format::Ninefold));
    match format {
        None => output.line(TABLE_HEADER)?,
        Some(Format::Pencilmark) if fields.issues || fields.steps => {
            aside("warning: --format pencilmark leaves out issues and steps");
        }
        Some(_) => {}
    }
    for entry in formats::read_any(&bytes) {
        let mut report = Report { output: &mut output, format, fields: &fields };
        match &entry {
            Ok(entry @ Entry { line, puzzle: AnyPuzzle::Classic(puzzle), .. }) => {
                let card = grade(&puzzle.board(), time_limit);
                if card.is_ok() && !puzzle.candidates.is_empty() {
                    aside(format_args!("warning: line {line}: graded without its pencil marks"));
                }
                report.card(entry, card)?;
            }
            Ok(entry @ Entry { puzzle: AnyPuzzle::Variant(puzzle), .. }) => {
                report.card(entry, puzzle.grade(time_limit))?
            }
            Err(error) => report.error(error.line(), &error.to_string())?,
        }
    }
    Ok(output.status())
}

struct Report<'a> {
    output: &'a mut Output,
    /// `None` for the table.
    format: Option<Format>,
    fields: &'a CardFields,
}

impl Report<'_> {
    fn card(
        &mut self,
        entry: &Entry<AnyPuzzle>,
        card: Result<Card<impl CardStep>, GradeError>,
    ) -> io::Result<()> {
        let line = entry.line;
        let card = match card.map_err(|error| (error, entry.unread_rule(error))) {
            Ok(card) => card,
            Err((_, Some(error))) => return self.error(line, &error.to_string()),
            Err((error, None)) => return self.error(line, &format!("line {line}: {error}")),
        };
        if card.band.is_none() {
            aside(format_args!("warning: line {line}: no grade in time; raise --time-limit-ms"));
        }
        match self.format {
            Some(Format::Ninefold) => self.output.line(card.to_json(self.fields)),
            Some(Format::Pencilmark) => self.output.line(card.to_pencilmark_json(self.fields)),
            None => print_row(self.output, line, &card, self.fields),
        }
    }

    fn error(&mut self, line: usize, error: &str) -> io::Result<()> {
        if self.format.is_some() {
            self.output.error_as(json!({"error": error, "line": line}), error)
        } else {
            self.output.error_as(format_args!("{line:>5}  error: {error}"), error)
        }
    }
}

fn print_row(
    output: &Output,
    line: usize,
    card: &Card<impl CardStep>,
    fields: &CardFields,
) -> io::Result<()> {
    let band = card.band.map_or("Unknown", Band::name);
    let techniques: Vec<_> = card.contains.iter().copied().rev().map(Technique::name).collect();
    let json = card.to_json(&CardFields { steps: false, issues: false, ..fields.clone() });
    let number = |key: &str| json[key].as_f64().map_or("-".to_owned(), |it| format!("{it:.1}"));
    let (difficulty, time, techniques) =
        (number("difficulty"), number("time"), techniques.join(", "));
    output.line(
        format!("{line:>5}  {band:<9}  {difficulty:>10}  {time:>7}  {techniques}").trim_end(),
    )?;

    let keys = json.as_object().into_iter().flatten();
    for (key, value) in keys.filter(|(key, _)| key.starts_with("time_")) {
        output.line(format_args!("{INDENT}{key}: {value}"))?;
    }
    if fields.issues {
        for issue in card.issues() {
            output.line(format_args!("{INDENT}{}: {}", issue.kind.severity(), issue.text))?;
        }
    }
    if fields.steps {
        for (number, step) in (1..).zip(&card.steps) {
            output.line(format_args!(
                "{INDENT}{number}. {}: {}",
                step.technique(),
                step.explanation()
            ))?;
        }
    }
    Ok(())
}
