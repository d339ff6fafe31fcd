//! The commands for flagged solves, daily results and days.

use std::fmt::Write;

use anyhow::{Context, bail, ensure};
use jiff::civil::Date;
use ninefold_engine::Tier;
use ninefold_rules::{daily::day, game::Game};
use ninefold_store::{Access, DayRecord, Voiding};
use uuid::Uuid;

use super::{Who, describe};
use crate::{cli::database::DatabaseFlags, daily::EVENT_POLICY, runtime::Clock};

const FLAGS_LISTED: u64 = 200;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the latest solves that were flagged as implausible
    Flags(DatabaseFlags),
    /// Let a flagged solve count for ratings and leaderboards
    ClearFlag {
        /// As `admin flags` lists it
        game_id: Uuid,
        #[command(flatten)]
        database: DatabaseFlags,
    },
    /// Take back a player's daily result: its rank, its streak day and its skill
    VoidDaily {
        #[command(flatten)]
        who: Who,
        #[arg(value_parser = date, value_name = "YYYY-MM-DD")]
        date: Date,
        /// The twist daily, and not the classic one
        #[arg(long)]
        twist: bool,
        #[command(flatten)]
        database: DatabaseFlags,
    },
    /// Let every streak pass over a day, as after an outage
    ExcuseDay {
        #[arg(value_parser = date, value_name = "YYYY-MM-DD")]
        date: Date,
        #[command(flatten)]
        database: DatabaseFlags,
    },
    /// Give a day whose puzzle is not drawn yet a tier of your choice
    EventDay {
        #[arg(value_parser = date, value_name = "YYYY-MM-DD")]
        date: Date,
        /// novice, skilled, advanced, expert, fiendish or ultimate
        #[arg(default_value = "ultimate")]
        tier: Tier,
        #[command(flatten)]
        database: DatabaseFlags,
    },
}

/// Returns what to tell the host.
pub async fn run(command: Command) -> anyhow::Result<String> {
    let now = Clock::default().now();
    match command {
        Command::Flags(database) => list_flags(&database).await,
        Command::ClearFlag { game_id, database } => {
            let store = database.open(Access::Inspect).await?;
            let (key, header) =
                store.header(game_id).await?.context("there is no game with that id")?;
            let log = store.entries(key, &header).await?;
            let mut game = Game::new(header);
            log.iter().try_for_each(|entry| game.apply(entry).map(drop))?;
            let summary = game.summary();
            let rated = summary.rated && summary.duel().is_some();
            ensure!(store.clear_flags(key, rated, now).await? > 0, "that game has no flag");
            Ok(format!("Game {game_id} now counts."))
        }
        Command::VoidDaily { who, date, twist, database } => {
            let store = database.open(Access::Inspect).await?;
            let account = who.find(&store).await?;
            let player = describe(&account);
            let daily = if twist { "twist daily" } else { "daily" };
            match store.void_attempt(account.id, &date.to_string(), twist, now).await? {
                Voiding::Done => Ok(format!("The result of {player} on {date} is void.")),
                Voiding::NoAttempt => bail!("{player} did not play the {daily} of {date}"),
                Voiding::StillPlaying => bail!("{player} is still playing the {daily} of {date}"),
                Voiding::AlreadyVoid => bail!("that result is void already"),
            }
        }
        Command::ExcuseDay { date, database } => {
            database.open(Access::Inspect).await?.excuse_day(date).await?;
            Ok(format!("Missing the daily of {date} breaks no streak."))
        }
        Command::EventDay { date, tier, database } => {
            let record =
                DayRecord { date, tier, policy_version: EVENT_POLICY.to_owned(), drawn: None };
            let written = database.open(Access::Inspect).await?.write_day(&record).await?;
            ensure!(written, "the puzzle of {date} is drawn already, and a day is never redrawn");
            Ok(format!("{date} is an event day, with the tier {tier}."))
        }
    }
}

async fn list_flags(database: &DatabaseFlags) -> anyhow::Result<String> {
    let flags = database.open(Access::Inspect).await?.flags(FLAGS_LISTED).await?;
    let mut report = String::new();
    for flag in &flags {
        let seconds = flag.elapsed_ms as f64 / 1000.0;
        write!(report, "{}  {}  {:<6}  {:<8}", flag.game_id, flag.date, flag.mode, flag.tier)?;
        writeln!(report, "  {seconds:5.1} s  {} ({})", flag.name, flag.player_id)?;
    }
    Ok(report + &format!("Flagged solves listed: {}", flags.len()))
}

fn date(text: &str) -> Result<Date, &'static str> {
    day::read(text).ok_or("expected a date such as 2027-01-31")
}
