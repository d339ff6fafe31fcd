use std::process::ExitCode;

use clap::value_parser;
use indicatif::ProgressBar;
use ninefold_engine::{Tier, Twist};
use ninefold_rules::bank::{BankKey, Graded};
use ninefold_store::{Access, Source};

use super::{BATCH, review_and_close, say};
use crate::{cli::database::DatabaseFlags, runtime::Clock};

#[derive(clap::Args)]
pub struct Flags {
    /// One of novice, skilled, advanced, expert, fiendish and ultimate [default: all]
    #[arg(long)]
    tier: Option<Tier>,
    /// Make puzzles of this twist, such as killer or diagonal+thermo
    #[arg(long, value_name = "CODE")]
    twist: Option<Twist>,
    /// How many puzzles to add to each tier
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(1..=1_000_000))]
    count: u64,
    #[command(flatten)]
    database: DatabaseFlags,
}

pub async fn run(flags: Flags) -> anyhow::Result<ExitCode> {
    let store = flags.database.open(Access::Change).await?;
    let tiers = flags.tier.map_or(Tier::ALL.to_vec(), |tier| vec![tier]);
    let progress = ProgressBar::new(flags.count * tiers.len() as u64);
    for tier in tiers {
        let bank_key = BankKey { twist: flags.twist, tier };
        let mut added = 0;
        while added < flags.count {
            let batch = (added..flags.count)
                .take(BATCH)
                .map(|_| Graded::generate(bank_key, rand::random()));
            let batch: Vec<_> = batch.inspect(|_| progress.inc(1)).collect::<Result<_, _>>()?;
            let now = Clock::default().now();
            added += store.add_puzzles(bank_key, &batch, Source::Generated, now).await?;
        }
        progress.suspend(|| say(format_args!("{bank_key}: added {added}")));
    }
    progress.finish_and_clear();
    review_and_close(store).await?;
    Ok(ExitCode::SUCCESS)
}
