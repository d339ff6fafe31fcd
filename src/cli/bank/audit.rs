use std::process::ExitCode;

use ninefold_rules::bank::{BankKey, Basis};
use ninefold_store::{Access, BankFigures};

use super::say;
use crate::cli::database::DatabaseFlags;

/// Outside these, a preference for hard or for standard puzzles means little.
const LEAST_HARD_PERCENT: usize = 5;
const MOST_HARD_PERCENT: usize = 80;
const HEADINGS: [&str; 7] =
    ["tier", "puzzles", "ready", "imported", "difficulty", "minutes", "hard"];

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    database: DatabaseFlags,
}

pub async fn run(flags: Flags) -> anyhow::Result<ExitCode> {
    let store = flags.database.open(Access::Inspect).await?;
    let headings: Vec<&str> = HEADINGS.into_iter().chain(Basis::ALL.map(Basis::name)).collect();
    let bank_keys = store.bank_keys().await?;
    let width = bank_keys.iter().map(|it| it.to_string().len()).max().unwrap_or(0);
    let print = |tier: &str, cells: &[String]| {
        let aligned = |(index, heading): (usize, &&str)| {
            let cell = cells.get(index).map_or("-", String::as_str);
            format!("  {cell:>width$}", width = heading.len().max("1000000".len()))
        };
        let cells: String = headings[1..].iter().enumerate().map(aligned).collect();
        say(format_args!("{tier:width$}{cells}"));
    };
    print(headings[0], &headings[1..].iter().map(|&it| it.to_owned()).collect::<Vec<_>>());
    let mut remarks = Vec::new();
    for bank_key in bank_keys {
        let figures = store.figures(bank_key).await?;
        print(&bank_key.to_string(), &cells(&figures));
        remarks.extend(remarks_on(bank_key, &figures));
    }
    store.close().await;
    remarks.into_iter().for_each(say);
    Ok(ExitCode::SUCCESS)
}

/// An empty bank has only its counts.
fn cells(figures: &BankFigures) -> Vec<String> {
    let mut cells: Vec<_> =
        [figures.puzzles, figures.ready, figures.imported].iter().map(usize::to_string).collect();
    if let Some((difficulty, predicted_ms)) = figures.medians {
        cells.push(format!("{difficulty:.1}"));
        cells.push(format!("{:.1}", predicted_ms as f64 / 60_000.0));
        let counts = [figures.hard].into_iter().chain(figures.by_basis);
        cells.extend(counts.map(|count| percent(count, figures)));
    }
    cells
}

fn remarks_on(bank_key: BankKey, figures: &BankFigures) -> Vec<String> {
    let mut remarks = Vec::new();
    let split = LEAST_HARD_PERCENT * figures.puzzles..=MOST_HARD_PERCENT * figures.puzzles;
    if !split.contains(&(100 * figures.hard)) {
        remarks.push(format!(
            "warning: {} of the {bank_key} bank is hard; \
             a real split is from {LEAST_HARD_PERCENT}% to {MOST_HARD_PERCENT}%",
            percent(figures.hard, figures)
        ));
    }
    if figures.other_grader > 0 {
        remarks.push(format!(
            "note: the {bank_key} bank has {} graded by another version; a server regrades older ones",
            figures.other_grader
        ));
    }
    remarks
}

fn percent(count: usize, figures: &BankFigures) -> String {
    format!("{:.1}%", 100.0 * count as f64 / figures.puzzles as f64)
}
