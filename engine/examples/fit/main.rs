//! Fits the grader to human times, and reports how well it predicts rows that it has not seen.
//!
//!     cargo run --release -p ninefold-engine --example fit -- FOLDER [OPTIONS]
//!
//! FOLDER holds `cloud-sudoku.csv` and `sudoku-org-uk.csv`. See docs/puzzles/grading.md for the options.

mod data;
mod regression;
mod report;
mod statistics;

use std::{env, error::Error, fs, path::PathBuf, process::ExitCode};

use data::Row;
use ninefold_engine::{calibration_svg, fitting::Model};
use regression::Fit;
use report::Prediction;

const FOLDS: usize = 5;
const USAGE: &str = "usage: fit FOLDER [--pencilmark CSV] [--rated FILE] [--plot SVG]";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    run()
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run() -> Result<()> {
    let mut args = env::args_os().skip(1).map(PathBuf::from);
    let folder = args.next().ok_or(USAGE)?;
    let (mut pencilmark, mut rated, mut plot) = (None, None, None);
    while let Some(flag) = args.next() {
        let value = args.next().ok_or(USAGE)?;
        match flag.to_str() {
            Some("--pencilmark") => pencilmark = Some(data::read_pencilmark(&value)?),
            Some("--rated") => rated = Some(data::read_rated(&value)?),
            Some("--plot") => plot = Some(value),
            _ => return Err(USAGE.into()),
        }
    }

    let rows = data::read_times(&folder)?;
    let predictions = cross_validate(&rows);
    report::accuracy(&predictions);
    if let Some(grades) = pencilmark {
        report::beside_pencilmark(&predictions, &grades)?;
    }
    if let Some(rated) = rated {
        report::beside_ratings(&rated);
    }

    let Fit { model, slower_pace } = Fit::to(&rows.iter().collect::<Vec<_>>());
    println!("\nFitted on all rows; sudoku.org.uk is {slower_pace:.2} times slower:\n{model:.3?}");
    if format!("{model:.3?}") == format!("{:.3?}", Model::FITTED) {
        println!("The engine uses these coefficients.");
    } else {
        println!("The engine uses others; see Model::FITTED:\n{:.3?}", Model::FITTED);
    }

    if let Some(path) = plot {
        let minutes = predictions.iter().map(|seen| (seen.mean_minutes, seen.row.mean_minutes));
        fs::write(&path, calibration_svg(&minutes.collect::<Vec<_>>()))
            .map_err(|error| format!("{}: {error}", path.display()))?;
    }
    Ok(())
}

/// Predicts each row with a model fitted on the other folds.
fn cross_validate(rows: &[Row]) -> Vec<Prediction<'_>> {
    let fit_without =
        |fold| Fit::to(&rows.iter().filter(|row| row.number % FOLDS != fold).collect::<Vec<_>>());
    let fits: [Fit; FOLDS] = std::array::from_fn(fit_without);
    let predictions = rows.iter().map(|row| {
        let fit = &fits[row.number % FOLDS];
        Prediction {
            row,
            difficulty: fit.model.difficulty(&row.effort),
            mean_minutes: fit.mean_minutes(row),
        }
    });
    predictions.collect()
}
