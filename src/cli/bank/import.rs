use std::{collections::BTreeMap, process::ExitCode, time::Duration};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};
use ninefold_engine::{
    Tier,
    formats::{self, Entry, ReadError},
};
use ninefold_rules::bank::Graded;
use ninefold_store::{Access, Source, Store};

use super::{BATCH, review_and_close, say};
use crate::{
    cli::{
        database::DatabaseFlags,
        puzzles::{input::Input, output::aside},
    },
    runtime::Clock,
};

/// Progress where there is no terminal to draw a bar on. A whole number of batches.
const LINE_EVERY: u64 = 10 * BATCH as u64;

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    input: Input,
    /// Refuse a puzzle that takes longer than this to solve or to grade
    #[arg(long, value_name = "MS", default_value_t = 10_000)]
    time_limit_ms: u64,
    #[command(flatten)]
    database: DatabaseFlags,
}

#[derive(Default)]
struct Import {
    waiting: BTreeMap<Tier, Vec<Graded>>,
    added: BTreeMap<Tier, u64>,
    repeats: u64,
    left_out: u64,
    refused: u64,
}

pub async fn run(flags: Flags) -> anyhow::Result<ExitCode> {
    let bytes = flags.input.bytes()?;
    let store = flags.database.open(Access::Change).await?;
    let time_limit = Duration::from_millis(flags.time_limit_ms);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")?;
    let total = formats::read(&bytes).count() as u64;
    let progress = ProgressBar::new(total).with_style(style);

    let mut import = Import::default();
    let mut entries = formats::read(&bytes).peekable();
    while entries.peek().is_some() {
        for entry in entries.by_ref().take(BATCH) {
            import.sort(entry, time_limit, &progress);
            progress.inc(1);
        }
        let stored = import.store_waiting(&store).await;
        stored.context("the import stopped partway; run it again to add the rest")?;
        if progress.is_hidden() && progress.position().is_multiple_of(LINE_EVERY) {
            aside(format_args!("{} of {total} puzzles read", progress.position()));
        }
    }
    progress.finish_and_clear();
    import.report();
    review_and_close(store).await?;
    Ok(if import.refused == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Import {
    fn sort(&mut self, entry: Result<Entry, ReadError>, limit: Duration, progress: &ProgressBar) {
        let graded = entry.map_err(|error| error.to_string()).and_then(|entry| {
            let graded = Graded::of(entry.puzzle.givens, limit).map_err(|unfit| {
                let unread = unfit.unread_rule(&entry).map(|error| error.to_string());
                unread.unwrap_or_else(|| format!("line {}: {unfit}", entry.line))
            });
            Ok((entry.line, graded?))
        });
        match graded {
            Ok((_, graded @ Graded { tier: Some(tier), .. })) => {
                self.waiting.entry(tier).or_default().push(graded);
            }
            Ok((line, Graded { band, difficulty, .. })) => {
                self.left_out += 1;
                let tier = band.tier();
                progress.suspend(|| {
                    say(format_args!(
                        "line {line}: left out: its band is {band}, \
                         but difficulty {difficulty:.2} is outside the {tier} tier's window"
                    ));
                });
            }
            Err(error) => {
                self.refused += 1;
                progress.suspend(|| aside(format_args!("error: {error}")));
            }
        }
    }

    async fn store_waiting(&mut self, store: &Store) -> anyhow::Result<()> {
        for (tier, puzzles) in std::mem::take(&mut self.waiting) {
            let now = Clock::default().now();
            let added = store.add_puzzles(tier.into(), &puzzles, Source::Imported, now).await?;
            *self.added.entry(tier).or_default() += added;
            self.repeats += puzzles.len() as u64 - added;
        }
        Ok(())
    }

    fn report(&self) {
        let Self { added, repeats, left_out, refused, .. } = self;
        for (tier, added) in added.iter().filter(|&(_, &added)| added > 0) {
            say(format_args!("{tier}: added {added}"));
        }
        let added: u64 = added.values().sum();
        say(format_args!(
            "added: {added}, repeats: {repeats}, in no tier: {left_out}, refused: {refused}"
        ));
    }
}
