//! Reads the human times and pencilmark's grades.

use std::{collections::HashMap, fs, path::Path, time::Duration};

use ninefold_engine::{Board, Card, fitting::Effort, grade};

use crate::{FOLDS, Result};

const TIME_LIMIT: Duration = Duration::from_secs(60);
/// Its `time` is the median of a log-normal with a sigma of 0.79.
const PENCILMARK_MEAN_OVER_MEDIAN: f64 = 1.366;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    CloudSudoku,
    SudokuOrgUk,
}

impl Source {
    pub const ALL: [Self; 2] = [Self::CloudSudoku, Self::SudokuOrgUk];

    pub const fn name(self) -> &'static str {
        match self {
            Self::CloudSudoku => "Cloud Sudoku",
            Self::SudokuOrgUk => "sudoku.org.uk",
        }
    }

    const fn file_name(self) -> &'static str {
        match self {
            Self::CloudSudoku => "cloud-sudoku.csv",
            Self::SudokuOrgUk => "sudoku-org-uk.csv",
        }
    }
}

pub struct Row {
    pub source: Source,
    /// From 0, within its file.
    pub number: usize,
    pub givens: Board,
    pub level: Option<String>,
    pub mean_minutes: f64,
    pub effort: Effort,
}

pub struct OtherGrade {
    pub difficulty: f64,
    pub mean_minutes: f64,
}

pub fn read_times(folder: &Path) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for source in Source::ALL {
        let path = folder.join(source.file_name());
        let found = read_csv(&path, |number, record| {
            let givens = record.field("puzzle")?.parse()?;
            Ok(Row {
                source,
                number,
                givens,
                level: record.field("level").ok().map(str::to_owned),
                mean_minutes: record.positive("mean_seconds")? / 60.0,
                effort: Effort::of(&whole_card(&givens)?),
            })
        })?;
        if found.len() < FOLDS {
            return Err(format!("{}: {FOLDS} folds need {FOLDS} rows", path.display()).into());
        }
        rows.extend(found);
    }
    Ok(rows)
}

pub fn read_pencilmark(path: &Path) -> Result<HashMap<Board, OtherGrade>> {
    let grades = read_csv(path, |_, record| {
        let difficulty = record.positive("difficulty")?;
        let mean_minutes = record.positive("time")? * PENCILMARK_MEAN_OVER_MEDIAN;
        Ok((record.field("puzzle")?.parse()?, OtherGrade { difficulty, mean_minutes }))
    })?;
    Ok(grades.into_iter().collect())
}

/// Reads lines that end in a puzzle and its rating, and gives each rating with our difficulty.
pub fn read_rated(path: &Path) -> Result<Vec<(f64, f64)>> {
    let read = |line: &str| -> Result<_> {
        let [.., puzzle, rating] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err("expected a puzzle and its rating".into());
        };
        Ok((rating.parse()?, whole_card(&puzzle.parse()?)?.difficulty))
    };
    let lines = read_lines(path)?.into_iter();
    lines.map(|(place, line)| read(&line).map_err(|why| format!("{place}: {why}").into())).collect()
}

fn whole_card(givens: &Board) -> Result<Card> {
    let card = grade(givens, TIME_LIMIT)?;
    card.band.ok_or("the puzzle was not graded in time")?;
    Ok(card)
}

struct Record<'a>(HashMap<&'a str, &'a str>);

impl Record<'_> {
    fn field(&self, name: &str) -> Result<&str> {
        Ok(self.0.get(name).ok_or_else(|| format!("no {name} column"))?)
    }

    fn positive(&self, name: &str) -> Result<f64> {
        let text = self.field(name)?;
        let value = text.parse().ok().filter(|value: &f64| value.is_finite() && *value > 0.0);
        Ok(value.ok_or_else(|| format!("{name} is {text:?}, not a positive number"))?)
    }
}

fn read_csv<T>(path: &Path, read: impl Fn(usize, Record) -> Result<T>) -> Result<Vec<T>> {
    let lines = read_lines(path)?;
    let (_, header) = &lines[0];
    let records = lines[1..].iter().enumerate().map(|(number, (place, line))| {
        let fields = header.split(',').map(str::trim).zip(line.split(',').map(str::trim));
        read(number, Record(fields.collect())).map_err(|why| format!("{place}: {why}").into())
    });
    records.collect()
}

/// The lines that are not blank, each after its `file:line`. There is at least one.
fn read_lines(path: &Path) -> Result<Vec<(String, String)>> {
    let file = path.display();
    let text = fs::read_to_string(path).map_err(|error| format!("{file}: {error}"))?;
    let lines: Vec<_> = (1..)
        .zip(text.trim_start_matches('\u{feff}').lines())
        .filter(|(_, line)| !line.trim().is_empty())
        .map(|(number, line)| (format!("{file}:{number}"), line.to_owned()))
        .collect();
    if lines.is_empty() { Err(format!("{file} is empty").into()) } else { Ok(lines) }
}
