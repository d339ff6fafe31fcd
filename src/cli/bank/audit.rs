use std::process::ExitCode;

use super::say;
use crate::{
    bank::{Basis, Shelf},
    cli::database::DatabaseFlags,
    store::{Access, Census},
};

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
    let shelves = store.shelves().await?;
    let width = shelves.iter().map(|it| it.to_string().len()).max().unwrap_or(0);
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
    for shelf in shelves {
        let census = store.census(shelf).await?;
        print(&shelf.to_string(), &cells(&census));
        remarks.extend(remarks_on(shelf, &census));
    }
    store.close().await;
    remarks.into_iter().for_each(say);
    Ok(ExitCode::SUCCESS)
}

/// An empty bank has only its counts.
fn cells(census: &Census) -> Vec<String> {
    let mut cells: Vec<_> =
        [census.puzzles, census.ready, census.imported].iter().map(usize::to_string).collect();
    if let Some((difficulty, predicted_ms)) = census.medians {
        cells.push(format!("{difficulty:.1}"));
        cells.push(format!("{:.1}", predicted_ms as f64 / 60_000.0));
        let counts = [census.hard].into_iter().chain(census.by_basis);
        cells.extend(counts.map(|count| percent(count, census)));
    }
    cells
}

fn remarks_on(shelf: Shelf, census: &Census) -> Vec<String> {
    let mut remarks = Vec::new();
    let split = LEAST_HARD_PERCENT * census.puzzles..=MOST_HARD_PERCENT * census.puzzles;
    if !split.contains(&(100 * census.hard)) {
        remarks.push(format!(
            "warning: {} of the {shelf} bank is hard; \
             a real split is from {LEAST_HARD_PERCENT}% to {MOST_HARD_PERCENT}%",
            percent(census.hard, census)
        ));
    }
    if census.other_grader > 0 {
        remarks.push(format!(
            "note: the {shelf} bank has {} graded by another version; a server regrades older ones",
            census.other_grader
        ));
    }
    remarks
}

fn percent(count: usize, census: &Census) -> String {
    format!("{:.1}%", 100.0 * count as f64 / census.puzzles as f64)
}
